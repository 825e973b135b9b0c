"""Which walks of this round go unnoticed. The engine judges each, and only once."""

from collections import deque
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from msgspec import structs

from combat.board.grid import Hex, distance
from combat.board.masks import Mask
from combat.board.routes import Ground
from combat.minds.exposure import Exposure
from combat.minds.notice import notice_of, partners_of, without_partners
from combat.rules import events as ev
from combat.rules.dry_run import STILL, rolling_well
from combat.rules.ground import ground_of
from combat.rules.loaded_dice import tireless
from combat.rules.orders import Move, Orders
from combat.rules.round import resolve
from combat.rules.routines import steps_toward
from combat.rules.state import Fight
from combat.rules.targets import default_action
from combat.rules.watch import Alert

# These touch nobody, so a guard can notice only the walk that goes with them.
_HARMLESS = ("wait", "defend", "dodge", "sprint")
_MOST_FLIGHTS = 8  # tried before a hex is called a dead end


class Verdict(NamedTuple):
    alert: Alert  # the worst that any guard becomes by noticing the walker
    arrives: bool  # and unhurt

    @property
    def is_quiet(self) -> bool:
        return self.arrives and self.alert == "unaware"


class Tried(NamedTuple):
    verdict: Verdict
    after: Fight
    events: list[ev.Event]

    @property
    def is_clean(self) -> bool:
        """Quiet, and no body is found."""
        return self.verdict.is_quiet and not any(map(_finds_body, self.events))


def _finds_body(event: ev.Event) -> bool:
    return isinstance(event, ev.Noticed) and event.clue == "body"


