"""One run of the benchmark: the parts that were asked for, in order and in time."""

import asyncio
import resource
from collections.abc import Callable, Collection
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.bench import (
    attacks,
    disk,
    drawing,
    engine,
    flood,
    growth,
    live_parts,
    marches,
    minds,
    post,
    rounds,
    worst_round,
    zones,
)
from tools.bench.baseline import evadventure
from tools.bench.browser import NoBrowser
from tools.bench.evening import capacity
from tools.bench.report import Results
from tools.bench.scratch_game import FEW, ScratchGame, Sizes

# In this order the crowd only grows, and the first three are not hidden by it.
LIVE = {
    "rounds": rounds.measure,
    "attacks": attacks.measure,
    "memory": live_parts.memory,
    "duels": live_parts.duels,
    "logins": live_parts.logins,
    "battle": live_parts.battle,
    "worst": worst_round.measure,
    "disk": disk.measure,
    "commands": live_parts.commands,
    "crash": live_parts.crash,
}
LONG = ("marches", "post", "capacity")
PARTS = (*LIVE, "flood", "growth", "engine", "minds", "zones", "drawing", *LONG)
OUT_OF_TIME = "The run was out of time: ask for that part alone."


async def _play(parts: list[str], sizes: Sizes, report: Results, deadline: float | None) -> None:
    with TemporaryDirectory(prefix="wulin-bench-") as scratch, ExitStack() as stack:
        stage = ScratchGame(Path(scratch), sizes, report, stack)
        crowd = sizes.players if set(parts) - {"rounds", "attacks", "memory"} else FEW
        left = list(parts)
        try:
            async with asyncio.timeout(deadline):
                report.progress(f"Setting up a scratch game for {crowd} players")
                await stage.found(crowd + worst_round.warriors(sizes) * ("worst" in parts))
                if "disk" in parts:
                    stage.fit_slow_disk()
                stage.start()
                while left:
                    await LIVE[left[0]](stage)
                    del left[0]
        except TimeoutError:
            report.unmeasured |= dict.fromkeys(left, OUT_OF_TIME)
        finally:
            stage.dismiss()


def run(parts: Collection[str], sizes: Sizes, seconds: float, deadline: float | None) -> Results:
    """`seconds` is the CPU time for one timing of the engine or a mind."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 10240) if most > 0 else 10240, most))
    report = Results()
    if asked := [part for part in LIVE if part in parts]:
        asyncio.run(_play(asked, sizes, report, deadline))
    with ExitStack() as stack:
        turn = cache(lambda: stack.enter_context(evadventure()))
        others: dict[str, Callable[[], None]] = {
            "flood": lambda: asyncio.run(flood.measure(report, sizes)),
            "growth": lambda: growth.measure(report),
            "engine": lambda: engine.measure(report, turn(), seconds),
            "minds": lambda: minds.measure(report, turn(), seconds),
            "zones": lambda: zones.measure(report),
            "drawing": lambda: drawing.measure(report),
            "marches": lambda: marches.measure(report),
            "post": lambda: asyncio.run(post.measure(report, sizes.matches, sizes.window)),
            "capacity": lambda: asyncio.run(capacity.measure(report, sizes)),
        }
        for part in filter(parts.__contains__, others):
            if deadline and report.seconds > deadline:
                report.unmeasured[part] = OUT_OF_TIME
                continue
            report.progress(f"Timing the {part}")
            try:
                others[part]()
            except NoBrowser as lack:
                report.unmeasured[part] = str(lack)
    return report
