"""Evennia's own commands that this game keeps, with help in the game's voice."""

from collections.abc import Generator

import evennia
from evennia.commands.default import account, admin, building, general, system
from evennia.utils import logger

from combat.words import plain
from server.accounts import logins, names, signins


class CmdLook(general.CmdLook):
    """Look round you, or at someone or something.

    look
    look NAME
    """

    help_category = "World"

    def func(self) -> None:
        super().func()
        if not self.args and self.caller.in_fight:
            self.msg("You are in a fight. 'cb map' shows the field, and 'cb menu' your choices.")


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


class CmdBan(admin.CmdBan):
    """Shut a name or an address out of the game, now and until unban.

    ban                  List the bans, with their numbers.
    ban NAME: REASON
    ban 203.0.113.*      A star stands for any number.
    """

    args: str

    def parse(self) -> None:
        """Evennia bans the very letters typed, but a name logs in by any of its spellings."""
        super().parse()
        name, colon, reason = self.args.partition(":")
        if banned := names.account_named(name):
            self.args = banned.username + colon + reason.replace(":", ";")

    def func(self) -> Generator[str, str]:
        yield from super().func()
        for session in evennia.SESSION_HANDLER.get_sessions():
            # Not the one who typed it, who may want to take it back.
            if session.account != self.account and logins.is_banned(session, session.uname):
                signins.dismiss(session, logins.BANNED)


class CmdBoot(admin.CmdBoot):
    """Close a player's connections, and log out their browsers. They may log in again.

    boot NAME
    boot NAME: REASON
    boot/quiet NAME     Without saying who did it.
    """

    switch_options = ("quiet",)

    def func(self) -> None:
        name, _, reason = (part.strip() for part in self.args.partition(":"))
        if not (booted := names.account_named(name)):
            self.msg("No player has that name." if name else "Type: boot NAME")
            return
        parting = "You have been disconnected."
        if "quiet" not in self.switches:
            parting = f"You have been disconnected by {self.account.username}."
            if reason:
                parting += f" Reason given: {plain(reason)}"
        logger.log_sec(f"{booted} was booted by {self.account}. Reason: {reason or 'none'}")
        self.msg(f"{booted.username} is logged out everywhere.")
        signins.shut_out(booted, parting)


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


FOR_CHARACTERS = (
    CmdLook,
    *(CmdPerm, CmdExamine, CmdBan, CmdPy, CmdBoot, admin.CmdUnban, admin.CmdWall),
)
FOR_ACCOUNTS = (CmdQuell, CmdReload, CmdShutdown)