class Walks:
    """For one fighter in one state of the fight, as if no guard could notice their partners."""

    def __init__(self, fight: Fight, who: str) -> None:
        self.asked_of, self.partners = fight, partners_of(fight, who)
        self.fight, self.me = without_partners(fight, who), fight.fighters[who]
        self._verdicts: dict[Orders, Verdict] = {}
        self._tried: dict[Orders, Tried] = {}
        self._upset: dict[Orders, bool] = {}
        self._next: dict[Orders, Walks] = {}

    @cached_property
    def exposure(self) -> Exposure:
        return Exposure(self.fight, self.me)

    @cached_property
    def ground(self) -> Ground:
        return ground_of(self.fight.book, self.fight.field)

    def going(self, at: Hex, orders: Orders = STILL) -> Orders:
        """`orders`, with a walk to `at` for their move."""
        action = orders.action or default_action(self.fight, self.me)
        stays = None if action.kind == "wait" else Move("stand")
        move = stays if at == self.me.at else Move("to", at=at)
        return structs.replace(orders, action=action, move=move)

    def _run(self, fight: Fight, orders: Orders, *lucky: str) -> Tried:
        me, move = self.me, orders.move
        everyone = dict.fromkeys(fight.fighters, STILL) | {me.id: orders}
        after, events = resolve(fight, everyone, rolling_well(me.id, *lucky))
        # A body is found wherever they go, and would mark every hex alike.
        alert = notice_of([each for each in events if not _finds_body(each)], me.id).worst
        then = after.fighters[me.id]
        is_hurt = then.hp < me.hp or after.field.kind(then.at) in fight.book.harmful
        is_there = move is None or move.at in (None, then.at)
        return Tried(Verdict(alert, is_there and then.is_fighting and not is_hurt), after, events)

    @cached_property
    def _lasting(self) -> Fight:
        return tireless(self.fight, but=[self.me.id])

    def tried(self, orders: Orders) -> Tried:
        """The whole round, with everybody in it."""
        if orders not in self._tried:
            self._tried[orders] = self._run(self.fight, orders)
            if _is_harmless(orders):
                self._verdicts[orders] = self._tried[orders].verdict
        return self._tried[orders]

    def is_clean(self, orders: Orders) -> bool:
        """Quiet, and no body is found, whichever of two guards wins a hex that both step for."""
        if not self.tried(orders).is_clean:
            return False
        if orders not in self._upset:
            losers = [beat.guard.id for beat in self.exposure.beats if beat.is_hindered]
            upset = self._run(self.fight, orders, *losers) if losers else self.tried(orders)
            self._upset[orders] = upset.is_clean
        return self._upset[orders]

    def then(self, orders: Orders) -> "Walks":
        """Those of the next round."""
        if orders not in self._next:
            self._next[orders] = Walks(self.tried(orders).after, self.me.id)
        return self._next[orders]

    def _route(self, at: Hex) -> list[Hex]:
        """With nobody in the way."""
        return list(steps_toward(self.fight.book, self.fight.field, self.me.at, at))

    def _concerned(self, steps: list[Hex], orders: Orders) -> set[str]:
        """The ids of the guards who could notice these steps, or hinder them or one who could."""
        fight, me, outline = self.fight, self.me, self.ground.outline
        numbers, beats = fight.book.numbers, self.exposure.beats
        way = outline.mask([me.at, *steps])
        is_plain = _is_harmless(orders) and not way & self._hazards
        if not is_plain or fight.open_objectives("escort"):
            return {beat.guard.id for beat in beats}
        is_sprint = orders.action is not None and orders.action.kind == "sprint"
        loud = outline.mask(steps[0 if is_sprint else numbers.quiet_steps :])
        near = outline.around(loud | way & self.ground.heavy, numbers.step_noise)
        if any(beat.trail & way for beat in beats):
            near |= outline.around(way, 2)
        party = way | self._friends
        found = {b.guard.id: b for b in beats if b.sight & party or b.trail & near}
        if any(beat.sight & (self._friends | outline.mask([me.at])) for beat in found.values()):
            # The round's first step, whoever takes it, makes every guard look.
            found |= {b.guard.id: b for b in beats if b.guard.id == self.exposure.first_mover}
        unsure = [beat for beat in found.values() if beat.is_hindered or beat.trail & way]
        while unsure:
            room = outline.grown(unsure.pop().trail)
            more = [beat for beat in beats if beat.trail & room and beat.guard.id not in found]
            found |= {beat.guard.id: beat for beat in more}
            unsure += [beat for beat in more if beat.is_hindered]
        return set(found)

    @cached_property
    def _friends(self) -> Mask:
        """A guard who notices an ally may turn toward the walker."""
        allies = self.fight.allies(self.me)
        return self.ground.outline.mask(each.at for each in allies if not each.is_thing)

    @cached_property
    def _hazards(self) -> Mask:
        """A slip or a plate is heard from afar."""
        return self.fight.field.board.where(frozenset(self.fight.book.hazards))

    def _judged(self, orders: Orders, guards: set[str]) -> Verdict:
        """With those guards alone; and again with more, if the walk strays to where they are."""
        everyone = {beat.guard.id for beat in self.exposure.beats}
        while True:
            gone = everyone - guards
            kept = {who: each for who, each in self._lasting.fighters.items() if who not in gone}
            tried = self._run(structs.replace(self.fight, fighters=kept), orders)
            steps = [
                e.to for e in tried.events if isinstance(e, ev.Stepped) and e.who == self.me.id
            ]
            if not gone or not (more := self._concerned(steps, orders) - guards):
                return tried.verdict
            guards = guards | more

    def verdict(self, at: Hex, orders: Orders = STILL) -> Verdict:
        """Of a walk to `at`, with the rest of `orders`."""
        orders = self.going(at, orders)
        if orders not in self._verdicts:
            self._verdicts[orders] = self._judged(orders, self._concerned(self._route(at), orders))
        return self._verdicts[orders]

    def likely(self) -> Iterator[Hex]:
        """The hexes that are worth a trial, the nearest first."""
        start = self.me.at
        yield start
        ends = self.ground.outline.hexes(self.exposure.ends(self.ground, start))
        yield from sorted((at for at in ends if at != start), key=lambda at: distance(start, at))

    def is_dead_end(self, orders: Orders) -> bool:
        """Whether after `orders` no walk of the next round would go unnoticed."""
        after = self.tried(orders).after
        if after.outcome or not after.stealth or not after.fighters[self.me.id].is_fighting:
            return False
        then = self.then(orders)
        return not any(then.verdict(at).is_quiet for at in islice(then.likely(), _MOST_FLIGHTS))


def _is_harmless(orders: Orders) -> bool:
    return orders.action is not None and orders.action.kind in _HARMLESS and not orders.tactic


# A player asks about one state of a fight many times: the browser does after every order.
_recent: deque[Walks] = deque(maxlen=16)


def walks_of(fight: Fight, who: str) -> Walks:
    for walks in tuple(_recent):
        if walks.me == fight.fighters[who] and walks.asked_of == fight:
            return walks
    _recent.appendleft(walks := Walks(fight, who))
    return walks
