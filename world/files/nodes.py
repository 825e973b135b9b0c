"""YAML text as trees of text, lists and mappings, each with its line.

The trees are built from libyaml's events, so that nothing is given a type by its looks and every
limit is met before the work that it guards.
"""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from world.files.faults import Fault, FaultsError, quoted

MAX_BYTES = 4_000_000
MAX_DEPTH = 30
MAX_ALIASED = 500_000  # values that a file's aliases stand for; 100 characters count as one more

_ODD_INDENT = re.compile("^ *(?:- +)?([\t\u00a0\u3000])", re.MULTILINE)
_ODD_GAP = re.compile(r"^ *(?:- +)?[\w-]+:([\u00a0\u3000])", re.MULTILINE)
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_BLANKS = {"\t": "a tab", "\u00a0": "a no-break space", "\u3000": "a wide space"}
_TOO_DEEP = f"nested more than {MAX_DEPTH} deep, which is the limit"
_QUOTE = "put text that holds a colon, or starts with a symbol, in quotes"
_ADVICE = {
    "mapping values are not allowed": f"check the indentation, and {_QUOTE}",
    "cannot start any token": _QUOTE,
    "expected ':'": "a key needs a colon and a space after it",
    "expected key": f"check the indentation, and {_QUOTE}",
    "expected '-'": "check the indentation",
    "end of stream": "a quotation mark is not closed",
    "expected ',' or": "a bracket is not closed, or text inside it needs quotes",
}
_LOOKALIKES = {
    "\t": "there is a tab near here, where YAML wants spaces",
    "\uff1a": "there is a wide colon near here, where YAML wants a plain one",
    "```": "take out the ``` lines, which are Markdown's",
}


class Node:
    """`line` is that of the key, when the value has one."""

    __slots__ = ("line", "style", "value")

    def __init__(self, value: Any, line: int, style: str | None = None) -> None:
        self.value = value  # a str, a list of nodes, or a dict of them by key
        self.line = line
        self.style = style  # the quote or block mark of text; empty when it is bare

    @property
    def is_blank(self) -> bool:
        return not self.style and self.value in ("", "~")


def parse(text: str, file: str, faults: list[Fault]) -> Iterator[Node]:
    """Each document that holds anything. Raises FaultsError where reading cannot go on."""
    _check_characters(text, file)
    try:
        yield from _compose(text, file, faults)
    except yaml.MarkedYAMLError as error:
        problem = error.problem or ""
        unclosed = "end of stream" in problem or "expected ':'" in problem or "','" in problem
        mark = (unclosed and error.context_mark) or error.problem_mark
        line = mark.line + 1 if mark else 0
        advice = next((f"; {say}" for sign, say in _ADVICE.items() if sign in problem), "")
        near = text.split("\n")[max(0, line - 2) : line]
        advice = next(
            (f"; {say}" for sign, say in _LOOKALIKES.items() if sign in "".join(near)), advice
        )
        # libyaml looks ahead, and so may meet its own limit before we meet ours.
        cause = _TOO_DEEP if "nesting depth" in problem else f"not valid YAML: {problem}{advice}"
        raise FaultsError([Fault(file, line, cause)]) from None


def _check_characters(text: str, file: str) -> None:
    if odd := _CONTROL.search(text):
        cause = f"a control character (U+{ord(odd[0]):04X}); save the file as plain UTF-8 text"
    elif odd := _ODD_INDENT.search(text):
        cause = f"{_BLANKS[odd[1]]} in the indentation; indent with plain spaces"
    elif odd := _ODD_GAP.search(text):
        cause = f"{_BLANKS[odd[1]]} after the colon; use a plain space"
    else:
        return
    raise FaultsError([Fault(file, text.count("\n", 0, odd.start()) + 1, cause)])


def _compose(text: str, file: str, faults: list[Fault]) -> Iterator[Node]:
    def refuse(cause: str) -> FaultsError:
        return FaultsError([Fault(file, line, cause)])

    anchors: dict[str, tuple[Node, int]] = {}
    # For each open list or mapping: its node, what it holds so far, its anchor, and the count
    # of values when it began.
    opened: list[tuple[Node, list[Node], str | None, int]] = []
    held: list[Node] = []
    count = aliased = 0
    events: Iterator[Any] = iter(yaml.CBaseLoader(text).get_event, None)
    for event in events:
        kind = type(event)
        line = event.start_mark.line + 1
        if kind is yaml.ScalarEvent:
            node = Node(event.value, line, event.style)
            held.append(node)
            weight = 1 + len(event.value) // 100
            count += weight
            if event.anchor:
                anchors[event.anchor] = node, weight
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            if len(opened) >= MAX_DEPTH:
                raise refuse(_TOO_DEEP)
            node = Node(None, line)
            held.append(node)
            opened.append((node, held, event.anchor, count))
            held = []
            count += 1
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            node, outer, anchor, before = opened.pop()
            node.value = _paired(held, file, faults) if kind is yaml.MappingEndEvent else held
            held = outer
            if anchor:
                anchors[anchor] = node, count - before
        elif kind is yaml.AliasEvent:
            if event.anchor not in anchors:
                raise refuse(f"no &{event.anchor} comes before *{event.anchor}; {_QUOTE}")
            node, weight = anchors[event.anchor]
            count += weight
            aliased += weight
            if aliased > MAX_ALIASED:
                raise refuse(f"aliases expand to more than {MAX_ALIASED:,} values, the limit")
            held.append(Node(node.value, line, node.style))
        elif kind is yaml.DocumentEndEvent:
            root = held.pop()
            anchors.clear()
            if not root.is_blank:
                yield root


def _paired(held: list[Node], file: str, faults: list[Fault]) -> dict[str, Node]:
    pairs: dict[str, Node] = {}
    merged: dict[str, Node] = {}
    for key, node in zip(held[::2], held[1::2], strict=True):
        node.line = key.line
        if not isinstance(key.value, str):
            faults.append(Fault(file, key.line, f"a key must be a word; {_QUOTE}"))
        elif key.value == "<<" and not key.style:
            for source in node.value if isinstance(node.value, list) else [node]:
                if isinstance(source.value, dict):
                    merged = source.value | merged
                else:
                    faults.append(Fault(file, key.line, "<< takes a mapping, or a list of them"))
        elif key.value in pairs:
            faults.append(Fault(file, key.line, twice(key.value, pairs[key.value])))
        else:
            pairs[key.value] = node
    return merged | pairs if merged else pairs


def twice(key: str, first: Node) -> str:
    return f"duplicate key {quoted(key)}; it is already on line {first.line}"
