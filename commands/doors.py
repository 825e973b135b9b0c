"""Exits and their doors. Those on a fight's map are opened with a fight's Tactic slot."""

from combat.orders.names import pick, whole_matches
from combat.words import fold, listed, plain
from commands.bases import CharacterCommand
from world.play.availability import must_be_out_of_combat
from world.protocols import Exit
from world.runtime import doors
from world.zonefile.rooms import DoorState


def _called(text: str, ways: list[Exit]) -> list[Exit]:
    """The exits whose whole name this is. An alias never takes the place of a name."""
    keys = whole_matches(text, (way.key for way in ways))
    named = [way for way in ways if way.key in keys]
    return named or [way for way in ways if whole_matches(text, way.aliases.all())]


class CmdGo(CharacterCommand):
    """Leave by an exit. Its name alone does the same.

    go EXIT
    """

    key = "go"

    def run(self, text: str) -> None:
        caller, room = self.caller, self.here
        seen = {way.key: way for way in room.exits_seen_by(caller)}
        way = next(iter(_called(text, room.exits)), None) or pick(text, seen, "way out")
        if way.access(caller, "traverse"):
            way.at_traverse(caller, way.destination)
        else:
            way.at_failed_traverse(caller)


class DoorCommand(CharacterCommand):
    state: DoorState

    def run(self, text: str) -> None:
        caller, word = self.caller, fold(text)
        is_builder = caller.locks.check_lockstring(caller, "perm(Builder)")
        if "=" in word and self.key in ("open", "lock") and is_builder:
            self.session.execute_cmd(f"@{self.key} {text}")
            return
        ways = [way for way in self.here.exits if getattr(way, "door", None)]
        word = word.removeprefix("the ").removeprefix("door").removesuffix("door").strip()
        named = _called(text, ways) or _called(word, ways)
        meant = named or [way for way in ways if fold(way.key).startswith(word)]
        must_be_out_of_combat(caller, "There it is 'tactic open HEX' or 'tactic shut HEX'.")
        if not ways:
            caller.msg("There is no door here.")
        elif len(meant) != 1 or not (door := meant[0].door):
            caller.msg(f"Which door: {listed([plain(way.key) for way in meant or ways], 'or')}?")
        else:
            caller.msg(doors.handle(meant[0], door, caller, self.key, self.state))


class CmdOpen(DoorCommand):
    """Open a door, unlocking it if you carry its key.

    open [EXIT]
    """

    key = "open"
    state = "open"


class CmdClose(DoorCommand):
    """Close a door.

    close [EXIT]
    """

    key = "close"
    aliases = ["shut"]
    state = "shut"


class CmdLock(DoorCommand):
    """Close a door and lock it with its key.

    lock [EXIT]
    """

    key = "lock"
    state = "locked"


class CmdUnlock(DoorCommand):
    """Unlock a door with its key.

    unlock [EXIT]
    """

    key = "unlock"
    state = "shut"
