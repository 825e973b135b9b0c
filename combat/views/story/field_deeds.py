"""What triggers, phases and a changing field add to a round, as deeds."""

from combat.board.terrain import DIFFICULT, Terrain
from combat.rules import events as ev
from combat.rules.omens import gives_way
from combat.rules.state import Fight
from combat.views.story.deeds import FINAL, GRAVE, SURE, Deed
from combat.views.story.exchanges import is_capped, loss
from combat.words import plain


def _told(event: ev.BaseEvent, text: str, to: str = "") -> list[Deed]:
    """A builder's words, one deed to each of their lines."""
    lines = filter(None, map(plain, text.splitlines()))
    return [Deed(event.segment, "told", SURE, "", to, {"text": line}) for line in lines]


def _shifted(event: ev.Reshaped, fight: Fight) -> Deed:
    key, book = "scene.shift", fight.book
    if gives_way(book, event.now):
        key += ".drop"
    elif event.now == Terrain.OPEN:
        key += ".footing" if gives_way(book, event.was) else ".clear"
    elif event.now in book.harmful or event.now in (*DIFFICULT, Terrain.SMOKE):
        key += ".cover"
    return Deed(event.segment, key, SURE, "", "", {"thing": book.word(event.now)}, hexes=[event.at])


def field_deeds(event: ev.Event, transcript: ev.Transcript) -> list[Deed]:
    segment, who = event.segment, event.who
    match event:
        case ev.Told():
            return _told(event, event.text, who)
        case ev.Foretold() if not transcript.after.outcome:
            return _told(event, event.warning)
        case ev.PhaseBegan():
            return _told(event, event.text) or [Deed(segment, "phase", FINAL, who)]
        case ev.Reckoned() if is_capped(event):
            return [Deed(segment, "capped", GRAVE, who)]
        case ev.Reshaped():
            return [_shifted(event, transcript.before)]
        case ev.Arrived():
            return [Deed(segment, "arrive", SURE, who, group=[who], hexes=[event.at])]
        case ev.Wounded() if event.lost:
            verb, amount = loss(event.lost, transcript.before.spar)
            values: dict[str, str | int] = {"verb": verb, "amount": amount}
            return [Deed(segment, "wound", SURE, who, values=values, group=[who])]
        case ev.Removed():
            return [Deed(segment, "gone.removed", FINAL, who)]
        case ev.Ousted():
            return [Deed(segment, "gone.ousted", FINAL, who, values={"at": event.at})]
    return []
