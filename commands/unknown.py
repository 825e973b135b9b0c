"""The answer to a line that is no command."""

from difflib import get_close_matches
from typing import Any

from evennia.commands.cmdhandler import CMD_NOMATCH

from combat.menu.names import quoted
from commands.simple import SimpleCommand


def unknown(command: Any) -> None:
    """Only the first word is repeated: the rest may be a password."""
    word = command.raw_string.split()[0]
    names = {name.lstrip("@"): cmd for cmd in command.cmdset for name in (cmd.key, *cmd.aliases)}
    near = get_close_matches(word[:40].lower(), names, cutoff=0.7)
    near = [name for name in near if names[name].access(command.caller, "cmd")]
    if not command.account:
        hint = "Type connect NAME PASSWORD, or if you are new, create NAME PASSWORD."
    else:
        hint = f"Did you mean {near[0]}?" if near else "Type help for the commands."
    command.msg(f"Command {quoted(word)} is not available. {hint}")


class CmdUnknown(SimpleCommand):
    key = CMD_NOMATCH
    auto_help = False

    def run(self, text: str) -> None:
        unknown(self)


ACCOUNT_COMMANDS = UNLOGGED_COMMANDS = (CmdUnknown,)
