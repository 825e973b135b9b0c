"""What a foe may do in this round, on this ground, and how likely each thing is."""

from collections import defaultdict
from dataclasses import dataclass, field
from math import exp

from combat.board.grid import Hex, distance, heading, turned, within
from combat.minds.conduct import Step
from combat.minds.forecast import RUNNER
from combat.minds.guesses import Guess, freedom, guesses
from combat.minds.meetings import Feet, Meetings
from combat.rules.book import Form, Spot
from combat.rules.forms import hexes_of
from combat.rules.orders import FOOTWORK

_UNLIKELY = 0.015


@dataclass(slots=True)
class Reply:
    """One thing that the foe may do with their feet, and the strikes that go with it."""

    feet: Feet
    chance: float = 0
    plain: float = 0  # the chance of this, with an attack that needs no form
    forms: list[tuple[float, dict[Hex, Spot], int]] = field(default_factory=list)  # and the bonus


class Replies:
    """`my_steps` and `their_steps` are the footwork that is open to each."""

    def __init__(
        self, meetings: Meetings, my_steps: dict[Step, Hex], their_steps: dict[Step, Hex]
    ) -> None:
        self.meetings, self.view, self.foe = meetings, meetings.view, meetings.foe
        self.engaged, self.my_steps, self.their_steps = meetings.engaged, my_steps, their_steps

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
        if step == "walk" and (foe.range > 1 or foe.forecast.runs > RUNNER):
            # They walk to keep their distance.
            off = (at for at in within(foe.at, min(2, foe.points)) if view.is_open(at))
            return max(off, key=lambda at: distance(at, view.me.at), default=foe.at)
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

    def likely(self) -> list[Reply]:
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
