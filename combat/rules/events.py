"""Everything that can happen in a round. Views tell these, and work out nothing for themselves.

`who`, `target` and `by` hold fighters' ids. Segment 0 is the round's start and `END` its end.
"""

from typing import Literal

from msgspec import Struct

from combat.board.grid import Hex
from combat.rules.book import Spot
from combat.rules.orders import Orders
from combat.rules.purpose import Objective
from combat.rules.state import Fight, Outcome, Pronoun
from combat.rules.watch import Alert

SEGMENTS = 60
END = SEGMENTS + 1

# In place of the id of a fighter whom the reader's side cannot see.
UNSEEN = "?"

# `shift` is the builder's doing, or a game master's.
Reshaping = Literal[
    "open", "shut", "smash", "break", "topple", "detonate", "douse", "ignite", "lay", "fade",
    "shift",
]  # fmt: skip
Relief = Literal[
    "time", "cleansed", "doused", "hurt", "attacking", "apart", "rising", "will", "phase"
]  # fmt: skip
Clue = Literal["sight", "body", "steps", "door", "toss", "lamp", "fighting", "blow"]
AlarmCause = Literal["shout", "crash", "escape", "late"]
# A wind-up is spoilt if its user has `moved` off their hex, or is `held` by a condition.
Fizzle = Literal["range", "sight", "gone", "occupied", "moved", "held"]
HaltCause = Literal[
    "points", "fighters", "denial", "hazard", "no_way", "fear", "kicked", "prone", "held"
]


class BaseEvent(Struct, frozen=True, omit_defaults=True, tag_field="event", tag=str.lower):
    segment: int
    who: str


class Declared(BaseEvent, frozen=True):
    """A fighter's orders, with the defaults filled in. No action means that they were helpless."""

    orders: Orders
    weapon: str = ""  # empty for bare hands


class Rolled(BaseEvent, frozen=True):
    faces: tuple[int, ...]
    total: int  # the main roll
    terms: dict[str, int] = {}  # what was added to the faces, by cause
    rerolled: tuple[int, ...] = ()
    attack_qi: tuple[int, ...] = ()
    defence_qi: tuple[int, ...] = ()


class Surrendered(BaseEvent, frozen=True):
    target: str = ""  # the last to attack them


class Stepped(BaseEvent, frozen=True):
    origin: Hex
    to: Hex
    cost: int  # 0 for a leap, or for following a shove
    leap: str = ""  # the style's move


class Halted(BaseEvent, frozen=True):
    """A move failed or stopped short."""

    at: Hex
    cause: HaltCause
    by: str = ""  # who kicked them, or holds the hex that their footwork wanted


class Engaged(BaseEvent, frozen=True):
    """Contact (T4): the attack value is fixed, and its blows fall from here on."""

    target: str
    value: int
    terms: dict[str, int]
    blows: int
    weapon: str = ""
    ranged: bool = False
    ability: str = ""
    form: str = ""


class Swung(BaseEvent, frozen=True):
    """A form fell. An `Engaged` follows for each enemy whom it caught."""

    name: str
    target: str = ""  # whom it was meant for
    area: tuple[Hex, ...] = ()  # those of its hexes that its user could reach by then
    hit: bool = False
    spots: tuple[Spot, ...] = ()  # one for each hex of `area`


class Struck(BaseEvent, frozen=True):
    """A blow landed, on `target`, who is the protector after a redirect."""

    target: str
    carries: int


class Missed(BaseEvent, frozen=True):
    """A blow was lost, or (at the round's end) the attack never made contact."""

    target: str
    cause: Literal["range", "sight", "gone"]


class Redirected(BaseEvent, frozen=True):
    """`who` takes the blows that `by` aims at `target`."""

    target: str
    by: str
    stance: str  # its id, or an ability's name
    modifier: int = 0


class Pushed(BaseEvent, frozen=True):
    """`who` moved `target` one hex. They are the same fighter when an ability moves its user."""

    target: str
    origin: Hex
    to: Hex


class Unmoved(BaseEvent, frozen=True):
    """A shove or a push failed."""

    target: str
    cause: Literal["wall", "edge", "occupied", "rise", "steadfast", "clash"]


class Harmed(BaseEvent, frozen=True):
    """Raw damage that nothing reduces."""

    at: Hex
    raw: int
    cause: str  # a hazard's id, `blast`, a condition or an ability
    by: str = ""
    text: str = ""  # the builder's words for a pressure plate


class Slipped(BaseEvent, frozen=True):
    at: Hex
    terrain: str


class Fell(BaseEvent, frozen=True):
    at: Hex
    below: bool = False  # out of the fight, into the room below


class Reshaped(BaseEvent, frozen=True):
    """A hex changed. `who` is empty when nobody did it."""

    at: Hex
    was: str
    now: str
    cause: Reshaping


class Used(BaseEvent, frozen=True):
    """An ability or an item took effect."""

    name: str
    target: str = ""
    area: tuple[Hex, ...] = ()
    item: bool = False
    windup: bool = False  # it was announced in the round before
    lasting: bool = False  # its boost or its protection has held since the round began


