"""Doors on exits. Those on a battle map are opened with a fight's Tactic slot."""

from typing import Any

from combat.words import fold, listed, plain
from commands.simple import SimpleCommand
from world.life.standing import must_be_out_of_combat
from world.running import doors


class DoorCommand(SimpleCommand):
    locks = "cmd:all()"
    help_category = "World"
    state: Any

    def run(self, text: str) -> None:
        caller, word = self.caller, fold(text)
        is_builder = caller.locks.check_lockstring(caller, "perm(Builder)")
        if "=" in word and self.key in ("open", "lock") and is_builder:
            self.session.execute_cmd(f"@{self.key} {text}")
            return
        ways = [way for way in getattr(caller.location, "exits", ()) if getattr(way, "door", None)]
        word = word.removeprefix("the ").removeprefix("door").removesuffix("door").strip()
        named = [way for way in ways if word in map(fold, (way.key, *way.aliases.all()))]
        meant = named or [way for way in ways if fold(way.key).startswith(word)]
        must_be_out_of_combat(caller, "There it is 'tactic open HEX' or 'tactic shut HEX'.")
        if not ways:
            caller.msg("There is no door here.")
        elif len(meant) != 1:
            caller.msg(f"Which door: {listed([plain(way.key) for way in meant or ways], 'or')}?")
        else:
            caller.msg(doors.handle(meant[0], caller, self.key, self.state))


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


CHARACTER_COMMANDS = (CmdOpen, CmdClose, CmdLock, CmdUnlock)
