"""Evennia's command parser, with one more step towards plain text."""

from typing import Any

from evennia.commands import cmdparser

# It formats what is said and posed as a template, in which a brace can ask for a gigabyte.
FORMATS_ITS_INPUT = "evennia.contrib.rpg.rpsystem."
_LOOKALIKES = str.maketrans("{}", "\uff5b\uff5d")


def parse(*args: Any, **kwargs: Any) -> list[tuple[Any, ...]]:
    matches = []
    for name, text, command, *rest in cmdparser.cmdparser(*args, **kwargs):
        if any(kind.__module__.startswith(FORMATS_ITS_INPUT) for kind in type(command).__mro__):
            text = text.translate(_LOOKALIKES)
        matches.append((name, text, command, *rest))
    return matches
