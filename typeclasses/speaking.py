"""Speech that comes by a command that is not ours, such as a contrib's `say`.

Whatever the command, and whichever `at_pre_say` comes first among the mixins, Evennia's custom is
to send each hearer, and the speaker too, a text of the type `say` or `pose` from the speaker. Our
own commands name no sender in the speaker's copy, and send the signals themselves.
"""

import re
from functools import partial
from typing import Any

from evennia.utils.ansi import strip_ansi

from combat.live import clock, signals
from combat.live.mixins import Typeclass
from combat.live.telling.ignores import ignored_by
from combat.words import plain
from world.signals import posed, said

_SIGNALS = {"say": said, "pose": posed}


class Speaker(Typeclass):
    def at_msg_send(self, text: Any = None, to_obj: Any = None, **kwargs: Any) -> None:
        super().at_msg_send(text=text, to_obj=to_obj, **kwargs)
        if to_obj is self and (signal := _SIGNALS.get(_type_of(text))):
            words = plain(strip_ansi(text[0]))
            if signal is said and (quoted := re.search('"(.*)"', words)):
                words = quoted[1]
            # Once everybody has heard it.
            clock.after(object(), 0, partial(signals.send, signal, character=self, text=words))

    def at_msg_receive(self, text: Any = None, from_obj: Any = None, **kwargs: Any) -> bool:
        is_speech = _type_of(text) in ("say", "pose", "whisper")
        if is_speech and isinstance(from_obj, Speaker) and from_obj.id in ignored_by(self.id):
            return False
        return bool(super().at_msg_receive(text=text, from_obj=from_obj, **kwargs))


def _type_of(text: object) -> str:
    match text:
        case (_, {"type": str(kind)}):
            return kind
    return ""
