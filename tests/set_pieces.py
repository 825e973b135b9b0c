"""Seeded random fights with objectives, allies, things, bosses, guards and a changing field."""

from contextlib import suppress
from functools import cache
from random import Random
from typing import NamedTuple, get_args

from msgspec import structs

from combat.board.grid import distance, neighbours, within
from combat.board.terrain import DISTRACT, Terrain
from combat.rules.book import Repertoire
from combat.rules.dice import Dice
from combat.rules.events import Transcript
from combat.rules.ground import safe_hexes
from combat.rules.guards import behind, guards_of
from combat.rules.interludes import Interlude, extended, with_purpose
from combat.rules.legality import is_legal
from combat.rules.orders import Action, Move, Orders, Tactic
from combat.rules.placement import NoRoom, enlist
from combat.rules.purpose import Objective, ObjectiveKind, Purpose
from combat.rules.round import resolve
from combat.rules.secrecy import whole_transcript
from combat.rules.state import Fight, Fighter, Phase
from combat.rules.watch import Alarm, Route, Watch
from tests.support import BOOK, NAMES, random_field, random_fighter, random_orders

PARTY, FOES = "red", "blue"
GROUND = ("fire", "shallow_water", "long_fall", Terrain.CHASM, Terrain.WALL, Terrain.OPEN)


class Played(NamedTuple):
    dice: Dice
    orders: dict[str, Orders]
    round: Transcript  # what `resolve` gave
    whole: Transcript  # and what triggers did after it


def _safe(fight):
    return list(fight.field.outline.hexes(safe_hexes(fight.book, fight.field)))


def _arts(rng, book):
    style = book.styles[rng.choice(sorted(book.styles))]
    return Repertoire(traits=style.traits, abilities=style.abilities[:3], forms=style.forms[:2])


def _boss(rng, book, foe):
    phases = (Phase(5, "Wrath", "The air grows cold.", _arts(rng, book), qi=3), Phase(2))
    return structs.replace(
        foe, origin="boss", style="", styles=(), own=_arts(rng, book), hp=6, max_hp=7, phases=phases
    )


def _guard(rng, fight, foe):
    ways = [at - foe.at for at in neighbours(foe.at)]
    if rng.random() < 0.5:
        looks = tuple(rng.sample(ways, rng.randint(1, 2)))
        return structs.replace(foe, watch=Watch(looks[0], looks), route=Route((foe.at,)))
    route = Route((foe.at, *rng.sample(_safe(fight), 2)), leg=1)
    wary = {"alert": "suspicious", "lead": foe.at, "patience": 1} if rng.random() < 0.3 else {}
    return structs.replace(foe, watch=Watch(rng.choice(ways), **wary), route=route)


def _objective(rng, fight, kind):
    safe = _safe(fight)
    hexes = tuple(rng.sample(safe, 2))
    first = fight.fighters["id1"].at
    near = tuple(sorted(safe, key=lambda at: distance(at, first))[1:4])
    scenery = tuple(at for at in fight.field.hexes if fight.field.kind(at) == Terrain.CRATE)[:1]
    platform = {at for each in fight.standing for at in within(each.at, rng.choice((0, 0, 1)))}
    fields = {
        "hold": {"hexes": (first, *near), "rounds": rng.randint(1, 4)},
        "survive": {"rounds": rng.randint(2, 5)},
        "protect": {"who": "miller", "label": "Miller"},
        "bar": {"hexes": hexes},
        "escort": {"who": "cart", "label": "Cart", "hexes": hexes},
        "reach": {"hexes": near, "everyone": rng.random() < 0.5},
        "fell": {"who": "boss", "label": "Bo"} if fight.fighters["id2"].phases else {},
        "break": {"hexes": scenery} if scenery else {"who": "bell", "label": "Bell"},
        "oust": {"hexes": tuple(sorted(filter(fight.field.has_footing, platform)))},
    }[kind]
    limit = rng.choice((0, 0, 0, 3))
    return Objective(kind, id=kind, name=rng.choice(("", "", "Do it")), within=limit, **fields)


def _extras(objectives):
    """Those whom the objectives are about."""
    extras = {
        "miller": Fighter("miller", "Miller", PARTY, 0, hp=3, mind="protector", part="ally"),
        "cart": Fighter("cart", "Cart", PARTY, 0, hp=2, qi=0, pronoun="it", part="thing"),
        "bell": Fighter("bell", "Bell", FOES, 0, hp=1, qi=0, pronoun="it", part="thing"),
    }
    wanted = (each.who for each in objectives if each.who in extras)
    return [structs.replace(extras[who], origin=who) for who in wanted]


def _with_objectives(rng, fight):
    kinds = rng.sample(get_args(ObjectiveKind), rng.choice((0, 1, 1, 2, 3)))
    objectives = [_objective(rng, fight, kind) for kind in kinds]
    if len(objectives) > 1:
        changes = rng.choice(({}, {"enough": True}, {"after": kinds[0], "state": "waiting"}))
        objectives[-1] = structs.replace(objectives[-1], **changes)
    for extra in _extras(objectives):
        fight = enlist(fight, extra)
    objectives = [
        structs.replace(each, hexes=tuple(sorted({*each.hexes, *(f.at for f in fight.standing)})))
        if each.kind == "oust"
        else each
        for each in objectives
    ]
    return with_purpose(fight, Purpose(PARTY, FOES, tuple(objectives))) if objectives else fight


