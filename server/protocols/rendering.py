"""From Evennia's markup to what one client can show or say."""

import html
import re
from collections.abc import Iterator
from typing import Any

from evennia.utils.ansi import parse_ansi

from server.protocols.charsets import spelt

# An escaped bar, or a link with its kind, target and label.
LINK = re.compile(r"\|\||\|l([cu])(.*?)\|lt(.*?)\|le", re.DOTALL)
RESET = "\x1b[0m"
SECURE_TAG = "\x1b[4z"  # MXP: trust the next tag only.

RULE = re.compile(r"[-+=~_*|¦]{3,}|-{2,}|={2,}|[\u2500-\u259f]+")
TABLE_ROW = re.compile(r"\s*\|.*\|\s*")


def for_terminal(markup: str, flags: dict[str, Any], options: dict[str, Any] | None = None) -> str:
    raw = bool(options and options.get("raw"))
    pieces = [(markup, "", "")] if raw else _pieces(markup)
    text = "".join(_piece(*piece, flags, raw) for piece in pieces)
    if flags["SCREENREADER"] and not raw:
        text = for_ear(text)
    if "\x1b[" in text and not flags["NOCOLOR"] and not text.endswith(RESET):
        text += RESET
    return text


def _pieces(markup: str) -> Iterator[tuple[str, str, str]]:
    """Stretches of text, each with its kind of link and its target, if it has them."""
    at = 0
    for link in LINK.finditer(markup):
        if link[1]:
            yield markup[at : link.start()], "", ""
            yield link[3], link[1], link[2]
            at = link.end()
    yield markup[at:], "", ""


def _piece(text: str, kind: str, target: str, flags: dict[str, Any], raw: bool) -> str:
    if not raw and ("|" in text or "\x1b" in text):
        text = text.replace("{", "{{")  # Or Evennia makes one brace of two.
        text = parse_ansi(text, strip_ansi=flags["NOCOLOR"], xterm256=flags["XTERM256"])
    if not flags["MXP"]:
        return text
    # Spelling comes before escaping, since it can turn a player's « into <<.
    text, target = (spelt(part, flags["ENCODING"]) for part in (text, target))
    text = html.escape(text, quote=False)
    if not kind or flags["SCREENREADER"]:
        return text
    tag = "SEND" if kind == "c" else "A"
    target = html.escape(target, quote=False).replace('"', "&quot;")
    return f'{SECURE_TAG}<{tag} HREF="{target}">{text}{SECURE_TAG}</{tag}>'


def for_ear(text: str) -> str:
    """Take the borders out of Evennia's tables and headings. Our own spoken text has none.

    A border starts its line, as a player's words never do, so those are left as they were typed.
    """
    if not RULE.search(text):
        return text
    lines = []
    for line in text.split("\n"):
        if TABLE_ROW.fullmatch(line):
            line = _unruled(", ".join(filter(None, map(str.strip, line.split("|")))))
        elif RULE.match(line.lstrip()):
            line = _unruled(line)
        if line.strip():
            lines.append(line)
    return "\n".join(lines)


def _unruled(line: str) -> str:
    return " ".join(RULE.sub(" ", line).split())
