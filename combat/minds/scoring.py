"""Whole sets of orders, each given one worth: HP dealt, less HP taken, plus what is left after."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from msgspec import structs

from combat.minds.ability_worth import DIE, qi_worth
from combat.minds.dice_odds import hand_of
from combat.minds.estimates import PLAIN_HAND as THEIR_HAND
from combat.minds.estimates import Guard, Onset, exposure, guard_bonus, loss, margin, sure_loss
from combat.minds.habits import Pull
from combat.minds.options import Option, actions, basic_attacks, tactics
from combat.minds.positions import Footing
from combat.minds.vantage import Vantage
from combat.rules import damage
from combat.rules.book import Ability
from combat.rules.effects import Boost, Traits
from combat.rules.orders import Action, Tactic
from combat.rules.stances import NO_STANCE, Stance
from combat.rules.traits import combined

# Where little is to be had either way, a mind attacks: two who wait make a dull fight.
_INITIATIVE = 0.1
# What the HP of one whom an objective names count for.
_PRIZED = 1.4
_GUARDING = ("defend", "dodge", "sprint")


class Candidate(NamedTuple):
    worth: float
    footing: Footing
    action: Option[Action]
    tactic: Option[Tactic]
    qi_attack: int
    qi_defence: int


class Scales:
    """Weighs plans against one target."""

    def __init__(self, vantage: Vantage) -> None:
        view, foe = vantage.view, vantage.foe
        self.view, self.foe, self.vantage = view, foe, vantage
        self.pull = Pull(view, foe)
        them, book = foe.fighter, view.book
        die = min(1, int(them.qi))
        stances = {False: NO_STANCE, True: book.best_shield}
        # For each likely posture: its chance, its dice, their bonus, and its exposure to each
        # kind of strike.
        self.postures = [
            (
                chance,
                Guard(posture.action, hand_of(foe.traits), die if posture.shielded else 0),
                guard_bonus(posture.action, foe.traits, them.wounds),
                exposure(book, foe.traits, stance=stances[posture.sheltered]),
                exposure(book, foe.traits, stance=stances[posture.sheltered], pierce=True),
            )
            for posture, chance in foe.forecast.postures
        ]
        # A mind grows bolder while nothing happens, or two careful ones would never finish.
        boldness = 1 + 0.2 * max(0, view.fight.quiet_rounds - 4)
        self.aggression = view.nature.aggression * boldness
        if them.id in view.duty.quarry:
            self.aggression *= _PRIZED
        self.caution = view.nature.caution * (_PRIZED if view.me.id in view.duty.wards else 1)
        self.rolls_qi = view.luck.random() >= view.skill.forgets_qi
        self.taken: dict[tuple[Footing, str, str, Traits], list[float]] = {}
        self.kept = {half / 2: boldness * qi_worth(view, half / 2) for half in range(9)}

    def _dealt(self, action: Option[Action], traits: Traits, qi: int) -> float:
        strike, them = action.strike, self.foe.fighter
        if strike is None or not action.hits:
            return 0
        onset = Onset(hand_of(traits), qi)
        edge = (
            round(action.blow.edge)
            + strike.bonus
            + traits.attack
            + traits.roll
            - self.view.me.wounds
        )
        hazards, wounds, hp = (
            round(action.blow.inflicts) + self.foe.traits.raw,
            them.wounds,
            them.hp - them.least_hp,
        )
        dealt = through = 0.0
        for chance, guard, bonus, exposed, pierced in self.postures:
            modifier = edge - bonus + (pierced if strike.pierce else exposed)
            dealt += chance * loss(onset, guard, modifier, hazards, wounds, hp)
            if action.riders:
                needed = self.view.book.numbers.rider_raw - modifier
                through += chance * margin(onset, guard).at_least(needed)
        return self.aggression * action.hits * dealt + through * action.riders

    def _taken(self, footing: Footing, action: str, stance: str, traits: Traits, qi: int) -> float:
        me, threat = self.view.me, footing.threat
        hazards, wounds, hp = footing.suffers + traits.raw, me.wounds, me.hp
        taken = (1 - threat.chance) * sure_loss(hazards, wounds, hp) if hazards else 0.0
        if threat.chance:
            each = exposure(self.view.book, traits, action, self.view.book.stance(stance))
            modifier = threat.modifier + each * threat.attackers
            guard = Guard(qi=qi)
            if action in ("defend", "dodge"):
                guard = Guard(action, hand_of(traits), qi)
                modifier -= guard_bonus(action, traits, wounds, threat.attackers)
            for dice, chance in ((threat.qi, threat.spends), (0, 1 - threat.spends)):
                if chance:
                    onset = Onset(THEIR_HAND, dice, threat.attackers)
                    lost = loss(onset, guard, modifier, hazards, wounds, hp)
                    taken += threat.chance * chance * lost
        return self.caution * taken

    def _boosted(
        self, footing: Footing, action: Option[Action], used: list[Ability], stance: Stance
    ) -> Traits:
        """A footing has allowed for the fighter's own bonuses, but not for those gained now."""
        traits = self.view.traits
        for gained in (*(b.traits for each in used for b in each.parts(Boost)), stance.traits):
            traits = combined(traits, gained)
            if gained.bonuses and footing.places:
                me, foe = footing.places
                me = me._replace(leapt=footing.leap is not None)
                is_form = action.choice is not None and action.choice.kind == "form"
                if not is_form and self.view.touches(me.began, foe.began):
                    me, foe = self.vantage.places(me.began, foe.began)  # contact is at once (T4)
                for bonus in self.vantage.earned(gained.bonuses, me, foe):
                    traits = combined(traits, Traits(attack=bonus.attack, armour=bonus.armour))
        return traits

    def _plan(
        self, footing: Footing, action: Option[Action], tactic: Option[Tactic]
    ) -> Candidate | None:
        """With the best use of qi; None if there is too little."""
        view = self.view
        used = [each for each in (action.ability, tactic.ability, footing.leap) if each]
        qi = view.me.qi - sum(ability.qi for ability in used)
        if qi < 0:
            return None
        assert action.choice is not None
        stance = view.book.stance_in(tactic.choice)
        traits = self._boosted(footing, action, used, stance)
        dice = int(qi) if self.rolls_qi else 0
        most_attack = dice if action.hits > 0 else 0
        most_defence = dice if footing.threat.chance > 0 else 0
        dealt = [self._dealt(action, traits, n) for n in range(most_attack + 1)]
        # Most actions and tactics make no difference to what is taken.
        kind = action.choice.kind if action.choice.kind in _GUARDING else ""
        key = footing, kind, stance.key if stance.shield else "", structs.replace(traits, attack=0)
        taken = self.taken.setdefault(key, [])
        taken += [self._taken(*key, n) for n in range(len(taken), most_defence + 1)]
        qi += damage.qi_gathered(view.book.numbers, stance, 0)
        worth, on_attack, on_defence = max(
            (dealt[a] - taken[d] + self.kept[min(8, round(2 * (qi - a - d))) / 2], a, d)
            for a in range(most_attack + 1)
            for d in range(min(most_defence, dice - a) + 1)
        )
        worth += footing.worth + action.worth + tactic.worth - (0.08 if footing.leap else 0)
        worth += _INITIATIVE * self.aggression * min(1, action.hits)
        worth += view.skill.misjudges * view.luck.random() + self.pull.on(footing, action.choice)
        return Candidate(worth, footing, action, tactic, on_attack, on_defence)

    def glance(self, footing: Footing) -> float:
        """A footing's worth with its best basic attack, to tell which deserve a closer look."""
        view, stance = self.view, self.view.book.stance_in(footing.tactic)
        used, traits, best = [footing.leap] if footing.leap else [], view.traits, -inf
        for action in basic_attacks(view, self.foe, footing):
            traits = self._boosted(footing, action, used, stance)
            worth = action.worth + self.pull.on(footing, action.choice)
            best = max(best, self._dealt(action, traits, 0) + worth)
        qi = damage.qi_gathered(view.book.numbers, stance, 0) - sum(each.qi for each in used)
        return best - self._taken(footing, "attack", "", traits, 0) + footing.worth + DIE * qi

    def plans(self, footing: Footing) -> Iterator[Candidate]:
        stances = list(tactics(self.view, self.foe, footing))
        for action in actions(self.view, self.foe, footing):
            for tactic in stances:
                if plan := self._plan(footing, action, tactic):
                    yield plan
