"""`takedown NAME`: a plain attack, with the walk that brings it from behind. The engine judges."""

from msgspec import structs

from combat.board.grid import Hex, hex_name, neighbours
from combat.rules import events as ev
from combat.rules.dry_run import Trial
from combat.rules.guards import behind, guards_of
from combat.rules.legality import IllegalOrder, is_legal
from combat.rules.orders import Move, Orders
from combat.rules.preview import reachable
from combat.rules.routines import coming_steps
from combat.rules.state import Fight, Fighter
from combat.rules.targets import faced
from combat.rules.traits import weapon_of
from combat.words import listed, plain

_PLAIN = "'attack' strikes all the same."


def hexes_behind(fight: Fight, guard: Fighter) -> list[Hex]:
    """Those with footing, as the round begins."""
    return (
        list(filter(fight.field.has_footing, behind(guard.at, guard.watch))) if guard.watch else []
    )


def _witnesses(fight: Fight, me: Fighter, guard: Fighter, orders: Orders) -> int | None:
    """How many others would notice the takedown. None if there would be none."""
    events = Trial(fight, me.id, orders).events
    if not any(isinstance(each, ev.TakenDown) and each.target == guard.id for each in events):
        return None
    return len({each.who for each in events if isinstance(each, ev.Noticed)} - {guard.id})


def _approach(fight: Fight, me: Fighter, guard: Fighter, orders: Orders) -> Move | None:
    """The walk that the fewest others notice, and then the shortest."""
    costs = reachable(fight, me.id, structs.replace(orders, move=None))
    beside = {at for step in (guard.at, *coming_steps(fight, guard)) for at in neighbours(step)}
    found = []
    for at in beside & costs.keys():
        move = Move("stand") if at == me.at else Move("to", at=at)
        tried = structs.replace(orders, move=move)
        if is_legal(fight, me.id, tried):
            witnesses = _witnesses(fight, me, guard, tried)
            if witnesses is not None:
                found.append(((witnesses, costs[at], at), move))
    return min(found, key=lambda each: each[0])[1] if found else None


def _why_not(fight: Fight, guard: Fighter) -> str:
    name = plain(guard.name)
    if guard.phases:
        return f"{name} is too strong to be taken down. {_PLAIN}"
    if not guard.is_unalarmed:
        return f"{name} is alarmed, and can be taken down only while helpless. {_PLAIN}"
    places = listed([hex_name(at) for at in hexes_behind(fight, guard)], "or")
    hint = f" Get nearer to {places} first." if places else ""
    return f"You cannot come at {name} from behind this round.{hint}"


def as_takedown(fight: Fight, me: Fighter, orders: Orders) -> Orders:
    """`orders`, which hold an attack, with the weapon and the move that it needs, or a refusal."""
    guard = faced(fight, me, orders, set(fight.fighters))
    if guard is None or guard not in guards_of(fight):
        raise IllegalOrder(f"Only a guard on watch can be taken down. {_PLAIN}")
    if weapon_of(fight.book, me, orders.shooting).kind != "melee":
        orders = structs.replace(orders, shooting=False)
    if _witnesses(fight, me, guard, orders) is not None:
        return orders
    move = _approach(fight, me, guard, orders)
    if move is None:
        raise IllegalOrder(_why_not(fight, guard))
    if orders.move:
        better = "stand" if move.at is None else hex_name(move.at)
        raise IllegalOrder(f"With your move it is no takedown. With 'move {better}' it is.")
    return structs.replace(orders, move=move)
