"""Characters as readers: finding them, and sending each of their sessions its own view."""

from collections.abc import Callable
from typing import Any

from evennia import ObjectDB

from combat.live.store import sheet_of
from combat.views.reader import Reader

# Evennia's typeclasses reach the type checker as Any; these names say which is meant.
type Character = Any
type Room = Any
type Session = Any


def find(object_id: int) -> Any:
    """The character or room, or None if it has been deleted."""
    return ObjectDB.get_cached_instance(object_id) or ObjectDB.objects.filter(id=object_id).first()


def reader_for(character: Character, session: Session, who: str | None = None) -> Reader:
    sheet, flags = sheet_of(character.id), session.protocol_flags if session else {}
    spoken = bool(flags.get("SCREENREADER"))
    return Reader(
        who=who,
        spoken=spoken,
        detail=sheet.detail,
        width=flags.get("SCREENWIDTH", {}).get(0) or 80,
        ascii=sheet.plain_map or flags.get("ENCODING", "utf-8").lower() not in ("utf-8", "utf8"),
        colour=not spoken,
        links=bool(flags.get("MXP")) and not spoken,
    )


def show(
    character: Character | None,
    render: Callable[[Reader], str],
    who: str | None = None,
    kind: str = "",
) -> None:
    """`kind` lets the webclient tell a round's story from the menu that it draws for itself."""
    for session in character.sessions.all() if character else ():
        if text := render(reader_for(character, session, who)):
            session.msg(text=(text, {"type": kind}) if kind else text)


def tell(character: Character | int | None, text: str) -> None:
    """A line that reads the same to everybody. Any user's text in it must be `plain` already."""
    character = find(character) if isinstance(character, int) else character
    for session in character.sessions.all() if character else ():
        session.msg(text=text)
