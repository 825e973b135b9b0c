"""The costly part of telling: secrecy, and the views. A worker imports this, so it is pure."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec import structs

from combat.live.sight import seen_by
from combat.live.workers.parcels import share
from combat.minds.memory import Memory, informed
from combat.rules.events import Declared, Event, Told, Transcript
from combat.rules.state import Fight
from combat.rulesets import rules_of
from combat.views import markup
from combat.views.messages.base import Message
from combat.views.messages.fight import FightState
from combat.views.messages.ground import explained_map
from combat.views.messages.messenger import Seat, messenger_of
from combat.views.presenter import presenter_of
from combat.views.reader import Look, Reader


class Encoded(NamedTuple):
    """A message as JSON, which comes back from a worker at less cost than its many parts."""

    gmcp: str
    json: str


def encoded(message: Message) -> Encoded:
    return Encoded(message.gmcp, msgspec.json.encode(message).decode())


def answer_to(work: Callable[[], Message]) -> Encoded:
    return encoded(work())


def witnesses(whole: Transcript) -> Callable[[str | None], Transcript]:
    """`witnessed` for many. All of a side see the same, unless one has studied an enemy.

    It is not for one who arrived in that round. A trigger may have had words for one alone.
    """
    spoken_to = {event.who for event in whole.events if isinstance(event, Told)}
    transcripts: dict[object, Transcript] = {}

    def seen(who: str | None) -> Transcript:
        states = (whole.before.fighters[who], whole.after.fighters[who]) if who else ()
        key = (
            who
            if who in spoken_to
            else tuple((each.side, each.studied, each.found) for each in states)
        )
        if key not in transcripts:
            transcripts[key] = rules_of(whole.before).witnessed(whole, who)
        return transcripts[key]

    return seen


def without_flavor(transcript: Transcript, fighters: frozenset[str]) -> Transcript:
    """A round with those fighters' own words left out."""
    if not fighters:
        return transcript
    events = [
        structs.replace(event, orders=structs.replace(event.orders, flavor=""))
        if isinstance(event, Declared) and event.who in fighters
        else event
        for event in transcript.events
    ]
    return structs.replace(transcript, events=events)


class Story:
    """One round or step, for any number of readers. What they have in common is done once."""

    def __init__(self, whole: Transcript) -> None:
        self.whole = whole
        self._seen: Callable[[str | None], Transcript] | None = None
        self._said: dict[object, str] = {}
        self._onlookers_events: dict[object, Encoded] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Story, (share(self.whole),)

    def _as_known(self, who: str | None, ignored: frozenset[str], directs: bool) -> Transcript:
        self._seen = self._seen or witnesses(self.whole)
        return without_flavor(self.whole if directs and not who else self._seen(who), ignored)

    def text(self, reader: Reader, ignored: frozenset[str], directs: bool) -> str:
        if (key := (reader, ignored, directs)) not in self._said:
            known = self._as_known(reader.who, ignored, directs)
            self._said[key] = presenter_of(known.after).tell(known, reader)
        return self._said[key]

    def line(self, reader: Reader, hint: str) -> str:
        """For a bystander."""
        if reader not in self._said:
            known = self._as_known(None, frozenset(), directs=False)
            self._said[reader] = presenter_of(known.after).in_a_line(known, reader)
        return self._said[reader] and markup.told(reader, [self._said[reader] + hint])

    def events(self, who: str | None, ignored: frozenset[str], directs: bool) -> Encoded:
        """Only an onlooker's is kept, since each may be of a megabyte."""
        if (key := (ignored, directs)) in self._onlookers_events and not who:
            return self._onlookers_events[key]
        known = self._as_known(who, ignored, directs)
        events = encoded(messenger_of(known.before).events(known, who))
        return events if who else self._onlookers_events.setdefault(key, events)


def interlude(
    before: Fight, after: Fight, events: Sequence[Event], reader: Reader, stakes: bool
) -> str:
    return presenter_of(after).between_rounds(before, after, events, reader, stakes=stakes)


class Viewing(NamedTuple):
    """A `Look`, before what its reader may not know has been struck out. Calling it does that."""

    whole: Look
    memory: Memory | None
    sees_all: bool

    def __call__(self) -> Look:
        whole = self.whole
        if self.sees_all:
            return whole
        fight = informed(seen_by(whole.fight, whole.reader.who), self.memory)
        habits = {who: each for who, each in whole.habits.items() if who in fight.fighters}
        done = whole.done.intersection(fight.fighters)
        return structs.replace(whole, fight=fight, done=done, habits=habits)


def viewed(view: Callable[[Look], str], viewing: Viewing, lead: str = "") -> str:
    text = view(viewing())
    return f"{lead}\n{text}".strip() if lead else text


def opening(look: Look) -> str:
    return presenter_of(look.fight).opening(look)


def what_next(steps: Sequence[Transcript], before: Fight | None, still: bool, look: Look) -> str:
    events = [event for step in steps for event in step.events]
    return presenter_of(look.fight).what_next(look, still=still, story=events, before=before)


def ground(known: Fight) -> Encoded:
    return encoded(explained_map(known))


class Gauges(NamedTuple):
    """How a fight stands, for one client."""

    state: FightState
    orders: Message | None


def gauges(viewing: Viewing, number: int, seat: Seat | None) -> Gauges:
    look = viewing()
    messenger = messenger_of(look.fight)
    return Gauges(messenger.state(look, number), seat and messenger.orders(look, seat))


def as_pictured(viewing: Viewing, reader: Reader) -> Viewing:
    """Without what a picture does not show."""
    look = viewing.whole
    look = structs.replace(look, reader=reader, done=look.done & {reader.who}, seconds_left=None)
    return viewing._replace(whole=look)


def picture(viewing: Viewing, seat: Seat, rows: int) -> Encoded:
    look = viewing()
    return encoded(messenger_of(look.fight).picture(look, seat, rows))
