"""What a player must not part with, lest a quest be left with no way to its end."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from world.zonefile.effect_lists import Part, effects_of, parts, tests_of
from world.zonefile.model import World, zone_of
from world.zonefile.quests import Quest
from world.zonefile.rooms import RoomSpec
from world.zonefile.staging.journal import Entry, Journal
from world.zonefile.staging.standing import Standing
from world.zonefile.triggers import Trigger

EVERY_ONE = 10**9


def _asked_by(part: Part) -> Iterator[Counter[str]]:
    """Any of these may lie on the way to a quest's end."""
    yield from (test.needs for test, _ in tests_of(part))
    yield from (Counter(take.items) for each in effects_of(part) if (take := each.effect.take))
    if isinstance(part, Trigger):
        yield Counter([part.item])
    elif isinstance(part, RoomSpec):
        yield Counter({each.key for each in part.exits.values()})
        yield Counter({each.key for each in (part.things | part.details).values()})


class _Demand:
    """For each item: the quests that name it, and the most that each zone asks."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.quests: dict[str, set[str]] = defaultdict(set)
        self.zones: dict[str, Counter[str]] = defaultdict(Counter)
        homes = {name: zone_of(key) for key, name in world.item_names.items()}
        for (_, key), part in parts(world):
            if isinstance(part, Quest):
                for item in {item for step in part.steps.values() for item in step.needs}:
                    self.quests[item].add(key)
                continue
            for item, count in (pair for asked in _asked_by(part) for pair in asked.items()):
                self.zones[item] |= Counter({zone_of(key): count, homes.get(item, ""): count})


_last: _Demand | None = None


def _demand(world: World) -> _Demand:
    global _last
    if _last is None or _last.world is not world:
        _last = _Demand(world)
    return _last


def _is_ahead(entry: Entry) -> bool:
    return bool(entry.step or not entry.times_done)


def _yet_asked(quest: Quest, entry: Entry, item: str) -> int:
    """By the step that it is at, and those below."""
    first = list(quest.steps).index(entry.step) if entry.step else 0
    asked = 0
    for step in reversed(list(quest.steps.values())[first:]):
        given = sum(each.count for each in step.deliver if each.item == item)
        asked = max(step.needs[item], given + asked)
    return asked


def needed(standing: Standing, item: str) -> int:
    """How many of them, whether or not the quests have been begun."""
    world = standing.world
    if item in world.items and world.items[item].kind == "quest":
        return EVERY_ONE
    demand = _demand(world)
    quests, zones = demand.quests.get(item, ()), demand.zones.get(item, Counter())
    if item in world.prices or not (quests or zones):
        return 0
    entries = Journal(standing).entries()
    ahead = {key: entry for key in world.quests if _is_ahead(entry := entries.get(key, Entry()))}
    asked = sum(_yet_asked(world.quests[key], ahead[key], item) for key in quests if key in ahead)
    return max([asked, *(zones[zone_of(key)] for key in ahead)])
