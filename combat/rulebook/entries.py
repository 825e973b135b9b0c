"""One entry of a content file, and the names that it refers to."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from combat.rules.book import Rulebook
from combat.words import slug
from combat.yaml.documents import Document, Step
from combat.yaml.faults import Fault, unknown


def named(word: str, names: Iterable[str]) -> str | None:
    """The one of `names` that `word` spells, in any letter case and with or without accents."""
    return next((name for name in names if slug(name) == slug(word)), None)


class Written(NamedTuple):
    value: Any
    document: Document[Any]
    path: tuple[Step, ...]

    def fault(self, cause: str, *path: Step) -> Fault:
        return self.document.fault(cause, *self.path, *path)

    def condition(self, word: str, book: Rulebook, faults: list[Fault], *path: Step) -> str:
        """As the rulebook spells it."""
        name = named(word, book.all_conditions)
        if name is None:
            faults.append(self.fault(unknown("condition", word, book.all_conditions), *path))
        return name or word

    def terrain(self, word: str, book: Rulebook, faults: list[Fault], *path: Step) -> str:
        """Its id."""
        if slug(word) not in book.kinds_by_word:
            faults.append(self.fault(unknown("terrain", word, book.kinds), *path))
        return book.kinds_by_word.get(slug(word), word)
