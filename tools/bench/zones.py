"""How the cost of `wulin zone check` grows with a zone, for `wulin bench`."""

import gc
import time
import tracemalloc

from combat.yaml.folders import Folder
from tools.bench.report import Results
from world.zonefile.assembly import build
from world.zonefile.hooks import Hooks
from world.zonefile.model import Sources

_ROOM = """\
  room{n}:
    name: Room {n}
    description: One of a long row of rooms, each with a map, an NPC and a trigger of its own.
    spawns: npc{n}
    exits: {{east: {{to: room{next}, back: west}}}}
"""
_MAP = """\
  room{n}:
    terrain: |
      # # # # # # # # #
      . . . T . . . . .
      . . . . . ~ ~ . .
      . . F . . . ~ . .
      . . . . C . . . .
      # # # # # # # # #
    exits: {{west: A3, east: I3}}
    starts: [C2, G5]
"""
_NPC = "  npc{n}: {{name: Guard {n}, weapon: spear, coin: [1, 3]}}\n"
_TRIGGER = (
    "  greet{n}: {{when: enter, room: room{n}, if: {{present: npc{n}}}, do: {{tell: Halt.}}}}\n"
)


def long_zone(rooms: int) -> str:
    sections = {"rooms": _ROOM, "maps": _MAP, "npcs": _NPC, "triggers": _TRIGGER}
    return "name: A long road\n" + "".join(
        f"{section}:\n" + "".join(form.format(n=n, next=(n + 1) % rooms) for n in range(rooms))
        for section, form in sections.items()
    )


def measure(report: Results) -> None:
    """A zone of 1,000 rooms against one of 100, each net of a zone of one room.

    Time is the least CPU time of three runs; memory is the peak that tracemalloc sees.
    """
    seconds: dict[int, float] = {}
    peak: dict[int, float] = {}
    for rooms in (1, 100, 1000):
        sources = Sources({"long": Folder("long", {"zone.yaml": long_zone(rooms).encode()})})
        seconds[rooms] = min(_timed(sources) for _ in range(3))
        tracemalloc.start()
        build(sources, Hooks())
        peak[rooms] = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    report.add("zones", "checking 1,000 rooms", seconds[1000], "s")
    report.add("zones", "checking 1,000 rooms", peak[1000] / 1e6, "MB")
    for name, cost in (("time", seconds), ("memory", peak)):
        ratio = (cost[1000] - cost[1]) / (cost[100] - cost[1])
        report.add("zones", f"{name}, 1,000 rooms to 100", ratio, "times", 12)


def _timed(sources: Sources) -> float:
    gc.collect()
    began = time.process_time()
    build(sources, Hooks())
    return time.process_time() - began
