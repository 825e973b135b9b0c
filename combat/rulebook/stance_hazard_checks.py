"""The faults of a stance or a hazard that its types alone do not show."""

import re
from collections.abc import Collection, Iterator

from msgspec import structs

from combat.board.glyphs import GLYPHS
from combat.board.terrain import SCENERY, Terrain, word_for
from combat.rulebook.entries import Written
from combat.rules.book import Rulebook
from combat.rules.effects import Wording
from combat.rules.hazard_kinds import GroundCleanse, GroundEffect, GroundInflict, Hazard
from combat.rules.stances import Stance
from combat.words import slug
from combat.yaml.documents import Step
from combat.yaml.faults import Fault, quoted, unknown

# Up to eight words that can be typed in an order or on a map.
_WORD = r"(?:[A-Za-z0-9_'-]|[^\x00-\x7f\s，¦])+"
_TYPABLE = re.compile(rf"(?=[^\W\d_]){_WORD}(\s{_WORD}){{0,7}}")
# What the sums of a round call their own terms.
_TERMS = {"armour", "cover", "crowded", "defend", "dodge", "height", "moving", "prone", "qi"}
_TERMS |= {"redirect", "roll", "sprint", "style"}
_NO_STANCE_IS = {*_TERMS, *SCENERY, "ability", "clear", "close", "none"}
_NO_HAZARD_IS = {*_TERMS, *Terrain, *(slug(word_for(kind)) for kind in Terrain)}
_NO_HAZARD_IS |= {"blast", "exit", "start"}
# These are read before orders are, or belong to a condition's source.
_LASTING = (
    "raw",
    "grounded",
    "helpless",
    "silenced",
    "disarmed",
    "blind",
    "hidden",
    "fears",
    "spares",
)
_SLOT = re.compile(r"\{([^{}]*)\}|\[(\$\w+)\]")
_WHOLE = re.compile(r"\{[^{}]*\}|\[\$?\w+\]")


def _forms(role: str) -> list[str]:
    return [role, *(f"{role}.{form}" for form in ("o", "p", "their", "name"))]


def _name_faults(entry: Written, taken: Collection[str]) -> Iterator[Fault]:
    for key in ("name", "id"):
        word = getattr(entry.value, key)
        if slug(word) in taken:
            yield entry.fault(
                f"{quoted(word)} already means something else; pick another {key}", key
            )
        elif word and not _TYPABLE.fullmatch(word):
            wanted = "up to 8 words, starting with a letter and without punctuation"
            yield entry.fault(f"{key} must be {wanted}, not {quoted(word)}", key)


def _slot_faults(entry: Written, key: str, slots: list[str]) -> Iterator[Fault]:
    wording: Wording | None = getattr(entry.value, key)
    if wording is None:
        return
    lines: list[tuple[str, tuple[Step, ...]]] = [(wording.speech, ("speech",))]
    lines += [(line, ("prose", index)) for index, line in enumerate(wording.prose)]
    for line, path in lines:
        if stray := re.search(r"[{}\[\]]", _WHOLE.sub("", line)):
            cause = f'{key} has a stray "{stray[0]}"; write as in "{{a}} [sink] low"'
            yield entry.fault(cause, key, *path)
        for slot in _SLOT.finditer(line):
            if slot[1] not in slots:
                choices = ", ".join(f"{{{each}}}" for each in slots)
                yield entry.fault(
                    f"{key} cannot use {quoted(slot[0])}; it has {choices}", key, *path
                )


def checked_stance(entry: Written, faults: list[Fault]) -> Stance:
    stance: Stance = entry.value
    faults += _name_faults(entry, _NO_STANCE_IS)
    if stance.mutual and not stance.protects:
        faults.append(entry.fault('"mutual" needs "protects", for when only one does', "mutual"))
    for trait in _LASTING:
        if getattr(stance.traits, trait):
            cause = f'"{trait}" works only in a style or a condition, and not in a stance'
            faults.append(entry.fault(cause, "traits", trait))
    ally = [*_forms("b"), "companion"] if stance.takes_ally else []
    faults += _slot_faults(entry, "story", [*_forms("a"), "stance", *ally])
    faults += _slot_faults(entry, "shield_story", [*_forms("a"), *_forms("b"), "stance"])
    return structs.replace(stance, about=stance.about.rstrip("."))  # it is set in sentences


def _effects(
    entry: Written, when: str, book: Rulebook, faults: list[Fault]
) -> Iterator[GroundEffect]:
    for index, effect in enumerate(getattr(entry.value, when)):
        path = (when, index)
        if effect.after and when == "stand":
            faults.append(entry.fault('"after" goes with "enter", not with "stand"', *path))
        elif effect.after:
            kind = entry.terrain(effect.after, book, faults, *path, "after")
            effect = structs.replace(effect, after=kind)
        if isinstance(effect, GroundInflict):
            name = entry.condition(effect.condition, book, faults, *path, "condition")
            effect = structs.replace(effect, condition=name)
        elif isinstance(effect, GroundCleanse):
            names = (entry.condition(each, book, faults, *path) for each in effect.conditions)
            effect = structs.replace(effect, conditions=tuple(names))
        yield effect


def checked_hazards(
    entries: dict[str, Written], book: Rulebook, faults: list[Fault]
) -> dict[str, Hazard]:
    """With conditions and terrain spelt as the rulebook spells them."""
    hazards, marks = {}, {glyph.plain: word_for(kind) for kind, glyph in GLYPHS.items()}
    taken = _NO_HAZARD_IS.union(map(slug, book.all_conditions))
    for key, entry in entries.items():
        hazard: Hazard = entry.value
        faults += _name_faults(entry, taken)
        for story in ("story", "stand_story"):
            faults += _slot_faults(entry, story, [*_forms("a"), "at", "hazard"])
        if (first := marks.setdefault(hazard.mark, hazard.name)) != hazard.name:
            cause = f'{first} is drawn as "{hazard.mark}" already; give another "glyph"'
            faults.append(entry.fault(cause, "glyph"))
        fire = book.kinds_by_word.get(slug(hazard.catches), "")
        if hazard.catches and fire not in book.hazards:
            faults.append(entry.fault(unknown("hazard", hazard.catches, book.hazards), "catches"))
        hazards[key] = structs.replace(
            hazard,
            enter=tuple(_effects(entry, "enter", book, faults)),
            stand=tuple(_effects(entry, "stand", book, faults)),
            catches=fire,
            about=hazard.about.rstrip("."),
        )
    return hazards
