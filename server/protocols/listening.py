"""Respelling text for a speech synthesiser, as it leaves the Server."""

from contextlib import suppress
from typing import Any

from django.db import Error
from evennia.accounts.models import AccountDB

from combat.respelling import KEEP, as_typed, respelt
from world import runtime
from world.zonefile.model import World

# The types of text that are a player's own words.
SPEECH = frozenset({"say", "pose", "whisper", "page", "party", "channel"})

# The players' names that hold a word which that world respells.
_namesakes: tuple[World | None, set[str]] = (None, set())


def note_name(name: str) -> None:
    """Of one who logs in, whose account may be new."""
    if as_typed(name) != name:
        _namesakes[1].add(name)


def _names_to_spare() -> set[str]:
    global _namesakes
    if (world := runtime.current()) is not _namesakes[0]:
        with suppress(Error):  # The text goes out even so.
            names = AccountDB.objects.values_list("username", flat=True)
            _namesakes = world, {name for name in names if as_typed(name) != name}
    return _namesakes[1]


def _for_client(text: str, is_heard: bool) -> str:
    if is_heard:
        for name in _names_to_spare():
            text = text.replace(name, as_typed(name))
        text = respelt(text)
    return text.replace(KEEP, "")


def respell(outputs: dict[str, Any], flags: dict[str, Any]) -> None:
    """Changes the text and the prompt among `outputs`. A client's data stays as it is."""
    options = outputs.get("options") or {}
    listens = flags.get("SCREENREADER") and not flags.get("BRAILLE") and not options.get("raw")
    for name in ("text", "prompt"):
        match outputs.get(name):
            case str(text):
                outputs[name] = _for_client(text, bool(listens))
            case (str(text), dict(fields)):
                is_exact = fields.get("type") in SPEECH or fields.get("secret")
                outputs[name] = (_for_client(text, bool(listens and not is_exact)), fields)
