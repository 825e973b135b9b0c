"""Things to carry, and things in a room to look at, take and open."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, field

from combat.rules.effects import Data
from combat.words import slug
from world.zonefile import values as w
from world.zonefile.conditions import ALWAYS, Test, must_be_steady

Verb = Annotated[
    str, Meta(max_length=20, pattern=r"^[^\s\x00-\x40|]+$", extra={"like": "one word"})
]


class Item(Data, frozen=True):
    """A thing to carry that does nothing in a fight."""

    shorthand: ClassVar[str] = "name"
    name: Annotated[str, Meta(min_length=1, max_length=40)]
    description: w.Text = ""
    kind: Literal["goods", "key", "pass", "quest"] = "goods"  # a pass admits one to the springs
    value: w.Amount = 0  # what a shop that buys pays for it
    aliases: tuple[w.Name, ...] = ()
    text: w.Text = ""  # what `read` shows
    verbs: tuple[Verb, ...] = ()  # other words for `use`, such as blow


class Drop(Data, frozen=True):
    """One line of a loot table. Each is drawn on its own."""

    shorthand: ClassVar[str] = "item"
    item: w.ItemRef
    chance: w.Percent = 100  # in a hundred
    count: w.Span = (1,)


class ThingSpec(Data, frozen=True):
    """Something in a room. With `item` it can be taken, and with `holds` or `coin` opened."""

    shorthand: ClassVar[str] = "description"
    description: w.Text = ""
    aliases: tuple[w.Name, ...] = ()
    text: w.Text = ""  # what `read` shows
    verbs: tuple[Verb, ...] = ()  # other words for `use`, such as pull
    test: Test = field(default=ALWAYS, name="if")  # it is there only for those for whom this holds

    item: w.ItemRef = ""  # what taking it gives
    holds: tuple[Drop, ...] = ()  # drawn for each player who opens it
    coin: w.Span = ()
    key: w.ItemRef = ""  # the item that unlocks it
    opens_if: Test = ALWAYS
    refusal: w.Text = ""  # told if it will not open
    again_after: w.Seconds | None = None  # seconds until it is there, or full, again
    id: w.Id = ""  # by which it is remembered as taken or emptied; by default its name
    shared: bool = False  # there is one for everybody, and not one for each

    def __post_init__(self) -> None:
        must_be_steady(self.test, self.opens_if)
        if self.item and self.is_container:
            raise ValueError(
                'a thing is taken ("item") or opened ("holds", "coin", "key"), not both'
            )
        if (self.again_after or self.shared) and not (self.item or self.is_container):
            raise ValueError('"again_after" and "shared" need an "item", or some "holds" or "coin"')

    def remembered_as(self, name: str) -> str:
        """Empty for one that cannot be taken or emptied."""
        return (self.id or slug(name)) if self.item or self.is_container else ""

    @property
    def is_container(self) -> bool:
        return bool(self.holds or self.coin or self.key or self.opens_if != ALWAYS)
