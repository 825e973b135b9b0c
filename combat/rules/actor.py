"""A fighter in mid-round: the only state that the engine changes in place."""

from dataclasses import dataclass, field

from combat.board.grid import Hex
from combat.rules import damage
from combat.rules.bonuses import Standing
from combat.rules.book import Weapon
from combat.rules.effects import Traits
from combat.rules.orders import Orders
from combat.rules.stances import Stance
from combat.rules.state import Affliction, Fighter, State, Windup
from combat.rules.watch import Watch


@dataclass(slots=True)
class Share:
    """What one attacker has landed so far, and what modifies it (H1)."""

    terms: dict[str, int]
    landed: int = 0

    @property
    def total(self) -> int:
        return damage.figure(self.landed, sum(self.terms.values()))


@dataclass(slots=True, eq=False)
class Actor:
    was: Fighter
    orders: Orders
    traits: Traits
    weapon: Weapon
    id: str
    side: str
    at: Hex
    state: State
    hp: int  # as the round started, plus healing: what is lost comes off at its end
    qi: float
    action: str  # empty when helpless
    stance: Stance
    conditions: dict[str, Affliction]
    has_fallen: bool
    watch: Watch | None

    roll: int = 0
    attack_qi: int = 0
    defences: dict[str, int] = field(default_factory=dict)
    companions: int = 0
    gained: set[str] = field(default_factory=set)  # conditions, which do not yet count down
    shares: dict["Actor", Share] = field(default_factory=dict)
    hazards: int = 0
    lost: int = 0
    draws: int = 0
    attacker: "Actor | None" = None
    attacked: "Actor | None" = None
    stopped: bool = False  # moves no more this round
    moved: bool = False
    leapt: bool = False
    carried: int = 0  # how far pushes have taken them, as an offset
    windup: Windup | None = None  # for the next round
    falling: bool = False  # into the room below, unless knocked out first
    ousted_by: "Actor | None" = None  # off the platform, and likewise out
    left_by: str = ""
    taken_down: bool = False

    @property
    def is_rooted(self) -> bool:
        return self.stopped or self.traits.immobile

    @property
    def threatens(self) -> str:
        """The side for which they flank, crowd an archer or hinder flight. A thing has none."""
        return "" if self.was.is_thing else self.side

    @property
    def place(self) -> Standing:
        stays = not self.moved and (self.orders.move is None or self.orders.move.kind == "stand")
        return Standing(self.at, self.was.at, self.side, self.was.firm and stays, self.leapt)

    @property
    def raw_from_blows(self) -> int:
        figures = sum(share.total for share in self.shares.values())
        return damage.raw_damage(figures, sum(self.defences.values()), 0)

    @property
    def raw(self) -> int:
        return self.raw_from_blows + self.hazards

    def cost_so_far(self) -> int:
        if self.taken_down:
            return self.hp
        cost = damage.hp_cost(self.raw, self.was.wounds, self.companions)
        return min(self.hp - self.was.least_hp, cost)
