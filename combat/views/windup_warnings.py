"""Wind-ups that have been announced: whose, what they do, and how to get out."""

from collections.abc import Collection

from msgspec import structs

from combat.board.grid import distance
from combat.orders.intents import marking
from combat.orders.menu_hub import whose
from combat.orders.phrases import STEP_NAMES
from combat.rules.book import Ability
from combat.rules.dry_run import STILL, Trial
from combat.rules.effects import Channel, Harm, Inflict, Lay, Push
from combat.rules.foe_steps import open_steps
from combat.rules.legality import is_legal
from combat.rules.orders import Action, Move, Orders, Tactic
from combat.rules.state import Fight, Fighter
from combat.rules.targets import faced
from combat.views.coming import all_clear, announced, clear_walk, harms
from combat.views.markup import paint
from combat.views.places import coming_to, named, nearest_first
from combat.views.reader import Look
from combat.words import abridged, capital, listed, plain

_MOST_TOLD = 3


def _does(fight: Fight, ability: Ability) -> str:
    parts = []
    for effect in ability.effects:
        match effect:
            case Harm(on="target"):
                parts.append(f"{effect.raw} damage")
            case Push(on="target"):
                parts.append("a push" if effect.hexes > 0 else "a pull")
            case Inflict(on="target"):
                parts.append(f"leaves you {plain(effect.condition)}")
            case Channel(on="target") if effect.dice < 0:
                parts.append("drains qi")
            case Lay(on="target"):
                parts.append(f"spreads {fight.book.word(effect.terrain)}")
    return listed(parts) or plain(ability.about).rstrip(".")


def _gets_out(fight: Fight, me: Fighter, move: Move) -> bool:
    orders = structs.replace(STILL, move=move)
    if not is_legal(fight, me.id, orders):
        return False
    course = Trial(fight, me.id, orders).course
    return not course.under and not any(harms(fight, e) for e in coming_to(fight, course.path.end))


def _way_out(look: Look, me: Fighter) -> str:
    fight = look.fight
    foe = faced(fight, me, look.orders, set(fight.fighters))
    steps = [
        STEP_NAMES[step].lower()
        for step in (open_steps(fight, me, foe) if foe else ())
        if foe and _gets_out(fight, me, Move(step, who=foe.id))
    ]
    if steps:
        return f"To get out, {listed(steps, 'or')}."
    if to := clear_walk(fight, me):
        return f"No single step gets you out, but 'move {to}' does."
    return "No safe walk gets you out."


def _spoiler(fight: Fight, me: Fighter, user: Fighter) -> str:
    for stance in fight.book.stances.values():
        orders = Orders(Action("attack", who=user.id), Tactic(stance.key))
        able = stance.shoves and is_legal(fight, me.id, orders)
        if able and user.id in Trial(fight, me.id, orders).course.spoilt:
            return f"{stance.name} may spoil it."
    return ""


def warning(look: Look, user: Fighter) -> str:
    fight, me, windup = look.fight, look.me, user.windup
    assert windup
    places = named(nearest_first(look.origin, windup.hexes)) or "no hex"
    if me and user.id == me.id:
        under = [plain(each.name) for each in fight.standing if each.at in windup.hexes]
        there = f"{abridged(under, _MOST_TOLD) or 'Nobody'} {'are' if under[1:] else 'is'} there"
        return f"Your {plain(windup.ability.name)} falls on {places} if you keep your hex. {there}."
    does = _does(fight, windup.ability)
    if me is None or look.origin not in windup.hexes:
        clear = all_clear(look)
        return f"{capital(whose(user))} falls on {places} this round{does and ': '}{does}.{clear}"
    lead = f"{capital(whose(user))} falls on you this round{does and ': '}{does}."
    advice = (_way_out(look, me), _spoiler(fight, me, user))
    return " ".join([paint(look.reader, lead, "warning"), *filter(None, advice)])


def _reminder(look: Look, user: Fighter) -> str:
    """By ear, after the story of the round in which it was wound up."""
    fight, me, windup = look.fight, look.fighting(), user.windup
    assert windup
    name = plain(windup.ability.name)
    if user.id == me.id:
        is_aimed = any(each.at in windup.hexes for each in fight.enemies(me))
        return f"Stay to land {name}." if is_aimed else f"No enemy is under your {name}."
    if me.at not in windup.hexes:
        places = named(nearest_first(me.at, windup.hexes), _MOST_TOLD) or "no hex"
        return f"{capital(whose(user))} falls on {places}, not on you."
    if marking(fight, me.at)[1:] or coming_to(fight, me.at):
        return warning(look, user)
    advice = (_way_out(look, me), _spoiler(fight, me, user))
    return " ".join(filter(None, [f"If you stay: {_does(fight, windup.ability)}.", *advice]))


def warnings(look: Look, *, heard: bool = False, wound_up: Collection[str] = ()) -> list[str]:
    """With all else that is announced. What falls on the reader is first, then the nearest.

    A listener may just have `heard` what is coming, and of those who have `wound_up`.
    """
    origin = look.origin
    users = sorted(
        (each for each in look.fight.standing if each.windup),
        key=lambda each: (
            not (each.windup and origin in each.windup.hexes),
            0 if origin is None else distance(origin, each.at),
        ),
    )
    lines = [
        (_reminder if user.id in wound_up else warning)(look, user) for user in users[:_MOST_TOLD]
    ]
    if more := users[_MOST_TOLD:]:
        lines.append(f"Also winding up: {abridged([plain(e.name) for e in more], _MOST_TOLD)}.")
    underfoot, elsewhere = announced(look, heard=heard)
    return [*underfoot, *lines, *elsewhere]
