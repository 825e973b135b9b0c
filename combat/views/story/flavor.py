"""A Flavor as a hint: the part of it that describes, where it aims the blow, and its tone."""

import re
from collections.abc import Container
from functools import lru_cache
from itertools import batched
from typing import NamedTuple

from combat.views.story.blow_phrases import MARKS
from combat.views.story.deeds import MINOR, Deed
from combat.views.story.digest import Digest
from combat.views.story.voice import Voice, third_person
from combat.words import fold

# The deeds that a fighter chooses to do, and that can carry their Flavor, the best first.
CARRIERS = (
    "blow", "takedown", "whiff", "use", "item", "toss", "leap", "footwork", "move",
    "short", "step", "act", "stance", "present",
)  # fmt: skip

_PARTS = (
    *MARKS, "wrist", "arm", "elbow", "hand", "knee", "leg", "ankle", "foot", "belly", "stomach",
    "gut", "chin", "throat", "neck", "jaw", "face", "head",
)  # fmt: skip
# With one of these at its head, a clause is an order to the fighter, or an emote of its own.
_VERBS = (
    "aim", "attack", "avoid", "back", "be", "beat", "block", "break", "bring", "catch", "charge",
    "chop", "circle", "close", "come", "concentrate", "counter", "cut", "defend", "disarm",
    "distract", "do", "roar", "slice", "spin", "whirl", "dodge", "draw", "drive", "duck", "end",
    "feint", "fight", "finish", "flank", "focus", "follow", "force", "get", "give", "go", "grab",
    "grin", "guard", "hit", "hold", "hurt", "jab", "jump", "keep", "kick", "kill", "knock", "laugh",
    "lead", "leap", "leave", "let", "look", "lunge", "make", "move", "parry", "play", "press",
    "protect", "pull", "punch", "push", "put", "retreat", "run", "rush", "save", "shoot", "shout",
    "shove", "show", "sigh", "slash", "smash", "smile", "snarl", "stab", "stand", "stay", "step",
    "stop", "strike", "sweep", "swing", "take", "target", "taunt", "test", "throw", "thrust",
    "trip", "try", "turn", "use", "wait", "want", "watch", "wear", "win",
)  # fmt: skip
_ADVERBS = r"(?:(?:and|but|then|now|just|please|also|always|only|still|so|\w+ly) )*"
_HEADS = "|".join(
    [*_VERBS, *map(third_person, _VERBS), "me|s?he|it|they|this|that|not?|never|don'?t"]
)
_POSTURE = r"(?:guard|back) (?:up|high|low|to the wall|\w+ed)$"  # where the word is a noun
# Whatever the verb, its object gives it away: `kneecap him`. A participle or a preposition is none.
_NO_VERB = (
    r"\w+(?:ing|ed)|all|both|like|as|with|without|in|into|on|at|to|of|for|from|by|over|under|past"
    r"|above|below|behind|before|after|against|around|round|through|towards?|across|beneath|despite"
)
_COMMAND = rf"(?:{_HEADS})(?![\w-])|(?!(?:{_NO_VERB}) )[a-z]+ (?:him|her|them|his|their|the)\b"
_EMOTE = r"[:/]|\w+s and \w+s (?:an?|the|at|him|her|them)\b"  # `spins and delivers a kick`
_NOT_DESCRIPTION = re.compile(
    rf"^(?!{_POSTURE}){_ADVERBS}(?:{_COMMAND}|{_EMOTE})"
    r"|(?<!\S)(?:i|we|us|you|your|hp|dice|lol|(?:ha)+|ooc)\b"
    r"|\b(?:this|next|last) (?:time|round|turn)\b|\?"
)
_NOT = r"(?<!\bnot )(?<!\bno )(?<!\bnever )(?<!\bwithout )(?<!\bdon't )(?<!\bdon't be )"
_PART = re.compile(rf"\b({'|'.join(_PARTS)})s?\b")
_BLOW = re.compile(rf"{_NOT}\b(punch|kick|jab|chop|claw|slap)")
_AIMING = re.compile(r"\b(?:aiming|focus\w*|going|striking|targeting|concentrating)\b")
_FORBIDDING = re.compile(r"\b(?:not?|never|don'?t|avoid\w*|spare|protect|guard|watch|my)\b")

