"""Players' own words on their way to others: how much may be said, and who hears it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from django.conf import settings
from evennia.utils.ansi import strip_ansi

from combat.live import clock
from combat.live.errors import Refused
from combat.live.telling.ignores import ignores
from combat.words import duration, plain
from world.play.player_memory import state_of
from world.play.rate_limit import Allowance
from world.protocols import Character

# Seconds' worth of MAX_SPEECH_RATE that may be said at once.
FIRST_SPEECH = 60
SHORTEST = 40  # A shorter line counts as this long: it takes a line of the screen all the same.


def speak(speaker: Character, hearers: Sequence[Character], line: str, kind: str) -> None:
    """To all but the speaker and those who ignore them. Raises Refused if they say too much."""
    charge(speaker, hearers, line)
    for hearer in hearers:
        if hearer != speaker:
            hear(hearer, speaker, line, kind)


def hear(hearer: Character, speaker: Character, line: str, kind: str) -> bool:
    """Whether they did."""
    if is_heard := not ignores(hearer, speaker):
        hearer.msg((line, {"type": kind}), from_obj=speaker)
    return is_heard


@lru_cache(16)  # Each who hears a line asks.
def bare(markup: str) -> str:
    return plain(strip_ansi(markup.replace("{", "{{")))  # Or Evennia makes one brace of two.


def witness(reader: Character, writer: int, line: str) -> None:
    """For words that they have asked to read, so that a report can quote them."""
    entry, read = (writer, bare(line)), state_of(reader).read
    if entry in read:
        read.remove(entry)
    read.append(entry)


def must_fit(text: str, longest: int) -> None:
    if len(text) > longest:
        raise Refused(f"That has {len(text):,} characters. Cut it to {longest:,}.")


def charge(speaker: Character, hearers: Iterable[Character], line: str) -> None:
    if any(each != speaker and each.sessions.count() for each in hearers):
        spend(speaker, line)


def spend(speaker: Character, line: str) -> None:
    """Raises Refused if they are saying too much."""
    state, rate, now = state_of(speaker), settings.MAX_SPEECH_RATE, clock.now()
    state.speech = allowance = state.speech or Allowance(rate, rate * FIRST_SPEECH)
    if wait := allowance.wait(now):
        raise Refused(f"You are saying too much, so nobody heard that. Wait {duration(wait)}.")
    allowance.spend(max(SHORTEST, len(line)), now)
