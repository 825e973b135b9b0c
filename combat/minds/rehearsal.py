"""One round tried out in the engine, to learn what happens in it whatever the dice show."""

from collections.abc import Mapping
from typing import NamedTuple

from combat.rules import events as ev
from combat.rules.loaded_dice import LoadedDice, tireless
from combat.rules.orders import Orders
from combat.rules.round import resolve
from combat.rules.state import Fight


class Hurt(NamedTuple):
    """Raw damage that no defence reduces."""

    segment: int
    raw: int
    needs: int  # the segment until which the opponent must stand for it to happen
    pushed: bool  # it follows from a push, which needs a blow that carries something


class Ordeal(NamedTuple):
    """What comes at one fighter."""

    edge: int  # all of the attack value but the dice
    blows: tuple[int | None, ...]  # the segment of each; None for one that is lost
    modifiers: int  # on the attacker's figure, but for Dodge
    hurts: tuple[Hurt, ...]
    riders: int  # raw damage at the round's end, if the opponent's blows get through
    heals: tuple[tuple[int, int], ...]  # segment and HP


def rehearse(fight: Fight, orders: Mapping[str, Orders], winner: str) -> list[ev.Event]:
    """All roll so high that every blow carries, and `winner` higher still. Nobody slips."""
    dice = LoadedDice(dict.fromkeys(fight.fighters, 20) | {winner: 40})
    return resolve(tireless(fight), orders, dice)[1]


def ordeal(fight: Fight, events: list[ev.Event], victim: str, opponent: str) -> Ordeal:
    edge = modifiers = pushed = riders = 0
    blows: list[int | None] = []
    hurts, heals, riding = [], [], set()
    count = 0
    for event in events:
        aimed = event.who == opponent and getattr(event, "target", "") == victim
        match event:
            case ev.Engaged() if aimed:
                edge = sum(n for cause, n in event.terms.items() if cause not in ("roll", "qi"))
                count = event.blows
                riding.add(event.ability)
            case ev.Struck() | ev.Missed() if aimed:
                blows.append(event.segment if isinstance(event, ev.Struck) else None)
            case ev.Pushed() if aimed:
                pushed = pushed or event.segment
            case ev.Afflicted() if event.who == victim and event.segment == ev.END:
                is_new = event.condition not in fight.fighters[victim].conditions
                if event.by == opponent and is_new:
                    riding.add(event.condition)
            case ev.Harmed() if event.who == victim:
                if event.segment == ev.END and event.cause in riding:
                    riders += event.raw
                elif event.cause in fight.book.all_conditions:
                    hurts.append(Hurt(event.segment, event.raw, 0, False))
                else:
                    needs = pushed or (event.segment if event.by == opponent else 0)
                    hurts.append(Hurt(event.segment, event.raw, needs, bool(pushed and count)))
            case ev.Healed() if event.who == victim:
                heals.append((event.segment, event.hp))
            case ev.Reckoned() if event.who == victim:
                terms = next((each.terms for each in event.figures if each.by == opponent), {})
                modifiers = sum(n for cause, n in terms.items() if cause != "dodge")
    blows = (blows + [None] * count)[:count]
    return Ordeal(edge, tuple(blows), modifiers, tuple(hurts), riders, tuple(heals))
