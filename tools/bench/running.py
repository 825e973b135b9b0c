"""One run of the benchmark: the parts that were asked for, in order and in time."""

import asyncio
import resource
from collections.abc import Callable, Collection
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.bench import live, offline
from tools.bench.baseline import evadventure
from tools.bench.report import Report
from tools.bench.stage import FEW, Plan, Stage

# In this order the crowd only grows, and the first two are not hidden by it.
LIVE = {
    "rounds": live.rounds,
    "memory": live.memory,
    "duels": live.duels,
    "logins": live.logins,
    "battle": live.battle,
    "commands": live.commands,
    "crash": live.crash,
    "capacity": live.capacity,
}
OUT_OF_TIME = "The run was out of time: ask for that part alone."


async def _play(parts: list[str], plan: Plan, report: Report, deadline: float | None) -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 10240) if most > 0 else 10240, most))
    with TemporaryDirectory(prefix="wulin-bench-") as scratch, ExitStack() as stack:
        stage = Stage(Path(scratch), plan, report, stack)
        crowd = plan.players if set(parts) - {"rounds", "memory"} else FEW
        crowd = plan.most_players if "capacity" in parts else crowd
        left = list(parts)
        try:
            async with asyncio.timeout(deadline):
                report.progress(f"Setting up a scratch game for {crowd} players")
                await stage.found(crowd)
                stage.start()
                while left:
                    await LIVE[left[0]](stage)
                    del left[0]
        except TimeoutError:
            report.unmeasured |= dict.fromkeys(left, OUT_OF_TIME)
        finally:
            stage.dismiss()


def run(parts: Collection[str], plan: Plan, seconds: float, deadline: float | None) -> Report:
    """`seconds` is the CPU time for one timing of the engine or a mind."""
    report = Report()
    if asked := [part for part in LIVE if part in parts]:
        asyncio.run(_play(asked, plan, report, deadline))
    with ExitStack() as stack:
        turn = cache(lambda: stack.enter_context(evadventure()))
        others: dict[str, Callable[[], None]] = {
            "engine": lambda: offline.engine_rounds(report, turn(), seconds),
            "minds": lambda: offline.npc_minds(report, turn(), seconds),
            "zones": lambda: offline.zone_check(report),
            "drawing": lambda: offline.browser_drawing(report),
        }
        for part in filter(parts.__contains__, others):
            if deadline and report.seconds > deadline:
                report.unmeasured[part] = OUT_OF_TIME
            else:
                report.progress(f"Timing the {part}")
                others[part]()
    return report
