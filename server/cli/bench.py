"""Measure what the game costs on this machine, against a turn of Evennia's own tutorial game."""

import json
import sys
from collections.abc import Callable, Iterator
from enum import StrEnum
from typing import Annotated, NamedTuple

import typer

app = typer.Typer(add_completion=False)


class Part(StrEnum):
    ENGINE = "engine"
    MINDS = "minds"
    DRAWING = "drawing"  # Only when asked for, since it needs Playwright and Chromium.


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    limit: float | None = None


def _engine(turn_ms: float, seconds: float) -> Iterator[Figure]:
    from server.bench import engine
    from world.content import load_rulebook

    book, ms = load_rulebook(), {}
    for timing in engine.timings(book, seconds):
        ms[timing.per_side, timing.closing] = timing.ms
        yield Figure(timing.name, timing.ms, "ms")
        yield Figure(
            timing.name, timing.ms / turn_ms, "turns", {1: 0.1, 10: 2}.get(timing.per_side)
        )
    for closing, shape in enumerate(("adjacent", "closing")):
        growth = ms[50, bool(closing)] / 50 / (ms[5, bool(closing)] / 5)
        yield Figure(f"cost per fighter, 5v5 to 50v50 {shape}", growth, "times", 3)
    yield Figure("state of a 10v10 fight", engine.state_bytes(book) / 1000, "KB", 20)


def _minds(turn_ms: float, seconds: float) -> Iterator[Figure]:
    from server.bench import minds
    from world.content import load_rulebook

    for name, ms in minds.timings(load_rulebook(), seconds):
        yield Figure(name, ms / turn_ms, "turns", 0.5)


def _drawing(turn_ms: float, seconds: float) -> Iterator[Figure]:
    from server.bench.drawing import drawing

    drawn = drawing()
    yield Figure("drawing a round, 2 fighters on 10x10", drawn.small, "ms")
    yield Figure("drawing a round, 20 fighters on 40x40", drawn.large, "ms")
    yield Figure("drawing, the large against the small", drawn.ratio, "times", 4)


# Each is given the cost of an EvAdventure turn, and how long to spend on one timing.
PARTS: dict[Part, Callable[[float, float], Iterator[Figure]]] = {
    Part.ENGINE: _engine,
    Part.MINDS: _minds,
    Part.DRAWING: _drawing,
}


def _line(figure: Figure) -> str:
    line = f"{figure.name:<42}{figure.value:>9.3f} {figure.unit:<6}"
    if figure.limit is not None:
        line += f"{'within' if figure.value <= figure.limit else 'OVER'} {figure.limit:g}"
    return line.rstrip()


@app.command(help=__doc__)
def bench(
    parts: Annotated[list[Part] | None, typer.Argument(help="By default, all but drawing.")] = None,
    seconds: Annotated[
        float, typer.Option(min=0.01, max=60, help="CPU time to spend on each timing.")
    ] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON list.")] = False,
) -> None:
    from server.bench.baseline import evadventure_turn

    figures = []

    def show(figure: Figure) -> None:
        figures.append(figure._asdict())
        print(_line(figure), file=sys.stderr if as_json else sys.stdout, flush=True)

    print("Timing an EvAdventure turn in a scratch game...", file=sys.stderr)
    turn_ms = evadventure_turn(2 * seconds)
    show(Figure("EvAdventure 1v1 turn", turn_ms, "ms"))
    for part in parts or [part for part in PARTS if part is not Part.DRAWING]:
        for figure in PARTS[part](turn_ms, seconds):
            show(figure)
    if as_json:
        print(json.dumps(figures))
