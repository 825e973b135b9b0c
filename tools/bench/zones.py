"""How the cost of `wulin zone check` grows with a zone, for `wulin bench`."""

import gc
import time
import tracemalloc

from combat.yaml.folders import Folder
from tools.bench.report import Results
from world.zonefile.hooks import Hooks
from world.zonefile.model import Sources
from world.zonefile.zone_folders import build_and_examine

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
# Each quest waits on the one before, so that the checker has one long chain to follow.
_THINGS = """\
    details: {{milestone: It is worn smooth.}}
    things: {{chest: {{holds: token{n}, coin: 3, opens_if: {{quest: {{errand{n}: open}}}}}}}}
"""
_OPENING = "  lid{n}: {{when: open, room: room{n}, thing: chest, do: {{set: seen{n}}}}}\n"
_STORIES = {
    "items": "  token{n}: token {n}\n",
    "flags": "  seen{n}: player\n",
    "conversations": """\
  npc{n}:
    hello:
      text: Well, {{player}}?
      choices:
        - {{say: Any work?, once: player, do: [{{begin: errand0}}, {{give: {{coin: 1}}}}]}}
        - {{say: I have seen it., if: {{flag: seen{n}}}, next: news}}
    news: {{topic: news, text: There is none., next: hello}}
""",
    "quests": """\
  errand{n}:
    name: Errand {n}
    steps:
      find: {{text: Open the chest., fetch: token{n}}}
      bring: {{text: Take it on., deliver: {{item: token{n}, to: npc{next}}}}}
    reward: {{coin: 5, do: {{begin: errand{next}}}}}
""",
}


def long_zone(rooms: int, *, has_stories: bool = False) -> str:
    sections = {"rooms": _ROOM, "maps": _MAP, "npcs": _NPC, "triggers": _TRIGGER}
    if has_stories:
        sections |= {"rooms": _ROOM + _THINGS, "triggers": _TRIGGER + _OPENING} | _STORIES
    return "name: A long road\n" + "".join(
        f"{section}:\n" + "".join(form.format(n=n, next=(n + 1) % rooms) for n in range(rooms))
        for section, form in sections.items()
    )


def measure(report: Results) -> None:
    """A zone of 1,000 rooms against one of 100, each net of a zone of one room.

    Each room has a map, an NPC, a conversation, a quest, two things and two triggers.
    Time is the least CPU time of three runs; memory is the peak that tracemalloc sees.
    """
    seconds: dict[int, float] = {}
    peak: dict[int, float] = {}
    for rooms in (1, 100, 1000):
        text = long_zone(rooms, has_stories=True)
        sources = Sources({"long": Folder("long", {"zone.yaml": text.encode()})})
        seconds[rooms] = min(_timed(sources) for _ in range(3))
        tracemalloc.start()
        build_and_examine(sources, Hooks())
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
    build_and_examine(sources, Hooks())
    return time.process_time() - began
