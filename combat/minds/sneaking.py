"""A quiet round, for one whom no guard has found. Each is first tried in the engine."""

from collections.abc import Iterable
from itertools import islice

from combat.board.grid import Hex, distance, neighbours
from combat.board.masks import Mask
from combat.board.terrain import DISTRACT
from combat.minds.blocked_routes import CLEARED_BY, first_barrier
from combat.minds.plans import Decision
from combat.minds.quiet_ways import QuietWays
from combat.minds.reasons import Reason, Why
from combat.minds.situation import Outlook
from combat.rules import events as ev
from combat.rules.dry_run import STILL
from combat.rules.guards import behind, guards_of, watched
from combat.rules.legality import is_legal
from combat.rules.loaded_dice import LoadedDice
from combat.rules.orders import Action, Move, Orders, Tactic
from combat.rules.round import resolve
from combat.rules.routines import coming_steps
from combat.rules.state import Fight, Fighter

_MOST_TRIALS = 30
_FAR = 1000


class Sneak:
    def __init__(self, view: Outlook, guards: list[Fighter]) -> None:
        self.view, self.me = view, view.me
        self.guards = sorted(guards, key=lambda guard: distance(guard.at, view.me.at))
        self.ways = QuietWays(view.fight)
        self.still = [guard for guard in self.guards if not coming_steps(view.fight, guard)]

    def _tried(self, fight: Fight, orders: Orders) -> tuple[Fight, list[ev.Event]] | None:
        """None if a guard would notice anything but a throw."""
        everyone = dict.fromkeys(fight.fighters, STILL) | {self.me.id: orders}
        after, events = resolve(fight, everyone, LoadedDice({}))
        noticed = (each for each in events if isinstance(each, ev.Noticed))
        return None if any(each.clue != "toss" for each in noticed) else (after, events)

    def _has_way_on(self, after: Fight) -> bool:
        """Whether the next round, too, can be got through unnoticed."""
        if after.outcome or self._tried(after, STILL):
            return True
        here = after.fighters[self.me.id].at
        flights = (here + 3 * (at - here) for at in neighbours(here))
        moves = (Move("to", at=at) for at in flights if after.field.has(at))
        return any(self._tried(after, Orders(STILL.action, move=move)) for move in moves)

    def _is_safe(self, orders: Orders, at: Hex | None, wanted: type | None = None) -> bool:
        """It ends `at` that hex, if one is given, and brings about that kind of event."""
        fight = self.view.fight
        if not is_legal(fight, self.me.id, orders) or not (tried := self._tried(fight, orders)):
            return False
        after, events = tried
        if at not in (None, after.fighters[self.me.id].at):
            return False
        has_event = wanted is None or any(isinstance(each, wanted) for each in events)
        return has_event and self._has_way_on(after)

    def _costs(self, goals: Mask) -> dict[Hex, int]:
        """To the goals, round the guards who stand still, and what they never look away from."""
        view = self.view
        ground = view.duty.ground()
        for guard in self.still:
            turns = guard.watch is not None and len(set(guard.watch.looks)) > 1
            ground.free &= ~view.outline.mask(
                [guard.at, *([] if turns else watched(view.fight, guard))]
            )
        rings = enumerate(ground.inward(goals))
        return {at: cost for cost, ring in rings for at in view.outline.hexes(ring)}

    def _backs(self) -> Mask:
        watches = ((guard.at, guard.watch) for guard in self.guards if guard.watch)
        hexes = (there for at, watch in watches for there in behind(at, watch))
        return self.view.outline.mask(hexes)

    def _takedown(self) -> Decision | None:
        for guard in self.guards[:2]:
            assert guard.watch is not None
            attack = Action("attack", who=guard.id)
            spots = [at for at in behind(guard.at, guard.watch) if self.view.is_open(at)]
            for move in (None, *(Move("to", at=at) for at in spots)):
                orders = Orders(attack, move=move, shooting=False if self.me.shooting else None)
                if self._is_safe(orders, None, ev.TakenDown):
                    return Decision(orders, guard.id, (Reason("takedown", guard.id),))
        return None

    def _steps(self, hexes: Iterable[Hex], why: Why) -> Decision | None:
        for at in islice(hexes, _MOST_TRIALS):
            orders = Orders(STILL.action, move=None if at == self.me.at else Move("to", at=at))
            if self._is_safe(orders, at):
                return Decision(
                    orders, reasons=(Reason("lie low" if at == self.me.at else why, at=at),)
                )
        return None

    def _onward(self, goals: Mask) -> Decision | None:
        view, costs = self.view, self._costs(goals)
        here = costs.get(self.me.at, _FAR)
        rounds = self.ways.first_steps(self.me.at, goals)
        planned = sorted(rounds, key=lambda at: (rounds[at], costs.get(at, _FAR)))
        nearer = [at for at in view.outline.hexes(view.reach) if costs.get(at, _FAR) < here]
        if decision := self._steps(
            [*planned[:10], *sorted(nearer, key=costs.__getitem__)], "sneak"
        ):
            return decision
        door = first_barrier(view, goals, quietly=True)
        if door is None or here == _FAR or distance(self.me.at, door) > 1:
            return None
        orders = Orders(STILL.action, Tactic(CLEARED_BY[view.field.kind(door)], at=door))
        is_safe = self._is_safe(orders, self.me.at)
        return Decision(orders, reasons=(Reason("scenery", at=door),)) if is_safe else None

    def _throw(self) -> Decision | None:
        """Past a guard who would never move otherwise, so that they turn their back."""
        view, me = self.view, self.me
        if any(guard.watch and guard.watch.alert != "unaware" for guard in self.guards):
            return None
        for guard in self.still[:2]:
            near = view.outline.disc(guard.at, view.book.numbers.toss_noise)
            spots = view.outline.hexes(
                near & view.outline.disc(me.at, view.book.numbers.thrown_range)
            )
            for at in sorted(spots, key=lambda at: -distance(me.at, at))[: _MOST_TRIALS // 3]:
                orders = Orders(STILL.action, Tactic(DISTRACT, at=at))
                if self._is_safe(orders, me.at, ev.Noticed):
                    return Decision(orders, reasons=(Reason("distract", guard.id, at),))
        return None

    def decide(self) -> Decision | None:
        view = self.view
        goals = 0
        for errand in view.duty.errands:
            goals |= errand.hexes
        decision = (self._onward(goals) if goals else None) or self._takedown()
        if not decision and not self.ways.first_steps(self.me.at, goals):
            decision = self._onward(self._backs()) or self._throw()
        nearest = (at for ring in view.rings[: view.points + 1] for at in view.outline.hexes(ring))
        return decision or self._steps(nearest, "lie low")


def sneak(view: Outlook) -> Decision | None:
    """None once a guard is alarmed, or if whatever it does will be noticed."""
    guards = [guard for guard in guards_of(view.fight) if guard.side != view.me.side]
    if not guards or not all(guard.is_unalarmed for guard in guards):
        return None
    return Sneak(view, guards).decide()
