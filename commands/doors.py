"""Doors and containers. Doors on a fight's map are opened with a fight's Tactic slot."""

from combat.words import fold, listed, plain
from commands.bases import CharacterCommand
from commands.go import exits_called
from world.play.availability import must_be_out_of_combat
from world.runtime import doors
from world.zonefile.rooms import DoorState


class DoorCommand(CharacterCommand):
    state: DoorState

    def run(self, text: str) -> None:
        caller, word = self.caller, fold(text)
        is_builder = caller.locks.check_lockstring(caller, "perm(Builder)")
        if "=" in word and self.key in ("open", "lock") and is_builder:
            self.session.execute_cmd(f"@{self.key} {text}")
            return
        ways = [way for way in self.here.exits if getattr(way, "door", None)]
        ways = [way for way in ways if way.is_there_for(caller)]
        word = word.removeprefix("the ").removeprefix("door").removesuffix("door").strip()
        named = exits_called(text, ways) or exits_called(word, ways)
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
