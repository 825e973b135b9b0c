"""A round's events with causes before effects, where the engine has them the other way round."""

from itertools import groupby

from msgspec import structs

from combat.rules import events as ev

# What can bring somebody into view, or take them out of it.
_SHIFTS = (ev.Stepped, ev.Pushed, ev.Reshaped)
_BLOWS = (ev.Struck, ev.Redirected)


def _names(event: ev.Event, who: str) -> bool:
    return who in (event.who, getattr(event, "target", ""), getattr(event, "by", ""))


def _after_shifts(segment: list[ev.Event]) -> list[ev.Event]:
    """A segment's sightings head it, though they come of its steps, its doors and its smoke."""
    count = 0
    while count < len(segment) and isinstance(segment[count], ev.Sighted | ev.Vanished):
        count += 1
    rest = segment[count:]
    shifted = max((i + 1 for i, each in enumerate(rest) if isinstance(each, _SHIFTS)), default=0)
    places = []
    for sighting in segment[:count]:
        named = (i for i, each in enumerate(rest) if _names(each, sighting.who))
        first = next(named, shifted) if isinstance(sighting, ev.Sighted) else shifted
        places.append((min(first, shifted), sighting))
    return [event for _, event in sorted([*places, *enumerate(rest)], key=lambda each: each[0])]


def _first_felt(used: ev.Used, earlier: list[ev.Event], *, is_friendly: bool) -> int:
    """Where among the `earlier` events to tell of an ability that has been at work all along."""
    parties = (used.who, used.target)
    start = 0
    for index, event in enumerate(earlier):
        is_sighting = isinstance(event, ev.Sighted) and event.who in parties
        if is_sighting or not event.segment:
            start = index + 1
    if is_friendly:
        return start
    for index, event in enumerate(earlier[start:], start):
        if isinstance(event, _BLOWS) and _names(event, used.who):
            return index
    return len(earlier)


def in_causal_order(transcript: ev.Transcript) -> list[ev.Event]:
    events: list[ev.Event] = []
    sides = {who: role.side for who, role in transcript.cast.items()}
    for _, segment in groupby(transcript.events, lambda event: event.segment):
        for event in _after_shifts(list(segment)):
            index = len(events)
            if isinstance(event, ev.Used) and event.lasting and event.who in sides:
                is_friendly = sides.get(event.target) == sides[event.who] and not event.area
                index = _first_felt(event, events, is_friendly=is_friendly)
            if index < len(events):
                event = structs.replace(event, segment=events[index - 1].segment if index else 0)
            events.insert(index, event)
    return events
