"""Help, made from the commands' docstrings.

A docstring is a one-line summary, then usage lines and paragraphs. A module of commands may add
pages that are about no one command, in a dict called HELP_TOPICS.
"""

import inspect
import re
import textwrap
from difflib import get_close_matches
from typing import Any

from combat.menu.names import matches, quoted
from combat.words import listed
from commands.simple import SimpleCommand
from server.wire.messages import RefusedError

FIRST_GROUPS = ("entering", "fighting", "world", "talking", "settings")
LAST_GROUPS = ("building", "admin")
FULL_LINE = 70  # A docstring's line this long was broken only to fit the source file.


class CmdHelp(SimpleCommand):
    """List the commands, or explain one.

    help
    help COMMAND
    help GROUP   Say in a line what each command of the group does.
    """

    key = "help"
    aliases = ["?", "commands"]
    help_category = "Settings"

    def run(self, text: str) -> None:
        usable = [c for c in self.cmdset if c.auto_help and c.access(self.caller, "cmd")]
        groups: dict[str, list[Any]] = {}
        for command in sorted(usable, key=lambda c: (_rank(c.help_category), c.key)):
            groups.setdefault(command.help_category, []).append(command)
        page = self.page(text.lower(), groups) if text else self.index(groups)
        self.msg(("\n".join(map(self.fitted, _lines(page, self.by_ear))), {"type": "help"}))

    def topics(self) -> dict[str, str]:
        from commands.cmdsets import gathered  # It imports this module.

        return {name: page for pages in gathered("HELP_TOPICS") for name, page in pages.items()}

    def index(self, groups: dict[str, list[Any]]) -> str:
        names = {group: [c.key for c in commands] for group, commands in groups.items()}
        names["topics"] = sorted(self.topics())
        lines = [f"|w{title.title()}:|n {', '.join(of)}." for title, of in names.items() if of]
        example = next(iter(groups))
        return "\n".join([*lines, f"For more, type help and a command or a group: help {example}"])

    def page(self, wanted: str, groups: dict[str, list[Any]]) -> str:
        commands = [command for group in groups.values() for command in group]
        pages: dict[str, Any] = {
            name.lstrip("@"): c for c in commands for name in (c.key, *c.aliases)
        }
        pages |= groups | self.topics() | {command.key: command for command in commands}
        found = matches(wanted, pages) or matches(wanted.partition(" ")[0], pages)
        if len({id(pages[name]) for name in found}) > 1:
            raise RefusedError(f"Help on which: {listed(found[:12], 'or')}?")
        if not found:
            near = get_close_matches(wanted[:40], pages, n=1)
            hint = f"Did you mean {near[0]}?" if near else "Type help for the commands."
            raise RefusedError(f"There is no help on {quoted(wanted)}. {hint}")
        page = pages[found[0]]
        if isinstance(page, str):
            return _unwrapped(page)
        if isinstance(page, list):
            return "\n".join(f"|w{c.key}:|n {self.text(c).splitlines()[0]}" for c in page)
        others = sorted(alias for alias in page.aliases if alias[-1].isalnum())
        also = f"\n\nAlso typed as {listed(others, 'or')}." if others else ""
        return f"|w{page.key}:|n {self.text(page)}{also}"

    def text(self, command: Any) -> str:
        return _unwrapped(command.get_help(self.caller, self.cmdset))

    def fitted(self, line: str) -> str:
        if self.by_ear or not self.session or self.session.protocol_key == "websocket":
            return line
        indent = " " * (len(line) - len(line.lstrip()) + (2 if line.startswith(("|w", " ")) else 0))
        width = self.client_width()
        return textwrap.fill(line, width, subsequent_indent=indent, break_on_hyphens=False)


def _rank(group: str) -> tuple[int, str]:
    order = (*FIRST_GROUPS, "", *LAST_GROUPS)
    return order.index(group if group in order else ""), group


def _unwrapped(docstring: str) -> str:
    lines: list[str] = []
    runs_on = False
    for line in inspect.cleandoc(docstring).splitlines():
        prose = bool(line) and "  " not in line
        if runs_on and prose:
            lines[-1] += f" {line}"
        else:
            lines.append(line)
        runs_on = prose and len(line) >= FULL_LINE
    return re.sub(r" ?\|+ ?", " or ", "\n".join(lines))


def _lines(page: str, by_ear: bool) -> list[str]:
    """By ear, a colon does the work of a column."""
    if not by_ear:
        return page.splitlines()
    lines = (re.sub(r"[<>]", "", line.strip()) for line in page.splitlines())
    return [re.sub(r"[.:]? {2,}", ": ", line) for line in lines if line]


ACCOUNT_COMMANDS = UNLOGGED_COMMANDS = (CmdHelp,)
