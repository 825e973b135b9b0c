"""All the ways to write a keyword or a number. The patterns mean the same in JavaScript."""

from collections.abc import Iterable
from typing import Any

from combat.words import slug
from combat.yaml.values import TRUTHS

Schema = dict[str, Any]


def any_spelling(words: Iterable[str]) -> str:
    """A schema's patterns take no flag for letter case."""

    def letter(char: str) -> str:
        return r"[\s_-]+" if char == "_" else f"[{char}{char.upper()}]" if char.isalpha() else char

    spelt = "|".join("".join(map(letter, slug(word))) for word in words)
    return rf"^\s*({spelt})\s*$"


def keyword(words: Iterable[str], offered: Iterable[object] = ()) -> Schema:
    """An editor offers what is in the `enum`."""
    words = list(words)
    spelt = {"type": "string", "pattern": any_spelling(words)}
    return {"anyOf": [{"enum": list(offered) or words}, spelt]}


def truth(*meanings: bool) -> Schema:
    return keyword((word for word, means in TRUTHS.items() if means in meanings), meanings)


def whole_number(least: int, most: int) -> Schema:
    """With or without quotes. `most` is not negative."""
    not_under = rf"(?!0*({_up_to(least - 1)})\b)" if least > 0 else ""
    signed = rf"\+?{not_under}0*({_up_to(most)})"
    if least <= 0:
        signed += rf"|-0*({_up_to(-least)})"
    return {
        "type": ["integer", "string"],
        "minimum": least,
        "maximum": most,
        "pattern": rf"^\s*({signed})(\.0*)?\s*$",
        "patternErrorMessage": f"This must be a whole number from {least} to {most}.",
    }


def number(least: int, most: int, *, over: bool = False) -> Schema:
    """With or without quotes. `least` is not over 0, and with `over` it is 0, and left out."""

    def within(bound: int) -> str:
        under = rf"|0*({_up_to(bound - 1)})?\.[0-9]*" if bound else r"|0*\.0+"
        return rf"(0*({_up_to(bound)})(\.0*)?{under})"

    digit = "[1-9]" if over else "[0-9]"
    return {
        "type": ["number", "string"],
        "exclusiveMinimum" if over else "minimum": least,
        "maximum": most,
        "pattern": rf"^(?=.*{digit})\s*(\+?{within(most)}|-{within(-least)})\s*$",
        "patternErrorMessage": f"This must be a number from {least} to {most}.",
    }


def _up_to(most: int) -> str:
    """The numbers from 0: `most` itself, the shorter ones, and those that are less at a digit."""
    digits = str(most)
    forms = [digits]
    if len(digits) > 1:
        forms.append(f"[0-9]{{1,{len(digits) - 1}}}")
    for place, digit in enumerate(digits):
        if digit != "0":
            rest = "[0-9]" * (len(digits) - place - 1)
            forms.append(f"{digits[:place]}[0-{int(digit) - 1}]{rest}")
    return "|".join(forms)


def has_key(key: str, value: Schema | None = None) -> Schema:
    """An object with the key in some spelling; with `value`, holding such a value."""
    return {"not": {"patternProperties": {any_spelling([key]): {"not": value or {}}}}}
