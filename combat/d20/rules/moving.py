"""The orders `move`, `dash`, `stand` and `flee`."""

from collections.abc import Callable, Mapping
from functools import partial

from combat.board.grid import Hex, distance, hex_name, neighbours
from combat.board.terrain import OPENED
from combat.d20.model.events import Acted
from combat.d20.model.orders import Order
from combat.d20.model.state import Creature, D20Fight
from combat.d20.model.terms import FEET_PER_HEX
from combat.d20.model.traits import Aggressive
from combat.d20.rules import lasting
from combat.d20.rules.aiming import reaches
from combat.d20.rules.budget import Price, price_of, why_not_pay
from combat.d20.rules.climbing import climb, long_climb
from combat.d20.rules.numbers import cause, sources, speed
from combat.d20.rules.routes import Route, Walker
from combat.d20.rules.senses import known, known_at, sees
from combat.d20.rules.step import Step
from combat.d20.rules.targets import why_not_target
from combat.d20.rules.traits import one_of
from combat.d20.rules.walking import run_the_gauntlet, walk
from combat.rules import events as ev
from combat.rules.legality import why_no_exit
from combat.rules.sameness import as_last_time
from combat.rules.secrecy import with_exits_known_to
from combat.rules.targets import open_exits

FARTHEST_TOLD = 300  # feet; the cost of a longer route is not worked out


def why_rooted(fight: D20Fight, creature: Creature) -> str:
    if held := cause(fight, creature, "rooted"):
        can_escape = any(each.escape is not None for each in creature.lasting)
        return f"You cannot move while {held}.{' Try to escape.' if can_escape else ''}"
    return "" if speed(fight, creature) else "You have no speed to move with."


def _more_feet(fight: D20Fight, creature: Creature) -> str:
    return "" if why_not_dash(fight, creature, Order("dash")) else " 'dash' gives you more."


def route_for(fight: D20Fight, creature: Creature, order: Order, feet: int) -> Route | None:
    """To its hex; or toward a creature, as far as the feet go."""
    # One move asks as it is read, as it is judged, and as it is made.
    return as_last_time(None, _search, order, feet, creature, fight)


def _search(order: Order, feet: int, creature: Creature, fight: D20Fight) -> Route | None:
    walker = Walker(fight, creature)
    if not order.targets:
        return None if order.at is None else walker.route(order.at, feet)
    there = fight.fighters[order.targets[0]].at
    beside = (at for at in neighbours(there) if reaches(fight, at, there, FEET_PER_HEX))
    return walker.toward([at for at in beside if at not in walker.taken] or [there], feet)


def why_not_stop(fight: D20Fight, creature: Creature, at: Hex) -> str:
    field = fight.field
    if not field.has(at):
        return f"That hex is off the map, which runs from {field.extent}."
    name = hex_name(at)
    if at == creature.at:
        return f"You are at {name} already."
    if not field.has_footing(at):
        hint = f"'use {name}' opens it." if field.kind(at) in OPENED else "Choose another hex."
        return f"You cannot stand on the {fight.word(at)} at {name}. {hint}"
    if there := known_at(fight, creature, at):
        passing = " You can pass them, but not stop there." if there.side == creature.side else ""
        return f"{there.name} is at {name}.{passing} Choose another hex."
    if field.is_out_of_bounds(at):
        return f"{name} is off the platform. Choose a hex on it."
    return ""


def _why_not_reach(fight: D20Fight, creature: Creature, at: Hex) -> str:
    walker, feet, name = Walker(fight, creature), fight.left.feet, hex_name(at)
    nearest = walker.toward([at], feet)
    hint = f" You can get as far as {hex_name(nearest.hexes[-1])}." if nearest else ""
    if route := walker.route(at, feet + FARTHEST_TOLD):
        more = _more_feet(fight, creature)
        climbs = (e for e in route.strides if e.gait == "climb" and distance(e.origin, e.to) == 1)
        if cliff := next((each for each in climbs if each.feet > feet), None):
            hint = f" From {hex_name(cliff.origin)}, 'move {hex_name(cliff.to)}' begins the climb."
        return f"{name} takes {route.feet} feet, and you have {feet} left.{hint}{more}"
    if walker.feared:
        return f"You are frightened, and can go no nearer to what you fear.{hint}"
    return f"There is no way to {name}: it is too far, or walls or enemies are in the way.{hint}"


