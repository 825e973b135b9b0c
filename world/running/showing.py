"""A builder's text, and a room, as a player reads or hears them."""

from typing import Any

from combat.live.readers import Character, find
from combat.live.windows import fitted
from combat.words import counted, listed, plain
from world.life.sight import can_see
from world.life.standing import doing


def prose(text: str) -> str:
    """Text of any number of lines, which stays text."""
    return "\n".join(plain(line) for line in text.strip().split("\n"))


def narrate(hearer: Character | int, text: str) -> None:
    character = find(hearer) if isinstance(hearer, int) else hearer
    for session in character.sessions.all() if character else ():
        session.msg(text=fitted(prose(text), session))


def listens(looker: Any) -> bool:
    return any(session.protocol_flags.get("SCREENREADER") for session in looker.sessions.all())


def room_view(room: Any, looker: Any) -> str:
    def seen(kind: str) -> list[Any]:
        return list(room.filter_visible(room.contents_get(content_type=kind), looker))

    spoken = listens(looker)
    name = room.get_display_name(looker)
    number = room.get_extra_display_name_info(looker)
    exits = [_noted(way.get_display_name(looker), _door(way), spoken) for way in seen("exit")]
    people = [
        _noted(person.get_display_name(looker), doing(person), spoken)
        for person in seen("character")
    ]
    if not all(can_see(looker, each) for each in room.contents_get(content_type="character")):
        people.append("fighters whom you cannot make out")
    things = [thing.get_display_name(looker) for thing in seen("object")]
    rule = {"safe": "safe ground", "consent": "fights by consent"}.get(room.rule, "")
    rule *= not room.is_apart  # where the fights come to the party
    description = room.get_display_desc(looker)
    if spoken:
        # Who is here may be a threat, so that comes before the scenery.
        lines = [
            f"{_noted(name, rule, spoken)}.",
            *(f"Here: {person}." for person in people),
            description,
            f"{counted(len(exits), 'exit')}: {'; '.join(exits)}." if exits else "No exits.",
            things and f"You see {listed(things)}.",
        ]
    else:
        lines = [
            _noted(f"|c{name}{number}|n", rule, spoken),
            description,
            f"|wExits:|n {', '.join(exits) or 'none'}",
            people and f"|wHere:|n {', '.join(people)}",
            things and f"|wYou see:|n {listed(things)}",
        ]
    return fitted("\n".join(str(line) for line in lines if line), *looker.sessions.all())


def _noted(name: str, note: str, spoken: bool) -> str:
    return name if not note else f"{name}, {note}" if spoken else f"{name} ({note})"


def _door(way: Any) -> str:
    state = getattr(way, "door_state", None)
    return f"{state} door" if state else ""
