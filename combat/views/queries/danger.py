"""Questions about what could happen this round: blows, shoves, walks and lines of sight."""

from msgspec import structs

from combat.menu.finding import find_place
from combat.rules import preview
from combat.rules.grid import Hex, distance, hex_name, lines, neighbours
from combat.rules.legality import IllegalOrder
from combat.rules.orders import Action, Orders, Tactic
from combat.rules.scenery import blast_area
from combat.rules.sight import in_sight, obstacle
from combat.rules.state import Fight, Fighter
from combat.rules.terrain import BLOCKS_SHOTS, HARMFUL, Terrain
from combat.rules.traits import condition_with, weapon_of
from combat.views import people, standing
from combat.views.ink import told
from combat.views.places import capital, direction, fate, hex_words, named, sentence, whereabouts
from combat.views.previews import walk_words
from combat.views.queries.asking import fighting
from combat.views.reader import Look
from combat.words import listed, plain

_MOST_THREATS = 8

# An enemy may be reckless, so their reach is judged as if they were.
_WALKING = Orders(Action("wait"), reckless=True)
_LEAPING = structs.replace(_WALKING, tactic=Tactic("lightness"))


def _lands(fight: Fight, enemy: Fighter, me: Fighter, shooting: bool, places: list[Hex]) -> bool:
    reach = fight.book.range(weapon_of(fight.book, enemy, shooting))
    return any(
        preview.aim(fight, enemy.id, me.id, shooting=shooting, at=at).status == "in range"
        for at in places
        if distance(at, me.at) <= reach
    )


def _threat(fight: Fight, enemy: Fighter, me: Fighter, walks: list[Hex]) -> tuple[int, str] | None:
    """How pressing an enemy is, 0 being the most, and in what way."""
    bow = weapon_of(fight.book, enemy, shooting=True)
    shoots = bow.kind != "melee"
    if _lands(fight, enemy, me, False, [enemy.at]):
        return 0, "can strike you now"
    if shoots and _lands(fight, enemy, me, True, [enemy.at]):
        return 1, f"can shoot you now, with {plain(bow.name)}"
    if _lands(fight, enemy, me, False, walks):
        return 2, "can reach you this round"
    if shoots and _lands(fight, enemy, me, True, walks):
        return 3, f"can move and shoot you, with {plain(bow.name)}"
    leaps = list(preview.reachable(fight, enemy.id, _LEAPING))
    if _lands(fight, enemy, me, False, leaps) or (shoots and _lands(fight, enemy, me, True, leaps)):
        return 4, "can reach you only with Qi Lightness"
    return None


def _shoves(look: Look, me: Fighter, walks: dict[str, list[Hex]]) -> list[str]:
    fight, found = look.fight, []
    for side in filter(fight.field.has_footing, neighbours(me.at)):
        landing = preview.landing(fight, side, me.id)
        harmful = not landing.stopped_by and fight.field.kind(landing.at) in HARMFUL
        if (harmful or landing.falls) and not obstacle(fight.field, side, me.at, 1):
            able = [fight.fighters[who] for who, places in walks.items() if side in places]
            there = fight.occupant(side)
            who = listed([people.name_of(look, enemy) for enemy in able[:3]]) or "No enemy"
            threat = f"{who} can get there."
            if there in able:
                threat = f"{people.name_of(look, there)} is there now."
            lead = f"A shove from {hex_name(side)}, to your {direction(me.at, side)},"
            found.append((not able, f"{lead} {fate(fight, landing)}. {threat}"))
    return [line for _, line in sorted(found)] or ["No shove would put you into a hazard."]


def _smouldering(look: Look, at: Hex) -> list[str]:
    field = look.fight.field
    kegs = [
        keg
        for keg, kind in sorted(field.terrain.items())
        if kind is Terrain.MUNITIONS and at in blast_area(field, keg)
    ]
    found = [f"You are within the blast of the munitions at {named(kegs)}."] * bool(kegs)
    if field.kind(at) is Terrain.OIL and Terrain.FIRE in map(field.kind, neighbours(at)):
        found.insert(0, "The oil under you catches fire at this round's end.")
    return found


def threats(look: Look, args: str) -> str:
    me, lead = fighting(look), []
    if args.strip() and (at := find_place(look.fight, me, args)) != me.at:
        if look.fight.occupant(at) or not look.fight.field.has_footing(at):
            raise IllegalOrder(f"You could not stand there. {hex_words(look, at)}")
        me, lead = structs.replace(me, at=at), [f"If you stood at {hex_name(at)}:"]
        look = structs.replace(look, fight=look.fight.with_fighter(me))
    fight = look.fight
    enemies = [
        enemy
        for enemy in people.by_nearness(look, fight.enemies(me))
        if not condition_with(fight.book, enemy, "helpless")
    ]
    walks = {enemy.id: list(preview.reachable(fight, enemy.id, _WALKING)) for enemy in enemies}
    ranked = [(t, enemy) for enemy in enemies if (t := _threat(fight, enemy, me, walks[enemy.id]))]
    ranked.sort(key=lambda pair: pair[0][0])
    found = [
        sentence(people.label(look, enemy), whereabouts(me.at, enemy.at), how)
        for (_, how), enemy in ranked[:_MOST_THREATS]
    ] or ["No enemy that you see can reach or shoot you this round."]
    if len(ranked) > _MOST_THREATS:
        found.append(f"So can {len(ranked) - _MOST_THREATS} more.")
    ground = standing.peril(look) + _smouldering(look, me.at)
    return told(look.reader, lead + ground + found + _shoves(look, me, walks))


def path(look: Look, args: str) -> str:
    me = fighting(look)
    to = find_place(look.fight, me, args)
    walk = preview.path_to(look.fight, me.id, look.orders, to)
    return told(look.reader, [hex_words(look, to), walk_words(look, walk, to)])


def sight(look: Look, args: str) -> str:
    me, fight, field = fighting(look), look.fight, look.fight.field
    at = find_place(fight, me, args)
    other = fight.occupant(at)
    if at == me.at:
        return "That is where you stand."
    name = people.label(look, other) if other else capital(field.kind(at).word)
    if field.is_clear(me.at, at, BLOCKS_SHOTS):
        verdict = "The line is clear."
    else:
        between = (me.at + offset for line in lines(at - me.at) for offset in line)
        block = next(h for h in between if field.kind(h) in BLOCKS_SHOTS)
        stopped = "Shots are" if in_sight(field, me.at, at) else "Sight and shots are"
        verdict = f"{stopped} blocked by the {field.kind(block).word} at {hex_name(block)}."
    found = [f"{sentence(name, whereabouts(me.at, at))} {verdict}"]
    if other and other.side != me.side:
        for shooting in (False, True)[: 1 + bool(me.ranged)]:
            aim = preview.aim(fight, me.id, other.id, shooting=shooting)
            weapon = plain(weapon_of(fight.book, me, shooting).name)
            found.append(sentence(f"With {weapon}: {aim.status}", "in cover" * aim.cover))
    return told(look.reader, found)