def random_piece(seed, book=BOOK):
    """A party (`id1`, `id3` and so on) against NPCs. Every third is a stealth fight."""
    rng = Random(f"piece {seed}")
    safe = []
    while len(safe) < 12:
        fight = Fight(random_field(rng, rng.randint(4, 10), rng.randint(4, 9), 0.2), {}, book)
        safe = _safe(fight)
    ids = [f"id{number}" for number in range(1, rng.randint(2, 6) + 1)]
    fight = structs.replace(fight, stealth=seed % 3 == 0, lesson=rng.random() < 0.1)
    for index, at in enumerate(rng.sample(safe, len(ids))):
        fighter = random_fighter(rng, book, index + 1, (PARTY, FOES)[index % 2], at, ids)
        if fighter.side == FOES:
            fighter = structs.replace(fighter, mind="brute", origin="foe")
            if index == 1 and rng.random() < 0.4:
                fighter = _boss(rng, book, fighter)
            if fight.stealth:
                fighter = _guard(rng, fight, fighter)
        fight = fight.with_fighter(fighter)
    if fight.stealth:
        field = structs.replace(fight.field, light=rng.choice(("bright", "dim", "dark", "dark")))
        fight = structs.replace(fight, field=field, alarm=Alarm(limit=rng.choice((0, 0, 3))))
    return _with_objectives(rng, fight)


def _orders(fight, me, rng):
    """Often those that the piece is about, which chance alone would seldom give."""
    shove = Orders(Action("attack"), Tactic("shove"))
    if fight.field.platform and rng.random() < 0.5 and is_legal(fight, me.id, shove):
        return shove
    guards = [guard for guard in guards_of(fight) if guard.side != me.side]
    if guards and rng.random() < 0.85:
        guard = rng.choice(guards)
        creep = Move("to", at=rng.choice(behind(guard.at, guard.watch)))
        toss = Tactic(DISTRACT, at=rng.choice(list(within(me.at, 3))))
        pounce = Orders(Action("attack", who=guard.id), move=creep)
        orders = rng.choice((pounce, Orders(tactic=toss), Orders(), Orders(), Orders()))
        if is_legal(fight, me.id, orders):
            return orders
    return random_orders(fight, me.id, rng)


def _meddle(interlude, rng):
    """One of the things that a trigger can do."""
    fight = interlude.fight
    who, hexes = rng.choice(fight.standing).id, rng.sample(fight.field.hexes, 3)
    foe = Fighter("", rng.choice(NAMES), FOES, 0, mind="brute", origin="foe", style="Ox")
    if fight.stealth:
        foe = structs.replace(foe, watch=Watch(neighbours(0)[0]))
    underfoot = [*hexes, fight.fighters[who].at]
    acts = (
        lambda: interlude.tell("A gong sounds."),
        lambda: interlude.tell("You alone hear a whisper.", who),
        lambda: interlude.harm(who, rng.randint(1, 4)),
        lambda: interlude.heal(who, 2),
        lambda: interlude.remove(who),
        lambda: interlude.reshape(dict.fromkeys(underfoot, rng.choice(GROUND))),
        lambda: interlude.foretell_ground(underfoot, rng.choice(GROUND), ""),
        lambda: interlude.foretell_ground(underfoot, rng.choice(GROUND), "The floor groans."),
        lambda: interlude.foretell_arrival([(foe, hexes[0]), (foe, None)], "Boots ring outside."),
        lambda: interlude.bring([(foe, hexes[0])]),
    )
    with suppress(NoRoom):
        if rng.random() < 0.02:
            interlude.end(rng.choice(("", PARTY, FOES)))
        elif rng.random() < 0.05 and not fight.field.platform:
            interlude.set_objectives(Purpose(PARTY, FOES, (Objective("survive", rounds=2),)))
        else:
            rng.choice(acts)()


def piece_rounds(seed, rounds=6, fight=None):
    """Each round of a random set piece, until it ends."""
    fight, rng = fight or random_piece(seed), Random(f"piece orders {seed}")
    for _ in range(rounds):
        orders = {each.id: _orders(fight, each, rng) for each in fight.standing}
        dice = Dice(str(seed), fight.round)
        after, events = resolve(fight, orders, dice)
        transcript, interlude = whole_transcript(fight, after, events), Interlude(after)
        while interlude.fight.standing and rng.random() < 0.4:
            _meddle(interlude, rng)
        fight = interlude.fight
        yield Played(dice, orders, transcript, extended(transcript, fight, interlude.events))
        if fight.outcome:
            return


@cache
def played_pieces(seeds):
    """Every round of the first `seeds` random set pieces."""
    return [each for seed in range(seeds) for each in piece_rounds(seed)]
