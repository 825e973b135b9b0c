"""Choosing what a listener hears, when all of it would take too long."""

from collections.abc import Sequence

from combat.views.markup import voiced
from combat.views.reader import Reader

ANSWER_WORDS = 50  # the most in an answer to a query, unless `all` is asked for


def word_count(text: str) -> int:
    return len(text.split())


class Point:
    """One thing to say, in its wordings from the shortest to the fullest.

    A lower `rank` matters more. A point that may go unsaid has an empty first wording.
    """

    def __init__(self, rank: float, *wordings: str) -> None:
        self.rank, self.wordings = rank, list(dict.fromkeys(wordings))


def within(reader: Reader, most: int, points: Sequence[Point], rest: str = "") -> list[str]:
    """The points in their own order, in `most` words unless their shortest wordings take more.

    Each is given its next wording, the weightiest first, before any is given the one after that.
    `rest` says how to hear more, and ends the lines if there is more to hear.
    """
    costs = [[word_count(voiced(reader, text)) for text in each.wordings] for each in points]
    if sum(each[-1] for each in costs) <= most:
        return [text for each in points if (text := each.wordings[-1])]
    spare = most - word_count(rest) - sum(each[0] for each in costs)
    chosen = [0] * len(points)
    by_rank = sorted(range(len(points)), key=lambda n: points[n].rank)
    for level in range(1, max(map(len, costs))):
        for n in by_rank:
            if level < len(costs[n]) and chosen[n] == level - 1:
                extra = costs[n][level] - costs[n][level - 1]
                if extra <= spare:
                    chosen[n], spare = level, spare - extra
    lines = (each.wordings[level] for each, level in zip(points, chosen, strict=True))
    return [*filter(None, [*lines, rest])]
