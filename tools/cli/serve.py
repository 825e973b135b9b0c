"""Run the game in the foreground, setting it up on first use."""

from typing import Annotated

import typer

from server.host.folder import DataFolder
from server.host.network import DEFAULT_PORT, LOOPBACK, Network
from server.host.supervisor import Supervisor
from tools.cli._options import Data

app = typer.Typer(add_completion=False)


@app.command(help=__doc__)
def serve(
    data: Data = None,
    port: Annotated[
        int,
        typer.Option(
            metavar="N",
            min=1,
            max=65526,
            help="Telnet is on N, the web on N+1, the rest within N+9.",
        ),
    ] = DEFAULT_PORT,
    host: Annotated[
        str, typer.Option(metavar="ADDR", help="Where to listen: 0.0.0.0 lets other machines in.")
    ] = LOOPBACK,
) -> None:
    Supervisor(DataFolder.at(data), Network.at(host, port)).run()
