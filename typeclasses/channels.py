"""The channel that `chat` speaks on, and how any channel's lines read."""

from collections import deque
from collections.abc import Sequence
from typing import Any

from evennia import DefaultChannel

from combat.words import plain

REMEMBERED = 10


def line_on(channel: DefaultChannel, message: str, senders: Sequence[Any]) -> str:
    names = ", ".join(plain(each.key) for each in (channel, *senders))
    return f"|020{names}:|n {message}"


def speaker_among(senders: Sequence[Any]) -> Any:
    """The character who speaks. A sender may be an account, an object, or nobody."""
    return getattr(senders[0], "character", senders[0]) if senders else None


class PublicChannel(DefaultChannel):
    @property
    def recent(self) -> deque[tuple[int, str]]:
        """Each line, with its speaker's id."""
        lines: deque[tuple[int, str]] = self.ndb.recent or deque(maxlen=REMEMBERED)
        self.ndb.recent = lines
        return lines

    def at_post_msg(self, message: str, senders: Sequence[Any] = (), **_: Any) -> None:
        """In place of Evennia's log file: what players say is not stored."""
        speaker = speaker_among(senders)
        self.recent.append((speaker.id if speaker else 0, line_on(self, message, senders)))
