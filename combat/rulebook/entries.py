"""One entry of a content file, and the names that it refers to."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from combat.rules.book import Ability, Condition, Habit, Rulebook, Style, Weapon
from combat.words import slug
from combat.yaml.documents import Document, Step
from combat.yaml.faults import Fault, unknown


def id_of(entry: Weapon | Ability | Style | Condition | Habit) -> str:
    """What it is known by whatever it is called. A condition, which nobody keeps, has no id."""
    return slug(getattr(entry, "id", "") or entry.name)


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


def add(table: dict[str, Written], entry: Written, faults: list[Fault]) -> None:
    first = table.setdefault(id_of(entry.value), entry)
    if first is not entry:
        is_namesake = slug(first.value.name) == slug(entry.value.name)
        faults.append(_duplicate("name" if is_namesake else "id", first, entry))


def check_names(entries: Iterable[Written], faults: list[Fault]) -> None:
    seen: dict[str, Written] = {}
    for entry in entries:
        first = seen.setdefault(slug(entry.value.name), entry)
        if first is not entry:
            faults.append(_duplicate("name", first, entry))


def _duplicate(key: str, first: Written, entry: Written) -> Fault:
    there, word = first.fault("", key), getattr(entry.value, key) or entry.value.name
    return entry.fault(f'duplicate {key} "{word}"; it is already at {there.file}:{there.line}', key)
