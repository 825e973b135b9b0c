"""A round in melee as a guess: each step of a mind's own, against all that its foe may do."""

from collections import defaultdict
from dataclasses import dataclass, field
from math import exp

from combat.board.grid import Hex, distance, heading, turned
from combat.minds.ability_worth import windup_worth
from combat.minds.conduct import Step, hold_of
from combat.minds.guesses import Guess, freedom, guesses
from combat.minds.hazard_costs import hazard_cost, push_cost
from combat.minds.meetings import Feet, Meeting, Meetings
from combat.minds.positions import Blow, Footing, progress
from combat.minds.situation import Foe, Outlook
from combat.minds.vantage import Vantage
from combat.rules.bonuses import Standing
from combat.rules.book import Form, Spot
from combat.rules.damage import form_terms
from combat.rules.footwork import safe_steps
from combat.rules.forms import hexes_of
from combat.rules.orders import FOOTWORK, Move, Tactic
from combat.rules.preview import slide_of
from combat.rules.stances import NO_STANCE, Stance
from combat.rules.traits import weapon_of

_UNLIKELY = 0.015


@dataclass(slots=True)
class Reply:
    """One thing that the foe may do with their feet, and the strikes that go with it."""

    feet: Feet
    chance: float = 0
    plain: float = 0  # the chance of this, with an attack that needs no form
    forms: list[tuple[float, dict[Hex, Spot], int]] = field(default_factory=list)  # and the bonus


