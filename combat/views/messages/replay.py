"""Rounds that are past, in the messages that a live fight is sent in."""

from msgspec import Struct

from combat.rules.events import Transcript
from combat.rules.secrecy import in_hindsight, witnessed
from combat.rules.state import Fight
from combat.views.messages.base import Message
from combat.views.messages.fight import FightState, Map, explained_map, state_of
from combat.views.messages.rounds import Events, events_of
from combat.views.reader import Look, Reader


class ReplayRound(Struct, frozen=True):
    """`map` is the place, among the replay's, of the one that it began on."""

    map: int
    before: FightState
    after: FightState
    told: Events


class Replay(Struct, frozen=True):
    maps: list[Map]
    last_map: int
    rounds: list[ReplayRound]


class Past(Message, frozen=True):
    """The latest rounds of the fight that you are in or watching, as you saw them at the time."""

    gmcp = "Combat.Past"
    fight: int
    maps: list[Map]
    rounds: list[ReplayRound]


def hindsight(transcript: Transcript, who: str | None, *, after: bool) -> Look:
    """The fight as a round began or ended, as one who looks back on it may know it."""
    recalled = in_hindsight(transcript, who)
    return _look(recalled.after if after else recalled.before, who)


def _look(fight: Fight, who: str | None) -> Look:
    return Look(Reader(who if who in fight.fighters else None, colour=False), fight)


def _replay(known: list[Transcript], who: str | None) -> Replay:
    changes: list[Fight] = []

    def number(fight: Fight) -> int:
        if not changes or changes[-1].field != fight.field:
            changes.append(fight)
        return len(changes) - 1

    rounds = []
    for transcript in known:
        before, after = _look(transcript.before, who), _look(transcript.after, who)
        told = events_of(transcript, before.reader.who)
        rounds.append(
            ReplayRound(number(transcript.before), state_of(before), state_of(after), told)
        )
    last = number(known[-1].after) if known else 0
    return Replay([explained_map(fight) for fight in changes], last, rounds)


def replay_of(transcripts: list[Transcript], who: str | None) -> Replay:
    """Of a fight that is over."""
    return _replay([in_hindsight(whole, who) for whole in transcripts], who)


def past_of(fight: int, transcripts: list[Transcript], who: str | None) -> Past:
    """Of one that goes on. A latecomer sees the rounds before them as an onlooker did."""
    seen = [witnessed(each, who if who in each.before.fighters else None) for each in transcripts]
    replay = _replay(seen, who)
    return Past(fight, replay.maps, replay.rounds)
