"""Evennia's own commands that this game keeps, with help in the game's voice."""

from evennia.commands.default import account, admin, building, system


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


class CmdPy(system.CmdPy):
    """Run Python as the game.

    py CODE   In it, self is you, here is the room, and evennia is Evennia.
    py        Open a console. Leave it with exit().
    """

    help_category = "Admin"


class CmdQuell(account.CmdQuell):
    """Set your staff powers aside, to play as others do.

    quell
    unquell
    """

    locks = "cmd:pperm(Builder)"
    help_category = "Building"


class CmdReload(system.CmdReload):
    """Restart the game's code. Players stay connected."""

    help_category = "Admin"


class CmdShutdown(system.CmdShutdown):
    """Stop the game."""

    help_category = "Admin"
