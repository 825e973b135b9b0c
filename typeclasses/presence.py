"""Characters coming into the world, moving about it and leaving it.

Evennia changes memory first and then writes each field by itself, so a database that refuses
leaves a player in two rooms or half logged in. Here a place is stored first, in one transaction,
and who is connected is not stored at all: the Portal knows it, and tells every new Server.
"""

from functools import cached_property, partial
from typing import Any

from django.conf import settings
from django.utils import timezone
from evennia import AccountDB, DefaultRoom, ObjectDB
from evennia.typeclasses.tags import TagHandler

from combat.live import clock, store
from combat.live.errors import NotStored, contained
from combat.live.telling.audience import announce_of
from combat.live.telling.readers import tell
from combat.words import plain
from server.protocols.dispatch import SharedSets
from world import runtime
from world.play.availability import playing
from world.play.newcomers import equip
from world.protocols import Character, Room
from world.runtime.zone_objects import room_for

_PUPPETED = ("puppeted", "account")


class _Tags(TagHandler):
    """Without Evennia's mark for finding those left standing, which `clear_the_absent` does."""

    def add(self, key: Any = None, category: Any = None, data: Any = None) -> None:
        if (key, category) != _PUPPETED:
            super().add(key, category, data)

    def remove(self, key: Any = None, category: Any = None) -> None:
        if (key, category) != _PUPPETED:
            super().remove(key, category)


class Presence:
    """For the typeclass of players' characters, ahead of Evennia's."""

    @cached_property
    def cmdset(self) -> SharedSets:
        return SharedSets(self)

    @cached_property
    def tags(self) -> _Tags:
        return _Tags(self)

    def save(self: Character, *args: Any, **kwargs: Any) -> None:
        fields = kwargs.get("update_fields")
        if fields in (["db_sessid"], ["db_account"]):
            return
        if fields == ["db_location"]:
            stored, self.ndb.stored_place = self.ndb.stored_place, None
            if stored == (self.db_location_id,):
                return
        super().save(*args, **kwargs)  # type: ignore[misc]

    def at_pre_move(self: Character, destination: Room, move_type: str = "", **_: Any) -> bool:
        if not is_room(destination):
            tell(self, "That leads to no room.")
            return False
        if self.ndb.stored_place != (destination.id,):
            change = store.Change()
            self.store_location(destination, change)
            try:
                change.commit()
            except NotStored as refusal:
                tell(self, str(refusal))
                return False
        return True

    def at_pre_puppet(self, account: Any, session: Any = None, **_: Any) -> None:
        """`enter_world` has done it, while the login could still be refused."""

    def at_post_puppet(self: Character, **_: Any) -> None:
        tell(self, f"You become {plain(self.key)}.")
        if not self.in_fight:
            self.msg((self.at_look(self.location), {"type": "look"}))
        if self.sessions.count() == 1:
            announce_of(self, self.location, f"{plain(self.key)} is here.")
            self.ndb.logged_in_at = clock.now()

    def at_post_unpuppet(self, account: Any = None, session: Any = None, **_: Any) -> None:
        leave_world(self)


def is_room(place: Any) -> bool:
    """A character is only ever in a room: everything that looks round them counts on it."""
    return isinstance(place, DefaultRoom)


def enter_world(account: Any, character: Character) -> None:
    """Where they left it. Raises NotStored, with nothing changed."""
    equip(character.id)
    room, start = character.location or character.db.prelogout_location, runtime.start_room()
    # Evennia makes characters in its Limbo, which is no part of the world.
    if not is_room(room) or room.dbref == settings.START_LOCATION:
        room = start
    if room == character.location:
        return
    change, now = store.Change(), timezone.now()
    if character.db_home_id != start.id:
        change.write(partial(ObjectDB.objects.filter(id=character.id).update, db_home=start))
    change.write(partial(AccountDB.objects.filter(id=account.id).update, last_login=now))
    character.store_location(room, change)
    change.commit()
    account.last_login, character.db_home, character.location = now, start, room


def leave_world(character: Character) -> None:
    """While the database refuses, they stand where they were, like one whose line has dropped."""
    room = character.id and character.location
    if not room or character.sessions.count():
        return
    change = store.Change()
    change.write(partial(character.attributes.add, "prelogout_location", room))
    character.store_location(None, change)
    change.then(partial(setattr, character, "location", None))
    change.then(partial(announce_of, character, room, f"{plain(character.key)} has left the game."))
    try:
        change.commit()
    except NotStored:
        character.attributes.reset_cache()
        clock.after(("leave", character.id), store.RETRY_SECONDS, partial(leave_world, character))


def bring_back_the_stranded() -> None:
    """At a start: whoever is stored inside something that is no room, or is playing nowhere."""
    kinds = (settings.BASE_CHARACTER_TYPECLASS, settings.BASE_NPC_TYPECLASS)
    placed = ObjectDB.objects.filter(db_typeclass_path__in=kinds, db_location__isnull=False)
    inside = placed.exclude(db_location__db_typeclass_path=settings.BASE_ROOM_TYPECLASS)
    for character in {*inside, *playing()}:
        if not is_room(character.location):
            post = runtime.post_of(character)
            with contained():
                character.location = (post and room_for(post.room)) or runtime.start_room()


def clear_the_absent() -> None:
    """At a start: those whose connection went while no Server was there to hear of it."""
    standing = ObjectDB.objects.filter(
        db_typeclass_path=settings.BASE_CHARACTER_TYPECLASS, db_location__isnull=False
    )
    for number, character in enumerate(standing):
        if not character.sessions.count():
            clock.after(("leave", character.id), number / 100, partial(leave_world, character))
