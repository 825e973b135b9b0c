"""The commands of a connection, before and after login. An operator's game may subclass either."""

from evennia import CmdSet
from evennia.commands.default.admin import CmdUnban

from commands.help import CmdHelp
from server.accounts import login_commands as login
from server.accounts.mudlet_command import CmdMudlet
from server.accounts.option_commands import CmdBraille, CmdOption, CmdScreenReader
from server.accounts.staff_commands import CmdBan, CmdBoot


class UnloggedCmdSet(CmdSet):
    key = "DefaultUnloggedin"

    def at_cmdset_creation(self) -> None:
        self.add([login.CmdWelcome, login.CmdConnect, login.CmdCreateAccount, login.CmdQuit])
        self.add([CmdOption, CmdScreenReader, CmdBraille, CmdMudlet, CmdHelp])
        self.add([login.CmdNameAlone, login.CmdOtherGamesWord])


class SessionCmdSet(CmdSet):
    key = "DefaultSession"
    priority = -20

    def at_cmdset_creation(self) -> None:
        self.add([login.CmdAlreadyIn, login.CmdQuit, login.CmdPassword, login.CmdUserPassword])
        self.add([CmdOption, CmdScreenReader, CmdBraille, CmdMudlet, CmdBan, CmdUnban, CmdBoot])
