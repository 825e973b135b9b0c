"""How a round is told: as prose, as speech and as arithmetic, from one witnessed transcript.

`digest` gathers the events into what is worth a sentence; `prose` and `speech` each put those into
their own words.
"""

from combat.rules.events import Transcript
from combat.views.reader import Reader
from combat.views.story.cues import ending
from combat.views.story.dice_log import arithmetic
from combat.views.story.prose import written
from combat.views.story.speech import Speaker

__all__ = ["arithmetic", "ending", "tell"]


def tell(transcript: Transcript, reader: Reader) -> str:
    """A whole round, but for the fight's ending. An onlooker gets the story with no numbers."""
    return Speaker(transcript, reader).text() if reader.spoken else written(transcript, reader)
