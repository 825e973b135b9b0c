"""How a round is told: as prose, as speech and as arithmetic, from one witnessed transcript.

`digest` gathers the events, causes first, into what is worth a sentence; `prose` and `speech` each
put those into their own words. `cues`, `tolls`, `sums`, `tidings` and `verdict` are shared by both.
"""

from collections.abc import Iterable

from combat.rules.events import Event, Transcript
from combat.rules.secrecy import whole_transcript, witnessed
from combat.rules.state import Fight
from combat.views.reader import Reader
from combat.views.story.bystander import ending_in_a_line, round_in_a_line
from combat.views.story.dice_log import arithmetic
from combat.views.story.prose import written
from combat.views.story.speech import note, spoken
from combat.views.story.verdict import ending

__all__ = ["arithmetic", "between_rounds", "ending", "round_in_a_line", "ending_in_a_line", "tell"]

_ONLOOKER = Reader()


def tell(transcript: Transcript, reader: Reader) -> str:
    """A whole round, but for the fight's ending. An onlooker gets no rolls and no sums."""
    return spoken(transcript, reader) if reader.spoken else written(transcript, reader)


def between_rounds(
    before: Fight,
    after: Fight,
    events: Iterable[Event],
    reader: Reader = _ONLOOKER,
    *,
    stakes: bool = True,
) -> str:
    """What an `Interlude` did, in plain lines with no heading and no ending; it may be empty.

    It takes the whole fights, and leaves out what the reader may not know. Without `stakes`
    it leaves what is coming, and the open objectives, to a menu that follows.
    """
    who = reader.who if reader.who in before.fighters else None
    return note(
        witnessed(whole_transcript(before, after, list(events)), who), reader, stakes=stakes
    )
