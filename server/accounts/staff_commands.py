"""Evennia's `ban` and `boot`, which here know every spelling of a name and sign browsers out."""

from collections.abc import Generator

import evennia
from evennia.commands.default import admin
from evennia.utils import logger

from combat.words import plain
from server.accounts import logins, names, remembered_browsers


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
                remembered_browsers.dismiss(session, logins.BANNED)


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
        if booted.is_superuser and booted != self.account:
            self.msg("Nobody else can boot the game's owner.")
            return
        parting = "You have been disconnected."
        if "quiet" not in self.switches:
            parting = f"You have been disconnected by {self.account.username}."
            if reason:
                parting += f" Reason given: {plain(reason)}"
        logger.log_sec(f"{booted} was booted by {self.account}. Reason: {reason or 'none'}")
        self.msg(f"{booted.username} is logged out everywhere.")
        remembered_browsers.shut_out(booted, parting)
