"""What orders aim at when they do not say (I2, M3), and how far they reach."""

from combat.board.grid import distance
from combat.rules.book import Ability, Form, Weapon
from combat.rules.effects import Strike, Traits
from combat.rules.events import SEGMENTS
from combat.rules.guards import guards_of
from combat.rules.orders import Action, Move, Orders, Tactic
from combat.rules.state import Fight, Fighter
from combat.rules.traits import sources_of
from combat.rules.tunable_numbers import Numbers


def current_target(fight: Fight, fighter: Fighter, seen: set[str]) -> Fighter | None:
    """Whoever they last attacked, else who attacked them, else the nearest enemy in `seen`."""
    spared = sources_of(fight.book, fighter, "spares")

    def will_do(other: Fighter) -> bool:
        enemy = other.side != fighter.side and other.state == "fighting"
        return enemy and other.id in seen and other.id not in spared

    for who in (fighter.target, fighter.attacker):
        if who in fight.fighters and will_do(fight.fighters[who]):
            return fight.fighters[who]
    return min(
        filter(will_do, fight.fighters.values()),
        key=lambda enemy: (enemy.is_thing, distance(fighter.at, enemy.at), enemy.at),
        default=None,
    )


def default_action(fight: Fight, fighter: Fighter) -> Action:
    """For orders with none (I2). One whom no guard has found does not give themselves away."""
    guards = [guard for guard in guards_of(fight) if guard.side != fighter.side]
    is_hidden = bool(guards) and all(guard.is_unalarmed for guard in guards)
    return Action("wait" if is_hidden else "attack")


def faced(fight: Fight, fighter: Fighter, orders: Orders, seen: set[str]) -> Fighter | None:
    """The enemy whom these orders are about: the one whom the action names, else the target."""
    named = fight.fighters.get(orders.action.who) if orders.action else None
    if named and named.side != fighter.side and named.is_fighting and named.id in seen:
        return named
    return current_target(fight, fighter, seen)


def open_exits(fight: Fight, fighter: Fighter) -> list[str]:
    """The exits that would let them through, nearest first."""
    exits = fight.field.exits
    names = (name for name in exits if name not in fighter.barred)
    return sorted(names, key=lambda name: (distance(fighter.at, exits[name]), name))


def ability_in(
    fight: Fight, fighter: Fighter, slot: Action | Tactic | Move | None
) -> Ability | None:
    """The ability or item that a slot names, if the fighter has it."""
    if slot is None or slot.kind not in ("ability", "item"):
        return None
    if slot.kind == "item":
        return fight.book.items.get(slot.name)
    return next((each for each in fight.abilities(fighter) if each.name == slot.name), None)


def form_in(fight: Fight, fighter: Fighter, action: Action | None) -> Form | None:
    """The form that an action names, if the fighter has it."""
    if action is None or action.kind != "form":
        return None
    return next((each for each in fight.forms(fighter) if each.name == action.name), None)


def abilities_in(fight: Fight, fighter: Fighter, orders: Orders) -> list[Ability]:
    slots = (orders.action, orders.tactic, orders.move)
    return [ability for slot in slots if (ability := ability_in(fight, fighter, slot))]


def qi_cost(fight: Fight, fighter: Fighter, orders: Orders) -> int:
    abilities = abilities_in(fight, fighter, orders)
    return orders.qi_attack + orders.qi_defence + sum(ability.qi for ability in abilities)


def range_of(fight: Fight, ability: Ability, weapon: Weapon) -> int:
    if ability.range:
        return ability.range
    if ability.area and ability.area.shape != "burst":
        return ability.area.size
    return fight.book.range(weapon) if ability.parts(Strike) else 1


def points_by_tactics(numbers: Numbers, points: int) -> int:
    """How many of a round's `points` have come in when tactics take effect (T2)."""
    return points * numbers.tactic_segment // SEGMENTS


def points_for(fight: Fight, traits: Traits, orders: Orders) -> int:
    """Movement points for the round (M1). `traits` include the stance's."""
    if traits.immobile or traits.helpless:
        return 0
    numbers = fight.book.numbers
    points = numbers.points + traits.points
    if orders.action and orders.action.kind == "sprint":
        points += numbers.sprint_points
    if traits.half_pace:
        points //= 2
    if traits.grounded:
        points //= 2
    return max(0, points)
