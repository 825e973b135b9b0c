"""`wulin zone test`."""

from pathlib import Path
from typing import Annotated

import typer

from tools.cli._options import Data


def test(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[PATH]...", help="Scripts, or zones by folder or name."),
    ] = None,
    data: Data = None,
) -> None:
    """Play zones' scripts of typed lines and expected words, on a scratch game."""
    raise typer.Exit(2)
