"""Answers about what orders would do. They are built only on request."""

from typing import Literal

from msgspec import Struct, structs

from combat.board.grid import Hex, hex_name
from combat.board.terrain import SCENERY
from combat.minds import chances
from combat.orders.finding import handle
from combat.orders.menu_hub import cautions
from combat.orders.parser import parse
from combat.orders.phrases import described
from combat.rules import preview
from combat.rules.dry_run import Trial
from combat.rules.events import HaltCause
from combat.rules.orders import Orders
from combat.rules.state import Fight
from combat.views.advice import assumptions
from combat.views.messages.base import HexName, Message, Offer
from combat.views.messages.fight import hex_names
from combat.views.places import hex_words
from combat.views.previews import foreseen
from combat.views.reader import Look
from combat.words import capital


class Walk(Struct, frozen=True):
    """`raw` is the damage from the ground, and `short` why the walk ends before its goal.

    `hexes` include the step that follows a shove.
    """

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
    """What a set of orders does if nobody else moves.

    `doubts` is what may make it go otherwise, and `fails` the slots that would come to nothing.
    """

    walk: Walk
    target: str
    covers: list[HexName]
    shove: Shove | None
    doubts: list[Literal["slip", "roll", "style", "knock-out", "unseen"]] = []
    fails: list[Literal["action", "tactic"]] = []


def _course(trial: Trial) -> Course:
    course, action = trial.course, trial.orders.action
    target, path = trial.fight.fighters.get(action.who) if action else None, course.path
    hazards = hex_names(at for at, _ in path.crosses)
    shoves = (
        Shove(hex_name(push.origin), hex_name(push.to), push.stopped_by, push.falls)
        for push in course.pushes
        if target and push.target == target.id
    )
    return Course(
        walk=Walk(hex_names(path.hexes), path.cost, trial.points, hazards, path.raw, path.short),
        target=target.name if target else "",
        covers=hex_names(sorted({at for area in course.areas.values() for at in area.hexes})),
        shove=next(shoves, None),
        doubts=[doubt.cause for doubt in trial.doubts],
        fails=list(course.failures),
    )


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

    `others` are further orders that concern the hex that was asked about. `assumes` is what the
    `odds` take for granted.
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
    assumes: list[str] = []


def choices_at(fight: Fight, who: str, at: Hex) -> list[Offer]:
    """The orders that a click on a hex may mean, the likeliest first."""
    me, other, name = fight.fighters[who], fight.occupant(at), hex_name(at)
    if other is me:
        return [Offer("Stand still", "move stand")]
    if other:
        whom, stances = handle(other), fight.book.stances.values()
        toward = Offer("Close in", f"move toward {whom}")
        if other.side == me.side:
            guards = (each for each in stances if each.protects)
            return [toward, *(Offer(each.name, f"tactic {each.word} {whom}") for each in guards)]
        attack = f"action attack {whom}"
        return [
            Offer("Attack", attack),
            *(
                Offer(f"Attack and {each.name.lower()}", f"{attack}, tactic {each.word}")
                for each in stances
                if each.shoves and not each.takes_ally
            ),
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


def _odds(fight: Fight, who: str, orders: Orders, target: str) -> tuple[list[Odds], list[str]]:
    """And what they assume."""
    foe = next((each for each in fight.enemies(fight.fighters[who]) if each.name == target), None)
    if foe is None:
        return [], []
    odds = chances.odds(fight, who, orders, foe.id)
    cases = [
        Odds(case.choice, [round(p, 3) for p in case.dealt], [round(p, 3) for p in case.taken])
        for case in odds.cases
    ]
    return cases, assumptions(fight, odds)


class Plan(Message, frozen=True):
    """The orders as they stand, each hex within reach with its cost, and a set attack's odds."""

    gmcp = "Combat.Plan"
    round: int
    reach: dict[HexName, int]
    course: Course
    odds: list[Odds]
    assumes: list[str] = []


def plan_of(look: Look, who: str) -> Plan:
    fight, orders = look.fight, look.orders
    reach = {hex_name(at): cost for at, cost in preview.sure_reach(fight, who, orders).items()}
    course = _course(Trial(fight, who, orders))
    odds, assumes = _odds(fight, who, orders, course.target if orders.action else "")
    return Plan(fight.round, reach, course, odds, assumes)


def _foreseen(look: Look, orders: Orders, slots: tuple[str, ...]) -> str:
    """What the text view says on confirming these slots, without the slots' own words."""
    wanted = [slot for slot in ("action", "move", "tactic", "options") if slot in slots]
    tails = foreseen(structs.replace(look, orders=orders), wanted, look.orders).values()
    wasted = cautions(look.fight, look.reader.who or "", orders).values() if wanted else ()
    return " ".join(filter(None, [*(capital(tail.lstrip(",. ")) for tail in tails), *wasted]))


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
    trial = Trial(fight, who, parsed.orders)
    course, ranges = _course(trial), []
    for enemy in trial.end.enemies(trial.me):
        aim = preview.aim(trial.end, who, enemy.id, shooting=parsed.orders.shooting)
        ranges.append(Range(enemy.name, aim.distance, aim.status, aim.cover))
    values = described(fight, parsed.orders)
    title = ", ".join(values[slot] for slot in dict.fromkeys(parsed.slots) if values[slot])
    ranges.sort(key=lambda each: each.distance)
    target = course.target if "action" in parsed.slots else ""
    odds, assumes = _odds(fight, who, parsed.orders, target)
    says = _foreseen(look, parsed.orders, parsed.slots)
    return structs.replace(
        asked, title=title, says=says, course=course, ranges=ranges, odds=odds, assumes=assumes
    )


class Place(Message, frozen=True):
    """One hex, in the spoken view's words."""

    gmcp = "Combat.Hex"
    hex: HexName
    says: str


def place_of(look: Look, at: Hex) -> Place:
    spoken = structs.replace(look, reader=structs.replace(look.reader, spoken=True))
    return Place(hex_name(at), hex_words(spoken, at))
