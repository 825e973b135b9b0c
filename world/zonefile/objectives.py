"""An objective as a builder writes it."""

from typing import Annotated, Literal

from msgspec import Meta, field

from combat.rules.effects import Data
from combat.words import listed
from world.zonefile import values as w

VERBS = (
    "hold", "survive", "protect", "bar", "escort", "reach", "fell", "beat", "wreck", "smash", "oust"
)  # fmt: skip
# For each detail: the objectives that it goes with, and whether they need it.
DETAILS = {
    "rounds": ("hold", True),
    "route": ("escort", True),
    "everyone": ("reach", False),
    "who": ("reach", False),
}


def _key(verb: str) -> str:
    return "break" if verb == "wreck" else verb


class ObjectiveSpec(Data, frozen=True):
    """Give one of hold, survive, protect, bar, escort, reach, fell, beat, break, smash and oust."""

    hold: w.Places = ()
    survive: w.Rounds | None = None
    protect: w.NpcRef = ""
    bar: w.Places = ()  # no enemy may end a round there
    escort: w.NpcRef = ""
    reach: w.Places = ()
    fell: w.NpcRef = ""
    beat: Literal["all"] | None = None
    wreck: w.NpcRef = field(default="", name="break")  # a thing
    smash: w.Places = ()  # scenery
    oust: w.Places = ()  # the platform

    rounds: w.Rounds | None = None  # for hold
    route: Annotated[tuple[w.HexName, ...], Meta(max_length=30)] = ()  # for escort
    everyone: bool = False  # for reach: all of the party who stand
    who: w.NpcRef = ""  # for reach: an ally, in place of the party

    name: w.Name = ""  # your own words for it
    id: w.Id = ""
    after: w.Id = ""  # it waits until the objective above with this id is met
    within: w.Rounds | None = None
    enough: bool = False  # it wins alone, and is not needed

    def __post_init__(self) -> None:
        given = [_key(verb) for verb in VERBS if getattr(self, verb)]
        if not given:
            raise ValueError(f"an objective needs one of {listed(list(map(_key, VERBS)))}")
        if given[1:]:
            raise ValueError(f"put a dash before each of {listed(given)}: each is an objective")
        for detail, (verb, needed) in DETAILS.items():
            if getattr(self, detail) and self.verb != verb:
                raise ValueError(f'"{detail}" goes with "{verb}", not with "{given[0]}"')
            if needed and self.verb == verb and not getattr(self, detail):
                raise ValueError(f'"{verb}" needs the key "{detail}"')

    @property
    def verb(self) -> str:
        """As it is written."""
        return next(_key(verb) for verb in VERBS if getattr(self, verb))

    @property
    def subject(self) -> str:
        """The NPC whom it is about, if any."""
        return self.protect or self.escort or self.fell or self.wreck or self.who

    @property
    def places(self) -> tuple[str, ...]:
        return self.hold or self.bar or self.reach or self.smash or self.oust or self.route
