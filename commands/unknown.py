"""The answer to a line that is no command, or more than one."""

from collections.abc import Sequence
from difflib import get_close_matches
from typing import Any

from evennia.commands.cmdhandler import CMD_MULTIMATCH, CMD_NOMATCH

from combat.live.commands.base import BaseCommand
from combat.live.protocols import Session
from combat.orders.compass import WAYS
from combat.orders.names import quoted
from combat.words import first_and_rest, listed, plain

_WAYS = WAYS | {"u": "up", "up": "up", "d": "down", "down": "down"}

# What people bring with them from other games.
_HABITS = {
    word: hint
    for words, hint in {
        "follow": "In a party, type: party follow NAME",
        "walk enter": "To go somewhere, type the name of an exit.",
        "exits where": "Type look for this place and its exits.",
        "x examine": "Type look and a name.",
        "pull push press turn touch light drink eat": "Type use and the name of a thing.",
        "equip wear hold": "Type wield and a weapon.",
        "rest sleep heal": "HP return by themselves. See: help healing",
        "stats skills": "Type score for yourself, and stance for your style.",
    }.items()
    for word in words.split()
}


def _no_way(caller: Any, way: str) -> str:
    room = caller.location
    exits = [plain(each.key) for each in room.filter_visible(room.exits, caller)]
    if not exits:
        return f"You cannot go {way}."
    return f"You cannot go {way}. From here, go {listed(exits, 'or')}."


def never_repeat(session: Session, password: str) -> None:
    """Many games ask for a password twice, so people and their clients type it again."""
    session.ndb.secrets = {*(session.ndb.secrets or ()), _mark(password)}


def _mark(text: str) -> int:
    return hash(first_and_rest(plain(text))[0])


def _is_known(command: Any, caller: Any) -> bool:
    """An exit's name is a command, even while the exit is hidden."""
    return not getattr(command, "is_exit", False) or bool(command.obj.access(caller, "view"))


def unknown(command: BaseCommand, hint: str = "") -> None:
    """What may be a password is not repeated: only a first word ever is, and only in the game."""
    word, *rest = command.raw_string.split()
    room = getattr(command.caller, "location", None)
    if room and word.lower() in _WAYS and not (rest or hint):
        command.msg(_no_way(command.caller, _WAYS[word.lower()]))
        return
    if not (command.account or room):
        hint = "Type connect NAME PASSWORD, or if you are new, create NAME PASSWORD."
        command.msg(f"That command is not available. {hint}")
        return
    names = {name.lstrip("@"): cmd for cmd in command.cmdset for name in (cmd.key, *cmd.aliases)}
    typable = [n for n in names if not n.startswith("__") and _is_known(names[n], command.caller)]
    near = get_close_matches(word[:40].lower(), typable, cutoff=0.7)
    near = [name for name in near if names[name].access(command.caller, "cmd")]
    guess = f"Did you mean {near[0]}?" if near else "Type help for the commands."
    is_secret = command.session and _mark(word) in (command.session.ndb.secrets or ())
    subject = "That command" if is_secret else f"Command {quoted(word)}"
    command.msg(f"{subject} is not available. {hint or _HABITS.get(word.lower(), guess)}")


class CmdUnknown(BaseCommand):
    key = CMD_NOMATCH
    auto_help = False

    def run(self, text: str) -> None:
        unknown(self)


class CmdAmbiguous(BaseCommand):
    key = CMD_MULTIMATCH
    auto_help = False
    matches: Sequence[Any] = ()  # Evennia gives them, unless somebody has typed this key itself.

    def run(self, text: str) -> None:
        if not self.matches:
            unknown(self)
            return
        ways = [
            f"{plain(name)}-{number} for {plain(command.obj.key)}"
            for number, (name, _, command, *_) in enumerate(self.matches, 1)
        ]
        self.msg(f"That could mean more than one thing. Type {listed(ways, 'or')}.")
