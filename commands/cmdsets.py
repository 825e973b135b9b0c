"""The command sets: the few of Evennia's commands that suit this game, and then our own.

A module here offers its commands in a tuple called CHARACTER_COMMANDS, ACCOUNT_COMMANDS or
UNLOGGED_COMMANDS. One with the key or an alias of a command in `stock` replaces that command.
"""

import pkgutil
from functools import cache
from importlib import import_module
from typing import Any

from evennia import CmdSet

import commands
from commands import stock


@cache
def gathered(name: str) -> list[Any]:
    """The value of that name in each module that has one."""
    found = pkgutil.walk_packages(commands.__path__, "commands.")
    modules = [import_module(module.name) for module in found]
    return [getattr(module, name) for module in modules if hasattr(module, name)]


def offered(name: str) -> list[Any]:
    return [command for commands in gathered(name) for command in commands]


class CharacterCmdSet(CmdSet):
    key = "DefaultCharacter"

    def at_cmdset_creation(self) -> None:
        self.add([*stock.FOR_CHARACTERS, *offered("CHARACTER_COMMANDS")])


class AccountCmdSet(CmdSet):
    key = "DefaultAccount"
    priority = -10

    def at_cmdset_creation(self) -> None:
        self.add([*stock.FOR_ACCOUNTS, *offered("ACCOUNT_COMMANDS")])


class UnloggedCmdSet(CmdSet):
    key = "DefaultUnloggedin"

    def at_cmdset_creation(self) -> None:
        self.add(offered("UNLOGGED_COMMANDS"))


class SessionCmdSet(CmdSet):
    """Empty: Evennia's has a command that lists addresses."""

    key = "DefaultSession"
    priority = -20
