"""Sending JSON messages, and what each session has been sent."""

from dataclasses import dataclass, field
from functools import partial

from msgspec import Raw

from combat.board.field import Field
from combat.live.protocols import Character, Session
from combat.live.telling import backlog, messages
from combat.live.telling.wording import Encoded
from combat.views.messages.base import Message


@dataclass
class Fed:
    """What one session has been sent."""

    bout: int = 0
    ground: Field | None = None
    pictured: object = None  # what the last picture was drawn from
    last: dict[str, object] = field(default_factory=dict)


def fed_to(session: Session) -> Fed:
    fed: Fed | None = vars(session).get("_fed")  # `ndb` is slow to read.
    return fed or forget_all(session)


def forget_all(session: Session) -> Fed:
    fed = vars(session)["_fed"] = Fed()
    return fed


def sessions_of(character: Character | None) -> list[Session]:
    sessions = character.sessions.all() if character else ()
    return [session for session in sessions if session.protocol_flags.get("OOB")]


def send(session: Session, message: Message | Encoded) -> None:
    send_as(session, message.gmcp, Raw(message.json) if isinstance(message, Encoded) else message)


def send_as(session: Session, name: str, payload: object) -> None:
    character = session.puppet.id if session.puppet else 0
    backlog.in_turn(character, partial(messages.send, session, name, payload))


def send_if_new(session: Session, message: Message | Encoded, essence: object = None) -> None:
    """`essence` is what to compare, where that is not the whole message."""
    last, essence = fed_to(session).last, essence or message
    if last.get(message.gmcp) != essence:
        last[message.gmcp] = essence
        send(session, message)


def forget(session: Session, *kinds: type[Message]) -> None:
    """The next of each kind is sent even if it is the same as the last."""
    for kind in kinds:
        fed_to(session).last.pop(kind.gmcp, None)
