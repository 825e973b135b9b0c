"""The command sets: Evennia's defaults, and on top of them the commands of every module here.

A module offers its commands in a tuple called CHARACTER_COMMANDS, ACCOUNT_COMMANDS or
UNLOGGED_COMMANDS. One with the key or an alias of a default command replaces that command.
"""

import pkgutil
from functools import cache
from importlib import import_module

from evennia import default_cmds

import commands


@cache
def offered(name: str) -> list[type]:
    modules = pkgutil.walk_packages(commands.__path__, "commands.")
    return [cmd for module in modules for cmd in getattr(import_module(module.name), name, ())]


class CharacterCmdSet(default_cmds.CharacterCmdSet):
    def at_cmdset_creation(self) -> None:
        super().at_cmdset_creation()
        for command in offered("CHARACTER_COMMANDS"):
            self.add(command)


class AccountCmdSet(default_cmds.AccountCmdSet):
    def at_cmdset_creation(self) -> None:
        super().at_cmdset_creation()
        for command in offered("ACCOUNT_COMMANDS"):
            self.add(command)


class UnloggedCmdSet(default_cmds.UnloggedinCmdSet):
    def at_cmdset_creation(self) -> None:
        super().at_cmdset_creation()
        for command in offered("UNLOGGED_COMMANDS"):
            self.add(command)