def why_not_move(fight: D20Fight, creature: Creature, order: Order) -> str:
    if fault := why_rooted(fight, creature):
        return fault
    if order.targets:
        fault = why_not_target(fight, creature, order.targets[0])
    elif order.at is None:
        fault = "Say where, as in 'move C4'."
    else:
        fault = why_not_stop(fight, creature, order.at)
    if fault:
        return fault
    if route := route_for(fight, creature, order, fight.left.feet):
        return _why_not_stray(fight, creature, order, route)
    if long_climb(fight, creature, order):
        return ""
    other = fight.fighters[order.targets[0]] if order.targets else None
    if other and reaches(fight, creature.at, other.at, FEET_PER_HEX):
        return f"You are beside {other.name} already."
    if fight.left.feet < FEET_PER_HEX:
        return f"You have no movement left in this turn.{_more_feet(fight, creature)}"
    if order.targets:
        return f"You can get no nearer to {fight.fighters[order.targets[0]].name}."
    assert order.at is not None
    return _why_not_reach(fight, creature, order.at)


def move(step: Step, who: str, order: Order, watched: Callable[[], None] | None = None) -> None:
    fight = step.fight
    feet = fight.left.feet if who == fight.current else speed(fight, step[who])
    if route := route_for(fight, step[who], order, feet):
        walk(step, who, route, watched)
    elif who == fight.current and (stride := long_climb(fight, step[who], order)):
        climb(step, who, stride)


def _quarry(fight: D20Fight, creature: Creature) -> list[Hex]:
    """Where the enemies are on whom they could close."""
    foes = (each for each in known(fight, creature) if each.side != creature.side)
    return [e.at for e in foes if distance(e.at, creature.at) > 1 and sees(fight, creature, e)]


def _rushes(fight: D20Fight, creature: Creature, order: Order) -> Aggressive | None:
    """The trait, if by it this dash is a bonus action."""
    trait = one_of(fight, creature, Aggressive)
    return (
        trait
        if trait and order.kind == "dash" and fight.left.bonus and _quarry(fight, creature)
        else None
    )


def dash_price(fight: D20Fight, creature: Creature, order: Order) -> Price:
    return "bonus" if _rushes(fight, creature, order) else price_of(fight, creature, "dash")


def _why_not_stray(fight: D20Fight, creature: Creature, order: Order, route: Route) -> str:
    if not fight.left.rush or route.feet <= fight.left.feet - fight.left.rush:
        return ""
    is_at_foe = any(fight.fighters[who].side != creature.side for who in order.targets)
    end, quarry = route.hexes[-1], _quarry(fight, creature)
    if is_at_foe or any(distance(end, at) < distance(creature.at, at) for at in quarry):
        return ""
    return "The feet from that dash are only for closing on an enemy whom you see."


def why_not_dash(fight: D20Fight, creature: Creature, order: Order) -> str:
    if fight.way.dashes_once and fight.left.dashes:
        return "You have dashed once in this turn, and here that is all that anybody may."
    return why_rooted(fight, creature) or why_not_pay(
        fight, creature, dash_price(fight, creature, order)
    )


def dash(step: Step, who: str, order: Order) -> None:
    price = dash_price(step.fight, step[who], order)
    if trait := _rushes(step.fight, step[who], order):
        step.spend(rush=speed(step.fight, step[who]))
        step.tell_of(who, trait)
    step.pay(who, price)
    left = step.fight.left
    step.spend(feet=left.feet + speed(step.fight, step[who]), dashes=left.dashes + 1)
    step.tell(Acted(0, who, "dash"))


def feet_to_stand(fight: D20Fight, creature: Creature) -> int:
    return speed(fight, creature) // 2


def why_not_stand(fight: D20Fight, creature: Creature, _: Order) -> str:
    if not cause(fight, creature, "crawls"):
        return "You are on your feet already."
    if fault := why_rooted(fight, creature):
        return fault
    feet, left = feet_to_stand(fight, creature), fight.left.feet
    if feet > left:
        return f"Standing takes {feet} feet, and you have {left} left.{_more_feet(fight, creature)}"
    return ""


