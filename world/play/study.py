"""Watching someone to learn their styles (R4)."""

from contextlib import suppress

from combat.live import randomness, store
from combat.live.errors import NotStored, Refused
from combat.live.telling.readers import tell
from world import runtime
from world.play.availability import must_be_awake, name_of
from world.play.npcs import is_npc
from world.protocols import Character, room_of
from world.runtime.zone_objects import npc_spec


def begin(student: Character, subject: Character) -> None:
    must_be_awake(student)
    student.db.studies = subject.id
    tell(student, f"You watch {name_of(subject)} closely. Each gesture may betray a style.")


def stop(student: Character) -> None:
    if not student.db.studies:
        raise Refused("You are studying nobody. 'study NAME' begins.")
    del student.db.studies
    tell(student, "You stop studying.")


def _styles(subject: Character) -> tuple[str, ...]:
    if not is_npc(subject):
        return subject.sheet.styles
    spec = npc_spec(subject)
    return tuple(filter(None, dict.fromkeys((spec.style, *spec.teaches))))


def _glimpse(student: Character, subject: Character) -> None:
    name, styles = name_of(subject), _styles(subject)
    if not styles:
        tell(student, f"You see no trained style in how {name} moves.")
        return
    glimpses = student.sheet.glimpses
    seen = glimpses.get(name, ())
    dice = randomness.between_fights("study", student.id)
    style = dice.choice([each for each in styles if each not in seen] or styles)
    if style not in seen:
        store.update(student.id, glimpses={**glimpses, name: (*seen, style)})
    tell(student, f"You catch a glimpse of the {style} style in how {name} moves.")


def emoted(subject: Character) -> None:
    numbers = runtime.rulebook().numbers
    for student in room_of(subject).characters:
        if not student.sessions.count() or student.db.studies != subject.id:
            continue
        dice = randomness.between_fights("study", student.id)
        if dice.random() < numbers.glimpse:
            with suppress(NotStored):
                _glimpse(student, subject)
        if dice.random() < numbers.glimpse_noticed:
            tell(subject, f"You notice {name_of(student)} studying you.")
            tell(student, f"{name_of(subject)} notices that you are watching.")
