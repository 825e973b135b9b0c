"""Hexes in plain words: where one is, what is on it, and what that does."""

from collections.abc import Iterable

from combat.board.field import Field
from combat.board.grid import Hex, distance, hex_name
from combat.board.terrain import BREAKABLE, CLIMBS, DIFFICULT, HAZARDS, Terrain
from combat.orders.compass import direction
from combat.rules.course import Push
from combat.rules.numbers import Numbers
from combat.rules.state import Fight
from combat.views.markup import voiced
from combat.views.reader import Look
from combat.words import counted, listed, plain

T = Terrain

MOST_NAMED = 6

_UPON = {
    **{kind: f"in {kind.word}" for kind in (T.COVER, T.FIRE, T.MUD, T.SHALLOW_WATER, T.SMOKE)},
    **{kind: f"in a {kind.word}" for kind in (T.PUDDLE, T.POISON_CLOUD, T.DOORWAY)},
    **{
        kind: f"in an {kind.word}" for kind in (T.ICE_ZONE, T.OPEN_WINDOW, T.OPEN_DOOR, T.OPEN_GATE)
    },
    **{kind: f"on a {kind.word}" for kind in (T.FROZEN, T.PRESSURE, T.RAMP, T.LADDER)},
    T.LONG_FALL: "at the brink of a long fall",
    T.LAMP: "by a lamp",
}


def hexes(number: int) -> str:
    return counted(number, "hex", "hexes")


def sentence(*parts: str) -> str:
    return ", ".join(part for part in parts if part) + "."


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def whereabouts(origin: Hex | None, at: Hex) -> str:
    """Relative, then absolute: `3 hexes northeast at F4`."""
    if origin is None:
        return f"at {hex_name(at)}"
    if origin == at:
        return f"here at {hex_name(at)}"
    return f"{hexes(distance(origin, at))} {direction(origin, at)} at {hex_name(at)}"


def nearest_first(origin: Hex | None, places: Iterable[Hex]) -> list[Hex]:
    return sorted(places, key=lambda at: (0 if origin is None else distance(origin, at), at))


def named(places: list[Hex], most: int = MOST_NAMED) -> str:
    names = [hex_name(at) for at in places]
    if len(names) > most + 1:
        names[most:] = [f"{len(names) - most} more"]
    return listed(names)


def level(height: int) -> str:
    return f"level {height}" if height >= 0 else f"level minus {-height}"


def rise(difference: int) -> str:
    if not difference:
        return ""
    return f"{counted(abs(difference), 'level')} {'above' if difference > 0 else 'below'} you"


def ground(field: Field, at: Hex) -> str:
    """The builder's word for a hex, with what it counts as: `old pine (cover)`."""
    label, word = plain(field.labels.get(at, "")), field.kind(at).word
    return f"{label} ({word})" if label and label != word else word


def upon(kind: Terrain) -> str:
    """`in fire`, `on oil`, `on a frozen patch`."""
    return _UPON.get(kind) or f"on {kind.word}"


def exits_at(field: Field, at: Hex) -> list[str]:
    return [plain(name) for name, there in sorted(field.exits.items()) if there == at]


def _harm(kind: Terrain, n: Numbers, below: bool) -> str:
    at_end = "at the round's end"
    return {
        T.FIRE: f"{n.fire} damage to enter and again {at_end}",
        T.FIRE_HAZARD: f"{n.fire_hazard} damage to enter and again {at_end}",
        T.OIL: "you slip and stop, and fire spreads over it",
        T.SHARP: f"{n.sharp} damage to enter, and slows you",
        T.PUDDLE: f"{n.puddle_slip:.0%} chance to slip, and puts out burning",
        T.FROZEN: f"{n.frozen_slip:.0%} chance to slip",
        T.LONG_FALL: f"{n.long_fall} damage if you are shoved onto it or while on it"
        + ", and you drop out of the fight" * below,
        T.OPEN_WINDOW: f"each attacker deals {n.window_exposure} more to you there",
        T.POISON_CLOUD: f"{n.poison_cloud} damage and poison {at_end}",
        T.ICE_ZONE: f"{n.ice_zone} damage {at_end}, and slows you",
        T.PRESSURE: "sets off a trap when stepped on",
    }[kind]


_DOES = {
    T.WALL: "blocks the way and sight",
    T.LOW_WALL: "blocks the way, but shots cross it",
    T.CHASM: "cannot be walked, but shots and leaps cross it",
    T.DOOR: "blocks the way and sight until opened",
    T.GATE: "blocks the way and sight until opened",
    T.OPEN_DOOR: "can be shut",
    T.OPEN_GATE: "can be shut",
    T.WINDOW: "blocks the way and blows until smashed",
    T.LAMP: "lights the hexes round it",
    T.SMOKE: "blocks sight and shots",
    **dict.fromkeys(BREAKABLE, "blocks the way until broken"),
    **dict.fromkeys(DIFFICULT, "costs 2 to enter"),
    **dict.fromkeys(CLIMBS, "lets you climb any height"),
}


def effect(fight: Fight, kind: Terrain) -> str:
    """What a kind of terrain does, with this fight's numbers; empty if nothing."""
    numbers = fight.book.numbers
    if kind in HAZARDS:
        return _harm(kind, numbers, fight.has_drop)
    if kind is T.COVER:
        return f"each attacker who is not adjacent deals {numbers.cover} less"
    if kind is T.MUNITIONS:
        near, mid, far = numbers.blast
        return f"if set off, {near}, {mid} or {far} damage at 1, 2 or 3 hexes"
    return _DOES.get(kind, "")


def features(fight: Fight, at: Hex) -> list[str]:
    """All that is so of a hex, whoever stands there."""
    field = fight.field
    parts = [ground(field, at)]
    if lingering := fight.lingering.get(at):
        parts[0] += f" for {counted(lingering.rounds, 'more round')}"
    if field.height(at):
        parts.append(level(field.height(at)))
    if field.light != "bright":
        parts.append("lit" if at in field.lit else field.light)
    return parts + [f"exit {name}" for name in exits_at(field, at)]


def hex_words(look: Look, at: Hex) -> str:
    """One hex in one line, as the cursor says it: `C5, 2 hexes north: Bandit, fire, level 1.`"""
    origin, there = look.origin, look.fight.occupant(at)
    lead = hex_name(at)
    if origin is not None and origin != at:
        lead += f", {hexes(distance(origin, at))} {direction(origin, at)}"
    who = ""
    if there and look.me:
        kin = "ally" if there.side == look.me.side else "enemy"
        who = "you" if there.id == look.me.id else f"{kin} {plain(there.name)}"
    elif there:
        who = plain(there.name)
    words = f"{lead}: {sentence(who, *features(look.fight, at))}"
    return voiced(words) if look.reader.spoken else words


def fate(fight: Fight, push: Push) -> str:
    """How a shove turns out, to follow `A shove`: `ends in fire at C5`."""
    field, at = fight.field, push.to
    if push.falls:
        return f"ends in a long fall at {hex_name(at)}, for {fight.book.numbers.long_fall} damage"
    if push.stopped_by:
        cause = {
            "wall": "is stopped by what stands behind",
            "edge": "is stopped by the map's edge",
            "rise": "is stopped by higher ground",
            "occupied": "is stopped by another fighter",
            "steadfast": "cannot budge one so steady",
            "clash": "fails against another shove",
        }
        return cause[push.stopped_by]
    return f"ends {upon(field.kind(at))} at {hex_name(at)}"
