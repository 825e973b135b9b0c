"""New names for things, styles and abilities, and what they make of a sheet.

Sheets go by the names of today. A fight goes by those of the rulebook that it began with, so it
keeps a note of what has been renamed since, for whatever passes between it and a sheet.
"""

from collections import Counter
from collections.abc import Iterable, Mapping

from msgspec import structs

from combat.live.bout import Attachment, Bout
from combat.live.sheet import Sheet
from combat.rules.state import Fighter

# From a name to what it becomes. It becomes several only where two styles' abilities shared it.
NewNames = dict[str, tuple[str, ...]]


class Renames(Attachment, frozen=True):
    """All happen at once, so two names may change places."""

    stored_as = "renamed"
    things: NewNames = {}  # items, weapons and consumables
    styles: NewNames = {}
    abilities: NewNames = {}

    def thing(self, name: str) -> str:
        return _renamed([name], self.things)[0]

    def style(self, name: str) -> str:
        return _renamed([name], self.styles)[0]

    def counts(self, items: Mapping[str, int]) -> dict[str, int]:
        counts: Counter[str] = Counter()
        for name, count in items.items():
            counts[self.thing(name)] += count
        return dict(counts)

    def sheet(self, sheet: Sheet) -> Sheet:
        return structs.replace(
            sheet,
            items=self.counts(sheet.items),
            kit=self.counts(sheet.kit),
            melee=self.thing(sheet.melee),
            ranged=self.thing(sheet.ranged),
            style=self.style(sheet.style),
            styles=_renamed(sheet.styles, self.styles),
            learned=_renamed(sheet.learned, self.abilities),
            glimpses={who: _renamed(seen, self.styles) for who, seen in sheet.glimpses.items()},
        )


def since(bout: Bout) -> Renames:
    """From the names in this fight to those of today."""
    return bout.attached(Renames)


def _to_names_in(bout: Bout) -> Renames:
    return Renames(*map(_backwards, structs.astuple(since(bout))))


def as_known_in(bout: Bout, sheet: Sheet) -> Sheet:
    """A sheet of today, in the names that this fight goes by."""
    return _to_names_in(bout).sheet(sheet)


def fitted_to(bout: Bout, fighter: Fighter) -> Fighter:
    """A fighter of today, in this fight's names, and without what its rulebook does not have."""
    book, names = bout.fight.book, _to_names_in(bout)
    named = _renamed((fighter.style, *fighter.styles), names.styles)
    styles = [name for name in named if name in book.styles]
    weapons = (names.thing(fighter.melee), names.thing(fighter.ranged))
    melee, ranged = (name if name in book.weapons else "" for name in weapons)
    items = names.counts(fighter.items).items()
    return structs.replace(
        fighter,
        habits=tuple(name for name in fighter.habits if name in book.habits),
        style=styles[0] if styles else "",
        styles=tuple(styles[1:]),
        melee=melee,
        ranged=ranged,
        shooting=bool(ranged and not melee),
        items={name: count for name, count in items if name in book.items},
    )


def noted(bout: Bout, renames: Renames) -> Bout:
    """`bout`, knowing of these renames too."""
    book, earlier = bout.fight.book, since(bout)
    abilities = [ability.name for style in book.styles.values() for ability in style.abilities]
    both = Renames(
        _chained([*book.items, *book.weapons], earlier.things, renames.things),
        _chained(book.styles, earlier.styles, renames.styles),
        _chained(abilities, earlier.abilities, renames.abilities),
    )
    return bout if both == earlier else bout.with_attached(both)


def _renamed(names: Iterable[str], table: NewNames) -> tuple[str, ...]:
    return tuple(dict.fromkeys(new for name in names for new in table.get(name, (name,))))


def _chained(names: Iterable[str], first: NewNames, second: NewNames) -> NewNames:
    chained = {name: _renamed(_renamed([name], first), second) for name in names}
    return {name: new for name, new in chained.items() if new != (name,)}


def _backwards(table: NewNames) -> NewNames:
    # Something new that has since taken one of the fight's names must not pass for the old thing.
    strangers: NewNames = {old: (f"another {old}",) for old in table}
    return strangers | {new: (old,) for old, names in table.items() for new in names}
