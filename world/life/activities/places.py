"""A run's own room. The stored Run says who belongs in it; `tidy` makes that so after any crash."""

from django.conf import settings
from evennia import create_object, search_tag

from combat.live import store
from combat.live.aftermath import carry
from combat.live.readers import Character, Room
from world import running
from world.life.activities.run import Run, run_in
from world.running import pieces

_TAG = ("activity", "wulin")


def make(name: str, start: Room) -> Room:
    attributes = [("rule", "safe"), ("way_back", start)]
    return create_object(
        settings.BASE_ROOM_TYPECLASS, name, tags=[_TAG], attributes=attributes, nohome=True
    )


def way_back(room: Room) -> Room:
    return room.db.way_back or running.start_room()


def dress(room: Room, run: Run) -> None:
    scene = running.current().rooms.get(run.scene)
    if scene and room.key != scene.name:
        room.db.desc = scene.description
        room.db_key = scene.name
        room.save(update_fields=["db_key"])


def scene_room(run: Run, room: Room) -> Room:
    """The zone's room that lends its map; if that has been removed, the run's own."""
    return (run.scene in running.current().rooms and pieces.room_for(run.scene)) or room


def send(character: Character, destination: Room) -> None:
    if (character.location or character.db.prelogout_location) != destination:
        carry(character, destination, "activity")


def tidy(room: Room) -> None:
    run = run_in(room.id)
    for character in room.contents_get(content_type="character"):
        if not run or character.id not in run.members:
            send(character, way_back(room))
    if run:
        dress(room, run)
        for character in run.characters:
            if not store.bout_of(character.id):
                send(character, room)
    elif not store.bouts_in(room.id):
        room.delete()


def all_rooms() -> list[Room]:
    return list(search_tag(*_TAG))
