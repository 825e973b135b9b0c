"""Finding what a player means by a name, or by the start of one.

A name in double quotes is taken whole and as it stands, whatever words or commas it holds. A quote
inside it is doubled. `2.thief` is the second of those that `thief` fits.
"""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from combat.orders.typos import meant_by
from combat.respelling import readings
from combat.rules.legality import OrderError
from combat.words import first_and_rest, fold, listed, plain

_MOST_LISTED = 16
_MOST_QUOTED = 40
_MOST_WORDS = 8
_ORDINAL = re.compile(r"([1-9][0-9]{0,3})\.([^\W\d].*)")
_IN_QUOTES = re.compile(r'(?<![^\s,，=])"((?:[^"]|"")+)"(?![^\s,，=])')


class MalformedOrder(OrderError):
    """Not in the form of any order, or naming nothing that is here."""


class AmbiguousOrder(OrderError):
    """It could mean more than one thing."""


def literal(name: str) -> str:
    """How a command names this and nothing else."""
    return '"' + plain(name).replace('"', '""') + '"'


def unquoted(text: str) -> str:
    """The name, if all of `text` is one in quotes. Otherwise `text`."""
    found = _IN_QUOTES.fullmatch(text.strip())
    return found[1].replace('""', '"') if found else text


def splits(text: str, joint: re.Pattern[str]) -> list[tuple[str, str]]:
    """What stands before and after each `joint` that is not inside a name in quotes."""
    masked = _IN_QUOTES.sub(lambda name: '"' * len(name[0]), text)
    return [(text[: found.start()], text[found.end() :]) for found in joint.finditer(masked)]


def quoted(text: str) -> str:
    """What a player typed, for repeating in a refusal."""
    text = plain(unquoted(text))
    return f"'{text[:_MOST_QUOTED]}{'...' if len(text) > _MOST_QUOTED else ''}'"


@lru_cache(4096)
def _key(text: str) -> str:
    return fold(text.replace("-", " ").replace("_", " ").replace("'", "").replace("’", ""))


def _some(names: list[str], joint: str) -> str:
    names = [plain(name) for name in names]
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


def whole_matches(text: str, names: Iterable[str]) -> list[str]:
    """The names that `text` spells out in full: letter for letter, else but for case or accents."""
    names, wanted = list(names), plain(unquoted(text))
    return (
        [name for name in names if plain(name) == wanted]
        or [name for name in names if plain(name).lower() == wanted.lower()]
        or [name for name in names if fold(plain(name)) in (fold(wanted), fold(text))]
    )


def ordinal(text: str) -> tuple[int, str]:
    """As in `2.thief`. With no number, 0."""
    found = _ORDINAL.fullmatch(text.strip())
    return (int(found[1]), found[2]) if found else (0, text)


def unnumbered(name: str) -> str:
    """Thief 2 is a Thief."""
    return re.sub(r" \d+$", "", name)


def are_alike(names: Iterable[str]) -> bool:
    return len(set(map(unnumbered, names))) == 1


def _nth(number: int, typed: str, keys: dict[str, str]) -> list[str]:
    """Among those of one name it goes by their own numbers, which hold when the first is gone."""
    fitting = [name for name, key in keys.items() if _starts_words(typed.split(), key.split())]
    if not are_alike(fitting):
        return fitting[number - 1 : number]
    kind = unnumbered(fitting[0])
    return [name for name in fitting if name == (f"{kind} {number}" if number > 1 else kind)]


def matches(text: str, names: Iterable[str]) -> list[str]:
    """The names that `text` fits best: exactly, else by their start, else by their words'.

    If it fits none, it may have been typed as a listener hears it.
    """
    names = list(names)
    if found := _matches(text, names):
        return found
    return next(filter(None, (_matches(each, names) for each in readings(text)[1:])), [])


def _matches(text: str, names: list[str]) -> list[str]:
    if unquoted(text) != text:
        return whole_matches(text, names)
    typed = _key(text)
    keys = {name: _key(name) for name in names}
    tight, numbered = typed.replace(" ", ""), typed[-1:].isdigit()
    if text.strip() in keys:
        return [text.strip()]
    if exact := [name for name in keys if name.lower() == text.strip().lower()]:
        return exact
    if not typed:
        return []
    number, kind = ordinal(text)
    if number and typed not in keys.values():
        return _nth(number, _key(kind), keys)
    return (
        [name for name, key in keys.items() if key == typed]
        or [name for name, key in keys.items() if key.replace(" ", "") == tight]
        or [name for name, key in keys.items() if key.startswith(typed) and not numbered]
        or [name for name, key in keys.items() if _starts_words(typed.split(), key.split())]
    )


def pick[T](text: str, choices: Mapping[str, T], what: str, hidden: Iterable[str] = ()) -> T:
    """The one choice that `text` names. Those in `hidden` are accepted but never suggested."""
    shown = [name for name in choices if name not in set(hidden)]
    found = matches(text, choices)
    found = [name for name in found if name in shown] or found
    if found and all(choices[name] == choices[found[0]] for name in found):
        return choices[found[0]]
    if found:
        raise AmbiguousOrder(f"{quoted(text)} could be {_some(found, 'or')}. Type more of it.")
    if not shown:
        raise MalformedOrder(f"There is no {what} to choose here.")
    if not text.strip():
        raise MalformedOrder(f"Which {what}? Choose {_some(shown, 'or')}.")
    keys = {_key(name): name for name in shown}
    keys |= {word: name for key, name in keys.items() for word in key.split() if word not in keys}
    near = meant_by(_key(unquoted(text)), keys)
    hint = f"Did you mean {plain(keys[near])}?" if near else f"Choose {_some(shown, 'or')}."
    raise MalformedOrder(f"No {what} is called {quoted(text)}. {hint}")


def widened[T](text: str, first: Mapping[str, T], more: Mapping[str, T]) -> Mapping[str, T]:
    """The choices for `text`. One of `more` never takes an abbreviation from one of `first`."""
    words = f"{_key(text)} "
    is_whole = any(words.startswith(f"{_key(name)} ") for name in more)
    if is_whole or text.startswith('"') or not matches(first_and_rest(text)[0], first):
        return {**first, **{name: each for name, each in more.items() if name not in first}}
    return first


def leading_runs(text: str) -> list[str]:
    """The runs of its first words that could be a name, the longest first."""
    words = text.split()[:_MOST_WORDS]
    return [" ".join(words[:length]) for length in range(len(words), 0, -1)]


def leading[T](
    text: str, choices: Mapping[str, T], what: str, hidden: Iterable[str] = ()
) -> tuple[T, str]:
    """The choice with which `text` begins, and the rest: `iron palm bandit 2`.

    A whole name wins over a longer part of one, so `guard bo` is never Guardian Bond.
    """
    if name := _IN_QUOTES.match(text := text.strip()):
        return pick(name[0], choices, what, hidden), text[name.end() :].strip()
    words, keys = text.split(), set(map(_key, choices))
    heads = leading_runs(text)
    whole = next((head for head in heads if _key(head) in keys), None)
    shown = [name for name in choices if name not in set(hidden)]
    partial = (head for names in (shown, choices) for head in heads if matches(head, names))
    head = whole or next(partial, None)
    if head is None:
        near = (head for head in heads if meant_by(_key(head), keys))
        head = next(near, text)
    return pick(head, choices, what, hidden), " ".join(words[len(head.split()) :])
