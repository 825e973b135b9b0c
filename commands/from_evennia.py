"""Evennia's own commands that this game keeps, with help in the game's voice."""

from evennia.commands.default import account, admin, building, general, system

from combat.live.telling.wrapping import fitted
from combat.orders.names import matches
from combat.words import plain
from world.display.panels import about
from world.play.shops import shops_here


class CmdLook(general.CmdLook):
    """Look round you, or at someone or something.

    look
    look NAME: a person, a way out, or a thing that you carry or that is for sale here.
    """

    help_category = "World"

    def func(self) -> None:
        if self.args and (item := self._item()):
            self.msg(fitted(f"{plain(item)}: {about(item)}".rstrip(": "), self.session))
            return
        super().func()
        if not self.args and self.caller.in_fight:
            self.msg("You are in a fight. 'cb map' shows the field, and 'cb menu' your choices.")

    def _item(self) -> str | None:
        """Items are no objects, so Evennia's search does not find them."""
        caller = self.caller
        wares = (item for shop in shops_here(caller).values() for item in shop.sells)
        found = matches(plain(self.args), dict.fromkeys((*caller.sheet.items, *wares)))
        if len(found) != 1 or caller.search(self.args, quiet=True, use_nicks=False):
            return None
        return found[0]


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