def stand(step: Step, who: str, _: Order) -> None:
    fight = step.fight
    step.spend(feet=fight.left.feet - feet_to_stand(fight, step[who]))
    step.tell(Acted(0, who, "stand"))
    lasting.drop(step, who, lambda each: fight.condition(each.name).does.crawls)


def farthest(fight: D20Fight, creature: Creature, routes: Mapping[Hex, Route]) -> Hex:
    """From whoever has put them to flight, of their own hex and those of the routes."""
    feared = sources(fight, creature, "flees")
    hexes = [each.at for each in known(fight, creature) if each.id in feared]
    safe = (at for at in routes if fight.field.kind(at) not in fight.book.harmful)
    return max(
        (creature.at, *safe), key=lambda at: min(map(partial(distance, at), hexes), default=0)
    )


def bolt(step: Step, who: str) -> None:
    """One who must run does so with all that is left of their turn."""
    fight, creature = step.fight, step[who]
    if not cause(fight, creature, "flees") or why_rooted(fight, creature) or fight.left.over:
        return
    can_dash = not why_not_dash(fight, creature, Order("flee"))
    feet = fight.left.feet + can_dash * speed(fight, creature)
    routes = Walker(fight, creature).routes(feet, careful=True)
    if route := routes.get(farthest(fight, creature, routes)):
        if route.feet > fight.left.feet:
            dash(step, who, Order("flee"))
        walk(step, who, route)


class Flight:
    """How far a `flee` gets in this turn. It dashes if it must and can."""

    def __init__(self, fight: D20Fight, creature: Creature, name: str) -> None:
        fight = with_exits_known_to(fight, creature.id)
        field = fight.field
        self.exit = name or next(iter(open_exits(fight, creature)), "")
        if field.platform:
            self.goals = set(field.platform)
        elif self.exit:
            door = field.exits[self.exit]
            self.goals = {door, *field.outline.hexes(field.board.beside(door))}
        else:
            self.goals = set(field.outline.hexes(field.outline.rim))
        walker, feet = Walker(fight, creature), max(0, fight.left.feet - fight.left.rush)
        self.route = walker.toward(self.goals, feet) or Route(0, ())
        self.dashes = False
        if not self._ends_out(creature) and not why_not_dash(fight, creature, Order("flee")):
            longer = walker.toward(self.goals, feet + speed(fight, creature))
            if longer and longer.feet > feet:
                self.route, self.dashes = longer, True
        self.gets_out = self._ends_out(creature)

    def _ends_out(self, creature: Creature) -> bool:
        return (self.route.hexes or (creature.at,))[-1] in self.goals


def why_not_flee(fight: D20Fight, creature: Creature, order: Order) -> str:
    if fault := why_no_exit(fight, creature, order.name) or why_rooted(fight, creature):
        return fault
    flight = Flight(fight, creature, order.name)
    if flight.gets_out or flight.route.strides:
        return ""
    if fight.left.feet < FEET_PER_HEX:
        return "You have no movement left to reach the way out. 'end', and flee in your next turn."
    return "You can get no nearer to the way out. Open or clear the way."


def fall_silent(step: Step, who: str, left_by: str, *, provokes: bool) -> None:
    """Their player has gone. One whom a parting blow fells stays, to live or die."""
    if provokes:
        run_the_gauntlet(step, who, [(step[who].at, None)])
        if not step[who].hp:
            return
    step.tell(Acted(0, who, "silent"))
    lasting.depart(step, who, state="fled", left_by=left_by)


def flee(step: Step, who: str, order: Order, watched: Callable[[], None] | None = None) -> None:
    flight = Flight(step.fight, step[who], order.name)
    step.tell(Acted(0, who, "flee"))
    if flight.dashes:
        dash(step, who, order)
    walk(step, who, flight.route, watched)

    def can_leave() -> bool:
        creature = step[who]
        is_there = creature.is_fighting and creature.at in flight.goals
        return is_there and not why_rooted(step.fight, creature)

    if can_leave():
        run_the_gauntlet(step, who, [(step[who].at, None)])
    if can_leave():
        step.tell(ev.Fled(0, who, 1, escaped=True, exit=flight.exit))
        lasting.depart(step, who, state="fled", left_by=flight.exit)
