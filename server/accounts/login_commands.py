"""Coming and going, and passwords."""

import re

from evennia.commands.cmdhandler import CMD_LOGINSTART

from combat.live.commands.base import BaseCommand
from combat.live.errors import Refused
from commands.first_screen import connection_screen
from server.accounts import logins, names, remembered_browsers

NAME_AND_PASSWORD = re.compile(r'\s*\S+\s+(?:"([^"]+)"|(\S+))\s+(?:"(.+)"|(\S.*?))\s*')


class CmdConnect(BaseCommand):
    """Enter the game with your account.

    connect NAME PASSWORD
    connect "TWO WORDS" PASSWORD
    """

    key = "connect"
    aliases = ["conn", "con", "co"]
    help_category = "Entering"

    def credentials(self) -> tuple[str, str]:
        if not (parts := NAME_AND_PASSWORD.fullmatch(self.typed)):
            raise Refused(f"Give a name and a password: {self.key} NAME PASSWORD")
        return parts[1] or parts[2], parts[3] or parts[4]

    def run(self, text: str) -> None:
        logins.attempt(self.session, logins.connect(self.session, *self.credentials()))


class CmdCreateAccount(CmdConnect):
    """Make an account, and enter the game with it.

    create NAME PASSWORD
    create "TWO WORDS" PASSWORD

    Accents and Chinese are welcome in a name. A password has at least 8 characters.
    """

    key = "create"
    aliases = ["cre", "cr"]

    def run(self, text: str) -> None:
        logins.attempt(self.session, logins.create(self.session, *self.credentials()))


class CmdWelcome(BaseCommand):
    key = CMD_LOGINSTART
    aliases = ["look", "l"]
    auto_help = False

    def run(self, text: str) -> None:
        if self.cmdname == self.key:
            logins.greet(self.session)
        else:
            self.msg(connection_screen())


class CmdAlreadyIn(BaseCommand):
    """Evennia's habit is `create`, `y`, `connect`. Here the first is enough."""

    key = "connect"
    aliases = ["create", "y", "yes"]
    auto_help = False

    def run(self, text: str) -> None:
        if self.cmdname.startswith("y"):
            self.msg("Nothing is waiting for a yes.")
        else:
            self.msg(f"You are already logged in as {self.account.username}.")


class CmdQuit(BaseCommand):
    """Leave the game.

    quit       Close this connection. In a browser, log out all its tabs.
    quit all   Close all of yours, and log out every browser.
    """

    key = "quit"
    arg_regex = r"[\s/]|$"
    help_category = "Settings"

    def run(self, text: str) -> None:
        if self.account and text.lstrip("/").lower() == "all":
            remembered_browsers.shut_out(self.account, "Goodbye.", sparing=self.session)
        remembered_browsers.log_out(self.session)


class CmdPassword(BaseCommand):
    """Change your password. Your other connections and browsers are logged out.

    password OLD = NEW
    """

    key = "password"
    help_category = "Settings"
    usage = "password OLD = NEW"

    def sides(self) -> tuple[str, str]:
        """Spaces round the sign let either side have an equals sign of its own."""
        rest = "".join(self.typed.split(maxsplit=1)[1:])
        left, _, right = rest.partition(" = " if " = " in rest else "=")
        if not (left.strip() and right.strip()):
            raise Refused(f"Type: {self.usage}")
        return left.strip(), right.strip()

    def run(self, text: str) -> None:
        logins.attempt(self.session, logins.change_password(self.session, *self.sides()))


class CmdUserPassword(CmdPassword):
    """Set the password of a player who has lost theirs. They are logged out everywhere.

    userpassword NAME = NEW
    """

    key = "userpassword"
    locks = "cmd:perm(Admin)"
    help_category = "Admin"
    usage = "userpassword NAME = NEW"

    def run(self, text: str) -> None:
        name, password = self.sides()
        if not (account := names.account_named(name)):
            raise Refused("No player has that name.")
        if account.check_permstring("Admin") and not self.account.is_superuser:
            raise Refused("Only the game's owner can set the password of an Admin.")
        logins.attempt(self.session, logins.set_password(self.session, account, password))
