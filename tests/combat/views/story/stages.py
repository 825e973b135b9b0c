"""Small set pieces, built by hand, for the story's tests to play. Ash is the reader."""

from msgspec import structs

from combat.board.field import Field
from combat.board.grid import DIRECTIONS, parse_hex
from combat.orders.parser import parse_all
from combat.rules.dice import Dice
from combat.rules.interludes import Interlude, extended, with_purpose
from combat.rules.purpose import Purpose
from combat.rules.round import resolve
from combat.rules.secrecy import whole_transcript
from combat.rules.state import Fight, Fighter
from combat.rules.watch import Route, Watch
from tests.combat.views.story.rounds import told
from tests.support import OURS


def hexes(names):
    return tuple(map(parse_hex, names.split()))


def ours(name, at, **more):
    return Fighter(name, name, "red", parse_hex(at), origin=name.lower(), **more)


def foe(name, at, **more):
    return structs.replace(ours(name, at, mind="brute", pronoun="he", **more), side="blue")


def guard(name, at, faces, route="", **more):
    walk = Route(hexes(f"{at} {route}"), leg=1 if route else 0)
    return foe(name, at, watch=Watch(DIRECTIONS[faces]), route=walk, **more)


def stage(*fighters, objectives=(), terrain=None, labels=None, light="bright", **more):
    """The dice are fixed: a bare attack is 9. `terrain` and `labels` are as `{"C3 C4": "fire"}`."""

    def spread(table):
        return {at: what for names, what in (table or {}).items() for at in hexes(names)}

    field = Field(12, 12, terrain=spread(terrain), labels=spread(labels), light=light)
    stealth = any(each.watch for each in fighters)
    everyone = {each.id: each for each in fighters}
    fight = Fight(field, everyone, OURS, lesson=True, stealth=stealth, **more)
    return with_purpose(fight, Purpose("red", "blue", tuple(objectives)) if objectives else None)


def play(fight, then=None, **orders):
    """One round, in which those with no orders defend. `then` gets the `Interlude` after it."""
    lines = {each.id: orders.get(each.id, "action defend") for each in fight.standing}
    given = {who: parse_all(fight, who, [line]) for who, line in lines.items()}
    transcript = whole_transcript(fight, *resolve(fight, given, Dice("stage", fight.round)))
    interlude = Interlude(transcript.after)
    if then:
        then(interlude)
    return extended(transcript, interlude.fight, interlude.events)


def read(transcript, who="Ash", **how):
    return told(transcript, who, **{"width": 9999, **how})


def heard(transcript, who="Ash", **how):
    return told(transcript, who, spoken=True, **how).splitlines()
