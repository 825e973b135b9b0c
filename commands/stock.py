"""Evennia's own commands that this game keeps, with help in the game's voice.

The world is built from zone files, so Evennia's building commands are left out. With them go all
the ways for a builder to run Python or to read what is stored on a player.
"""

from evennia.commands.default import account, admin, building, general, system


class CmdLook(general.CmdLook):
    """Look round you, or at someone or something.

    look
    look NAME
    """

    help_category = "World"


class CmdInventory(general.CmdInventory):
    """List what you carry."""

    help_category = "World"


class CmdGet(general.CmdGet):
    """Pick something up.

    get THING
    """

    help_category = "World"


class CmdDrop(general.CmdDrop):
    """Put something down.

    drop THING
    """

    help_category = "World"


class CmdGive(general.CmdGive):
    """Hand something to someone here.

    give THING to NAME
    """

    help_category = "World"


class CmdTeleport(building.CmdTeleport):
    """Go straight to a room, or send something there.

    teleport ROOM
    teleport THING to ROOM
    """

    switch_options = ("quiet", "loc")
    help_category = "Building"


class CmdPerm(admin.CmdPerm):
    """Make a player a Builder, an Admin or a Developer, or take that back.

    perm/account NAME = Builder
    perm/account/del NAME = Builder

    An Admin can also boot players and set passwords. A Developer can run Python as the game.
    """


class CmdExamine(building.CmdExamine):
    """Show all that is stored on an object or an account.

    examine THING
    examine/account NAME
    """

    locks = "cmd:perm(Developer)"
    help_category = "Admin"


FOR_CHARACTERS = (
    *(CmdLook, CmdInventory, CmdGet, CmdDrop, CmdGive, CmdTeleport, CmdPerm, CmdExamine),
    *(admin.CmdBoot, admin.CmdBan, admin.CmdUnban, admin.CmdWall, system.CmdPy),
)


class CmdQuell(account.CmdQuell):
    """Set your staff powers aside, to play as others do.

    quell
    unquell
    """

    locks = "cmd:pperm(Builder)"
    help_category = "Building"


FOR_ACCOUNTS = (CmdQuell, system.CmdReload, system.CmdShutdown)