class Exchange:
    def __init__(self, view: Outlook, foe: Foe) -> None:
        self.view, self.foe = view, foe
        self.vantage, self.meetings = Vantage(view, foe), Meetings(view, foe)
        self.engaged = self.meetings.engaged
        self.weapon = weapon_of(view.book, view.me, shooting=False)
        self.forms = [(form, hexes_of(form, view.me.at, foe.at)) for form in view.forms]
        self.my_steps = self._steps(view.me.at, foe.at) if view.points else {}
        self.their_steps = self._steps(foe.at, view.me.at) if foe.points else {}
        self.replies = self._replies()
        self._stakes: dict[tuple[Hex, Hex, bool, bool], tuple[int, int, float]] = {}
        self._shoves: dict[tuple[Hex, Hex], tuple[int, float]] = {}

    def _steps(self, at: Hex, other: Hex) -> dict[Step, Hex]:
        steps = safe_steps(self.view.book, self.view.field, at, other)
        return {step: to for step, to in steps.items() if to not in self.vantage.sides}

    def _their_hex(self, step: Step) -> Hex | None:
        view, foe = self.view, self.foe
        ahead = heading(view.me.at, foe.at)
        if step == "round":
            # Out of the way of a form that falls in front.
            far = 2 if self.engaged else 1
            sides = [view.me.at + turned(ahead, sixths) for sixths in (-far, far)]
            sides = [at for at in sides if view.is_open(at)]
            comes = sides and foe.range == 1 and foe.zone & view.bit(view.me.at)
            return view.luck.choice(sides) if comes else foe.at
        if step == "walk":
            away = foe.at + 2 * ahead
            return away if self.engaged and foe.points and view.is_open(away) else foe.at
        if step == "chase":
            return None if foe.points and foe.range == 1 and not foe.fighter.windup else foe.at
        return self.their_steps.get(step, foe.at)

    def _sense(self, guess: Guess, to: Hex | None) -> float:
        """How much the ground, and what is about to fall, favour a guess."""
        view, foe, steps = self.view, self.foe, self.my_steps
        if guess.step in FOOTWORK and guess.step not in self.their_steps:
            return 0
        sense = 1.0
        if guess.spot == "left" or guess.hold == "denies":
            sense *= (0.1, 0.7, 1)[sum(step in steps for step in ("circle left", "circle right"))]
        elif guess.spot == "beyond":
            reaches = "back" in steps if self.engaged else distance(view.me.at, foe.at) == 2
            sense *= 1 if reaches else 0.05
        if foe.fighter.windup and to != foe.at:
            sense *= 0.5 if guess.step == "in" else 0.15
        if windup := view.me.windup:
            heed = 1.0
            if guess.hold == "shoves" and not view.traits.steadfast:
                heed = 8
            elif (foe.at if to in (None, view.me.at) else to) in windup.hexes:
                heed = 0.15
            elif guess.step == "walk":
                heed = 8
            # One who is in a rut may well stay in it, whatever is about to fall.
            sense *= heed ** min(1, freedom(foe.history, close=self.engaged) / 0.3)
        return sense

    def _their_form(self, spot: Spot | None) -> Form | None:
        return next((form for form in self.foe.forms if spot in form.falls), None)

    def _replies(self) -> list[Reply]:
        view, foe = self.view, self.foe
        # A mind that always believed the same would always do the same, and be read.
        hunches: dict[object, float] = defaultdict(lambda: exp(view.luck.gauss(0, view.skill.whim)))
        weighed = []
        for guess, weight in guesses(foe.history, close=self.engaged).items():
            to = self._their_hex(guess.step)
            whim = hunches[guess.step.removesuffix(" left").removesuffix(" right")]
            whim *= hunches[guess.spot] * hunches[guess.hold]
            weighed.append((guess, to, weight * whim * self._sense(guess, to)))
        total = sum(weight for _, _, weight in weighed)
        likely = [each for each in weighed if each[2] > _UNLIKELY * total]
        total = sum(weight for _, _, weight in likely)
        replies: dict[Feet, Reply] = {}
        for guess, to, weight in likely:
            early = to is None or self.meetings.in_time(distance(foe.at, to), foe.points)
            feet = Feet(to, guess.hold, early)
            reply, chance = replies.setdefault(feet, Reply(feet)), weight / total
            reply.chance += chance
            if form := self._their_form(guess.spot):
                reply.forms.append((chance, hexes_of(form, foe.at, view.me.at), form.bonus))
            else:
                reply.plain += chance
        return list(replies.values())

    def places(
        self, mine: Hex, theirs: Hex, stays: bool, they_stay: bool
    ) -> tuple[Standing, Standing]:
        me, them = self.view.me, self.foe.fighter
        return (
            Standing(mine, me.at, me.side, me.firm and stays and mine == me.at),
            Standing(theirs, them.at, them.side, them.firm and they_stay and theirs == them.at),
        )

    def _stake(
        self, mine: Hex, theirs: Hex, stays: bool, they_stay: bool
    ) -> tuple[int, int, float]:
        """The edge on each one's blows, and the harm of their shove."""
        key = mine, theirs, stays, they_stay
        if key not in self._stakes:
            edges = self.vantage.edges(*self.places(*key))
            self._stakes[key] = *edges, self.vantage.push_risk(theirs, self.view.me, mine)
        return self._stakes[key]

    def shove(self, mine: Hex, theirs: Hex) -> tuple[int, float]:
        """Its raw damage, and what else it changes."""
        if (mine, theirs) not in self._shoves:
            fight, them, worth = self.view.fight, self.foe.fighter, self.vantage.worth
            hexes = slide_of(fight, mine, them, theirs).hexes
            raw = sum(push_cost(fight, mine, them, theirs))
            gain = worth(theirs, hexes[0]) - worth(mine, theirs) if hexes and not raw else 0
            self._shoves[mine, theirs] = raw, gain
        return self._shoves[mine, theirs]

    def _land(self, blow: Blow, chance: float, edge: int, met: Meeting, stance: Stance) -> None:
        blow.hits += chance
        blow.edge += chance * edge
        if stance.shoves:
            raw, gain = self.shove(met.mine, met.theirs)
            blow.inflicts += chance * raw
            blow.worth += chance * gain

    def _windups(self, met: Meeting, reply: Reply, stance: Stance) -> tuple[float, float]:
        """What the two fighters' wind-ups come to; and what a plain attack's shove would save."""
        view, me, them = self.view, self.view.me, self.foe.fighter
        worth = saved = 0.0
        if them.windup and met.theirs == them.at and met.mine in them.windup.hexes:
            worth += (harm := windup_worth(view, them.windup, me))
            if stance.shoves and view.touches(met.mine, met.theirs):
                saved = -harm if slide_of(view.fight, met.mine, them, them.at).hexes else 0
        if me.windup and met.mine == me.at:
            shoved = reply.feet.hold == "shoves" and not view.traits.steadfast
            caught = [each for each in (*view.allies, *view.enemies) if each.id != them.id]
            caught = [each for each in caught if each.at in me.windup.hexes]
            caught += [them] if met.theirs in me.windup.hexes else []
            mine = 0 if shoved else sum(windup_worth(view, me.windup, each) for each in caught)
            worth += mine
            saved -= mine if stance.shoves else 0
        return worth, saved

    def footing(
        self, step: Step, move: Move | None, feet: Feet, stance: Stance = NO_STANCE
    ) -> Footing:
        view, foe, start = self.view, self.foe, self.view.me.at
        feet = feet._replace(hold=hold_of(stance))
        stays = step in ("stand", "chase")
        plain, swings = Blow(), {form: Blow() for form, _ in self.forms}
        worth = menace = their_edge = together = likeliest = 0.0
        best = Meeting(start, foe.at)
        winding = view.me.windup or foe.fighter.windup
        for reply in self.replies:
            they_stay = reply.feet.to in (None, foe.at)
            for met in self.meetings.of(feet, reply.feet):
                mine, theirs, early, share = met
                chance = reply.chance * share
                worth += chance * self.vantage.worth(mine, theirs)
                if winding:
                    falling, saved = self._windups(met, reply, stance)
                    worth += chance * falling
                    plain.worth += chance * saved
                if chance > likeliest:
                    likeliest, best = chance, met
                if not view.touches(mine, theirs):
                    continue
                together += chance
                edge, against, peril = self._stake(mine, theirs, stays, they_stay)
                # An attack that needs no form is judged at once, by those who begin side by side.
                first = self._stake(start, foe.at, stays, they_stay) if self.engaged else None
                self._land(plain, chance, first[0] if first else edge, met, stance)
                menace += share * reply.plain
                their_edge += share * reply.plain * ((first[1] if first else against) + peril)
                if not early:
                    continue
                for form, hexes in self.forms:
                    if theirs in hexes:
                        bonus = sum(form_terms(form, hexes[theirs], self.weapon).values())
                        self._land(swings[form], chance, edge + bonus, met, stance)
                for weight, hexes, bonus in reply.forms:
                    if mine in hexes:
                        menace += share * weight
                        their_edge += share * weight * (against + bonus + peril)
        at = best.mine
        # Against a neighbour who stands, these go nowhere, so they are no way off a hazard.
        may_stay = self.engaged and step in ("in", "chase")
        footing = Footing(
            at,
            view.threat(at, target=(foe, menace, their_edge / menace if menace else 0)),
            move,
            plain.mean(),
            worth + progress(view, engaged=self.engaged) * together + view.looming(at, but=foe),
            suffers=hazard_cost(view.fight, start if may_stay else at).standing,
            tactic=Tactic(stance.key) if stance.key else None,
            step=step,
            swings={form: blow.mean() for form, blow in swings.items() if blow.hits},
            places=self.places(at, best.theirs, stays, True),
        )
        if stance.shoves:
            footing.suffers += sum(hazard_cost(view.fight, best.theirs))
        return footing
