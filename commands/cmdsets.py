"""The commands of a character and of an account. An operator's game may subclass either.

Those about a connection, such as `connect`, `quit` and `option`, are in `server.accounts`.
"""

from functools import cache
from types import ModuleType

from evennia import CmdSet, Command
from evennia.commands.default.admin import CmdWall
from evennia.utils.utils import callables_from_module

from commands import (
    activity,
    bearings,
    belongings,
    building,
    channels,
    character,
    conduct,
    d20_duel,
    d20_mending,
    d20_sheet,
    doors,
    fighting,
    from_evennia,
    gm,
    go,
    in_fight,
    ladder,
    lesson,
    matches,
    paint,
    party,
    players,
    prompt,
    scene,
    stories,
    talk,
    things,
    trade,
    trial,
    watch,
    writings,
    zone,
)
from commands.help import CmdHelp
from commands.nicks import CmdNick
from commands.unknown import CmdAmbiguous, CmdUnknown
from world import parts

_MODULES = (
    *(from_evennia, talk, conduct, character, belongings, trade, go, bearings),
    matches,
    *(channels, players, writings),
    ladder,
    d20_duel,
    *(doors, things, prompt, trial, watch),
    *(stories, party, activity, fighting, in_fight, lesson, gm, building, paint, zone, scene),
    *(d20_sheet, d20_mending),  # Last, since some of theirs build on others of the same key.
)
_OF_ACCOUNTS = (
    *(CmdHelp, CmdUnknown, CmdAmbiguous, CmdNick, players.CmdWho),
    *(from_evennia.CmdQuell, from_evennia.CmdReload, from_evennia.CmdShutdown),
)


def _commands_in(module: ModuleType) -> list[type]:
    """Every `Cmd...` that it defines is a character's, unless it is listed above.

    One with a `part` goes when the operator turns that off.
    """
    return [each for each in _defined_in(module) if parts.is_on(getattr(each, "part", ""))]


@cache
def _defined_in(module: ModuleType) -> list[type]:
    defined = callables_from_module(module).items()
    return [each for name, each in defined if name.startswith("Cmd") and each not in _OF_ACCOUNTS]


@cache
def _made(commands: tuple[type, ...]) -> list[Command]:
    """Without those that a later one replaces."""
    trial = CmdSet()
    trial.add(commands)
    for each in trial.commands:
        each.obj = False  # In place of None, any set that took it in would put its own owner.
    return list(trial.commands)


def _add_shared(cmdset: CmdSet, commands: tuple[type, ...]) -> None:
    """One of each serves everybody, and so has no `obj`. A set each would be slow to search.

    Evennia runs a copy of any but a system command, of which each set must have its own.
    """
    own = []
    for each in _made(commands):
        if each.key.startswith("__") or each.retain_instance:
            own.append(type(each))
        else:
            cmdset.commands.append(each)
    cmdset.add(own, allow_duplicates=True)


class CharacterCmdSet(CmdSet):
    key = "DefaultCharacter"

    def at_cmdset_creation(self) -> None:
        listed = (*(each for module in _MODULES for each in _commands_in(module)), CmdWall)
        _add_shared(self, listed)


class AccountCmdSet(CmdSet):
    key = "DefaultAccount"
    priority = -10

    def at_cmdset_creation(self) -> None:
        _add_shared(self, _OF_ACCOUNTS)
