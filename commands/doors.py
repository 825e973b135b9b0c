"""Doors on exits. Those on a battle map are opened with a fight's Tactic slot."""

from typing import Any

from evennia import Command

from combat.words import fold, listed, plain
from world.running import doors, fights


class DoorCommand(Command):
    locks = "cmd:all()"
    help_category = "World"
    state: Any

    def func(self) -> None:
        caller, word = self.caller, fold(self.args)
        if "=" in word and self.key in ("open", "lock") and caller.check_permstring("Builder"):
            caller.execute_cmd(f"@{self.key} {self.args}", session=self.session)
            return
        ways = [way for way in getattr(caller.location, "exits", ()) if getattr(way, "door", None)]
        word = word.removeprefix("the ").removeprefix("door").removesuffix("door").strip()
        named = [way for way in ways if word in map(fold, (way.key, *way.aliases.all()))]
        meant = named or [way for way in ways if fold(way.key).startswith(word)]
        if fights.is_busy(caller):
            caller.msg(
                'In a fight, use "combat tactic open" or "shut" on a hex, or flee by an exit.'
            )
        elif not ways:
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
