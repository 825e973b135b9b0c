"""Builders' tools: start, check, draw and import zones, with no server."""

import re
from pathlib import Path
from typing import Annotated

import typer

from server.cli._options import Data
from server.host.errors import HostError
from server.host.folder import DataFolder
from world.files import FaultsError
from world.zoning import tools
from world.zoning.schema import schema_text

app = typer.Typer(add_completion=False, no_args_is_help=True, help=__doc__)

Paths = Annotated[
    list[Path] | None,
    typer.Argument(metavar="[PATH]...", help="Zones: a folder, a file in one, or a zone's name."),
]


@app.command()
def new(
    name: Annotated[str, typer.Argument(help="A name, or the path of a folder to make.")],
    data: Data = None,
) -> None:
    """Write a small zone that works, among the data folder's zones."""
    if not re.fullmatch(r"[^\W_][\w -]{0,39}", Path(name).name):
        raise HostError("a zone's name is up to 40 letters, digits, spaces and hyphens")
    is_path = "/" in name
    own = DataFolder.at(data).path
    folder = Path(name).expanduser() if is_path else own / "zones" / name
    try:
        zone = tools.start_zone(folder, own)
    except OSError as error:
        raise HostError(f"cannot make {error.filename}: {error.strerror}") from None
    print(f"Wrote {folder / 'zone.yaml'}. Edit it, and check it with: wulin zone check")
    if not is_path:
        print(f'Then, in the game: "zone load {zone}" and "zone visit {zone}".')


@app.command()
def check(paths: Paths = None, data: Data = None) -> None:
    """Report every fault in some zones, or with no path in the whole world."""
    try:
        world, zones = tools.checked(paths or [], DataFolder.at(data).path)
    except FaultsError as error:
        print(error)
        print(f"{len(error.faults)} fault{'s' * (len(error.faults) > 1)}.")
        raise typer.Exit(1) from None
    for zone in zones:
        print(tools.summary(world, zone))
    print("No faults.")


@app.command()
def schema() -> None:
    """Print the JSON Schema of a zone file, for editors."""
    print(schema_text(), end="")
