"""What a click on a hex may mean."""

from collections.abc import Iterable

from combat.board.grid import Hex, hex_name
from combat.board.terrain import DISTRACT, SCENERY
from combat.orders.finding import handle
from combat.orders.parser import parse
from combat.rules.guards import guards_of
from combat.rules.legality import is_legal
from combat.rules.orders import Orders, Tactic
from combat.rules.state import Fight, Fighter
from combat.views.messages.base import Offer
from combat.views.messages.shortcuts import Shortcut, footwork_of


def _takedown(fight: Fight, me: Fighter, orders: Orders, guard: Fighter) -> Offer:
    """A move that would spoil it gives way to the one that it needs."""
    line = f"action takedown {handle(guard)}"
    is_spoilt = orders.move and parse(fight, me.id, line, orders).error
    return Offer("Take down", f"move clear, {line}" if is_spoilt else line)


def _at_fighter(fight: Fight, me: Fighter, orders: Orders, other: Fighter) -> list[Offer]:
    whom, stances = handle(other), fight.book.stances.values()
    toward = Offer("Close in", f"move toward {whom}")
    if other.side == me.side:
        guards = (each for each in stances if each.protects)
        return [toward, *(Offer(each.name, f"tactic {each.word} {whom}") for each in guards)]
    attack = f"action attack {whom}"
    is_off_guard = other.is_unalarmed and other in guards_of(fight)
    return [
        *([_takedown(fight, me, orders, other)] if is_off_guard else []),
        Offer("Attack", attack),
        *(
            Offer(f"Attack and {each.name.lower()}", f"{attack}, tactic {each.word}")
            for each in stances
            if each.shoves and not each.takes_ally and not other.is_thing
        ),
        toward,
        Offer("Back away", f"move away {whom}"),
    ]


def _at_ground(
    fight: Fight, me: Fighter, orders: Orders, at: Hex, footwork: list[Shortcut]
) -> list[Offer]:
    name = hex_name(at)
    steps = (each for each in footwork if each.hexes == [name])
    move = [Offer(each.label, each.order) for each in steps if not each.why_not]
    move.append(Offer("Move", f"move {name}"))
    scenery = [
        Offer(tactic.capitalize(), f"tactic {tactic} {name}")
        for tactic, kinds in SCENERY.items()
        if fight.field.kind(at) in kinds
    ]
    is_lamp = fight.stealth and fight.field.kind(at) in SCENERY["douse"]
    offers = move + scenery if fight.field.has_footing(at) and not is_lamp else scenery + move
    if is_legal(fight, me.id, Orders(tactic=Tactic(DISTRACT, at=at), move=orders.move)):
        offers.append(Offer("Throw a pebble", f"tactic {DISTRACT} {name}"))
    return offers


def choices_on(
    fight: Fight, who: str, orders: Orders, hexes: Iterable[Hex]
) -> dict[Hex, list[Offer]]:
    """For each hex, the likeliest first."""
    me, footwork = fight.fighters[who], footwork_of(fight, who, orders)

    def choices(at: Hex) -> list[Offer]:
        other = fight.occupant(at)
        if other is None:
            return _at_ground(fight, me, orders, at, footwork)
        if other is me:
            return [Offer("Stand still", "move stand")]
        return _at_fighter(fight, me, orders, other)

    return {at: choices(at) for at in hexes}


def choices_at(fight: Fight, who: str, orders: Orders, at: Hex) -> list[Offer]:
    return choices_on(fight, who, orders, [at])[at]
