"""Answers about what orders would do. They are built only on request."""

from typing import Literal

from msgspec import Struct, structs

from combat import minds
from combat.menu.finding import handle
from combat.menu.parser import parse
from combat.menu.phrases import described
from combat.rules import preview
from combat.rules.events import HaltCause
from combat.rules.grid import Hex, distance, hex_name
from combat.rules.opening import completed
from combat.rules.orders import STANCES, Orders
from combat.rules.state import Fight
from combat.rules.terrain import SCENERY
from combat.views.messages.base import HexName, Message, Offer
from combat.views.messages.fight import hex_names
from combat.views.places import capital, hex_words
from combat.views.previews import Foresight
from combat.views.reader import Look


class Walk(Struct, frozen=True):
    """`raw` is the damage from the ground, and `short` why the walk ends before its goal."""

    hexes: list[HexName]
    cost: int
    points: int
    hazards: list[HexName]
    raw: int
    short: HaltCause | None


class Shove(Struct, frozen=True):
    origin: HexName
    to: HexName
    stopped_by: str | None
    falls: bool


class Course(Struct, frozen=True):
    """What a set of orders does if nobody else moves."""

    walk: Walk
    target: str
    covers: list[HexName]
    shove: Shove | None


def _course(fight: Fight, who: str, orders: Orders) -> tuple[Course, preview.Path]:
    path = preview.path(fight, who, orders)
    action = completed(fight, fight.fighters[who], orders, set(fight.fighters)).action
    target = fight.fighters.get(action.who) if action else None
    shove = None
    shoves = orders.tactic and orders.tactic.kind == "shove"
    if shoves and target and distance(path.end, target.at) == 1:
        moved = fight.with_fighter(structs.replace(fight.fighters[who], at=path.end))
        lands = preview.landing(moved, path.end, target.id)
        shove = Shove(hex_name(target.at), hex_name(lands.at), lands.stopped_by, lands.falls)
    hazards = hex_names(at for at, _ in path.crosses)
    walk = Walk(hex_names(path.hexes), path.cost, path.points, hazards, path.raw, path.short)
    covers = hex_names(preview.covered(fight, who, orders))
    return Course(walk, target.name if target else "", covers, shove), path


class Range(Struct, frozen=True):
    """How an enemy stands from where the walk ends."""

    name: str
    distance: int
    status: Literal["in range", "out of range", "blocked"]
    cover: bool


class Odds(Struct, frozen=True):
    """If the target chooses `against`: the chance of each loss of HP, from none upward.

    An attack has all their qi behind it, and `aura` is one under Qi Aura.
    """

    against: str
    dealt: list[float]
    taken: list[float]


class Preview(Message, frozen=True):
    """`orders` is the line to send to confirm it. With `why_not` set there is no `course`.

    `others` are further orders that concern the hex that was asked about.
    """

    gmcp = "Combat.Preview"
    round: int
    hex: str
    orders: str
    title: str
    says: str = ""
    why_not: str = ""
    course: Course | None = None
    ranges: list[Range] = []
    odds: list[Odds] = []
    others: list[Offer] = []


def choices_at(fight: Fight, who: str, at: Hex) -> list[Offer]:
    """The orders that a click on a hex may mean, the likeliest first."""
    me, other, name = fight.fighters[who], fight.occupant(at), hex_name(at)
    if other is me:
        return [Offer("Stand still", "move stand")]
    if other:
        toward = Offer("Close in", f"move toward {handle(other)}")
        if other.side == me.side:
            stances = [Offer(STANCES[s], f"tactic {s} {handle(other)}") for s in ("guard", "back")]
            return [toward, *stances]
        return [
            Offer("Attack", f"action attack {handle(other)}"),
            Offer("Attack and shove", f"action attack {handle(other)}, tactic shove"),
            toward,
            Offer("Back away", f"move away {handle(other)}"),
        ]
    move = [Offer("Move", f"move {name}")]
    scenery = [
        Offer(tactic.capitalize(), f"tactic {tactic} {name}")
        for tactic, kinds in SCENERY.items()
        if fight.field.kind(at) in kinds
    ]
    return move + scenery if fight.field.has_footing(at) else scenery + move


def _odds(fight: Fight, who: str, orders: Orders, target: str) -> list[Odds]:
    foe = next((each for each in fight.enemies(fight.fighters[who]) if each.name == target), None)
    return [
        Odds(case.choice, [round(p, 3) for p in case.dealt], [round(p, 3) for p in case.taken])
        for case in (minds.odds(fight, who, orders, foe.id).cases if foe else ())
    ]


class Plan(Message, frozen=True):
    """The orders as they stand, each hex within reach with its cost, and a set attack's odds."""

    gmcp = "Combat.Plan"
    round: int
    reach: dict[HexName, int]
    course: Course
    odds: list[Odds]


def plan_of(look: Look, who: str) -> Plan:
    fight, orders = look.fight, look.orders
    reach = {hex_name(at): cost for at, cost in preview.reachable(fight, who, orders).items()}
    course = _course(fight, who, orders)[0]
    odds = _odds(fight, who, orders, course.target) if orders.action else []
    return Plan(fight.round, reach, course, odds)


def _foreseen(look: Look, who: str, slots: tuple[str, ...]) -> str:
    """What the text view says on confirming these slots, without the slots' own words."""
    foresight = Foresight(look, look.fight.fighters[who])
    tails = (getattr(foresight, slot)() for slot in ("action", "move", "tactic") if slot in slots)
    return " ".join(filter(None, (capital(tail.lstrip(",. ")) for tail in tails)))


def preview_of(look: Look, who: str, line: str = "", at: Hex | None = None) -> Preview:
    fight = look.fight
    choices = [] if at is None else choices_at(fight, who, at)
    line = line or (choices[0].command if choices else "")
    others = [choice for choice in choices if choice.command != line]
    asked = Preview(fight.round, "" if at is None else hex_name(at), line, "", others=others)
    parsed = parse(fight, who, line, look.orders)
    if parsed.error:
        says = "" if at is None else hex_words(look, at)
        return structs.replace(asked, says=says, why_not=str(parsed.error))
    course, path = _course(fight, who, parsed.orders)
    ranges = []
    for enemy in fight.enemies(fight.fighters[who]):
        aim = preview.aim(fight, who, enemy.id, shooting=parsed.orders.shooting, at=path.end)
        ranges.append(Range(enemy.name, aim.distance, aim.status, aim.cover))
    values = described(fight, parsed.orders)
    title = ", ".join(values[slot] for slot in dict.fromkeys(parsed.slots) if values[slot])
    ranges.sort(key=lambda each: each.distance)
    odds = _odds(fight, who, parsed.orders, course.target) if "action" in parsed.slots else []
    says = _foreseen(structs.replace(look, orders=parsed.orders), who, parsed.slots)
    return structs.replace(asked, title=title, says=says, course=course, ranges=ranges, odds=odds)


class Place(Message, frozen=True):
    """One hex, in the spoken view's words."""

    gmcp = "Combat.Hex"
    hex: HexName
    says: str


def place_of(look: Look, at: Hex) -> Place:
    spoken = structs.replace(look, reader=structs.replace(look.reader, spoken=True))
    return Place(hex_name(at), hex_words(spoken, at))
