"""What a fight is for, beyond knocking everybody down (O1). `objectives` judges it."""

from typing import Literal

from msgspec import Struct, structs

from combat.board.field import Field
from combat.board.grid import Hex

ObjectiveKind = Literal[
    "hold", "survive", "protect", "bar", "escort", "reach", "fell", "break", "oust"
]  # fmt: skip
ObjectiveState = Literal["waiting", "open", "met", "failed"]
# These are never met. They can only fail.
KEPT: tuple[ObjectiveKind, ...] = ("protect", "bar")


class Objective(Struct, frozen=True, omit_defaults=True):
    kind: ObjectiveKind
    id: str = ""
    name: str = ""  # the builder's words for it
    who: str = ""  # the `origin` of those whom it is about
    label: str = ""  # their name, for as long as they are unseen or yet to come
    hexes: tuple[Hex, ...] = ()  # of an escort, those that its route goes through
    rounds: int = 0  # to hold or to survive
    within: int = 0  # it fails when it has been open for this many rounds
    everyone: bool = False  # all of the party who stand must reach the hexes
    enough: bool = False  # it wins alone, and is not needed
    after: str = ""  # the id of the objective that it waits for

    state: ObjectiveState = "open"
    age: int = 0  # the rounds for which it has been open
    done: int = 0  # rounds held or survived, or hexes of `hexes` that an escort has passed

    @property
    def is_open(self) -> bool:
        return self.state == "open"

    @property
    def is_needed(self) -> bool:
        """Whether it has to be met, even with every enemy down."""
        return not self.enough and self.kind not in KEPT

    def fits(self, field: Field) -> bool:
        """Whether the field has the hexes that it is about, if it is about any."""
        is_placeless = self.kind in ("survive", "protect", "fell") or (
            self.kind == "break" and self.who
        )
        return bool(is_placeless or self.hexes) and all(map(field.has, self.hexes))

    @property
    def rounds_left(self) -> int | None:
        """With the one that is being ordered."""
        return self.within - self.age if self.within else None


class Purpose(Struct, frozen=True, omit_defaults=True):
    side: str  # whose objectives they are
    against: str  # the side that wins if they fail
    objectives: tuple[Objective, ...] = ()
    # Up to this round a trigger may still bring foes or change the ground.
    busy_until: int = 0

    def without(self, old: Objective) -> "Purpose":
        """Whatever waited for it is open."""
        rest = (
            structs.replace(each, after="", state="open")
            if each.state == "waiting" and each.after == old.id
            else each
            for each in self.objectives
            if each is not old
        )
        return structs.replace(self, objectives=tuple(rest))

    def open(self, *kinds: ObjectiveKind) -> list[Objective]:
        """Of these kinds, or of any."""
        found = (each for each in self.objectives if each.is_open)
        return [each for each in found if not kinds or each.kind in kinds]
