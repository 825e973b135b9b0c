"""Single values of a file: text, numbers and keywords."""

import operator
import re
from collections.abc import Callable, Mapping
from typing import Any, Protocol

from msgspec import inspect as types

from combat.words import plain, slug
from combat.yaml.faults import quoted, unknown
from combat.yaml.nodes import Node


class Report(Protocol):
    def __call__(self, line: int, cause: str, *, is_misreading: bool = False) -> None: ...


# A node, the key that it stands under, and where faults go.
Shaper = Callable[[Node, str, Report], Any]

FAILED: Any = object()

TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
WHOLE = re.compile(r"[+-]?[0-9]{1,30}(\.0*)?")
NUMBER = re.compile(r"[+-]?([0-9]{1,30}(\.[0-9]*)?|\.[0-9]+)([eE][+-]?[0-9]{1,2})?")
_SPAN = re.compile(r"([0-9]{1,9}) ?(?:-|to) ?([0-9]{1,9})")
_BOUNDS = (
    ("ge", operator.ge, "at least"),
    ("gt", operator.gt, "more than"),
    ("le", operator.le, "at most"),
    ("lt", operator.lt, "less than"),
)


def misfit(node: Node, key: str, report: Report, wanted: str) -> Any:
    value = node.value
    if isinstance(value, str):
        found = quoted(value) if value else "empty"
    else:
        found = "a list" if isinstance(value, list) else "keys with values"
    advice = ""
    if wanted == "text" and not isinstance(value, str):
        advice = "; put text that holds a colon or brackets in quotes"
    if isinstance(value, str) and (span := _SPAN.fullmatch(value)):
        advice = f"; where a span may be given, write it [{span[1]}, {span[2]}]"
    report(node.line, f"{key} must be {wanted}, not {found}{advice}")
    return FAILED


def fits(size: int, info: Any, unit: str, node: Node, key: str, report: Report) -> bool:
    if info.max_length is not None and size > info.max_length:
        report(node.line, f"{key} has {size:,} {unit}; the limit is {info.max_length:,}")
    elif size < (info.min_length or 0):
        report(node.line, f"{key} needs {info.min_length} or more {unit}")
    else:
        return True
    return False


def text_shaper(info: types.StrType, extra: Mapping[str, Any]) -> Shaper:
    pattern = re.compile(info.pattern) if info.pattern else None
    folds, is_verbatim = extra.get("fold"), pattern or extra.get("rows")
    # A word that must fit a pattern or name something is checked by that.
    is_free = not pattern and not extra.get("names")

    def shape(node: Node, key: str, report: Report) -> Any:
        text = node.value
        if not isinstance(text, str):
            is_name = isinstance(text, list) and not is_free
            return misfit(node, key, report, "a single name" if is_name else "text")
        if node.misreading and is_free:
            report(node.line, node.misreading, is_misreading=True)
        # Made plain here, so that nothing in a zone or its content reaches a player as markup.
        if not is_verbatim and len(text) <= (info.max_length or len(text)):
            text = "\n".join(map(plain, text.split("\n"))) if extra.get("lines") else plain(text)
        if not fits(len(text), info, "characters", node, key, report):
            return FAILED
        if extra.get("rows") and (node.style == ">" or (not node.style and " " in text)):
            report(node.line, f'write "{key}: |", with the rows beneath it, or they run together')
            return FAILED
        if pattern and not pattern.search(text):
            return misfit(node, key, report, extra.get("like") or f"like {info.pattern}")
        return slug(text) if folds else text

    return shape


def number_shaper(
    info: Any, form: re.Pattern[str], make: Callable[[str], float], wanted: str
) -> Shaper:
    bounds = [(getattr(info, name), holds, words) for name, holds, words in _BOUNDS]
    bounds = [bound for bound in bounds if bound[0] is not None]
    within = " and ".join(f"{words} {limit:,}" for limit, _, words in bounds)

    def shape(node: Node, key: str, report: Report) -> Any:
        if not isinstance(node.value, str) or not form.fullmatch(node.value.strip()):
            return misfit(node, key, report, wanted)
        number = make(node.value)
        for limit, holds, _ in bounds:
            if not holds(number, limit):
                return misfit(node, key, report, within)
        return number

    return shape


def keyword_shaper(meanings: Mapping[str, Any], wanted: str = "") -> Shaper:
    folded = {slug(word): meaning for word, meaning in meanings.items()}

    def shape(node: Node, key: str, report: Report) -> Any:
        if isinstance(node.value, str) and slug(node.value) in folded:
            return folded[slug(node.value)]
        if wanted or node.is_blank or not isinstance(node.value, str):
            return misfit(node, key, report, wanted or f"one of {', '.join(meanings)}")
        report(node.line, unknown("word", node.value, meanings).replace(";", f" for {key};", 1))
        return FAILED

    return shape
