"""Evennia's command parser, with shorthand, and with one more step towards plain text.

Evennia loads it before any command can be imported, so commands are known here by their methods:
`gives_way` on any, and `spelt_out`, `comes_first` and `comes_before` on the one that answers what
is no command.
"""

from functools import cache
from string import ascii_lowercase
from typing import Any

import evennia
from django.conf import settings
from evennia.commands import cmdparser

# It formats what is said and posed as a template, in which a brace can ask for a gigabyte.
FORMATS_ITS_INPUT = "evennia.contrib.rpg.rpsystem."
NO_MATCH = "__nomatch_command"
_LOOKALIKES = str.maketrans("{}", "\uff5b\uff5d")

type Match = tuple[Any, ...]  # the name that matched, the text after it, the command, and more


def _fallback(cmdset: Any) -> Any:
    """`cmdset.get` would go through every command twice."""
    return next((each for each in cmdset.system_commands if each.key == NO_MATCH), None)


def _initial(name: str) -> str:
    return name.lstrip(settings.CMD_IGNORE_PREFIXES).lower()[:1]


@cache
def _initials(kind: Any) -> str:
    """Of the lines that such a command could take."""
    initials = {_initial(name) for name in (kind.key, *kind.aliases)}
    is_plain = kind.match is evennia.Command.match and "" not in initials
    return "".join(initials) if is_plain else ascii_lowercase


def _may_take(command: Any, initial: str) -> bool:
    """One that was named as it was made, like an exit, is always tried."""
    is_named = "key" in vars(command) or "aliases" in vars(command)
    return is_named or initial in _initials(command.__class__)


def candidates(line: str, cmdset: Any) -> Any:
    """Evennia would try every command. It keeps each merged set, and these with it."""
    initial = _initial(line)
    if not ("a" <= initial <= "z" and cmdset.merged_from[1:]):
        return cmdset
    by_initial = vars(cmdset).setdefault("by_initial", {})
    if initial not in by_initial:
        by_initial[initial] = [each for each in cmdset if _may_take(each, initial)]
    return by_initial[initial]


def _matches(line: str, cmdset: Any, caller: Any, session: Any) -> list[Match]:
    fallback = _fallback(cmdset)
    if hasattr(fallback, "comes_first") and fallback.comes_first(line):
        return []
    if hasattr(fallback, "comes_before") and fallback.comes_before(caller, line):
        return []
    found = cmdparser.cmdparser(line, candidates(line, cmdset), caller, session=session)
    return [
        (name, text, command, *rest)
        for name, text, command, *rest in found
        if not (hasattr(command, "gives_way") and command.gives_way(caller, line))
    ]


def _by_shorthand(line: str, cmdset: Any, caller: Any, session: Any) -> list[Match]:
    fallback = _fallback(cmdset)
    if not hasattr(fallback, "spelt_out"):
        return []  # A menu or a question of somebody else's has the line.
    if not (meant := fallback.spelt_out(caller, session, cmdset, line)):
        return []
    found = _matches(meant, cmdset, caller, session)
    # `wares` stands for the command `shop`, and not for an exit of that name.
    if found and getattr(found[0][2], "is_exit", False) and not meant.startswith(line.lower()):
        found = []
    return found or [cmdparser.create_match("", meant, fallback, "")]


def parse(line: str, cmdset: Any, caller: Any, session: Any = None, **_: Any) -> list[Match]:
    found = _matches(line, cmdset, caller, session) or _by_shorthand(line, cmdset, caller, session)
    if session and session.ndb.commands_found is not None:  # See `stacking`.
        session.ndb.commands_found.append(found[0][2] if found else _fallback(cmdset))
    matches = []
    for name, text, command, *rest in found:
        if any(kind.__module__.startswith(FORMATS_ITS_INPUT) for kind in type(command).__mro__):
            text = text.translate(_LOOKALIKES)
        matches.append((name, text, command, *rest))
    return matches
