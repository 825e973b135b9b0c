"""`combat sneak`: where the reader can go unnoticed. Every walk is tried out in the engine."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from combat.board.grid import Hex, distance, hex_name, neighbours
from combat.board.terrain import OPENED
from combat.orders.finding import find_place
from combat.rules.alarm import shouters
from combat.rules.dry_run import STILL, Trial
from combat.rules.events import Noticed
from combat.rules.ground import ground_of
from combat.rules.guards import guards_of, watched
from combat.rules.loaded_dice import LoadedDice, tireless
from combat.rules.objectives import subjects
from combat.rules.orders import Move, Orders
from combat.rules.preview import reachable
from combat.rules.round import resolve
from combat.rules.state import Fight
from combat.views.markup import told
from combat.views.notice import LURES, notice_of
from combat.views.places import goal_hexes, named, nearest_first, whereabouts
from combat.views.queries.guards import no_guards
from combat.views.reader import Look
from combat.views.stealth_words import alarm_clock, guards_against, noticing
from combat.words import counted, fold

_MOST_NAMED = 5
_MOST_WEIGHED = 6  # hexes for which the next round is tried out too


def _quiet_walks(fight: Fight, who: str, orders: Orders) -> Iterator[tuple[Hex, Fight]]:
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


def _next_round(after: Fight, who: str) -> str:
    """Whether the reader could `wait` there, has to `go` on, or is `caught` whatever they do."""
    if after.outcome or not after.stealth:
        return "over"
    first = next(_quiet_walks(after, who, STILL), None)
    return "caught" if first is None else "wait" if first[0] == after.fighters[who].at else "go"


def _best(look: Look, quiet: dict[Hex, Fight], ranked: list[Hex], goal: str) -> list[str]:
    me = look.fighting()
    then = {at: _next_round(quiet[at], me.id) for at in ranked[:_MOST_WEIGHED]}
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
    quiet = dict(_quiet_walks(fight, me.id, look.orders))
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
        lines += [
            f"The way on is through the {fight.kind_word(at)}: 'tactic open {hex_name(at)}'."
            for at in neighbours(me.at)
            if fight.field.kind(at) in OPENED and at in gaps and gaps[at] < gaps[me.at]
        ]
    lines.append(f"If you stay you are {'un' if me.at in quiet else ''}noticed.")
    if others := [at for at in ranked if at != me.at]:
        places = named(others, len(others) if is_whole else _MOST_NAMED)
        lines.append(f"You can reach {counted(len(others), 'hex', 'hexes')} unnoticed: {places}.")
    return told(look.reader, lines)
