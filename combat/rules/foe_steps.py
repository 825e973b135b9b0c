"""Orders tried out in the engine against each step that their target may take."""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct, structs

from combat.board.grid import Hex, distance
from combat.rules import events as ev
from combat.rules.dry_run import STILL
from combat.rules.effects import POSITIONS
from combat.rules.footwork import safe_steps
from combat.rules.loaded_dice import LoadedDice, tireless
from combat.rules.order_outcome import ActingSlot, course_of
from combat.rules.orders import Action, Footwork, Move, Orders
from combat.rules.round import resolve
from combat.rules.routines import is_bound
from combat.rules.state import Fight, Fighter
from combat.rules.targets import faced
from combat.rules.traits import traits_of

# From farther off than this, one step of the foe's changes little.
NEAR = 2

# `close` is a chase: up to the fighter, and after them if they move.
FoeStep = Literal["stand", Footwork, "close"]


class StepOutcome(Struct, frozen=True):
    """If the target takes `step` with a plain attack, and all the others stand still."""

    step: FoeStep
    to: Hex  # where the step is meant to take them
    # How many of the fighter's blows land on them. `roll`: both want one hex, and it matters.
    lands: Literal["all", "some", "none", "roll"]
    attack: dict[str, int]  # the fighter's bonuses from position
    armour: dict[str, int]
    struck: bool  # a blow of theirs lands on the fighter
    pushed_to: Hex | None
    under_windup: bool  # the fighter's own falls on them
    fails: tuple[ActingSlot, ...]


def open_steps(fight: Fight, one: Fighter, other: Fighter) -> dict[Footwork, Hex]:
    """The footwork that the ground and the bystanders leave `one`, who faces `other`."""
    traits = traits_of(fight.book, one)
    if traits.immobile or traits.helpless or is_bound(fight, one):
        return {}
    steps = safe_steps(fight.book, fight.field, one.at, other.at)
    return {step: to for step, to in steps.items() if fight.occupant(to) in (None, other)}


def _chase(fight: Fight, me: Fighter, orders: Orders, foe: Fighter) -> Orders | None:
    """None if it would leave the foe where they stand."""
    lasting, others = tireless(fight), dict.fromkeys(fight.fighters, STILL) | {me.id: orders}
    # A plain attack follows of itself. One who can shoot has to be told to.
    for move in (None, Move("toward", who=me.id)):
        reply = Orders(Action("attack", who=me.id), move=move)
        events = resolve(lasting, others | {foe.id: reply}, LoadedDice({me.id: 10, foe.id: 5}))[1]
        if any(isinstance(e, ev.Stepped) and e.who == foe.id for e in events):
            return reply
    return None


def replies(fight: Fight, me: Fighter, orders: Orders, foe: Fighter) -> dict[FoeStep, Orders]:
    """The foe's orders for each step that is worth a thought. Nothing, if they are far."""
    apart = distance(me.at, foe.at)
    swings = orders.action is not None and orders.action.kind == "form"
    if (apart > NEAR and not swings) or is_bound(fight, foe):
        return {}
    stays = orders.move == Move("stand") or (orders.move is None and (swings or apart == 1))
    moves: dict[FoeStep, Move] = {"stand": Move("stand")}
    for step, to in open_steps(fight, foe, me).items():
        if to != me.at or not stays:
            moves[step] = Move(step, who=me.id)
    attack = Action("attack", who=me.id)
    found = {step: Orders(attack, move=move) for step, move in moves.items()}
    if chase := _chase(fight, me, orders, foe):
        found["close"] = chase
    return found


def from_position(terms: Mapping[str, int], sign: int = 1) -> dict[str, int]:
    return {cause: sign * amount for cause, amount in terms.items() if cause in POSITIONS}


def _outcome(
    fight: Fight, who: str, foe: str, step: FoeStep, to: Hex, events: Sequence[ev.Event]
) -> StepOutcome:
    course, _ = course_of(fight, who, events)
    aimed = [e for e in events if e.who == who and getattr(e, "target", "") == foe]
    lands: Literal["all", "some", "none"] = "none"
    if any(isinstance(event, ev.Struck) for event in aimed):
        lost = any(isinstance(e, ev.Missed) and e.cause != "gone" for e in aimed)
        lands = "some" if lost else "all"
    attack = next((event.terms for event in aimed if isinstance(event, ev.Engaged)), {})
    figures = (f for e in events if isinstance(e, ev.Reckoned) and e.who == who for f in e.figures)
    armour = next((figure.terms for figure in figures if figure.by == foe), {})
    pushes = (push.to for push in course.pushes if push.target == foe and not push.stopped_by)
    return StepOutcome(
        step,
        to,
        lands,
        from_position(attack) if lands != "none" else {},
        from_position(armour, -1),
        any(isinstance(e, ev.Struck) and (e.who, e.target) == (foe, who) for e in events),
        next(pushes, None),
        who in course_of(fight, foe, events)[0].under,
        tuple(course.failures),
    )


def by_step(fight: Fight, who: str, orders: Orders) -> list[StepOutcome]:
    """For the enemy whom `orders` are about, standing first. `fight` is as `who` sees it."""
    me = fight.fighters[who]
    foe = faced(fight, me, orders, set(fight.fighters))
    if foe is None:
        return []
    lasting, outcomes = tireless(fight), []
    places: dict[str, Hex] = dict(open_steps(fight, foe, me).items())
    for step, reply in replies(fight, me, orders, foe).items():
        everyone = dict.fromkeys(fight.fighters, STILL) | {who: orders, foe.id: reply}
        to = places.get(step, foe.at)
        events = resolve(lasting, everyone, LoadedDice({who: 10, foe.id: 5}))[1]
        outcome = _outcome(fight, who, foe.id, step, to, events)
        if any(
            isinstance(event, ev.Stepped) and event.to == to for event in events if event.who == who
        ):
            events = resolve(lasting, everyone, LoadedDice({who: 5, foe.id: 10}))[1]
            if _outcome(fight, who, foe.id, step, to, events).lands != outcome.lands:
                outcome = structs.replace(outcome, lands="roll")
        outcomes.append(outcome)
    return outcomes
