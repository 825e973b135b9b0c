"""The commands of a character and of an account. An operator's game may subclass either.

Those about a connection, such as `connect`, `quit` and `option`, are in `server.accounts`.
"""

from evennia import CmdSet

from commands import (
    activity,
    belongings,
    building,
    character,
    combat,
    conduct,
    doors,
    fighting,
    gm,
    paint,
    party,
    stock,
    talk,
    zone,
)
from commands.help import CmdHelp
from commands.nicks import CmdNick
from commands.unknown import CmdAmbiguous, CmdUnknown


class CharacterCmdSet(CmdSet):
    key = "DefaultCharacter"

    def at_cmdset_creation(self) -> None:
        for module in (stock, talk, conduct, character, belongings, doors, party, activity):
            self.add(module.CHARACTER_COMMANDS)
        for module in (fighting, combat, gm, building, paint, zone):
            self.add(module.CHARACTER_COMMANDS)


class AccountCmdSet(CmdSet):
    key = "DefaultAccount"
    priority = -10

    def at_cmdset_creation(self) -> None:
        self.add([CmdHelp, CmdUnknown, CmdAmbiguous, CmdNick, talk.CmdWho])
        self.add(stock.ACCOUNT_COMMANDS)
