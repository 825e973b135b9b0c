"""Where sound YAML would drop or change what its writer plainly typed as text.

Each function gives the cause, or nothing. `rows` are the file's lines, and events are libyaml's.
"""

import re
from collections.abc import Iterator
from typing import Any

from combat.yaml.faults import quoted

_OWN_TAGS = re.compile(r"tag:yaml\.org,2002:(str|int|float|bool|null|map|seq|merge)")
_TAG = re.compile(r"![^\s,\]}]*")
_COLON = re.compile(r"\s*:")
_KEY = re.compile(r" *(- +)?[\w-]+:( |$)")
# What follows a `#` that is part of the text: as in `cell #4`, `a #hashtag`, `room # 12`, and
# `press the # key.` after an unfinished sentence. A comment has a space after its `#`, or comes
# after a finished sentence.
_HASH_IN_TEXT = re.compile(r" +#[0-9]|(?<![.!?]) #[^\s#]| # [0-9]+\W*$")
_HASH_IN_SENTENCE = re.compile(r"[^\W_] # [a-z0-9].*[.!?]$")
_LEGEND = re.compile(r"^( +)legend:.*\n(\1 .*\n)+", re.MULTILINE | re.IGNORECASE)
_HASH_SYMBOL = re.compile(r"^ +#: ", re.MULTILINE)


def tag(event: Any, rows: list[str]) -> str:
    if not event.tag or _OWN_TAGS.fullmatch(event.tag):
        return ""
    mark = event.start_mark
    typed = _TAG.search(rows[mark.line], mark.column)
    word = quoted(typed[0] if typed else "!")
    return f'YAML takes {word} for a tag, and drops it; put text that starts with "!" in quotes'


def unused_anchor(anchor: str) -> str:
    return (
        f"YAML takes {quoted('&' + anchor)} for an anchor, and drops it;"
        ' put text that starts with "&" in quotes'
    )


def comment(event: Any, rows: list[str], indent: int) -> str:
    """For a value without quotes. `indent` is the column of the key or the dash above it."""
    end = event.end_mark
    row = rows[end.line]
    if event.style:
        # A block of text ends where the next thing starts, which may be a row of its own.
        lost = row if event.value and _goes_on(row, indent) else ""
    elif _HASH_IN_TEXT.match(row, end.column) or _HASH_IN_SENTENCE.match(row, end.column - 1):
        lost = row[end.column :]
    elif event.value and end.column == len(row) and _goes_on(rows[end.line + 1], indent):
        lost = rows[end.line + 1]
    else:
        lost = ""
    if not lost:
        return ""
    cure = "indent it as far as the lines above" if event.style else "put the whole text in quotes"
    return (
        f"YAML takes {quoted(lost.strip())} for a comment, and drops it; {cure},"
        ' or if it is a comment, put two spaces before the "#" and one after'
    )


def _goes_on(row: str, indent: int) -> bool:
    text = row.lstrip()
    return len(row) - len(text) > indent and re.match(r"#\S", text) is not None


def swallowed_line(event: Any, rows: list[str], indent: int, in_list: bool) -> str:
    """For a value that runs over several lines, and so may have run over the next entry."""
    for row in rows[event.start_mark.line + 1 : event.end_mark.line + 1]:
        depth = len(row) - len(row.lstrip())
        if event.style and depth <= indent and _KEY.match(row):
            return (
                f"the quotation mark here runs on over {quoted(row.strip())};"
                " close it, or put the whole text in the other kind of quotes"
            )
        if not event.style and in_list and row.lstrip().startswith("- "):
            return f"YAML joins {quoted(row.strip())} to this entry; line their dashes up"
    return ""


def comma(key: Any, rows: list[str]) -> str:
    """For bare text inside { }. `key` is the next key, which has no value."""
    if _COLON.match(rows[key.end_mark.line], key.end_mark.column):
        return ""
    return (
        f"the comma before {quoted(key.value)} ends the text there;"
        " inside { }, text with a comma needs quotes, and a key needs a colon"
    )


def hash_symbols(text: str) -> Iterator[tuple[int, str]]:
    """Each line at which a map's legend gives `#` a meaning, with the cause."""
    line, counted = 1, 0
    for legend in _LEGEND.finditer(text):
        if symbol := _HASH_SYMBOL.search(text, legend.start(), legend.end()):
            line, counted = line + text.count("\n", counted, symbol.start()), symbol.start()
            yield line, 'YAML takes this line for a comment; as a symbol, write "#" in quotes'
