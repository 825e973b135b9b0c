"""Put these ahead of Evennia's typeclasses, and they meet `combat.live.protocols`."""

from collections.abc import Sequence
from functools import cached_property, lru_cache, partial
from typing import Any

from evennia import CmdSet
from evennia.objects.models import ObjectDB

from combat.board.exits import DEFAULT_FIELD, fitted
from combat.board.field import Field
from combat.live import lifecycle, post, rounds, statements, store
from combat.live.commands.cmdsets import MenuCmdSet
from combat.live.conductor import CONDUCTORS
from combat.live.errors import contained
from combat.live.orders import spelt
from combat.live.player_state import PlayerState
from combat.live.protocols import Character, Room, Session
from combat.live.sheet import Sheet
from combat.live.telling import backlog, missed
from combat.words import plain

# Whatever typeclass a mixin is put ahead of. Evennia has no types.
Typeclass: Any = object


class Combatant(Typeclass):
    """A character who can fight."""

    @property
    def sheet(self) -> Sheet:
        return store.sheet_of(self.id)

    @property
    def shown_sheet(self) -> Sheet:
        """For a prompt or a gauge out of a fight. A game may put another ruleset's HP in it."""
        return self.sheet

    @property
    def in_fight(self) -> bool:
        return store.is_fighting(self.id)

    @property
    def is_seated(self) -> bool:
        """Whether they can give orders: in a fight, or with one by post open."""
        return store.seated_in(self.id) is not None

    @cached_property
    def player_state(self) -> PlayerState:
        # In `ndb`, which keeps Evennia from dropping the character from its cache.
        state: PlayerState = self.ndb.player_state or PlayerState()
        self.ndb.player_state = state
        return state

    def msg(self, *args: Any, **kwargs: Any) -> None:
        backlog.in_turn(self.id, partial(super().msg, *args, **kwargs))

    def flee_to(self, room: Room, change: store.Change) -> None:
        # With the round, so that no crash leaves them out of the fight and still in the room.
        self.carry_with(change, room, "flee")

    def carry_with(self, change: store.Change, room: Room, move_type: str) -> None:
        """`carry_to`, stored in one transaction with the rest of `change`."""
        if self.location is None:
            change.write(partial(self.carry_to, room, move_type))
        else:
            self.store_location(room, change)
            change.then(partial(self.carry_to, room, move_type))

    def carry_to(self, room: Room, move_type: str) -> None:
        """Moves them, or if they are away, sets where they will come back."""
        if self.location is None:
            self.db.prelogout_location = room
        else:
            self.move_to(room, move_type=move_type)

    def store_location(self, room: Room | None, change: store.Change) -> None:
        """Adds where they are about to be to `change`, and does not move them."""
        change.write(partial(statements.update, ObjectDB, self.id, db_location=room and room.id))

    def exit_toward(self, room: Room | None) -> str:
        ways = self.location.exits if self.location else ()
        return next((plain(way.key) for way in ways if way.destination == room), "")

    @cached_property
    def _menu_commands(self) -> CmdSet:
        return MenuCmdSet(self)

    def get_cmdsets(self, *args: Any, **kwargs: Any) -> tuple[CmdSet, list[CmdSet]]:
        current, stack = super().get_cmdsets(*args, **kwargs)
        return current, [*stack, self._menu_commands] if self.is_seated else stack

    def at_post_puppet(self, **kwargs: Any) -> None:
        super().at_post_puppet(**kwargs)
        lifecycle.arrived(self)

    def at_server_shutdown(self) -> None:
        """The game is about to close their link, which is no sign that it was dead."""
        super().at_server_shutdown()
        self.player_state.sent = []

    def at_post_unpuppet(
        self, account: Any = None, session: Session | None = None, **kwargs: Any
    ) -> None:
        super().at_post_unpuppet(account, session, **kwargs)
        if session:
            missed.link_closed(self, session)
        lifecycle.departed(self)

    def at_pre_move(self, destination: Room, move_type: str = "move", **kwargs: Any) -> bool:
        if move_type == "teleport":
            rounds.take_from_room(self.id, plain(self.key))
        elif (bout := store.bout_of(self.id)) and bout.fight.lesson:
            self.msg("You are in a lesson. To leave it, 'lesson leave'.")
            return False
        elif bout and bout.is_nowhere:
            self.msg(f"You are in a fight. To give it up, '{spelt(bout, 'surrender')}'.")
            return False
        elif bout:
            ways = f"'{spelt(bout, 'flee')}' or '{spelt(bout, 'surrender')}'"
            self.msg(f"You are in a fight. To leave it, {ways}.")
            return False
        elif move_type in ("move", "traverse") and self.sheet.is_down:
            self.msg("You are knocked out, and cannot move until you wake.")
            return False
        return bool(super().at_pre_move(destination, move_type=move_type, **kwargs))

    def at_post_move(self, source_location: Room | None, **kwargs: Any) -> None:
        self.player_state.came_by = self.exit_toward(source_location)
        self.player_state.watches = None
        post.put_away(change := store.Change(), self.id)
        with contained():
            change.commit()
        super().at_post_move(source_location, **kwargs)

    def at_object_delete(self) -> bool:
        if not super().at_object_delete():
            return False
        rounds.withdraw(self.id, f"{plain(self.key)} is gone.")
        change = store.Change()
        for conductor in CONDUCTORS.values():
            conductor.forget(change, self.id)
        change.commit()
        store.forget_sheet(self.id)
        return True


class Battleground(Typeclass):
    """A room that can be fought in. Override `field` to give it a map of its own."""

    @property
    def field(self) -> Field:
        return _open_ground(tuple(way.key for way in self.exits))

    @property
    def room_below(self) -> Room | None:
        return None

    @property
    def characters(self) -> Sequence[Character]:
        everyone = self.contents_get(content_type="character")
        return [each for each in everyone if isinstance(each, Combatant)]

    def exit_named(self, name: str) -> Any:
        """Anything may have a destination, but a crowd is slow to search, so it comes last."""
        for kind in ("exit", None):
            for way in self.contents_get(content_type=kind):
                if way.key == name and way.destination:
                    return way
        return None

    def beyond(self, exit_name: str) -> Room | None:
        way = self.exit_named(exit_name)
        return way.destination if way else None

    def lets_out(self, character: Character, exit_name: str) -> bool:
        way = self.exit_named(exit_name)
        return bool(way and way.destination and way.access(character, "traverse"))

    def shows_exit(self, character: Character | None, exit_name: str) -> bool:
        return True


@lru_cache(256)
def _open_ground(exits: tuple[str, ...]) -> Field:
    return fitted(DEFAULT_FIELD, dict.fromkeys(exits))
