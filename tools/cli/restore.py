"""Check a backup, and put its game in a data folder."""

import os
from pathlib import Path
from typing import Annotated

import typer

from server.database import backups
from server.host.folder import DataFolder
from tools.cli._options import Data

app = typer.Typer(add_completion=False)


@app.command(help=__doc__)
def restore(
    file: Annotated[Path, typer.Argument(help="A file from wulin backup.")],
    data: Data = None,
    replace: Annotated[
        bool,
        typer.Option("--replace", "--force", help="Move a game that is there into backups/."),
    ] = False,
) -> None:
    os.umask(0o077)
    folder = DataFolder.at(data)
    old = backups.restore(file, folder, replace=replace)
    print(f"Restored {file} to {folder.path}")
    if old:
        print(f"The game that it replaced is in {old}")
