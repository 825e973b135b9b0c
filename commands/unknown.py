"""The answer to a line that is no command."""

from difflib import get_close_matches
from typing import Any

from evennia.commands.cmdhandler import CMD_NOMATCH

from combat.live.commands.base import BaseCommand
from combat.orders.compass import WAYS
from combat.orders.names import quoted
from combat.words import listed, plain
from server.accounts import passwords

_WAYS = WAYS | {"u": "up", "up": "up", "d": "down", "down": "down"}

# What people bring with them from other games.
_HABITS = {
    word: hint
    for words, hint in {
        "talk ask greet": "To speak, type say and your words.",
        "walk enter": "To go somewhere, type the name of an exit.",
        "exits where": "Type look for this place and its exits.",
        "x examine read": "Type look and a name.",
        "equip wear hold": "Type wield and a weapon.",
        "rest sleep heal": "HP return by themselves. See: help healing",
        "stats skills": "Type score for yourself, and stance for your style.",
        "quest quests": "Type activity for the adventures.",
    }.items()
    for word in words.split()
}


def _no_way(caller: Any, way: str) -> str:
    room = caller.location
    exits = [plain(each.key) for each in room.filter_visible(room.exits, caller)]
    return f"You cannot go {way}." + f" From here, go {listed(exits, 'or')}." * bool(exits)


def unknown(command: Any, hint: str = "") -> None:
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
    near = get_close_matches(word[:40].lower(), names, cutoff=0.7)
    near = [name for name in near if names[name].access(command.caller, "cmd")]
    guess = f"Did you mean {near[0]}?" if near else "Type help for the commands."
    is_secret = passwords.begins_one_given(command.session, word)
    subject = "That command" if is_secret else f"Command {quoted(word)}"
    command.msg(f"{subject} is not available. {hint or _HABITS.get(word.lower(), guess)}")


class CmdUnknown(BaseCommand):
    key = CMD_NOMATCH
    auto_help = False

    def run(self, text: str) -> None:
        unknown(self)


ACCOUNT_COMMANDS = UNLOGGED_COMMANDS = (CmdUnknown,)
