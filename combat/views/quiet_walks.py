"""Walks that no guard would notice, each tried out in the engine."""

from collections.abc import Iterator
from typing import Literal

from msgspec import structs

from combat.board.grid import Hex
from combat.rules.dry_run import STILL
from combat.rules.events import Noticed
from combat.rules.loaded_dice import LoadedDice, tireless
from combat.rules.orders import Move, Orders
from combat.rules.preview import reachable
from combat.rules.round import resolve
from combat.rules.state import Fight
from combat.views.notice import LURES

Outlook = Literal["over", "wait", "go", "caught"]


def quiet_walks(fight: Fight, who: str, orders: Orders) -> Iterator[tuple[Hex, Fight]]:
    """Each hex that is reached unhurt and unnoticed, the cheapest first, with the fight then."""
    me, costs = fight.fighters[who], reachable(fight, who, orders)
    lasting, others = tireless(fight, but=[who]), dict.fromkeys(fight.fighters, STILL)
    for at in sorted(costs, key=costs.__getitem__):
        move = Move("stand") if at == me.at else Move("to", at=at)
        given = others | {who: structs.replace(orders, move=move)}
        after, events = resolve(lasting, given, LoadedDice({}))
        then = after.fighters[who]
        clues = {e.clue for e in events if isinstance(e, Noticed) and e.target == who} - {*LURES}
        is_safe = then.hp >= me.hp and after.field.kind(at) not in fight.book.harmful
        if not clues and then.at == at and then.is_fighting and is_safe:
            yield at, after


def outlook_after(after: Fight, who: str) -> Outlook:
    """Whether the reader could `wait` there, has to `go` on, or is `caught` whatever they do."""
    if after.outcome or not after.stealth:
        return "over"
    first = next(quiet_walks(after, who, STILL), None)
    return "caught" if first is None else "wait" if first[0] == after.fighters[who].at else "go"


def is_dead_end(fight: Fight, who: str, orders: Orders) -> bool:
    """Whether after these orders every walk of the next round would be noticed."""
    given = dict.fromkeys(fight.fighters, STILL) | {who: orders}
    after = resolve(tireless(fight, but=[who]), given, LoadedDice({}))[0]
    return after.fighters[who].is_fighting and outlook_after(after, who) == "caught"
