"""One run of the benchmark: the parts that were asked for, in order and in time."""

import asyncio
import resource
from collections.abc import Collection
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from server.bench import live, offline
from server.bench.baseline import evadventure_turn
from server.bench.report import Report
from server.bench.stage import Plan, Stage
from server.host.errors import HostError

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
        crowd = plan.players if set(parts) - {"rounds", "memory"} else live.FEW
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
    report, turn = Report(), 0.0
    if asked := [part for part in LIVE if part in parts]:
        asyncio.run(_play(asked, plan, report, deadline))
    for part in (each for each in ("engine", "minds", "zones", "drawing") if each in parts):
        if deadline and report.seconds > deadline:
            report.unmeasured[part] = OUT_OF_TIME
            continue
        report.progress(f"Timing the {part}")
        if part in ("engine", "minds"):
            if not turn:
                turn = asyncio.run(evadventure_turn(2 * seconds)).resolving
                report.add(part, "an EvAdventure 1v1 turn, resolving only", turn, "ms")
            (offline.engine_rounds if part == "engine" else offline.npc_minds)(
                report, turn, seconds
            )
        elif part == "zones":
            offline.zone_check(report)
        else:
            try:
                offline.browser_drawing(report)
            except HostError as lack:
                report.unmeasured[part] = str(lack)
    return report
