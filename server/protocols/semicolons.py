"""Whether a semicolon begins another command, or is part of the one before it.

A command says so by `takes_rest_of_line`. One that has prose in only some of its uses has a
method `holds_prose(caller, line)` in its place.
"""

from typing import Any

from combat.live.commands import bare_lines
from server.protocols.command_parser import NO_MATCH


def is_a_question(command: Any) -> bool:
    """A menu or a question that is not ours, whose answer may be anything."""
    return command is None or (command.key == NO_MATCH and not hasattr(command, "spelt_out"))


def has_password(command: Any) -> bool:
    return getattr(command, "has_password", False)


def is_text(command: Any, player: Any, first: str, rest: str) -> bool:
    """`first` is what `command` would be given, and `rest` begins with the semicolon."""
    if getattr(command, "is_exit", False):
        return False
    if is_a_question(command) or has_password(command):
        return True
    if not hasattr(command, "takes_rest_of_line") or "cmd:all()" not in command.locks:
        return True  # Evennia's, an operator's and the staff's have a syntax of their own.
    if command.key == NO_MATCH and bare_lines.is_writing_flavor(player):
        return True
    if first.isalpha():
        return False  # No text has begun: `prompt;score`.
    if bare_lines.has_flavor(player, first):
        return True
    if hasattr(command, "holds_prose"):
        return bool(command.holds_prose(player, first + rest))
    return bool(command.takes_rest_of_line)
