"""The `wulin` command. Each module here is a subcommand, and exposes a typer `app`.

Only the module that is asked for is imported, so the offline tools never load Django.
"""

import ast
import io
import pkgutil
import sys
from importlib import import_module, metadata
from pathlib import Path
from typing import Annotated

import typer

from server.host.errors import HostError


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A name need not fit the terminal.
    names = [module.name for module in pkgutil.iter_modules(__path__) if module.name[0] != "_"]
    name = sys.argv[1] if len(sys.argv) > 1 else ""
    if name not in names:
        _overview(names)(prog_name="wulin")
    app: typer.Typer = import_module(f"{__name__}.{name}").app
    # Locals in a traceback could show the secret key or a database password.
    app.pretty_exceptions_enable = False
    try:
        app(sys.argv[2:], prog_name=f"wulin {name}")
    except HostError as error:
        sys.exit(f"wulin {name}: {error}")


def _overview(names: list[str]) -> typer.Typer:
    """An app that only lists the subcommands, each with the first line of its docstring."""
    app = typer.Typer(no_args_is_help=True, add_completion=False)

    @app.callback(invoke_without_command=True)
    def wulin(
        version: Annotated[bool, typer.Option("--version", help="Print the release.")] = False,
    ) -> None:
        """A martial-arts MUD whose fights run on a hex map."""
        if version:
            print(f"wulin {metadata.version('wulin')}")

    for name in names:
        source = ast.parse(Path(__file__).with_name(f"{name}.py").read_bytes())
        summary = (ast.get_docstring(source) or "").partition("\n")[0]
        app.command(name, help=summary)(lambda: None)
    return app
