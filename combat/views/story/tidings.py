"""What a round changed about the fight itself. Each has a fixed form, and none is ever left out."""

from itertools import groupby
from typing import NamedTuple

from combat.board.grid import Hex, column_row
from combat.rules import events as ev
from combat.rules.omens import gives_way
from combat.rules.state import Fight
from combat.views.objective_words import progress, title
from combat.views.story.voice import Voice, stopped
from combat.words import abridged, capital, listed, plain

_MOST_NAMED = 3
_ALARMS: dict[ev.AlarmCause, str] = {
    "shout": "a guard shouts for help",
    "crash": "the crash is heard",
    "escape": "a guard has got away",
    "late": "time has run out",
}


class Tiding(NamedTuple):
    text: str
    colour: str
    is_urgent: bool = False  # a listener hears it with their own outcome


def _runs(voice: Voice, hexes: tuple[Hex, ...]) -> str:
    """Every hex, with a stretch of a column as `C3 to C7`."""
    ordered = sorted(hexes, key=column_row)
    places = ((*column_row(at), at) for at in ordered)
    parts = []
    for _, run in groupby(enumerate(places), lambda each: (each[1][0], each[1][1] - each[0])):
        names = [voice.hex(at) for _, (_, _, at) in run]
        parts += [f"{names[0]} to {names[-1]}"] if len(names) > 2 else names
    return listed(parts)


def _foretold(event: ev.Foretold, after: Fight, voice: Voice) -> Tiding:
    reader, here = voice.reader, voice.here
    what = abridged([plain(name) for name in event.names], _MOST_NAMED, "others")
    if event.terrain:
        falls = gives_way(after.book, event.terrain)
        what = "the ground gives way" if falls else plain(after.book.word(event.terrain))
    is_terse = reader.spoken and reader.detail != "full"
    where = voice.where(event.hexes) if is_terse else _runs(voice, event.hexes)
    if here in event.hexes:
        return Tiding(f"Coming to your hex next round: {what}, at {where}.", "enemy", True)
    clear = "" if here is None else " Not your hex."
    return Tiding(f"Coming next round: {what}, at {where}.{clear}", "warning")


def _progressed(event: ev.Progressed, after: Fight, spoken: bool) -> Tiding | None:
    now, was = event.objective, event.was
    if now.state == "waiting" or (after.outcome and after.outcome.objective == now):
        return None  # it is told as it opens, or by the ending
    name = title(after, now, spoken=spoken)
    if not now.is_open:
        colour = "good" if now.state == "met" else "enemy"
        return Tiding(stopped(f"Objective {now.state}: {name}"), colour, True)
    if after.outcome:
        return None
    standing = stopped(", ".join(filter(None, (name, progress(after, now, spoken=spoken)))))
    if was is None or not was.is_open:
        return Tiding(f"New objective: {standing}", "title", True)
    if now.done < was.done:
        return Tiding(f"Objective set back: {standing}", "enemy")
    return Tiding(f"Objective advanced: {standing}", "good")


def _tiding(event: ev.Event, after: Fight, voice: Voice) -> Tiding | None:
    match event:
        case ev.Foretold() if not after.outcome:
            return _foretold(event, after, voice)
        case ev.Progressed():
            return _progressed(event, after, voice.reader.spoken)
        case ev.PhaseBegan():
            parts = (capital(voice.name(event.who)), f"phase {event.number}", plain(event.name))
            return Tiding(stopped(f"New phase: {', '.join(filter(None, parts))}"), "warning", True)
        case ev.AlarmRaised():
            return Tiding(f"The alarm is raised: {_ALARMS[event.cause]}.", "enemy", True)
    return None


def tidings(transcript: ev.Transcript, voice: Voice) -> list[Tiding]:
    found = (_tiding(event, transcript.after, voice) for event in transcript.events)
    return [each for each in found if each]