# By the stems that ask for them.
_TONES: dict[str, tuple[str, ...]] = {
    "savage|fur[iy]|rage|raging|angr|brutal|wild|fierce|feroc|merciless|snarl": (
        "with a snarl, ",
        "holding nothing back, ",
    ),
    "calm|patien|seren|measured|careful|precis|cold|unhurried": (
        "unhurried, ",
        "between one breath and the next, ",
    ),
    "circl|watch|wary|warily|cautious|probing|wait": (
        "seeing the opening, ",
        "after a long, wary moment, ",
    ),
    "fast|quick|swift|lightning|flurry": ("quick as a whip, ", "almost too fast to follow, "),
    "grin|laugh|mock|taunt|playful|teas|smil": ("with a grin, ", "as if it were a game, "),
    "tired|weary|desperat|exhaust|stagger": ("with a last effort, ", "on sheer will, "),
}
# A mood by itself, as in `savage`, sets the tone and describes nothing.
_MOOD = re.compile(rf"(?:very |only )?(?:{'|'.join(_TONES)})\w*(?<!ing)")
_FIRST_PERSON = re.compile(r'(?i)"[^"]*"|\b(?:my|me|myself)\b')  # but not within speech
_SPEECH = re.compile(r'"[^"]+"')
_STOP = re.compile(r"(?<=\w\w)(?<!\bMr)(?<!\bMs)(?<!\bMrs)(?<!\bDr)[.!]+ +")
_BETWEEN_CLAUSES = re.compile(r"( *[,;—] *|: +| +-+ +)")


class Hint(NamedTuple):
    description: str = ""  # as typed, to be woven into a sentence
    mark: str = ""  # the part of the body, as in `go for her wrist`
    lead_ins: tuple[str, ...] = ()  # ways to open the blow in its tone
    verb: str = ""  # for a bare-handed attack, as in `a flying kick`


def _lead_ins(text: str) -> tuple[str, ...]:
    """Those of the first tone that `text` names."""
    found = [
        (match.start(), openers)
        for stems, openers in _TONES.items()
        if (match := re.search(rf"{_NOT}\b(?:{stems})", text))
    ]
    return min(found)[1] if found else ()


@lru_cache(256)
def hint_of(flavor: str, name: str = "") -> Hint:
    """It knows only English, and takes any other words for description. `name` is its owner's."""
    if _SPEECH.fullmatch(flavor):
        return Hint(flavor)
    woven: list[str] = []
    rest: list[str] = []
    mark = ""
    parts = ["", *_BETWEEN_CLAUSES.split(_STOP.sub(", ", flavor))]
    for gap, clause in batched(parts, 2):
        words = fold(clause).replace("\u2019", "'").rstrip(".!")
        part = _PART.search(words)
        aims = part and (part[0] == words or _AIMING.search(words))
        is_emote = name and words.startswith(f"{fold(name)} ")
        if aims or is_emote or _NOT_DESCRIPTION.search(words) or _MOOD.fullmatch(words):
            rest.append(words)
            mark = mark or (part[1] if part and not _FORBIDDING.search(words) else "")
        elif clause or not rest:
            woven.append(gap + clause if woven else clause)
    description = re.sub(r"(?<=\w)\.$", "", "".join(woven))
    blow = _BLOW.search(fold(flavor))
    return Hint(description, mark, _lead_ins(", ".join(rest)), blow[1] if blow else "")


def described(hint: Hint, voice: Voice, who: str) -> str:
    """The description as it reads in the middle of a sentence about `who`."""
    if not hint.description:
        return ""
    own = voice.pronouns(who)
    forms = {"my": own.their, "me": own.them, "myself": own.themselves}
    text = _FIRST_PERSON.sub(lambda word: forms.get(word[0].lower(), word[0]), hint.description)
    names = {role.name.split()[0] for role in voice.cast.values() if role.name.strip()}

    def lowered(word: re.Match[str]) -> str:
        return word[0] if word[0] in names else word[0].lower()

    return re.sub(r"(?:^|(?<=, ))[A-Z][a-z]*\b(?![. ]+[A-Z])", lowered, text)


def with_flavor(
    digest: Digest, told: list[Deed], sure_of_a_line: Container[str]
) -> dict[Deed, Hint]:
    """Each Flavor, by the deed that it goes with best.

    For a description that has none, one is put at the head of `told`, if it is `sure_of_a_line`.
    """
    carriers: dict[str, Deed] = {}
    able = (deed for deed in told if deed.kind in CARRIERS)
    for deed in sorted(able, key=lambda deed: CARRIERS.index(deed.kind)):
        carriers.setdefault(deed.a, deed)
    found = {}
    for who, orders in digest.orders.items():
        if not (orders.flavor and orders.action):  # the helpless do nothing in any manner
            continue
        hint = hint_of(orders.flavor, digest.transcript.cast[who].name)
        if who not in carriers and hint.description and who in sure_of_a_line:
            key = "present.moving" if digest.tracks.has_moved(who) else "present"
            carriers[who] = Deed(0, key, MINOR, who)
            told.insert(0, carriers[who])
        if who in carriers:
            found[carriers[who]] = hint
    return found
