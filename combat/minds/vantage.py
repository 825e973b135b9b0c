"""What the hexes on which two fighters stand are worth to each, against the other."""

from typing import NamedTuple

from combat.board.grid import Hex, distance
from combat.minds.estimates import POINT
from combat.minds.hazard_costs import push_cost
from combat.minds.situation import Foe, Outlook
from combat.rules.bonuses import CHARGE_GAP, Standing, holds
from combat.rules.damage import height_bonus
from combat.rules.effects import Bonus
from combat.rules.footwork import safe_steps
from combat.rules.state import Fighter

# Of a point on each blow, in the rounds to come: not every blow lands, and places change.
_LASTING = 0.6 * POINT
# How often one who could shove the other into something brings it off.
_SHOVES = 0.3
_WORST_SHOVE = 60
# What each step that the ground shuts is worth to the other, in points on their attack.
_READ = {"circle left": 1.2, "circle right": 1.2, "back": 0.8}


class Edges(NamedTuple):
    """On each one's blows at the other, from height and from bonuses."""

    mine: int
    theirs: int


class Vantage:
    def __init__(self, view: Outlook, foe: Foe) -> None:
        self.view, self.foe = view, foe
        others = (
            each for each in view.fight.standing if each.id not in (view.me.id, foe.fighter.id)
        )
        self.sides = {each.at: "" if each.is_thing else each.side for each in others}
        # Away from these, one pair of hexes is as good as another.
        self.telling = view.features | view.outline.grown(view.outline.mask(self.sides))
        self._edges: dict[tuple[Standing, Standing], Edges] = {}
        self._leads: dict[tuple[Hex, Hex], float] = {}
        self._worths: dict[tuple[Hex, Hex], float] = {}

    def earned(self, bonuses: tuple[Bonus, ...], me: Standing, foe: Standing) -> list[Bonus]:
        book, field = self.view.book, self.view.field
        return [each for each in bonuses if holds(each.when, book, field, me, foe, self.sides)]

    def edges(self, me: Standing, foe: Standing) -> Edges:
        if (me, foe) not in self._edges:
            height = self.view.field.height
            mine = height_bonus(height(me.at), height(foe.at))
            theirs = -mine
            for bonus in self.earned(self.view.traits.bonuses, me, foe):
                mine, theirs = mine + bonus.attack, theirs - bonus.armour
            for bonus in self.earned(self.foe.traits.bonuses, foe, me):
                mine, theirs = mine - bonus.armour, theirs + bonus.attack
            self._edges[me, foe] = Edges(mine, theirs)
        return self._edges[me, foe]

    def places(self, mine: Hex, theirs: Hex) -> tuple[Standing, Standing]:
        """As a round that begins there finds them."""
        return Standing(mine, mine, self.view.me.side), Standing(
            theirs, theirs, self.foe.fighter.side
        )

    def push_risk(self, pusher: Hex, pushed: Fighter, at: Hex) -> float:
        """The raw damage that one `at` may expect, with a blow, from being shoved."""
        view = self.view
        if not view.near_harm & view.bit(at):
            return 0
        return _SHOVES * min(_WORST_SHOVE, sum(push_cost(view.fight, pusher, pushed, at)))

    def shut(self, at: Hex, other: Hex) -> float:
        """How much easier to read the ground makes one who stands `at`."""
        if not self.view.features & self.view.bit(at):
            return 0
        steps = safe_steps(self.view.book, self.view.field, at, other)
        return sum(worth for step, worth in _READ.items() if step not in steps)

    def lead(self, mine: Hex, theirs: Hex) -> float:
        """In points, side by side."""
        view, foe = self.view, self.foe
        if not self.telling & (view.bit(mine) | view.bit(theirs)):
            return 0
        if (mine, theirs) in self._leads:
            return self._leads[mine, theirs]
        edges = self.edges(*self.places(mine, theirs))
        shove = self.push_risk(mine, foe.fighter, theirs)
        lead = edges.mine + shove + self.shut(theirs, mine)
        lead -= edges.theirs + self.push_risk(theirs, view.me, mine) + self.shut(mine, theirs)
        self._leads[mine, theirs] = lead
        return lead

    def _charge(self) -> int:
        mine, theirs = (
            sum(bonus.attack for bonus in traits.bonuses if bonus.when == "charging")
            for traits in (self.view.traits, self.foe.traits)
        )
        return mine - theirs

    def worth(self, mine: Hex, theirs: Hex) -> float:
        """In HP, of ending the round so."""
        if (mine, theirs) not in self._worths:
            view, apart = self.view, distance(mine, theirs)
            if apart == 1:
                lead = self.lead(mine, theirs)
            else:
                # Either may be the one to come, but one who has good ground can wait on it.
                lead = 0.6 * self.lead(mine, view.side_of(mine, theirs))
                lead += 0.3 * self.lead(view.side_of(theirs, mine), theirs)
                lead += 0.4 * self._charge() if apart >= CHARGE_GAP else 0
            weight = _LASTING * view.nature.ground * min(1, view.rounds_left / 2)
            self._worths[mine, theirs] = weight * lead
        return self._worths[mine, theirs]
