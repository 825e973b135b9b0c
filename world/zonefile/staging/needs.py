"""What a player must not part with, lest a quest be left with no way to its end."""

from world.zonefile.model import zone_of
from world.zonefile.quests import Quest
from world.zonefile.staging.journal import Entry, Journal
from world.zonefile.staging.standing import Standing

EVERY_ONE = 10**9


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
    quests, zones = world.quests_needing.get(item, ()), world.keys.get(item, ())
    if not (quests or zones):
        return 0
    entries = Journal(standing).entries()
    ahead = {key: entry for key in world.quests if _is_ahead(entry := entries.get(key, Entry()))}
    asked = sum(_yet_asked(world.quests[key], ahead[key], item) for key in quests if key in ahead)
    return asked or int(any(zone_of(key) in zones for key in ahead))
