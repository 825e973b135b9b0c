"""Several steps in one word: `3n2e`, `.nnee` or `run 2 north e`."""

import re
from collections.abc import Callable

from combat.board.exits import ABBREVIATIONS, SPELT_OUT

_STEP = re.compile(rf" *(?:([1-9][0-9]{{0,2}}) *)?({'|'.join(sorted(SPELT_OUT, key=len)[::-1])})")
_LEAD = re.compile(r"(?:run|speedwalk) +|\.")
# Without a count `news` would be a walk, and with a space `2 e` is an answer to a menu.
_COUNTED = re.compile(r"[a-z]*[0-9][0-9a-z]*")


def _steps(line: str) -> list[tuple[int, str]]:
    line = line.strip().lower()
    lead = _LEAD.match(line)
    if not (lead or _COUNTED.fullmatch(line)):
        return []
    steps, at = [], lead.end() if lead else 0
    while step := _STEP.match(line, at):
        steps.append((int(step[1] or 1), step[2]))
        at = step.end()
    return steps if at == len(line) else []


def is_walk(line: str) -> bool:
    return bool(_steps(line))


def first_step(walk: str, is_exit: Callable[[str], bool]) -> tuple[str, str]:
    """The line that takes it, and the walk that is left.

    `2ne` is twice northeast where there is such an exit, and elsewhere twice north and then east.
    """
    (count, word), *rest = _steps(walk)
    if word in ("ne", "nw", "se", "sw") and not (is_exit(word) or is_exit(SPELT_OUT[word])):
        word, rest = word[0], [(1, word[1]), *rest]
    way = SPELT_OUT[word]
    left = " ".join(f"{n}{each}" for n, each in [(count - 1, way), *rest] if n)
    return ABBREVIATIONS[way] if is_exit(ABBREVIATIONS[way]) else way, left and f"run {left}"
