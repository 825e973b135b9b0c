"""How things stand after a round, for a listener: only what is not as it was."""

from combat.board.grid import distance
from combat.orders.compass import direction
from combat.rules.events import Transcript
from combat.rules.state import Fight, Fighter
from combat.views.places import hexes
from combat.views.pronunciation import say_hp
from combat.views.story.digest import Digest
from combat.views.story.voice import Voice
from combat.words import capital

_ENEMIES = {"brief": 2, "normal": 3, "full": 8}  # the nearest, whose places are said
_PLACINGS = ("push", "leap", "sighted")


def foes_of(fight: Fight, who: str) -> list[Fighter]:
    """Those in sight, the nearest first."""
    me = fight.fighters[who]
    foes = (foe for foe in fight.enemies(me) if not foe.is_thing)
    return sorted(foes, key=lambda foe: (distance(me.at, foe.at), foe.number))


def to_place(transcript: Transcript, voice: Voice, me: Fighter) -> list[Fighter]:
    """The nearest enemies who no longer lie as they did from the listener; in full, all of them."""
    before, detail = transcript.before.fighters, voice.reader.detail

    def has_shifted(foe: Fighter) -> bool:
        if foe.id not in before:
            return True
        was, stood = before[foe.id].at, before[me.id].at
        # Face to face, the steps are left, right, back and in, whichever way the two are turned.
        is_face_to_face = distance(stood, was) == distance(me.at, foe.at) == 1
        return was - stood != foe.at - me.at and (foe.is_unalarmed or not is_face_to_face)

    nearest = foes_of(transcript.after, me.id)[: _ENEMIES[detail]]
    return [foe for foe in nearest if detail == "full" or has_shifted(foe)]


def _hex_is_known(digest: Digest, other: Fighter) -> bool:
    """They have not left it, or the story has just put them there."""
    was = digest.transcript.before.fighters.get(other.id)
    own = (deed for deed in digest.history[other.id] if deed.kind in _PLACINGS)
    said = [deed.values["at"] for deed in own if other.id == (deed.b or deed.a)]
    return bool(was and was.at == other.at) or said[-1:] == [other.at]


def place_and_hp(digest: Digest, voice: Voice, other: Fighter, *, place: bool, health: bool) -> str:
    """`Bo, 2 hexes north at E3, HP 5 of 6.`"""
    parts = [capital(voice.name(other.id))]
    if place and voice.here is not None:
        is_known = voice.reader.detail == "normal" and _hex_is_known(digest, other)
        way = f"{hexes(distance(voice.here, other.at))} {direction(voice.here, other.at)}"
        parts.append(way if is_known else f"{way} at {voice.hex(other.at)}")
        if other.watch and other.is_unalarmed:
            parts += ["suspicious"] * (other.watch.alert == "suspicious")
            parts.append(f"facing {direction(other.at, other.at + other.watch.facing)}")
    if health:
        parts.append(say_hp(other.hp, other.max_hp, digest.transcript.before.spar))
    return voice.as_it_is(f"{', '.join(parts)}.", other.id)
