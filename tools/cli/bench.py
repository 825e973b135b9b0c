"""Measure the game on this machine, in a scratch game on loopback, against stock Evennia."""

import json
import signal
from pathlib import Path
from typing import Annotated

import typer

from tools.bench.parts import LONG, PARTS, run
from tools.bench.scratch_game import Sizes

app = typer.Typer(add_completion=False)

# No part begins after this, and a live one is cut short, so a whole run is over in ten minutes.
DEADLINE = 8.75 * 60
_PARTS_HELP = f"Any of {', '.join(PARTS)}. By default all but the last three, which take long."


@app.command(help=__doc__)
def bench(
    parts: Annotated[
        list[str] | None,
        typer.Argument(help=_PARTS_HELP),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    players: Annotated[
        int, typer.Option(min=4, max=8000, help="The crowd, and capacity's step.")
    ] = 500,
    per_room: Annotated[int, typer.Option(min=2, help="Players in each room.")] = 2,
    window: Annotated[
        float, typer.Option(min=1, max=600, help="Seconds of load behind each latency.")
    ] = 15,
    fights: Annotated[int, typer.Option(min=10, max=100_000, help="Fights for memory.")] = 2000,
    matches: Annotated[int, typer.Option(min=1, max=100_000, help="Matches for post.")] = 10_000,
    most_players: Annotated[
        int, typer.Option(min=4, max=8000, help="Where capacity stops trying.")
    ] = 1000,
    seconds: Annotated[
        float, typer.Option(min=0.01, max=60, help="CPU time for each timing of engine or mind.")
    ] = 1,
    profile: Annotated[
        Path | None, typer.Option(file_okay=False, help="A folder for the Server's profiles.")
    ] = None,
) -> None:
    if unknown := set(parts or ()) - set(PARTS):
        raise typer.BadParameter(f"{min(unknown)!r} is not one of {', '.join(PARTS)}.")
    if players % 2 or per_room % 2:
        raise typer.BadParameter("Players come in pairs, so --players and --per-room are even.")
    signal.signal(signal.SIGINT, signal.default_int_handler)
    for how in (signal.SIGTERM, signal.SIGHUP):  # Clear up as after Ctrl-C.
        signal.signal(how, lambda *_: signal.raise_signal(signal.SIGINT))
    sizes = Sizes(players, per_room, window, fights, max(players, most_players), profile, matches)
    report = run(parts or set(PARTS) - {*LONG}, sizes, seconds, None if parts else DEADLINE)
    print(json.dumps(report.as_json()) if as_json else report.as_table())
