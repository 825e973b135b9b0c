"""Write a small game of your own, which runs on Wulin without changing it."""

import shlex
import shutil
from pathlib import Path
from typing import Annotated

import typer

from server.database.opening import explained
from server.host.errors import HostError

TEMPLATE = Path(__file__).parents[1] / "new_game"

app = typer.Typer(add_completion=False)


@app.command(help=__doc__)
def new(folder: Annotated[Path, typer.Argument(help="A new folder, or an empty one.")]) -> None:
    folder = folder.expanduser()
    with explained():
        if folder.exists() and (folder.is_file() or any(folder.iterdir())):
            raise HostError(f"{folder} is not an empty folder. Name a new one.")
        ignore = shutil.ignore_patterns("__pycache__")
        shutil.copytree(TEMPLATE, folder, ignore=ignore, dirs_exist_ok=True)
        (folder / "gitignore").rename(folder / ".gitignore")
        folder.chmod(0o700)  # It will hold the database too.
    print(f"Wrote a game in {folder}. Its name and currency are in settings.toml. Run it with:")
    print(shlex.join(["wulin", "serve", "--data", str(folder)]))
