"""`combat sneak`: where the reader can go unnoticed."""

from collections.abc import Sequence

from msgspec import structs

from combat.board.grid import Hex, distance, hex_name, neighbours
from combat.board.terrain import OPENED
from combat.orders.finding import find_place
from combat.rules.alarm import shouters
from combat.rules.dry_run import Trial
from combat.rules.ground import ground_of
from combat.rules.guards import guards_of, watched
from combat.rules.objectives import subjects
from combat.rules.state import Fight
from combat.views.markup import told
from combat.views.notice import notice_of
from combat.views.places import goal_hexes, named, nearest_first, whereabouts
from combat.views.queries.guards import no_guards
from combat.views.quiet_walks import outlook_after, quiet_walks
from combat.views.reader import Look
from combat.views.stealth_words import alarm_clock, guards_against, noticing
from combat.words import counted, fold

_MOST_NAMED = 5
_MOST_WEIGHED = 6  # hexes for which the next round is tried out too
_STUCK = "No quiet walk gets nearer now. Wait, or draw a guard off with 'tactic distract HEX'."


def _goals(fight: Fight) -> list[Hex]:
    for each in sorted(fight.open_objectives(), key=lambda each: not each.is_needed):
        about = subjects(fight, each) if each.kind in ("fell", "break", "escort") else []
        if places := [one.at for one in about if one.is_fighting] or list(goal_hexes(each)):
            return places
    return []


def _from_posts(fight: Fight) -> tuple[set[Hex], set[Hex]]:
    """The hexes that sentries watch in some round, and those that they watch in every round."""
    sometimes: set[Hex] = set()
    always: set[Hex] = set()
    for guard in guards_of(fight):
        watch, route = guard.watch, guard.route
        if watch and watch.alert == "unaware" and (route is None or route.hexes == (guard.at,)):
            turns = (structs.replace(watch, facing=way) for way in watch.looks or [watch.facing])
            views = [set(watched(fight, structs.replace(guard, watch=each))) for each in turns]
            sometimes.update(*views)
            always |= set.intersection(*views)
    return sometimes, always


def _gaps(fight: Fight, start: Hex, goals: Sequence[Hex]) -> dict[Hex, int]:
    """How far each hex is from the goals: through doors, and round sentries if a way leads so."""
    field, outline = fight.field, fight.field.outline
    doors = {at: OPENED[kind] for at, kind in field.terrain.items() if kind in OPENED}
    for shunned in (*map(outline.mask, _from_posts(fight)), 0):
        ground = ground_of(fight.book, field.changed(doors))
        ground.free = ground.free & ~shunned | outline.mask([start, *goals])
        rings = enumerate(ground.inward(outline.mask(goals)))
        gaps = {at: gap for gap, ring in rings for at in outline.hexes(ring)}
        if start in gaps:
            return gaps
    return {at: min(distance(at, goal) for goal in goals) for at in field.hexes}


def _best(look: Look, quiet: dict[Hex, Fight], ranked: list[Hex], goal: str) -> list[str]:
    me = look.fighting()
    then = {at: outlook_after(quiet[at], me.id) for at in ranked[:_MOST_WEIGHED]}
    best = next((at for at in then if then[at] != "caught"), ranked[0])
    order = "move stand" if best == me.at else f"move {hex_name(best)}"
    outlook = {
        "over": "",
        "wait": " You could wait there next round.",
        "go": " You would have to move on next round.",
        "caught": " But any walk from there next round would be noticed.",
    }[then[best]]
    lines = [f"Nearest {goal} unnoticed: {whereabouts(me.at, best)}, by '{order}'.{outlook}"]
    if traps := ranked[: ranked.index(best)]:
        lines.append(f"From {named(traps)}, though nearer, you would be noticed next round.")
    return lines


def sneak(look: Look, args: str) -> str:
    fight, me = look.fight, look.fighting()
    if not guards_against(fight, me):
        return no_guards(fight)
    is_whole = fold(args) == "all"
    aimed = [find_place(fight, me, args)] if args.strip() and not is_whole else []
    quiet = dict(quiet_walks(fight, me.id, look.orders))
    if not quiet:
        return told(look.reader, ["You would be noticed wherever you went, and if you stayed."])
    ranked = nearest_first(me.at, quiet)
    lines = [f"A guard is alarmed already. {alarm_clock(fight)}"] if shouters(fight) else []
    noticed = notice_of(Trial(fight, me.id, look.orders).events, me.id).noticed
    lines += noticing(look, tuple(each for each in noticed if each.clue == "body"))
    if goals := aimed or _goals(fight):
        gaps = _gaps(fight, me.at, goals)
        ranked.sort(key=lambda at: gaps.get(at, len(fight.field.hexes)))
        lines += _best(look, quiet, ranked, hex_name(aimed[0]) if aimed else "the objective")
        doors = [
            f"The way on is through the {fight.kind_word(at)}: 'tactic open {hex_name(at)}'."
            for at in neighbours(me.at)
            if fight.field.kind(at) in OPENED and at in gaps and gaps[at] < gaps[me.at]
        ]
        is_stuck = me.at in quiet and gaps.get(ranked[0]) == gaps[me.at] > 1
        lines += doors or ([_STUCK] if is_stuck else [])
    lines.append(f"If you stay you are {'un' if me.at in quiet else ''}noticed.")
    if others := [at for at in ranked if at != me.at]:
        places = named(others, len(others) if is_whole else _MOST_NAMED)
        lines.append(f"You can reach {counted(len(others), 'hex', 'hexes')} unnoticed: {places}.")
    return told(look.reader, lines)
