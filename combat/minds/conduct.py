"""What an enemy did in one round, as a mind keeps it."""

from typing import Literal

from msgspec import Struct

from combat.board.grid import Hex, distance
from combat.rules.book import Rulebook, Spot
from combat.rules.footwork import step_to
from combat.rules.orders import FOOTWORK, Action, Footwork, Orders
from combat.rules.stances import Stance
from combat.rules.state import MAX_QI, Fighter
from combat.rules.traits import traits_of

# `chase` is an attacker's own walk to their target. Of the moves that are not footwork, `round` is
# one to the target's side, and `walk` any other.
Step = Literal["stand", "chase", "round", "walk", Footwork]
# What a stance does to the footwork of a round.
Hold = Literal["", "denies", "light", "shoves"]


class Conduct(Struct, frozen=True, array_like=True):
    action: str  # attack (any hostile action), defend, dodge or other
    sheltered: bool = False  # their stance had a shield
    spent: bool = True  # what qi they had went into the attack
    shielded: bool = False  # qi went into defence
    brimming: bool = False  # their qi was full
    ran: bool = False  # they made off, as fast as a walker can follow or faster
    step: Step | None = None  # None: they had no choice
    spot: Spot | None = None  # where their form fell
    hold: Hold = ""
    close: bool = False  # they began the round beside the watcher


def hold_of(stance: Stance) -> Hold:
    if stance.denies:
        return "denies"
    if stance.light:
        return "light"
    return "shoves" if stance.shoves else ""


def _step(fighter: Fighter, orders: Orders, watcher: Hex) -> Step:
    move, action = orders.move, orders.action
    if move is None:
        return "chase" if action and action.kind in ("attack", "ability") else "stand"
    if move.kind in FOOTWORK:
        return move.kind
    if move.kind == "toward":
        return "chase"
    if move.kind == "stand" or move.at == fighter.at:
        return "stand"
    if watcher == fighter.at:  # a watcher who was down
        return "walk"
    # A player may name the hex instead of the step.
    named = (word for word in FOOTWORK if step_to(fighter.at, watcher, word) == move.at)
    beside = move.at is not None and distance(move.at, watcher) == 1
    return next(named, "round" if beside else "walk")


def _spot(book: Rulebook, name: str) -> Spot | None:
    forms = (form for style in book.styles.values() for form in style.forms)
    return next((form.falls[0] for form in forms if form.name == name), None)


def conduct_of(book: Rulebook, fighter: Fighter, orders: Orders, watcher: Hex) -> Conduct:
    """`fighter` and `watcher` are as the round began."""
    action = orders.action or Action("attack")
    kind, stance = action.kind, book.stance_in(orders.tactic)
    moved = orders.move.kind if orders.move else ""
    hostile = kind in ("attack", "ability", "form")
    pinned = fighter.windup or traits_of(book, fighter).immobile
    return Conduct(
        "attack" if hostile else kind if kind in ("defend", "dodge") else "other",
        sheltered=stance.shield > 0,
        spent=bool(orders.qi_attack or kind == "ability" or fighter.qi < 1),
        shielded=bool(orders.qi_defence),
        brimming=fighter.qi >= MAX_QI,
        ran=moved == "away" or (moved == "to" and stance.is_swift),
        step=None if pinned else _step(fighter, orders, watcher),
        spot=_spot(book, action.name) if kind == "form" else None,
        hold=hold_of(stance),
        close=distance(fighter.at, watcher) == 1,
    )
