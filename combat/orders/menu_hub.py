"""The quickmenu's hub: seven slots, and what Done would mean."""

from msgspec import Struct

from combat.board.grid import distance, hex_name
from combat.board.terrain import DISTRACT, SCENERY
from combat.orders.form_words import needed_step
from combat.orders.parser import SLOTS
from combat.orders.phrases import described
from combat.rules.dry_run import Trial
from combat.rules.effects import Strike
from combat.rules.foe_steps import by_step
from combat.rules.omens import coming_ground
from combat.rules.order_outcome import Failure
from combat.rules.orders import Move, Orders
from combat.rules.sameness import as_last_time
from combat.rules.state import MAX_QI, Fight, Fighter
from combat.rules.targets import ability_in, current_target, default_action, form_in, qi_cost
from combat.rules.traits import condition_with, weapon_of
from combat.words import listed, plain

_TITLES = ("Action", "Tactic", "Flavor", "Movement", "Use Qi", "Options", "Style")
TITLES = dict(zip(SLOTS, _TITLES, strict=True))
DONE_KEY = str(len(SLOTS) + 1)
ALARM = "The noise raises the alarm."

_FAILURES = {
    "range": "by then you are at {at}, out of reach",
    "sight": "by then you are at {at}, with no clear line",
    "gone": "it has no target",
    "occupied": "somebody stands in the way",
}


class Slot(Struct, frozen=True):
    key: str  # its number
    word: str  # the parser's
    title: str
    value: str  # empty when it is not set


class Hub(Struct, frozen=True):
    slots: list[Slot]
    needs: list[str]  # what Done says is still missing or would be wasted; it never forbids Done


def cautions(fight: Fight, who: str, orders: Orders) -> dict[str, str]:
    """By slot, what is set there but would come to nothing."""
    me = fight.fighters[who]
    notes = {}
    action, tactic = orders.action or default_action(fight, me), orders.tactic
    ability = ability_in(fight, me, action)
    plain_blow = action.kind in ("attack", "form")
    strikes = plain_blow or bool(ability and ability.parts(Strike))
    form = form_in(fight, me, action)
    if form and (step := needed_step(form)) and orders.move in (None, Move("stand")):
        notes["action"] = f"{plain(form.name)} catches nobody unless you step: 'move {step}'."
    if orders.qi_attack and not strikes:
        notes["qi"] = "Qi on the attack is wasted without an attack."
    stance = fight.book.stance_in(tactic)
    if stance.shoves:
        melee = weapon_of(fight.book, me, orders.shooting).kind == "melee"
        if not strikes or not melee:
            notes["tactic"] = f"{stance.name} needs a melee attack."
    ally = fight.fighters.get(tactic.who) if tactic and stance.protects else None
    if ally and distance(me.at, ally.at) > 1 and orders.move is None:
        name = plain(ally.name)
        notes["tactic"] = f"You protect {name} only while adjacent: 'move toward {name}'."
    if action.kind == "surrender" and (tactic or orders.move):
        notes["tactic" if tactic else "move"] = "One who surrenders does nothing else."
    return notes


def why_failed(failure: Failure) -> str:
    return _FAILURES[failure.cause].format(at=hex_name(failure.at))


def whose(user: Fighter) -> str:
    """`Bo's Heart Ripper`, for one who has a wind-up."""
    assert user.windup
    return plain(f"{user.name}'s {user.windup.ability.name}")


def windup_danger(trial: Trial) -> str:
    names = [whose(trial.fight.fighters[who]) for who in trial.course.under]
    return f"Warning: {listed(names)} would fall on you." if names else ""


def windup_spoilt(trial: Trial) -> str:
    me = trial.me
    if not me.windup or me.id not in trial.course.spoilt:
        return ""
    first = next((leg.how for leg in trial.course.path.legs), "walk")
    cause = {"walk": "moving", "follow": "following your shove", "pushed": "being moved"}[first]
    return f"Warning: {cause} spoils your {plain(me.windup.ability.name)}."


def _mishaps(fight: Fight, who: str, orders: Orders) -> list[str]:
    """What a trial of the orders shows to go wrong, for those that happen at a fixed moment."""
    action, tactic = orders.action, orders.tactic
    timed = bool(tactic and tactic.kind in (*SCENERY, DISTRACT, "ability"))
    timed |= bool(action and action.kind == "item")
    # With nothing set, the round's heading has told of the wind-ups.
    winding = any(each.windup for each in fight.standing) and (action or tactic or orders.move)
    if not timed and not winding:
        return []
    trial, values = Trial(fight, who, orders), described(fight, orders)
    course = trial.course
    notes = [
        f"If nobody else moves, {plain(values[slot])} fails: {why_failed(failure)}."
        for slot, failure in course.failures.items()
    ]
    if course.blast:
        notes.append("You would be caught in your own blast.")
    if course.loud and fight.stealth:
        notes.append(ALARM)
    return [*notes, *filter(None, (windup_danger(trial), windup_spoilt(trial)))]


def _hopeless(fight: Fight, who: str, orders: Orders) -> list[str]:
    form = form_in(fight, fight.fighters[who], orders.action)
    if form is None or "action" in cautions(fight, who, orders):
        return []
    outcomes = by_step(fight, who, orders)
    if not outcomes or any(each.lands != "none" for each in outcomes):
        return []
    return [f"{plain(form.name)} misses wherever your target steps."]


def _strays(fight: Fight, me: Fighter, orders: Orders) -> list[str]:
    """An attack with no move walks to its target, and nobody has previewed an unset one."""
    held = [each.hexes for each in fight.open_objectives("hold") if me.at in each.hexes]
    if orders.move or not (held or fight.omens):
        return []
    end = Trial(fight, me.id, orders).course.path.end
    if any(end not in hexes for hexes in held):
        return ["That walks you off the objective, unless you 'move stand'."]
    if end != me.at and (kind := coming_ground(fight).get(end)):
        return [f"That walks you to {hex_name(end)}, where {fight.book.word(kind)} is coming."]
    return []


def needs(fight: Fight, who: str, orders: Orders) -> list[str]:
    me = fight.fighters[who]
    if hold := condition_with(fight.book, me, "helpless"):
        return [f"You are {hold}, and can do nothing this round."]
    notes = [*cautions(fight, who, orders).values(), *_mishaps(fight, who, orders)]
    notes += _hopeless(fight, who, orders)
    is_hidden = default_action(fight, me).kind == "wait"
    if me.qi >= MAX_QI and not qi_cost(fight, me, orders) and not (is_hidden or fight.lesson):
        notes.append("Your qi is full: spend some.")
    if orders.action is None and is_hidden:
        notes.insert(0, "No action yet, so Done is Wait: you attack nobody.")
    elif orders.action is None:
        target = current_target(fight, me, set(fight.fighters))
        whom = plain(target.name) if target else "the first enemy to come in range"
        notes[:0] = [f"No action yet, so Done attacks {whom}.", *_strays(fight, me, orders)]
    if not (fight.enemies(me) or orders.move or fight.open_objectives() or fight.omens):
        notes.append("You see no enemy: give a move to search.")
    return notes


def hub(fight: Fight, who: str, orders: Orders) -> Hub:
    values = described(fight, orders)
    slots = [Slot(str(n), word, TITLES[word], values[word]) for n, word in enumerate(SLOTS, 1)]
    # Its trials are costly, and it is drawn again whenever anybody in the fight gives an order.
    return Hub(slots, [*as_last_time(fight.fighters[who].name, needs, fight, who, orders)])
