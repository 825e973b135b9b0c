"""Run one of Django's commands on a game: check, changepassword, makemigrations, shell..."""

from contextlib import nullcontext
from typing import Annotated

import evennia
import typer
from django.core.management import execute_from_command_line

from server.database import opening
from tools.cli._options import Data

# Any other could change rows that a running Server has cached, and would then overwrite.
SAFE_WHILE_RUNNING = {"check", "help", "makemigrations", "showmigrations"}

app = typer.Typer(add_completion=False)


@app.command(help=__doc__, context_settings={"ignore_unknown_options": True})
def manage(
    command: Annotated[list[str], typer.Argument(help="The command, and its arguments.")],
    data: Data = None,
) -> None:
    folder = opening.open_game(data, older_too=True)
    with nullcontext() if command[0] in SAFE_WHILE_RUNNING else folder.claimed():
        evennia._init()
        execute_from_command_line(["wulin manage", *command])
