"""Orders tried out in the engine while everybody else stands still, and what may upset them."""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal

from msgspec import Struct, structs

from combat.board.grid import Hex
from combat.rules import events as ev
from combat.rules.dice import Dice
from combat.rules.guards import guards_of
from combat.rules.loaded_dice import LoadedDice, tireless
from combat.rules.order_outcome import course_of
from combat.rules.orders import Action, Move, Orders
from combat.rules.round import resolve
from combat.rules.round_start import actor_for, completed
from combat.rules.secrecy import may_stand_firm
from combat.rules.sight import makes_out
from combat.rules.state import Fight
from combat.rules.targets import points_for
from combat.rules.traits import PLAIN, traits_of

STILL = Orders(Action("wait"))
# A roll of 82: every blow carries and nothing is resisted. Nobody need reckon on a higher one.
_EXPLOSIONS = 10


def rolling_well(*who: str) -> LoadedDice:
    return LoadedDice(dict.fromkeys(who, _EXPLOSIONS))


class Doubt(Struct, frozen=True):
    """Something that the fighter cannot know, and that would change the course of their orders."""

    cause: Literal["slip", "roll", "style", "knock-out", "unseen"]
    who: tuple[str, ...] = ()


def _unsettled(fight: Fight) -> Fight:
    """That a fighter sees no enemy does not show that there is none, so it meets no objective."""
    if fight.purpose is None:
        return fight
    return structs.replace(
        fight, purpose=structs.replace(fight.purpose, busy_until=fight.round + 1)
    )


class Trial:
    """`fight` is as the fighter sees it, so nothing here can betray what they do not know.

    `course` is what happens if the fighter rolls well, keeps their feet and knocks nobody out.
    """

    def __init__(self, fight: Fight, who: str, orders: Orders) -> None:
        self.fight, self.me, self._given = fight, fight.fighters[who], orders
        self._tireless = tireless(_unsettled(fight), but=[who])
        self._dice = rolling_well(who)
        self.events = self._run(self._tireless, self._dice)
        self.course, self.end = course_of(fight, who, self.events)

    def _resolved(self, fight: Fight, dice: Dice) -> tuple[Fight, list[ev.Event]]:
        everyone = dict.fromkeys(fight.fighters, STILL) | {self.me.id: self._given}
        return resolve(fight, everyone, dice)

    def _run(self, fight: Fight, dice: Dice) -> list[ev.Event]:
        return self._resolved(fight, dice)[1]

    def _differs(self, fight: Fight, dice: Dice) -> bool:
        return course_of(self.fight, self.me.id, self._run(fight, dice))[0] != self.course

    @cached_property
    def orders(self) -> Orders:
        """As they are carried out."""
        return completed(self.fight, self.me, self._given, set(self.fight.fighters))

    @property
    def points(self) -> int:
        traits = actor_for(self.fight, self.me, self.orders).traits
        return points_for(self.fight, traits, self.orders)

    def _is_watched(self, at: Hex) -> bool:
        fight = self.fight
        return any(
            makes_out(fight.field, fight.book, ours.at, traits_of(fight.book, ours), at, PLAIN)
            for ours in (self.me, *fight.allies(self.me))
        )

    def _may_meet_the_unseen(self) -> bool:
        fight, course = self.fight, self.course
        touched = {*course.path.hexes, *(push.to for push in course.pushes)}
        for area in course.areas.values():
            touched.update(area.hexes)
        # These depend on who is anywhere on the field, and not only on the hexes that they touch.
        far_reaching = course.path.short or course.escape is not None
        if any(guard.side != self.me.side for guard in guards_of(fight)):
            return False
        if fight.lurking:
            return bool(touched or far_reaching)
        if fight.field.light == "bright" and not traits_of(fight.book, self.me).blind:
            return False
        return bool(far_reaching) or not all(map(self._is_watched, touched))

    def _slipping(self) -> list[LoadedDice]:
        who = self.me.id
        slips = (draw for draw in self._dice.drawn if draw[0] == who and "slip" in draw[1])
        return [LoadedDice({who: _EXPLOSIONS}, slip) for slip in slips]

    def _outrolled(self) -> LoadedDice:
        return rolling_well(*(who for who in self.fight.fighters if who != self.me.id))

    def _frail(self) -> tuple[str, ...]:
        """Those who stand at the end only because the trial knocks nobody out."""
        fighters = self.fight.fighters
        return tuple(
            event.who
            for event in self.events
            if isinstance(event, ev.Reckoned)
            and event.who != self.me.id
            and event.lost >= fighters[event.who].hp
            and not fighters[event.who].phases
        )

    @cached_property
    def other_ends(self) -> list[Fight]:
        """How the round ends after a slip, a low roll, or a knock-out."""
        runs = [(self._tireless, dice) for dice in (*self._slipping(), self._outrolled())]
        if self._frail():
            runs.append((self.fight, rolling_well(self.me.id)))
        return [self._resolved(fight, dice)[0] for fight, dice in runs]

    def _doubts(self) -> Iterator[Doubt]:
        fight, me = self.fight, self.me
        if any(self._differs(self._tireless, dice) for dice in self._slipping()):
            yield Doubt("slip")
        has_push = self.course.pushes or any(isinstance(each, ev.Pushed) for each in self.events)
        if has_push and self._differs(self._tireless, self._outrolled()):
            yield Doubt("roll")
        pushed = [fight.fighters[push.target] for push in self.course.pushes if not push.stopped_by]
        if firm := tuple(each.id for each in pushed if may_stand_firm(fight, me, each)):
            yield Doubt("style", firm)
        if (frail := self._frail()) and self._differs(fight, rolling_well(me.id)):
            yield Doubt("knock-out", frail)
        if self._may_meet_the_unseen():
            yield Doubt("unseen")

    @cached_property
    def doubts(self) -> list[Doubt]:
        return list(self._doubts())


def trial_of_move(fight: Fight, who: str, orders: Orders, to: Hex) -> Trial:
    return Trial(fight, who, structs.replace(orders, move=Move("to", at=to)))
