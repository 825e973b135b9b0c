"""The measurements that need no crowd. Times are also given in EvAdventure turns."""

from combat.rulebook import load_rulebook
from server.host.errors import HostError
from tools.bench import engine, minds
from tools.bench.baseline import Yardstick
from tools.bench.report import Report
from tools.bench.zones import check_scaling


def _in_turns(turn: Yardstick, ms: float) -> float:
    """By turns that are timed straight afterwards, and likewise by the fastest batch."""
    return ms / min(turn("resolving") for _ in range(2))


def engine_rounds(report: Report, turn: Yardstick, seconds: float) -> None:
    book, ms = load_rulebook(), {}
    report.add("engine", "EvAdventure 1v1 turn, resolving only", turn("resolving"), "ms")
    for timing in engine.timings(book, seconds):
        ms[timing.per_side, timing.closing] = report.add("engine", timing.name, timing.ms, "ms")
        limit = {1: 0.1, 10: 2}.get(timing.per_side)
        report.add("engine", timing.name, _in_turns(turn, timing.ms), "turns", limit)
    for closing, shape in enumerate(("adjacent", "closing")):
        growth = ms[50, bool(closing)] / 50 / (ms[5, bool(closing)] / 5)
        report.add("engine", f"cost per fighter, 5v5 to 50v50 {shape}", growth, "times", 3)
    report.add("engine", "state of a 10v10 fight", engine.state_bytes(book) / 1000, "KB", 20)


def npc_minds(report: Report, turn: Yardstick, seconds: float) -> None:
    for name, ms in minds.timings(load_rulebook(), seconds):
        report.add("minds", name, _in_turns(turn, ms), "turns", 0.5)


def zone_check(report: Report) -> None:
    found = check_scaling()
    report.add("zones", "checking 1,000 rooms", found["seconds_1000"], "s")
    report.add("zones", "checking 1,000 rooms", found["megabytes_1000"], "MB")
    report.add("zones", "time, 1,000 rooms to 100", found["time_ratio"], "times", 12)
    report.add("zones", "memory, 1,000 rooms to 100", found["memory_ratio"], "times", 12)


def browser_drawing(report: Report) -> None:
    from tools.bench.drawing import drawing

    try:
        found = drawing()
    except HostError as lack:  # of Chromium or Playwright
        report.unmeasured["drawing"] = str(lack)
        return
    report.add("drawing", "a round of 2 fighters on 10x10", found.small, "ms")
    report.add("drawing", "a round of 20 fighters on 40x40", found.large, "ms")
    report.add("drawing", "the large to the small", found.ratio, "times", 4)
