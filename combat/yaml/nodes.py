"""YAML text as trees of text, lists and mappings, each with its line.

The trees are built from libyaml's events, so that nothing is given a type by its looks and every
limit is met before the work that it guards.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import yaml

from combat.yaml import misreadings
from combat.yaml.faults import Fault, FaultsError, quoted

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
    "unknown escape": "inside double quotes, write a backslash twice",
    "hexdecimal": "inside double quotes, write a backslash twice",
    "not allowed in this context": _QUOTE,
    "expected alphabetic": _QUOTE,
    "expected comment or line break": f"after | or >, text starts on the next line; or {_QUOTE}",
    "expected node content": _QUOTE,
    "tag ": _QUOTE,
    "expected whitespace": _QUOTE,
    "expected ',' or": "a bracket is not closed, or text inside it needs quotes",
}
# Text with a builder's markup, where YAML sees an alias or a list.
_MARKUP = re.compile(r"""[:-] +(\*[^*\n]+\*|\[\w+\] ?[^\s,\]}#])|[:-] +[{\[][^'"\n]*\[/""")
_QUOTE_MARKUP = 'put text in quotes if it starts with "*" or "[", or has "[" inside { } or [ ]'
_LOOKALIKES = {
    "\t": "there is a tab near here, where YAML wants spaces",
    "\uff1a": "there is a wide colon near here, where YAML wants a plain one",
    "```": "take out the ``` lines, which are Markdown's",
}


@dataclass(slots=True, eq=False)
class Node:
    value: Any  # a str, a list of nodes, or a dict of them by key
    line: int  # that of the key, when the value has one
    style: str | None = None  # the quote or block mark of text; empty when it is bare
    misreading: str = ""  # how YAML has changed it, which is a fault where text is wanted

    @property
    def is_blank(self) -> bool:
        return not self.style and self.value in ("", "~")


def parse(text: str, file: str, faults: list[Fault]) -> Iterator[Node]:
    """Each document that holds anything. Raises FaultsError where reading cannot go on."""
    _check_characters(text, file)
    faults += [Fault(file, *each, is_misreading=True) for each in misreadings.hash_symbols(text)]
    try:
        yield from _Composer(text, file, faults).documents()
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
        if _MARKUP.search("".join(near[-1:])):
            advice = f"; {_QUOTE_MARKUP}"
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


class _Open(NamedTuple):
    """A list or a mapping whose end has yet to come."""

    start: Any  # its event
    node: Node
    held: list[Node]  # of a mapping, keys and values in turn
    before: int  # the count of values when it began


class _Composer:
    def __init__(self, text: str, file: str, faults: list[Fault]) -> None:
        self.text, self.file, self.faults = text, file, faults
        self.rows = [*text.split("\n"), ""]
        self.anchors: dict[str, tuple[Node, int]] = {}  # each with its count of values
        self.unused: dict[Node, str] = {}  # single values with an anchor that no alias has named
        self.opened = [_Open(None, Node(None, 0), [], 0)]
        self.count = self.aliased = 0
        self.last: Any = None  # the event before this one

    def documents(self) -> Iterator[Node]:
        events: Iterator[Any] = iter(yaml.CBaseLoader(self.text).get_event, None)
        for event in events:
            kind = type(event)
            if kind is yaml.ScalarEvent:
                self._scalar(event)
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                self._open(event)
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                self._close()
            elif kind is yaml.AliasEvent:
                self._alias(event)
            elif kind is yaml.DocumentEndEvent:
                root = self._end_document()
                if not root.is_blank:
                    yield root
            self.last = event

    def _refusal(self, event: Any, cause: str) -> FaultsError:
        return FaultsError([Fault(self.file, event.start_mark.line + 1, cause)])

    def _misread(self, line: int, cause: str) -> None:
        self.faults.append(Fault(self.file, line, cause, is_misreading=True))

    def _add(self, event: Any, value: str | None, style: str | None = None) -> Node:
        node = Node(value, event.start_mark.line + 1, style)
        self.opened[-1].held.append(node)
        if event.tag and (cause := misreadings.tag(event, self.rows)):
            self._misread(node.line, cause)
        return node

    def _scalar(self, event: Any) -> None:
        node = self._add(event, event.value, event.style)
        weight = 1 + len(event.value) // 100
        self.count += weight
        if event.anchor:
            self.anchors[event.anchor] = node, weight
            self.unused[node] = event.anchor
        if self.opened[-1].start:
            node.misreading = self._misreading(event)
        if not event.value:
            self._check_comma()

    def _misreading(self, event: Any) -> str:
        """What would be wrong with this value, if it is meant as text."""
        outer, _, held, _ = self.opened[-1]
        in_list = type(outer) is yaml.SequenceStartEvent
        if not in_list and len(held) % 2:
            return ""  # a key
        indent = -1 if outer.flow_style else outer.end_mark.column
        is_block = event.style in ("|", ">")
        runs_on = event.end_mark.line > event.start_mark.line and not is_block
        if runs_on and (cause := misreadings.swallowed_line(event, self.rows, indent, in_list)):
            return cause
        return misreadings.comment(event, self.rows, indent) if is_block or not event.style else ""

    def _check_comma(self) -> None:
        """After a blank value, whose key may be the rest of the text before it."""
        outer, _, held, _ = self.opened[-1]
        in_braces = type(outer) is yaml.MappingStartEvent and outer.flow_style
        if in_braces and len(held) > 2 and len(held) % 2 == 0:
            text = held[-3]
            is_bare = isinstance(text.value, str) and not text.style
            if is_bare and type(self.last) is yaml.ScalarEvent:
                text.misreading = text.misreading or misreadings.comma(self.last, self.rows)

    def _open(self, event: Any) -> None:
        if len(self.opened) > MAX_DEPTH:
            raise self._refusal(event, _TOO_DEEP)
        self.opened.append(_Open(event, self._add(event, None), [], self.count))
        self.count += 1

    def _close(self) -> None:
        start, node, held, before = self.opened.pop()
        is_mapping = type(start) is yaml.MappingStartEvent
        node.value = _paired(held, self.file, self.faults) if is_mapping else held
        if start.anchor:
            self.anchors[start.anchor] = node, self.count - before

    def _alias(self, event: Any) -> None:
        if event.anchor not in self.anchors:
            cure = _QUOTE_MARKUP if _MARKUP.search(self.rows[event.start_mark.line]) else _QUOTE
            raise self._refusal(event, f"no &{event.anchor} comes before *{event.anchor}; {cure}")
        node, weight = self.anchors[event.anchor]
        self.unused.pop(node, None)
        self.count += weight
        self.aliased += weight
        if self.aliased > MAX_ALIASED:
            cause = f"aliases expand to more than {MAX_ALIASED:,} values, the limit"
            raise self._refusal(event, cause)
        self.opened[-1].held.append(Node(node.value, event.start_mark.line + 1, node.style))

    def _end_document(self) -> Node:
        for node, anchor in self.unused.items():
            node.misreading = misreadings.unused_anchor(anchor)
        self.anchors.clear()
        self.unused.clear()
        return self.opened[0].held.pop()


def _paired(held: list[Node], file: str, faults: list[Fault]) -> dict[str, Node]:
    pairs: dict[str, Node] = {}
    merged: dict[str, Node] = {}
    for key, node in zip(held[::2], held[1::2], strict=True):
        node.line = key.line
        if not isinstance(key.value, str):
            faults.append(Fault(file, key.line, f"a key must be a word; {_QUOTE}"))
        elif key.value == "<<" and not key.style:
            sources = node.value if isinstance(node.value, list) else [node]
            for source in sources:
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
