"""Evennia's commands for sketching rooms and things in the game, made safe to give to builders.

Left out are those that run Python or show what is stored on a player: py, batch files, prototypes,
typeclasses, scripts and attributes.
"""

import re
from typing import Any

from evennia.commands.command import InterruptCommand
from evennia.commands.default import building

from typeclasses.characters import Character


class Guarded:
    help_category = "Building"
    caller: Any
    args: str
    lhslist: list[str]
    # Evennia reads a colon as a class to import, and puts names into templates that it runs.
    forbidden = re.compile(r"[:${}]")
    reason = "A name cannot hold a colon, a dollar sign or a brace."

    def parse(self: Any) -> None:
        if self.forbidden.search(self.args):
            self.refuse(self.reason)
        super().parse()  # type: ignore[misc]
        if any(map(self.is_player, self.lhslist)):
            self.refuse("That cannot be done to a player.")

    def is_player(self, name: str) -> bool:
        name = re.split("[/;]", name)[0].strip()
        found = self.caller.search(name, quiet=True) if name else []
        return name.startswith("*") or any(isinstance(thing, Character) for thing in found)

    def refuse(self: Any, reason: str) -> None:
        self.msg(reason)
        raise InterruptCommand


class Making(Guarded):
    def is_player(self, name: str) -> bool:
        return False  # The name is that of something new.


class CmdDig(Making, building.CmdDig):
    """Make a room, with exits there and back.

    @dig ROOM = EXIT, EXIT BACK
    """


class CmdTunnel(Making, building.CmdTunnel):
    """Make a room in a compass direction.

    @tunnel DIRECTION = ROOM
    """


class CmdOpen(Making, building.CmdOpen):
    """Make an exit from here to a room that exists.

    @open EXIT, EXIT BACK = ROOM
    """


class CmdCreate(Making, building.CmdCreate):
    """Make a thing.

    @create NAME
    """


class CmdName(Guarded, building.CmdName):
    """Rename a room, an exit or a thing.

    @name THING = NAME
    """


class CmdDesc(Guarded, building.CmdDesc):
    """Describe this room, or a thing.

    @desc TEXT
    @desc THING = TEXT
    """

    forbidden = re.compile("^/")
    reason = "Type: @desc THING = TEXT"


class CmdLock(Guarded, building.CmdLock):
    """Say who may do what with a room, an exit or a thing, in Evennia's lock language.

    @lock gate = traverse:perm(Builder)
    """

    forbidden = re.compile("serversetting", re.IGNORECASE)
    reason = "A lock cannot ask about the server's settings."


class CmdDestroy(Guarded, building.CmdDestroy):
    """Delete a room, an exit or a thing.

    @destroy THING
    """

    forbidden = re.compile(r"\d\s*-\s*#?\d")
    reason = "Name each thing. A range of numbers is not taken."


class CmdFind(building.CmdFind):
    """Find rooms, exits and things by name, and give their numbers.

    @find NAME
    """


class CmdTeleport(building.CmdTeleport):
    """Go straight to a room, or send something there.

    @teleport ROOM
    @teleport THING to ROOM
    """

    switch_options = ("quiet", "loc")


CHARACTER_COMMANDS = (
    *(CmdDig, CmdTunnel, CmdOpen, CmdCreate, CmdName, CmdDesc, CmdLock, CmdDestroy),
    *(CmdFind, CmdTeleport),
)
