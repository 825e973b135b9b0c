"""Finding what a player means by a name, or by the start of one."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches

from combat.rules.legality import OrderError
from combat.words import fold, listed, plain

_MOST_LISTED = 12
_MOST_QUOTED = 40


class MalformedOrder(OrderError):
    """Not in the form of any order, or naming nothing that is here."""


class AmbiguousOrder(OrderError):
    """It could mean more than one thing."""


def quoted(text: str) -> str:
    text = plain(text)
    return f"'{text[:_MOST_QUOTED]}{'...' if len(text) > _MOST_QUOTED else ''}'"


def _key(text: str) -> str:
    return fold(text.replace("-", " ").replace("_", " "))


def _some(names: list[str], joint: str) -> str:
    if len(names) > _MOST_LISTED:
        return f"{', '.join(names[:_MOST_LISTED])} {joint} {len(names) - _MOST_LISTED} more"
    return listed(names, joint)


def _starts_words(typed: list[str], words: list[str]) -> bool:
    """As `ban 2` does for `Road Bandit 2`. A number must be whole."""
    rest = iter(words)
    return all(
        any(word == part or (not part.isdigit() and word.startswith(part)) for word in rest)
        for part in typed
    )


def matches(text: str, names: Iterable[str]) -> list[str]:
    """The names that `text` fits best: exactly, else by their start, else by their words'."""
    typed = _key(text)
    keys = {name: _key(name) for name in names}
    if not typed:
        return []
    tight = typed.replace(" ", "")
    return (
        [name for name, key in keys.items() if key == typed]
        or [name for name, key in keys.items() if key.replace(" ", "") == tight]
        or [name for name, key in keys.items() if key.startswith(typed)]
        or [name for name, key in keys.items() if _starts_words(typed.split(), key.split())]
    )


def pick[T](text: str, choices: Mapping[str, T], what: str, hidden: Iterable[str] = ()) -> T:
    """The one choice that `text` names. Those in `hidden` are accepted but never suggested."""
    shown = [name for name in choices if name not in set(hidden)]
    found = matches(text, choices)
    if found and all(choices[name] == choices[found[0]] for name in found):
        return choices[found[0]]
    if found:
        raise AmbiguousOrder(f"{quoted(text)} could be {_some(found, 'or')}. Type more of it.")
    if not shown:
        raise MalformedOrder(f"There is no {what} to choose here.")
    if not text.strip():
        raise MalformedOrder(f"Which {what}? Choose {_some(shown, 'or')}.")
    keys = {_key(name): name for name in shown}
    near = get_close_matches(_key(text)[:_MOST_QUOTED], keys, n=1)
    hint = f"Did you mean {keys[near[0]]}?" if near else f"Choose {_some(shown, 'or')}."
    raise MalformedOrder(f"No {what} is called {quoted(text)}. {hint}")


def leading(text: str, names: Iterable[str], what: str) -> tuple[str, str]:
    """The name with which `text` begins, and the rest: `iron palm bandit 2`."""
    words, choices = text.split(), {name: name for name in names}
    for length in range(min(len(words), 8), 0, -1):
        if matches(head := " ".join(words[:length]), choices):
            return pick(head, choices, what), " ".join(words[length:])
    return pick(text, choices, what), ""
