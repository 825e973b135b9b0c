"""From a line to the command that runs it.

This follows Evennia's command handler, and uses its command sets and its parser. It differs in
three ways: it never asks the other characters in a room for commands, so a crowd costs nothing;
players share their command sets, and the sums of them; and it shows a player nothing of an error.
"""

from copy import copy
from functools import cache, lru_cache, reduce
from operator import add, attrgetter
from types import GeneratorType
from typing import Any

from django.conf import settings
from evennia.commands import cmdhandler
from evennia.commands.cmdparser import cmdparser
from evennia.commands.cmdsethandler import CmdSetHandler, import_cmdset
from evennia.commands.command import InterruptCommand
from evennia.locks import lockhandler

from combat.live.telling.messages import excuse

# Evennia compiles a text such as "True or False" afresh for every check of a lock.
_truth = lru_cache(1024)(lambda text: eval(text, {}, {}))
lockhandler.eval = lambda text, *_: _truth(text)


@cache
def _shared_set(path: str) -> Any:
    return import_cmdset(path, None)


class SharedSets(CmdSetHandler):
    """One copy of each standard set serves everybody: a command is copied before it is run."""

    def _import_cmdset(self, cmdset_path: str, emit_to_obj: Any = None) -> Any:
        kinds = ("CHARACTER", "ACCOUNT", "SESSION", "UNLOGGEDIN")
        if any(cmdset_path == getattr(settings, f"CMDSET_{kind}") for kind in kinds):
            return _shared_set(cmdset_path)
        return super()._import_cmdset(cmdset_path, emit_to_obj)


class Reach:
    """The sum of some command sets."""

    def __init__(self, cmdsets: tuple[Any, ...]) -> None:
        self.cmdset = reduce(add, sorted(cmdsets, key=attrgetter("priority")))
        self._by_initial: dict[str, list[Any]] = {}

    def candidates(self, line: str) -> list[Any]:
        """The commands that the line could begin with."""
        initial = _initial(line)
        if not initial.isascii() or not initial:
            return list(self.cmdset)
        if initial not in self._by_initial:
            self._by_initial[initial] = [
                command
                for command in self.cmdset
                if any(_initial(name) in (initial, "") for name in (command.key, *command.aliases))
            ]
        return self._by_initial[initial]


def _initial(text: str) -> str:
    return text.lstrip(settings.CMD_IGNORE_PREFIXES).lower()[:1]


@lru_cache(4096)
def _reach(cmdsets: tuple[Any, ...], fingerprints: tuple[Any, ...]) -> Reach:
    return Reach(cmdsets)


def run(session: Any, line: str, typed: str) -> None:
    caller = session.puppet or session.account or session
    try:
        reach = _in_reach(session, caller)
        cmdset = reach.cmdset
        if matches := cmdparser(line, reach.candidates(line), caller, session=session):
            name, args, command, _, _, raw_name = matches[0]
        else:
            name = raw_name = cmdhandler.CMD_NOMATCH if line else cmdhandler.CMD_NOINPUT
            args, command = line, cmdset.get(name)
        if command:
            command = command if command.retain_instance else copy(command)
            vars(command).update(
                caller=caller,
                obj=command.obj or caller,
                session=session,
                account=session.account,
                cmdset=cmdset,
                cmdset_providers=session.get_cmdset_providers(),
                cmdname=name,
                cmdstring=name,
                raw_cmdname=raw_name,
                args=args,
                raw_string=line,
                typed=typed,
            )
            _carry_out(command)
    except InterruptCommand:
        pass
    except Exception as error:
        session.msg(excuse(error))


def _carry_out(command: Any) -> None:
    if command.at_pre_cmd():
        return
    command.parse()
    if isinstance(steps := command.func(), GeneratorType):
        cmdhandler._progressive_cmd_run(command, steps)
    else:
        command.at_post_cmd()


def _in_reach(session: Any, caller: Any) -> Reach:
    holders = [*session.get_cmdset_providers().values(), *_surroundings(session.puppet)]
    for holder in holders:
        holder.at_cmdset_get(caller=caller)
    stacked = (cmdset for holder in holders for cmdset in holder.cmdset.cmdset_stack)
    cmdsets = tuple(cmdset for cmdset in stacked if cmdset.key != "_EMPTY_CMDSET")
    return _reach(cmdsets, tuple(cmdset.fingerprint for cmdset in cmdsets))


def _surroundings(puppet: Any) -> list[Any]:
    if not puppet or not (room := puppet.location) or puppet.cmdset.current.no_objs:
        return []
    near = [room, *room.contents_get(content_type="object"), *puppet.contents_get()]
    if not puppet.cmdset.current.no_exits:
        near += room.contents_get(content_type="exit")
    return [thing for thing in near if thing.access(puppet, "call", no_superuser_bypass=True)]
