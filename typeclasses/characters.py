"""Fighters. What they are and have is on their Sheet; these only connect it to Evennia."""

from typing import Any

from django.dispatch import Signal
from evennia import DefaultCharacter

from combat.live import clock, lifecycle, missed, rounds, signals, store
from combat.live.audience import announce_of, bystanders
from combat.live.ignores import ignores
from combat.live.readers import Room, tell
from combat.live.sheet import Sheet
from combat.menu.names import unquoted, whole_matches
from combat.words import plain
from server.wire.presence import Presence
from typeclasses.objects import PlainText
from world import running
from world.life import npcs, sight, study
from world.life.people import people_here

moved = Signal()  # character, source, move_type
logged_in = Signal()  # character
deleted = Signal()  # character, who is still there

_LEAVING = {"up": "goes up", "down": "goes down", None: "leaves"}
_ARRIVING = {"up": "arrives from above", "down": "arrives from below", None: "arrives"}


def _way(room: Room, to: Room) -> str | None:
    return (
        next((plain(way.key) for way in room.exits if way.destination == to), None)
        if room
        else None
    )


class Fighter(PlainText, DefaultCharacter):
    location: Room

    @property
    def sheet(self) -> Sheet:
        return store.sheet_of(self.id)

    @property
    def in_fight(self) -> bool:
        return store.bout_of(self.id) is not None

    def access(
        self, accessing_obj: Any, access_type: str = "read", *args: Any, **kwargs: Any
    ) -> bool:
        if access_type == "view" and not sight.can_see(accessing_obj, self):
            return False
        return bool(super().access(accessing_obj, access_type, *args, **kwargs))

    def usual_description(self) -> str:
        return f"You see nothing special about {self.key}."

    def at_object_delete(self) -> bool:
        rounds.withdraw(self.id, f"{plain(self.key)} is gone.")
        self.at_vanishing()
        store.forget_sheet(self.id)
        return True

    def at_vanishing(self) -> None:
        """Once out of any fight, and just before being deleted."""


class Character(Presence, Fighter):
    """A player's."""

    def at_post_puppet(self, **kwargs: Any) -> None:
        tell(self, f"You become {plain(self.key)}.")
        if not self.in_fight:
            self.msg((self.at_look(self.location), {"type": "look"}))
        if self.sessions.count() == 1:
            announce_of(self, self.location, f"{plain(self.key)} is here.")
            self.ndb.logged_in_at = clock.now()
        lifecycle.arrived(self)
        signals.send(logged_in, character=self)

    def at_post_unpuppet(self, account: Any = None, session: Any = None, **kwargs: Any) -> None:
        super().at_post_unpuppet(account, session, **kwargs)
        if session:
            missed.link_closed(self, session)
        lifecycle.departed(self)

    def search(self, searchdata: Any, *args: Any, **kwargs: Any) -> Any:
        """Evennia's own commands, too, know the second Bandit as Bandit 2."""
        if isinstance(searchdata, str) and not (args or kwargs):
            here = people_here(self)
            if labels := whole_matches(searchdata, here):
                return here[labels[0]]
        if isinstance(searchdata, str):
            searchdata = unquoted(searchdata)
        return super().search(searchdata, *args, **kwargs)

    def at_vanishing(self) -> None:
        signals.send(deleted, character=self)

    def at_pre_move(self, destination: Room, move_type: str = "move", **kwargs: Any) -> bool:
        if move_type == "teleport":
            rounds.withdraw(self.id, f"{plain(self.key)} is taken from the field.")
        elif store.bout_of(self.id):
            tell(self, "You are in a fight. To leave it, 'action flee' or 'action surrender'.")
            return False
        elif move_type in ("move", "traverse") and store.sheet_of(self.id).is_down:
            tell(self, "You are knocked out, and cannot move until you wake. See 'score'.")
            return False
        return bool(super().at_pre_move(destination, move_type=move_type, **kwargs))

    def announce_move_from(self, destination: Room, move_type: str = "move", **_: Any) -> None:
        if move_type not in ("flee", "activity"):  # which are told in their own way
            way = _way(self.location, destination)
            self._announce(_LEAVING.get(way, f"leaves by the {way} exit"))

    def announce_move_to(self, source_location: Room, **_: Any) -> None:
        way = _way(self.location, source_location)
        self._announce(_ARRIVING.get(way, f"arrives by the {way} exit"))

    def _announce(self, text: str) -> None:
        for other in self.location.contents_get(content_type="character") if self.location else ():
            if other != self and not ignores(other, self):
                tell(other, f"{plain(self.key)} {text}.")

    def at_post_move(self, source_location: Room, move_type: str = "move", **kwargs: Any) -> None:
        self.ndb.came_by = _way(self.location, source_location)
        self.ndb.logged_in_at = self.ndb.watches = None
        super().at_post_move(source_location, move_type=move_type, **kwargs)
        signals.send(moved, character=self, source=source_location, move_type=move_type)


class NPC(Fighter):
    """One who stands in a room. While beaten they are not there to be seen or found."""

    is_npc = True

    def access(
        self, accessing_obj: Any, access_type: str = "read", *args: Any, **kwargs: Any
    ) -> bool:
        if access_type in ("view", "search") and npcs.is_away(self):
            return False
        return bool(super().access(accessing_obj, access_type, *args, **kwargs))

    def usual_description(self) -> str:
        return running.npc_spec(self).description or super().usual_description()

    def emote(self, text: str) -> None:
        if npcs.is_away(self) or store.bout_of(self.id):
            return
        for character in bystanders(self.location):
            tell(character, plain(f"{self.key} {text}"))
        study.emoted(self)
