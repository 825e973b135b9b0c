"""The chance of winning a fight, after one round of it is tried in the engine.

The round is run with ordinary dice, to learn what lands. Their whole spread is then put back.
"""

from collections.abc import Iterator, Mapping
from itertools import product
from math import exp
from typing import NamedTuple

from msgspec import structs

from combat.minds.ability_worth import condition_worth, windup_prospect
from combat.minds.dice_odds import hand_of
from combat.minds.estimates import KNOCK_OUT, Guard, Onset, losses
from combat.minds.vantage import Vantage
from combat.rules import damage
from combat.rules import events as ev
from combat.rules.dice import Dice
from combat.rules.loaded_dice import tireless
from combat.rules.orders import Orders
from combat.rules.round import resolve
from combat.rules.state import MAX_QI, Fight, Fighter
from combat.rules.traits import traits_of

# These are from a logistic regression of who won, over the rounds of 3,360 duels between masters.
# The log-odds of winning for each HP of lead, where each side has 1. They fall as HP rise.
_SLOPE, _DAMPING = 1.3, 0.3
# In HP: a qi die, and an ability that is cooling down.
_DIE, _COOLING = 0.29, 0.065
# How much of a master's own estimate of each is borne out.
_PLACE, _CONDITION, _HOLD, _WINDUP = 0.45, 0.63, 1.1, 0.35
# If the blows of each would fell the other, the chance for the one who finishes sooner.
_SOONER = 0.8
_REMOTE = 0.005
# In HP. Between two plans that are as good, it takes the one that lands a blow, and does not stall.
_TEMPO = 0.3


class _Ordinary(Dice):
    """All roll about their average, and `winner` a little more. `draw` answers every chance."""

    def __init__(self, winner: str, draw: float) -> None:
        super().__init__("", 0)
        self.winner, self.draw = winner, draw

    def faces(self, who: str, purpose: str) -> Iterator[int]:
        return iter((5, 5, 5) if purpose == "qi" or who == self.winner else (5, 4, 4))

    def luck(self, who: str, purpose: str) -> float:
        return self.draw


class Fate(NamedTuple):
    chance: float
    strength: float = 0  # their HP, and what it is worth that they stand at all
    qi: float = 0


class _Tried:
    """One run of the round."""

    def __init__(self, fight: Fight, orders: Mapping[str, Orders], dice: Dice) -> None:
        self.orders = orders
        self.after, self.events = resolve(fight, orders, dice)
        self.rolls = {each.who: each for each in self.events if isinstance(each, ev.Rolled)}
        self.hits = {each.who: each for each in self.events if isinstance(each, ev.Reckoned)}

    @property
    def is_chancy(self) -> bool:
        """Whether a higher roll or a draw decided anything."""
        for event in self.events:
            match event:
                case ev.Halted(cause="fighters"):
                    move = self.orders[event.who].move
                    if move and move.kind != "in":
                        return True
                case ev.Used() if event.target not in ("", event.who):
                    return True
                case ev.Redirected() | ev.Slipped() | ev.Fled():
                    return True
        return False

    def last_blow(self, who: str) -> int | None:
        blows = (each for each in self.events if isinstance(each, ev.Struck) and each.who == who)
        return max((each.segment for each in blows), default=None)


