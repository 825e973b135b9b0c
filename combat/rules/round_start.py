"""Before segment 1: orders are completed, dice are rolled, qi is spent and surrenders are taken."""

from collections.abc import Mapping

from msgspec import structs

from combat.rules import damage
from combat.rules import events as ev
from combat.rules.actor import Actor
from combat.rules.book import UNARMED
from combat.rules.dice import Dice, exploding, main_dice, roll_terms
from combat.rules.effects import Boost
from combat.rules.legality import Judge
from combat.rules.loaded_dice import SteadyDice
from combat.rules.orders import FOOTWORK, NO_ORDERS, Action, Orders, Tactic
from combat.rules.resolution import Resolution
from combat.rules.routines import routine
from combat.rules.secrecy import known
from combat.rules.state import MAX_QI, Fight, Fighter
from combat.rules.targets import (
    abilities_in,
    ability_in,
    default_action,
    faced,
    open_exits,
    qi_cost,
)
from combat.rules.traits import condition_with, traits_of, weapon_of, weapon_traits


def _aimed[C: (Action, Tactic)](fight: Fight, me: Fighter, choice: C, foe: str) -> C:
    """An attack, ability or item that names no target takes the natural one."""
    if choice.who or choice.at is not None:
        return choice
    if choice.kind in ("attack", "form"):
        return structs.replace(choice, who=foe)
    if ability := ability_in(fight, me, choice):
        hostile = ability.target == "enemy" or (ability.target == "place" and choice.kind != "item")
        return structs.replace(choice, who=foe if hostile else me.id)
    return choice


def completed(fight: Fight, me: Fighter, orders: Orders, seen: set[str]) -> Orders:
    """`orders` as they will be carried out: what is no longer legal left out, defaults put in."""
    orders = Judge(fight, me.id, seen).lawful(orders)
    if condition_with(fight.book, me, "helpless"):
        return orders
    action, tactic, move = orders.action or default_action(fight, me), orders.tactic, orders.move
    if action.kind == "surrender":
        tactic = move = None
    target = faced(fight, me, orders, seen)
    foe = target.id if target else ""
    if move and move.kind in FOOTWORK:
        move = structs.replace(move, who=move.who or foe)
    if action.kind == "flee" or (move and move.kind == "flee"):
        named = action.name if action.kind == "flee" else ""
        way_out = named or (move.name if move and move.kind == "flee" else "")
        way_out = way_out or next(iter(open_exits(fight, me)), "")
        if action.kind == "flee":
            action = structs.replace(action, name=way_out)
        if move and move.kind == "flee":
            move = structs.replace(move, name=move.name or way_out)
    return structs.replace(
        orders,
        action=_aimed(fight, me, action, foe),
        tactic=_aimed(fight, me, tactic, foe) if tactic else None,
        move=move,
        shooting=me.shooting if orders.shooting is None else orders.shooting,
        reckless=me.reckless if orders.reckless is None else orders.reckless,
    )


def actor_for(fight: Fight, me: Fighter, orders: Orders) -> Actor:
    """`orders` are completed ones."""
    abilities = abilities_in(fight, me, orders)
    boosts = [boost.traits for ability in abilities for boost in ability.parts(Boost)]
    stance = fight.book.stance_in(orders.tactic)
    weapon = weapon_of(fight.book, me, orders.shooting)
    return Actor(
        was=me,
        orders=orders,
        traits=traits_of(fight.book, me, [*boosts, stance.traits, weapon_traits(me, weapon)]),
        weapon=weapon,
        id=me.id,
        side=me.side,
        at=me.at,
        state="fighting",
        hp=me.hp,
        qi=me.qi,
        action=orders.action.kind if orders.action else "",
        stance=stance,
        conditions=dict(me.conditions),
        has_fallen=me.has_fallen,
        watch=me.watch,
    )


def _roll(resolution: Resolution, actor: Actor) -> None:
    orders = actor.orders
    faces, rerolled = main_dice(resolution.dice.faces(actor.id, "main"), actor.traits)
    terms = roll_terms(sum(faces), actor.was.wounds, actor.traits)
    actor.roll = sum(faces) + sum(terms.values())
    qi_faces = resolution.dice.faces(actor.id, "qi")
    attack_qi = exploding(qi_faces, orders.qi_attack)
    defence_qi = exploding(qi_faces, orders.qi_defence)
    actor.attack_qi = sum(attack_qi)
    if actor.action == "defend":
        actor.defences["defend"] = damage.defended(actor.roll, actor.traits.defend)
    if defence_qi:
        actor.defences["qi"] = sum(defence_qi)
    resolution.tell(
        ev.Rolled(0, actor.id, faces, actor.roll, terms, rerolled, attack_qi, defence_qi)
    )


def open_round(fight: Fight, orders: Mapping[str, Orders], dice: Dice) -> Resolution:
    # By hex, so that neither the order of listing nor a name can decide anything (D1).
    standing = sorted(fight.standing, key=lambda fighter: fighter.at)
    seen = {side: known(fight, side) for side in {each.side for each in standing}}
    given = {me.id: routine(fight, me) or orders.get(me.id, NO_ORDERS) for me in standing}
    actors = [
        actor_for(fight, me, completed(fight, me, given[me.id], seen[me.side])) for me in standing
    ]
    resolution = Resolution(fight, SteadyDice() if fight.lesson else dice, actors)
    for actor in actors:
        weapon = "" if actor.weapon is UNARMED else actor.weapon.name
        resolution.tell(ev.Declared(0, actor.id, actor.orders, weapon))
        if not actor.was.is_thing:
            _roll(resolution, actor)
        if cost := qi_cost(fight, actor.was, actor.orders):
            resolution.shift_qi(actor, -cost, "spent", MAX_QI)
        for name in list(actor.conditions):
            if "rising" in fight.book.all_conditions[name].ends:
                resolution.relieve(actor, name, "rising")
        if actor.orders.tactic and actor.stance.assists:
            resolution.by_id[actor.orders.tactic.who].companions += 1
    for actor in actors:
        if actor.action == "surrender":
            resolution.remove(actor, "surrendered")
            resolution.tell(ev.Surrendered(0, actor.id, actor.was.attacker))
    return resolution