class WoundUp(BaseEvent, frozen=True):
    """An ability was announced. It falls on `area` in the next round."""

    name: str
    area: tuple[Hex, ...]


class Fizzled(BaseEvent, frozen=True):
    """An ability, an item or a tactic on the scenery came to nothing."""

    name: str
    cause: Fizzle
    target: str = ""


class Resisted(BaseEvent, frozen=True):
    name: str
    by: str


class Afflicted(BaseEvent, frozen=True):
    condition: str
    rounds: int
    level: int = 1
    by: str = ""


class Relieved(BaseEvent, frozen=True):
    condition: str
    cause: Relief


class Healed(BaseEvent, frozen=True):
    hp: int
    by: str


class KnockedOut(BaseEvent, frozen=True):
    by: str = ""


class Figure(Struct, frozen=True, omit_defaults=True):
    """One attacker's share of the raw damage (H1)."""

    by: str
    blows: int
    terms: dict[str, int]
    total: int


class Reckoned(BaseEvent, frozen=True):
    """From blows to HP (H2, H3), for a fighter whom anything touched."""

    figures: tuple[Figure, ...]
    defences: dict[str, int]  # taken off the figures' sum
    hazards: int
    raw: int
    wounds: int
    companions: int
    lost: int
    hp: int


class Fled(BaseEvent, frozen=True):
    chance: float
    escaped: bool
    exit: str = ""


class QiChanged(BaseEvent, frozen=True):
    change: float
    qi: float
    cause: str  # spent, gathered, or an ability's name


class Degraded(BaseEvent, frozen=True):
    max_hp: int
    hp: int


class Restyled(BaseEvent, frozen=True):
    style: str


class Ended(BaseEvent, frozen=True):
    outcome: Outcome


class Sighted(BaseEvent, frozen=True):
    """Only in one side's transcript of a round: an enemy came into view."""

    at: Hex


class Vanished(BaseEvent, frozen=True):
    """Only in one side's transcript of a round: an enemy was last seen here."""

    at: Hex


class Progressed(BaseEvent, frozen=True):
    """An objective was set, opened, met or failed, or its count changed. `who` is empty."""

    objective: Objective  # as it now is
    was: Objective | None = None


class Ousted(BaseEvent, frozen=True):
    """`who` went off the platform, and is out."""

    at: Hex
    by: str = ""


class PhaseBegan(BaseEvent, frozen=True):
    number: int  # 2 for the first change
    name: str = ""
    text: str = ""


class Foretold(BaseEvent, frozen=True):
    """As the next round ends, `hexes` will be `terrain`, or else these fighters will be there."""

    hexes: tuple[Hex, ...]
    terrain: str = ""
    names: tuple[str, ...] = ()
    warning: str = ""


class Arrived(BaseEvent, frozen=True):
    """A fighter who is not in the round's `before`."""

    at: Hex


class Told(BaseEvent, frozen=True):
    """A builder's words: for `who` alone, or if that is empty for all."""

    text: str


class Wounded(BaseEvent, frozen=True):
    """A trigger took HP, with no blow and no table."""

    lost: int
    hp: int


class Removed(BaseEvent, frozen=True):
    """A trigger took `who` out of the fight."""


class Noticed(BaseEvent, frozen=True):
    """A guard grew suspicious or alarmed, or being suspicious has somewhere new to look."""

    alert: Alert
    clue: Clue
    at: Hex
    target: str = ""  # whose doing it was


class Calmed(BaseEvent, frozen=True):
    """A suspicious guard is unaware again."""


class Tossed(BaseEvent, frozen=True):
    at: Hex


class TakenDown(BaseEvent, frozen=True):
    """`target` loses all their HP, with no blow and no sound. A `KnockedOut` follows."""

    target: str


class AlarmRaised(BaseEvent, frozen=True):
    cause: AlarmCause


Event = (
    Declared
    | Rolled
    | Surrendered
    | Stepped
    | Halted
    | Engaged
    | Swung
    | Struck
    | Missed
    | Redirected
    | Pushed
    | Unmoved
    | Harmed
    | Slipped
    | Fell
    | Reshaped
    | Used
    | WoundUp
    | Fizzled
    | Resisted
    | Afflicted
    | Relieved
    | Healed
    | KnockedOut
    | Reckoned
    | Fled
    | QiChanged
    | Degraded
    | Restyled
    | Ended
    | Sighted
    | Vanished
    | Progressed
    | Ousted
    | PhaseBegan
    | Foretold
    | Arrived
    | Told
    | Wounded
    | Removed
    | Noticed
    | Calmed
    | Tossed
    | TakenDown
    | AlarmRaised
)


class Role(Struct, frozen=True):
    name: str
    side: str
    pronoun: Pronoun


class Transcript(Struct, frozen=True):
    """One resolved round, as somebody saw it. Every view renders this."""

    before: Fight
    after: Fight
    events: list[Event]
    cast: dict[str, Role]  # all whom the events name, even if seen only in mid-round
