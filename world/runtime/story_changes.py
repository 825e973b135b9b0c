"""What a reload would do to players' stories, for its preview."""

from collections.abc import Iterator

from evennia.objects.models import ObjectDB

from combat.live import store
from world.zonefile.differences import some
from world.zonefile.model import World
from world.zonefile.rooms import RoomSpec
from world.zonefile.staging.journal import PREFIX, Entry


def _remembered(room: RoomSpec) -> dict[str, str]:
    """The names of the things that can be taken or emptied, by their ids."""
    things = (room.details | room.things).items()
    return {word: name for name, thing in things if (word := thing.remembered_as(name))}


def _renewed_things(old: World, new: World) -> Iterator[str]:
    for key in old.rooms.keys() & new.rooms.keys():
        was, now = _remembered(old.rooms[key]), _remembered(new.rooms[key])
        gone, come = sorted(was.keys() - now.keys()), [now[w] for w in now if w not in was]
        if gone and come:
            yield (
                f"There afresh for everybody in {key}: {some(come)}."
                f' If you only meant to rename one, give it "id: {gone[0]}".'
            )


def _lost_steps(old: World, new: World) -> Iterator[str]:
    lost = {
        (key, step)
        for key, quest in old.quests.items()
        for step in quest.steps
        if key not in new.quests or step not in new.quests[key].steps
    }
    players: dict[tuple[str, str], list[int]] = {}
    for record in store.record_keys(PREFIX) if lost else ():
        for key, entry in (store.record(record, dict[str, Entry]) or {}).items():
            if (key, entry.step) in lost:
                players.setdefault((key, entry.step), []).append(int(record.removeprefix(PREFIX)))
    for (key, step), ids in players.items():
        if names := sorted(ObjectDB.objects.filter(id__in=ids).values_list("db_key", flat=True)):
            fate = "go on from the step in its place" if key in new.quests else "lose the quest"
            yield f'The step "{step}" of {key} is gone. Those at it {fate}: {some(names)}.'


def preview(old: World, new: World) -> list[str]:
    return [*sorted(_renewed_things(old, new)), *_lost_steps(old, new)]
