"""Options that several subcommands share."""

from pathlib import Path
from typing import Annotated

import typer

Data = Annotated[
    Path | None,
    typer.Option(
        "--data",
        metavar="DIR",
        envvar="WULIN_DATA",
        help="The data folder. By default data/ in a checkout, otherwise ~/.local/share/wulin.",
    ),
]
