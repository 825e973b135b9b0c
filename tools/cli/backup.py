"""Save a game to one file, whether or not it is running."""

from pathlib import Path
from typing import Annotated

import typer

from server.database import backups, opening
from server.host.errors import HostError
from tools.cli._options import Data

app = typer.Typer(add_completion=False)


@app.command(help=__doc__)
def backup(
    file: Annotated[
        Path | None,
        typer.Argument(help="A new file, or a folder. By default backups/ in the data folder."),
    ] = None,
    data: Data = None,
) -> None:
    folder = opening.open_game(data, older_too=True)
    with opening.explained():
        if file is None or file.is_dir():
            file = backups.unused_name(file or folder.backups, "wulin", ".zip")
        elif file.exists():
            raise HostError(f"{file} exists. Name a new file, or a folder.")
        elif not file.parent.is_dir():
            raise HostError(f"There is no folder {file.parent}.")
    backups.take(folder, file)
    print(file)
