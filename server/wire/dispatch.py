"""From a line to the command that runs it.

This follows Evennia's command handler, and uses its command sets and its parser. It differs in
three ways: it never asks the other characters in a room for commands, so a crowd costs nothing;
it merges command sets only when they have changed; and it shows a player nothing of an error.
"""

from copy import copy
from functools import reduce
from operator import add, attrgetter
from types import GeneratorType
from typing import Any

from evennia.commands import cmdhandler
from evennia.commands.cmdparser import cmdparser
from evennia.commands.command import InterruptCommand
from evennia.utils import logger

from server.wire.messages import SORRY


def run(session: Any, line: str, typed: str) -> None:
    caller = session.puppet or session.account or session
    try:
        cmdset = commands_in_reach(session, caller)
        if matches := cmdparser(line, cmdset, caller, session=session):
            name, args, command, _, _, raw_name = matches[0]
        else:
            name = raw_name = cmdhandler.CMD_NOMATCH if line else cmdhandler.CMD_NOINPUT
            args, command = line, cmdset.get(name)
        if command:
            command = command if command.retain_instance else copy(command)
            vars(command).update(
                caller=caller,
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
    except Exception:
        logger.log_trace()
        session.msg(SORRY)


def _carry_out(command: Any) -> None:
    if command.at_pre_cmd():
        return
    command.parse()
    if isinstance(steps := command.func(), GeneratorType):
        cmdhandler._progressive_cmd_run(command, steps)
    else:
        command.at_post_cmd()


def commands_in_reach(session: Any, caller: Any) -> Any:
    holders = [*session.get_cmdset_providers().values(), *_surroundings(session.puppet)]
    for holder in holders:
        holder.at_cmdset_get(caller=caller)
    cmdsets = [cmdset for holder in holders for cmdset in holder.cmdset.cmdset_stack]
    cmdsets = [cmdset for cmdset in cmdsets if cmdset.key != "_EMPTY_CMDSET"]
    fingerprints = [cmdset.fingerprint for cmdset in cmdsets]
    if fingerprints != session.merged[0]:
        session.merged = fingerprints, reduce(add, sorted(cmdsets, key=attrgetter("priority")))
    return session.merged[1]


def _surroundings(puppet: Any) -> list[Any]:
    if not puppet or not (room := puppet.location) or puppet.cmdset.current.no_objs:
        return []
    near = [room, *room.contents_get(content_type="object"), *puppet.contents_get()]
    if not puppet.cmdset.current.no_exits:
        near += room.contents_get(content_type="exit")
    return [thing for thing in near if thing.access(puppet, "call", no_superuser_bypass=True)]
