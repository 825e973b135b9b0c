"""A whole fight for the replay page, in the messages that a live fight is sent in."""

from msgspec import Struct

from combat.rules.events import Transcript
from combat.rules.secrecy import in_hindsight
from combat.rules.state import Fight
from combat.views.messages.fight import FightState, Map, explained_map, state_of
from combat.views.messages.rounds import Events, events_of
from combat.views.reader import Look, Reader


class ReplayRound(Struct, frozen=True):
    map: int  # which of the maps it began on
    before: FightState
    after: FightState
    told: Events


class Replay(Struct, frozen=True):
    maps: list[Map]
    last_map: int
    rounds: list[ReplayRound]


def hindsight(transcript: Transcript, who: str | None, *, after: bool) -> Look:
    """The fight as a round began or ended, as one who looks back on it may know it."""
    recalled = in_hindsight(transcript, who)
    return _look(recalled.after if after else recalled.before, who)


def _look(fight: Fight, who: str | None) -> Look:
    return Look(Reader(who if who in fight.fighters else None, colour=False), fight)


def replay_of(transcripts: list[Transcript], who: str | None) -> Replay:
    changes: list[Fight] = []

    def number(fight: Fight) -> int:
        if not changes or changes[-1].field != fight.field:
            changes.append(fight)
        return len(changes) - 1

    rounds = []
    for whole in transcripts:
        transcript = in_hindsight(whole, who)
        before, after = _look(transcript.before, who), _look(transcript.after, who)
        told = events_of(transcript, before.reader.who)
        rounds.append(
            ReplayRound(number(transcript.before), state_of(before), state_of(after), told)
        )
    last = number(transcripts[-1].after)
    return Replay([explained_map(fight) for fight in changes], last, rounds)
