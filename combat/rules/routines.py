"""The orders that nobody chooses: a thing's, an escort's, an unalarmed guard's, a script's."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from msgspec import structs

from combat.board.field import Field
from combat.board.grid import Hex, distance
from combat.rules.book import Rulebook
from combat.rules.ground import ground_of
from combat.rules.orders import Action, Move, Orders
from combat.rules.purpose import Objective
from combat.rules.state import Fight, Fighter
from combat.rules.watch import Route


def steps_toward(book: Rulebook, field: Field, at: Hex, goal: Hex) -> Iterator[Hex]:
    """A careful walk to `goal`, or to as near as the ground allows, with nobody in the way."""
    ground = ground_of(book, field)
    ground.free |= 1 << ground.outline.index[at]
    goals = ground.nearest(at, 1 << ground.outline.index[goal], goal, ground)
    while (step := ground.first_step(at, goals)) not in (None, at):
        assert step is not None
        yield (at := step)


def path_through(book: Rulebook, field: Field, hexes: Sequence[Hex]) -> list[Hex]:
    """Every hex of a walk from the first of `hexes` through the others, but for the first."""
    return [at for one, other in pairwise(hexes) for at in steps_toward(book, field, one, other)]


def escort_of(fight: Fight, fighter: Fighter) -> Objective | None:
    """The open objective, if any, that leads this fighter."""
    escorts = fight.open_objectives("escort") if fighter.origin else []
    return next((each for each in escorts if each.who == fighter.origin), None)


def why_halted(fight: Fight, led: Fighter) -> str:
    """What keeps one under escort from going on in this round: `alone`, `beset`, or nothing."""
    near = [f for f in fight.standing if distance(f.at, led.at) == 1 and not f.is_thing]
    if any(each.side != led.side and not each.is_unalarmed for each in near):
        return "beset"
    return "" if any(each.side == led.side and not each.part for each in near) else "alone"


def has_come(fight: Fight, fighter: Fighter, goal: Hex) -> bool:
    """To a hex of their route, or as near to it as a friend or the ground lets them."""
    if fighter.at == goal:
        return True
    there = fight.occupant(goal)
    is_taken = (there and there.side == fighter.side) or fight.field.kind(
        goal
    ) in fight.book.shunned
    return bool(is_taken) and distance(fighter.at, goal) == 1


def coming_steps(fight: Fight, fighter: Fighter) -> list[Hex]:
    """Where their routine takes them in this round, if nobody is in the way."""
    watch, route, goal, pace = fighter.watch, fighter.route, None, fighter.pace
    if escort := escort_of(fight, fighter):
        goal = None if why_halted(fight, fighter) else escort.hexes[escort.done]
    elif watch and watch.alert == "suspicious":
        goal, pace = watch.lead, pace + 1
    elif watch and watch.alert == "unaware" and route:
        goal = route.hexes[route.leg]
    if goal is None:
        return []
    return list(islice(steps_toward(fight.book, fight.field, fighter.at, goal), pace))


def is_bound(fight: Fight, fighter: Fighter) -> bool:
    """Whether all can tell what they will do. A script is a secret."""
    return fighter.is_thing or fighter.is_unalarmed or escort_of(fight, fighter) is not None


def routine(fight: Fight, fighter: Fighter) -> Orders | None:
    """None for one who is free to choose."""
    if is_bound(fight, fighter):
        steps = coming_steps(fight, fighter)
        idle = fighter.is_thing or fighter.is_unalarmed
        move = Move("to", at=steps[-1]) if steps else None
        return Orders(Action("wait" if idle else "defend"), move=move)
    if fighter.script:
        return fighter.script[min(fight.round, len(fighter.script)) - 1]
    return None


def walked_on(fight: Fight) -> Fight:
    """As a round ends, each guard who has come to a hex of their route heads for the next."""
    for guard in fight.standing:
        route = guard.route
        if route and guard.is_unalarmed and has_come(fight, guard, route.hexes[route.leg]):
            onward = Route(route.hexes, (route.leg + 1) % len(route.hexes))
            fight = fight.with_fighter(structs.replace(guard, route=onward))
    return fight
