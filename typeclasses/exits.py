"""Exits, and their doors."""

from typing import Any

from evennia import DefaultExit

from combat.board.exits import Side
from combat.live.mixins import Combatant
from combat.live.store import sheet_of
from typeclasses.objects import PlainText
from world import runtime
from world.play import ways
from world.play.npcs import is_npc
from world.play.unseen import is_unseen
from world.protocols import Character, Room
from world.runtime import doors, zone_objects
from world.runtime.prose import narrate
from world.triggers import asking, barriers, rooms
from world.zonefile.model import Door
from world.zonefile.rooms import DoorState, ExitSpec


class Exit(PlainText, DefaultExit):
    made_in_bulk = True

    @property
    def zone_key(self) -> str:
        return zone_objects.key_of(self)

    @property
    def _place(self) -> tuple[str, str]:
        room, _, name = self.zone_key.partition("/")
        return room, name

    @property
    def spec(self) -> ExitSpec | None:
        room, name = self._place
        known = runtime.current().rooms.get(room)
        return known.exits.get(name) if known else None

    @property
    def direction(self) -> Side:
        return self.spec.direction if self.spec else None

    @property
    def door(self) -> Door | None:
        return runtime.current().doors.get(self._place)

    @property
    def door_state(self) -> DoorState | None:
        return doors.state_of(self.door) if self.door else None

    def _allows(self, character: Character) -> bool:
        spec = self.spec
        if not spec or is_npc(character):
            return True
        return asking.holds(spec.test, character) or is_unseen(character)

    def why_barred(self, character: Character) -> str:
        if not self.spec or self._allows(character):
            return ""
        return self.spec.refusal.strip() or "You cannot go that way just now."

    def is_there_for(self, character: Character) -> bool:
        return not (self.spec and self.spec.hidden) or self._allows(character)

    def is_listed_for(self, character: Character) -> bool:
        if ways.is_found_by_name(self):
            return ways.has_found(character, self) or is_unseen(character)
        return self.is_there_for(character)

    def access(
        self, accessing_obj: Any, access_type: str = "read", *args: Any, **kwargs: Any
    ) -> bool:
        """`call` is for its name as a command."""
        if isinstance(accessing_obj, Combatant):
            if access_type == "call" and not self.is_there_for(accessing_obj):
                return False
            if access_type in ("view", "search") and not self.is_listed_for(accessing_obj):
                return False
            if access_type == "traverse" and is_unseen(accessing_obj):
                return True
        return bool(super().access(accessing_obj, access_type, *args, **kwargs))

    def has_key(self, character: Character) -> bool:
        return bool(self.door and self.door.key in sheet_of(character.id).items)

    def needs_no_key(self, character: Character) -> bool:
        return is_unseen(character) or ways.needs_no_key(character, self)

    def lets_through(self, character: Character) -> bool:
        """For one in a hurry, who opens a door on the way, with its key if need be."""
        unlocked = self.door_state != "locked" or self.has_key(character)
        if not (unlocked or self.needs_no_key(character)):
            return False
        if not (self.destination and self.access(character, "traverse")):
            return False
        return self._allows(character) and not barriers.guards(character, self.destination)

    def at_traverse(self, traveller: Character, target_location: Room, **kwargs: Any) -> None:
        name, state = self.get_display_name(), self.door_state
        if is_unseen(traveller) or (state == "locked" and self.needs_no_key(traveller)):
            state = "open"
        if refusal := self.why_barred(traveller):
            narrate(traveller, refusal)
        elif state == "locked" and not self.has_key(traveller):
            traveller.msg(f"The door ({name}) is locked.")
        elif state in ("shut", "locked"):
            traveller.msg(f'The door ({name}) is {state}. Type "open {name}".')
        elif not rooms.is_stopped(traveller, target_location):
            super().at_traverse(traveller, target_location, **kwargs)

    def at_failed_traverse(self, traveller: Character, **kwargs: Any) -> None:
        # Whatever stopped a move that the exit allowed has said why.
        if not self.access(traveller, "traverse"):
            super().at_failed_traverse(traveller, **kwargs)

    def usual_description(self) -> str:
        onward = f"It leads to {self.destination.key}." if self.destination else ""
        door = f"The door is {self.door_state}." if self.door else ""
        return f"{(self.spec and self.spec.description.strip()) or onward} {door}"
