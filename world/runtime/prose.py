"""A builder's text, as a player is told it."""

from combat.live.telling.wrapping import fitted
from combat.words import plain
from world.protocols import Character


def prose(text: str) -> str:
    """Text of any number of lines, which stays text."""
    return "\n".join(plain(line) for line in text.strip().split("\n"))


def narrate(hearer: Character, text: str) -> None:
    for session in hearer.sessions.all():
        hearer.msg(fitted(prose(text), session), session=session)