class Prospects:
    """For one mind against one foe. What comes to the others is taken at its average."""

    def __init__(self, fight: Fight, vantage: Vantage) -> None:
        self.fight, self.vantage, self.view = fight, vantage, vantage.view
        self.me, self.foe = self.view.me.id, vantage.foe.fighter.id
        self.tireless = tireless(fight)
        self.hands = {each.id: hand_of(traits_of(fight.book, each)) for each in fight.standing}

    def _losses(self, tried: _Tried, was: Fighter, hp: int) -> tuple[float, ...]:
        hit = tried.hits.get(was.id)
        if hit is None or not hit.figures:
            lost = min(hp, damage.hp_cost(hit.raw, was.wounds)) if hit else 0
            return (*[0.0] * lost, 1.0)
        by = max(hit.figures, key=lambda figure: figure.blows).by
        roll, guard = tried.rolls[by], Guard(qi=tried.orders[was.id].qi_defence)
        modifier = sum(each.blows + sum(each.terms.values()) for each in hit.figures)
        modifier -= sum(roll.faces) + roll.terms.get("minimum", 0) + sum(roll.attack_qi)
        if "defend" in hit.defences:
            guard = Guard("defend", self.hands[was.id], guard.qi)
            modifier -= hit.defences["defend"] - sum(tried.rolls[was.id].faces)
        onset = Onset(self.hands[by], tried.orders[by].qi_attack)
        return losses(onset, guard, modifier - hit.companions, hit.hazards, was.wounds, hp)

    def _fates(self, tried: _Tried, was: Fighter) -> list[Fate]:
        now, per_hp = tried.after.fighters[was.id], self.fight.book.numbers.qi_per_hp
        if not now.is_fighting:
            return [Fate(1)]
        heals = (each for each in tried.events if isinstance(each, ev.Healed))
        hp = was.hp + sum(each.hp for each in heals if each.who == was.id)
        qi = now.qi - per_hp * tried.hits[was.id].lost if was.id in tried.hits else now.qi
        return [
            Fate(chance, hp - lost + KNOCK_OUT, min(MAX_QI, qi + per_hp * lost))
            if lost < hp
            else Fate(chance)
            for lost, chance in enumerate(self._losses(tried, was, hp))
            if chance > _REMOTE
        ]

    def _lead(self, after: Fight) -> float:
        """In HP: what place, conditions, cooldowns and wind-ups leave to the mind's side."""
        view = self.view
        mine, theirs = after.fighters[self.me], after.fighters[self.foe]
        lead = _PLACE * self.vantage.worth(mine.at, theirs.at) + view.duty.worth(mine.at)
        standing = [each for each in after.standing if each.id in self.fight.fighters]
        for now in standing:
            own = -_COOLING * len(now.cooldowns)
            for name, had in now.conditions.items():
                well = structs.replace(self.fight.fighters[now.id], conditions={})
                share = _HOLD if view.book.all_conditions[name].stops else _CONDITION
                own += share * had.level * condition_worth(view, name, had.rounds, well)
            lead += own if now.side == view.me.side else -own
            if now.windup:
                places = {each.id: each.at for each in standing}
                lead += _WINDUP * windup_prospect(view, now.windup, places)
        return lead

    def _if_both_fall(self, tried: _Tried) -> float:
        mine, theirs = tried.last_blow(self.me), tried.last_blow(self.foe)
        if mine is None or theirs is None or mine == theirs:
            return 0.5
        return _SOONER if mine < theirs else 1 - _SOONER

    def _of(self, tried: _Tried) -> float:
        fates = {each.id: self._fates(tried, each) for each in self.fight.standing}
        lead, friends, enemies = self._lead(tried.after), 0.0, 0.0
        lead += _TEMPO if tried.last_blow(self.me) else 0
        for each in self.fight.standing:
            if each.id not in (self.me, self.foe):
                strength = sum(fate.chance * fate.strength for fate in fates[each.id])
                if each.side == self.view.me.side:
                    friends += strength
                else:
                    enemies += strength
        prospect = total = 0.0
        for mine, theirs in product(fates[self.me], fates[self.foe]):
            ours, against = friends + mine.strength, enemies + theirs.strength
            if ours and against:
                ahead = ours - against + lead + _DIE * (mine.qi - theirs.qi)
                size = max(1, (ours + against) / 2 - KNOCK_OUT)
                wins = 1 / (1 + exp(-_SLOPE * ahead / size**_DAMPING))
            else:
                wins = 1.0 if ours else 0.0 if against else self._if_both_fall(tried)
            prospect += mine.chance * theirs.chance * wins
            total += mine.chance * theirs.chance
        return prospect / total

    def of(self, orders: Mapping[str, Orders]) -> float:
        tried = _Tried(self.tireless, orders, _Ordinary(self.me, 0.4))
        if not tried.is_chancy:
            return self._of(tried)
        other = _Tried(self.tireless, orders, _Ordinary(self.foe, 0.7))
        return (self._of(tried) + self._of(other)) / 2
