"""`combat guards`: how each stands, where they go, and what they see."""

from msgspec import structs

from combat.board.grid import hex_name
from combat.orders.finding import find_fighter
from combat.orders.takedown import hexes_behind
from combat.rules.dry_run import STILL
from combat.rules.guards import guards_of, watched
from combat.rules.legality import IllegalOrder
from combat.rules.loaded_dice import LoadedDice
from combat.rules.round import resolve
from combat.rules.routines import coming_steps
from combat.rules.state import Fight, Fighter
from combat.views import people
from combat.views.markup import told
from combat.views.places import facing_word, named, nearest_first
from combat.views.reader import Look
from combat.views.stealth_words import alarm_clock
from combat.words import counted, listed, plain

_MOST_STEPS = 8
_MOST_SEEN = 12


def no_guards(fight: Fight) -> str:
    return f"No guard is on watch. {alarm_clock(fight)}".strip()


def _undisturbed(fight: Fight) -> Fight:
    """As this round would end with nobody there but the guards."""
    guards = {who: each for who, each in fight.fighters.items() if each.watch}
    alone = structs.replace(fight, fighters=guards, purpose=None, omens=())
    return resolve(alone, dict.fromkeys(guards, STILL), LoadedDice({}))[0]


def _habit(guard: Fighter) -> str:
    watch, route = guard.watch, guard.route
    assert watch
    if watch.alert == "suspicious" and watch.lead is not None:
        rounds = counted(watch.patience, "more round")
        return f"Looks into {hex_name(watch.lead)}, for {rounds}."
    if route and route.hexes[1:]:
        turns = [*route.hexes[route.leg :], *route.hexes[: route.leg]]
        return f"Route: {named(turns, _MOST_STEPS)}, and round again."
    post = f" at {hex_name(route.hexes[0])}" if route and route.hexes[0] != guard.at else ""
    if watch.looks[1:]:
        return f"Keeps a post{post}, and looks {listed([*map(facing_word, watch.looks)])} by turns."
    return f"Keeps a post{post}."


def _this_round(fight: Fight, guard: Fighter, then: Fighter) -> str:
    assert guard.watch and then.watch
    steps, way = coming_steps(fight, guard), facing_word(then.watch.facing)
    if steps:
        return f"This round: {named(steps, _MOST_STEPS)}, and then faces {way}."
    return "" if then.watch.facing == guard.watch.facing else f"Faces {way} as this round ends."


def _behind(fight: Fight, guard: Fighter, then: Fighter) -> str:
    if guard.phases:
        return "Cannot be taken down."
    now, later = (named(sorted(hexes_behind(fight, each))) or "no hex" for each in (guard, then))
    return f"Behind: {now}." if now == later else f"Behind: {now} now, and then {later}."


def _view(look: Look, guard: Fighter) -> list[str]:
    seen, lines = watched(look.fight, guard), []
    for how, verb in (("plain", "Sees plainly"), ("glimpse", "Would glimpse you at")):
        places = nearest_first(look.origin, (at for at in seen if seen[at] == how))
        lines += [f"{verb}: {named(places, _MOST_SEEN)}."] if places else []
    return lines or ["Sees no hex from there."]


def guards(look: Look, args: str) -> str:
    fight = look.fight
    everyone = people.by_nearness(look, guards_of(fight))
    if not everyone:
        return no_guards(fight)
    if args.strip():
        everyone = [named_one := find_fighter(fight, look.me, args, everyone)]
        if named_one not in guards_of(fight):
            raise IllegalOrder(f"{plain(named_one.name)} is not on watch. 'combat guards' has all.")
    after, lines = _undisturbed(fight), []
    for guard in everyone:
        parts, then = [people.glance(look, guard)], after.fighters[guard.id]
        if guard.is_unalarmed:
            parts += [_habit(guard), _this_round(fight, guard, then), _behind(fight, guard, then)]
        lines.append(" ".join(filter(None, parts)))
        if guard.is_unalarmed and args.strip():
            lines += _view(look, guard)
    return told(look.reader, [*lines, alarm_clock(fight)])
