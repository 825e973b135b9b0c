"""What the guards would see and hear in a round, as masks. They sift walks, and judge none."""

from collections import defaultdict
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from msgspec import structs

from combat.board.grid import Hex, heading
from combat.board.masks import Mask
from combat.board.routes import Ground
from combat.rules import events as ev
from combat.rules.dry_run import STILL
from combat.rules.guards import guards_of, in_view
from combat.rules.loaded_dice import LoadedDice
from combat.rules.round import resolve
from combat.rules.routines import steps_toward
from combat.rules.state import Fight, Fighter
from combat.rules.targets import points_by_tactics, points_for
from combat.rules.traits import traits_of
from combat.rules.walker import NEVER, segment_affording


class Beat(NamedTuple):
    """One guard's round."""

    guard: Fighter
    trail: Mask  # the hexes that they stand on, or head for
    sight: Mask  # those that they have in view at any time
    is_hindered: bool  # somebody changes their walk


class Exposure:
    """Read from the round as the engine plays it without `me`.

    `seen` and `heard` are by the points that a walker has spent, and so by the time.
    """

    def __init__(self, fight: Fight, me: Fighter) -> None:
        self.outline, self.numbers = fight.field.outline, fight.book.numbers
        self._shape = traits_of(fight.book, me)
        self.points = points_for(fight, self._shape, STILL)
        others = {who: each for who, each in fight.fighters.items() if who != me.id}
        self._fight = structs.replace(fight, fighters=others, purpose=None, outcome=None)
        self.after, events = resolve(self._fight, dict.fromkeys(others, STILL), LoadedDice({}))
        steps: defaultdict[str, list[ev.Stepped]] = defaultdict(list)
        aims: dict[str, Hex] = {}
        for event in events:
            if isinstance(event, ev.Stepped):
                steps[event.who].append(event)
            elif isinstance(event, ev.Declared) and (move := event.orders.move) and move.at:
                aims[event.who] = move.at
        self._places = [0] * (self.points + 1)
        self.seen = [0] * (self.points + 1)
        self._at_last = 0
        self.beats = [
            self._follow(guard, steps[guard.id], aims.get(guard.id, guard.at))
            for guard in guards_of(fight)
        ]
        hindered = {beat.guard.id for beat in self.beats if beat.is_hindered}
        # Of those who step at once, one whose walk depends on nobody else's.
        firsts = ((each[0].segment, who in hindered, who) for who, each in steps.items() if each)
        self._first_step, _, self.first_mover = min(firsts, default=(NEVER, False, ""))
        self._still = self.outline.mask(f.at for f in self._fight.standing if not steps[f.id])

    def _follow(self, guard: Fighter, steps: list[ev.Stepped], aim: Hex) -> Beat:
        book, field, then = self._fight.book, self._fight.field, self.after.fighters[guard.id]
        assert guard.watch is not None and then.watch is not None
        meant = [] if aim == guard.at else list(steps_toward(book, field, guard.at, aim))
        trail = self.outline.mask([guard.at, *meant, *(step.to for step in steps)])
        if not guard.is_unalarmed:
            return Beat(guard, trail, 0, False)
        eyes = traits_of(book, guard)
        poses = [(0, guard.at, guard.watch.facing)]
        poses += [(step.segment, step.to, heading(step.origin, step.to)) for step in steps]
        sight = 0
        for number, (segment, at, facing) in enumerate(poses):
            view, bit = in_view(book, field, at, facing, eyes, self._shape), self._bit(at)
            until = steps[number].segment if number < len(steps) else ev.SEGMENTS + 1
            sight |= view
            for spent in range(1, self.points + 1):
                if segment <= segment_affording(spent, self.points) < until:
                    self.seen[spent] |= view | bit
                    self._places[spent] |= 0 if eyes.helpless else bit
        # The ground may change as the round ends, before their last look or after it.
        early, late = (
            in_view(book, each, then.at, then.watch.facing, eyes, self._shape)
            for each in (field, self.after.field)
        )
        self._at_last |= early & late | self._bit(then.at)
        points = points_for(self._fight, eyes, STILL)
        on_time = [
            (at, segment_affording(spent, points)) for spent, at in enumerate(meant[:points], 1)
        ]
        is_hindered = [(step.to, step.segment) for step in steps] != on_time
        return Beat(guard, trail, sight | early | late, is_hindered)

    def _bit(self, at: Hex) -> Mask:
        return 1 << self.outline.index[at]

    @cached_property
    def heard(self) -> list[Mask]:
        near = {
            each: self.outline.around(each, self.numbers.step_noise) for each in {*self._places}
        }
        return [near[each] for each in self._places]

    @cached_property
    def _later(self) -> list[Mask]:
        """Where not to stop, with so many points spent."""
        later = [self._at_last]
        for seen in self.seen[:0:-1]:
            later.append(later[-1] | seen)
        if self.points and segment_affording(1, self.points) < self._first_step:
            later[-1] = later[-2]  # nobody looks until somebody steps
        return later[::-1]

    def stays(self, hexes: Mask) -> Mask:
        """Those of `hexes` on which one could stand all round."""
        return hexes & ~self._later[0]

    def unheard(self, doors: Mask) -> Mask:
        """Those that could be opened with no guard near enough to hear."""
        return doors & ~self.heard[points_by_tactics(self.numbers, self.points)]

    def _clear(self, ground: Ground, start: Hex) -> Ground:
        free = ground.free & ~self._still | self._bit(start)
        return Ground(self.outline, free, ground.heavy, ground.ways)

    def is_quiet(self, ground: Ground, at: Hex, end: Hex) -> bool:
        """By the very route that a walker takes, if none who move get in the way."""
        ground, spent, steps = self._clear(ground, at), 0, 0
        while at != end:
            to = ground.first_step(at, self._bit(end))
            if to is None or spent + (cost := ground.cost(to)) > self.points:
                return False
            if cost > 1 and self.seen[spent + 1] & self._bit(at):
                return False
            at, spent, steps = to, spent + cost, steps + 1
            is_loud = cost > 1 or steps > self.numbers.quiet_steps
            if (self.seen[spent] | (self.heard[spent] if is_loud else 0)) & self._bit(at):
                return False
        return not self._later[spent] & self._bit(at)

    def ends(self, ground: Ground, start: Hex) -> Mask:
        """The hexes to which one of the cheapest routes from `start` is quiet."""
        outline = self.outline
        ground = self._clear(ground, start)
        loud = ground.heavy | ~outline.disc(start, self.numbers.quiet_steps)
        walking, wading = self._bit(start), 0
        ends = self.stays(walking)
        for spent, ring in enumerate(islice(ground.outward(start), 1, self.points + 1), 1):
            seen = self.seen[spent]
            entered = outline.onward(walking, ground.ways) & ~ground.heavy | wading
            wading = outline.onward(walking & ~seen, ground.ways) & ground.heavy
            walking = entered & ring & ~seen & ~(self.heard[spent] & loud)
            ends |= walking & ~self._later[spent]
        return ends

    def starts(self, ground: Ground, ends: Mask) -> Mask:
        """The hexes from which some route to one of `ends` is quiet."""
        onward, ways, heavy = self.outline.onward, ground.ways, ground.heavy
        able = entered = wading = 0
        for spent in range(self.points, -1, -1):
            able = ends & ~self._later[spent] | onward(entered & ~heavy, ways) | wading
            if spent and entered & heavy:
                wading = onward(entered & heavy, ways) & ~self.seen[spent]
            else:
                wading = 0
            loud = ground.free if spent > self.numbers.quiet_steps else heavy
            entered = able & ground.free & ~self.seen[spent] & ~(self.heard[spent] & loud)
        return able & self.outline.everywhere
