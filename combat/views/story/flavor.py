"""A Flavor as a hint: the part of it that describes, where it aims the blow, and its tone."""

import re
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
    "blow", "takedown", "whiff", "use", "windup", "item", "toss", "leap", "footwork", "move",
    "short", "step", "act", "stance", "present",
)  # fmt: skip

_PARTS = (
    *MARKS, "wrist", "arm", "elbow", "hand", "knee", "leg", "ankle", "foot", "belly", "stomach",
    "throat", "neck", "jaw", "face", "head",
)  # fmt: skip
# With one of these at its head, a clause is an order to the fighter, or an emote of its own.
_VERBS = (
    "aim", "attack", "avoid", "back", "be", "beat", "block", "break", "bring", "catch", "charge",
    "chop", "circle", "close", "come", "concentrate", "counter", "cut", "defend", "disarm", "do",
    "dodge", "draw", "drive", "duck", "end", "feint", "fight", "finish", "flank", "focus", "follow",
    "force", "get", "give", "go", "grab", "grin", "guard", "hit", "hold", "hurt", "jab", "jump",
    "keep", "kick", "kill", "knock", "laugh", "lead", "leap", "leave", "let", "look", "lunge",
    "make", "move", "parry", "play", "press", "protect", "pull", "punch", "push", "put", "retreat",
    "run", "rush", "save", "shoot", "shout", "shove", "show", "sigh", "slash", "smash", "smile",
    "snarl", "stab", "stand", "stay", "step", "stop", "strike", "sweep", "swing", "take", "target",
    "taunt", "test", "throw", "thrust", "trip", "try", "turn", "use", "wait", "want", "watch",
    "wear", "win",
)  # fmt: skip
_ADVERBS = r"(?:(?:and|but|then|now|just|please|also|always|only|still|so|\w+ly) )*"
_HEADS = "|".join([*_VERBS, *map(third_person, _VERBS), "s?he|it|they|this|that|not?|never|don'?t"])
_POSTURE = r"(?:guard|back) (?:up|high|low|to the wall|\w+ed)$"  # where the word is a noun
_NOT_DESCRIPTION = re.compile(
    rf"^(?!{_POSTURE}){_ADVERBS}(?:{_HEADS})(?![\w-])"
    r"|(?<!\S)(?:i|me|we|us|you|your|hp|dice|lol|ooc|(?:this|next|last) (?:time|round|turn))\b|\?"
)
_AIM = re.compile(
    rf"(?:^|\b(?:at|on|for|to|towards?|{'|'.join(_VERBS)}) )(?:(?:her|his|their|its|the|your) )?"
    rf"(?:left |right )?({'|'.join(_PARTS)})s?(?:\W*$| (?:this|again|now|if|and|with)\b)"
)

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
_NOT = r"(?<!\bnot )(?<!\bno )(?<!\bnever )(?<!\bwithout )(?<!\bdon't )(?<!\bdon't be )"
# A mood by itself, as in `savage`, sets the tone and describes nothing.
_MOOD = re.compile(rf"(?:very |only )?(?:{'|'.join(_TONES)})\w*(?<!ing)")
_STOP = re.compile(r"(?<=\w\w)[.!]+ +")
_BETWEEN_CLAUSES = re.compile(r"( *[,;—] *|: +| +-+ +)")


class Hint(NamedTuple):
    description: str = ""  # as typed, to be woven into a sentence
    mark: str = ""  # the part of the body, as in `go for her wrist`
    lead_ins: tuple[str, ...] = ()  # ways to open the blow in its tone


def _lead_ins(text: str) -> tuple[str, ...]:
    """Those of the first tone that `text` names."""
    found = [
        (match.start(), openers)
        for stems, openers in _TONES.items()
        if (match := re.search(rf"{_NOT}\b(?:{stems})", text))
    ]
    return min(found)[1] if found else ()


@lru_cache(256)
def hint_of(flavor: str) -> Hint:
    """It knows only English, and takes any other words for description."""
    woven: list[str] = []
    rest: list[str] = []
    mark = ""
    parts = ["", *_BETWEEN_CLAUSES.split(_STOP.sub(", ", flavor))]
    for gap, clause in batched(parts, 2):
        words = fold(clause).replace("\u2019", "'").rstrip(".!")
        aim = _AIM.search(words)
        mark = mark or (aim[1] if aim else "")
        if aim or _NOT_DESCRIPTION.search(words) or _MOOD.fullmatch(words):
            rest.append(words)
        elif clause or not rest:
            woven.append(gap + clause if woven else clause)
    description = re.sub(r"(?<=\w)\.$", "", "".join(woven))
    return Hint(description, mark, _lead_ins(", ".join(rest)))


def described(hint: Hint, voice: Voice, who: str) -> str:
    """The description as it reads in the middle of a sentence about `who`."""
    if not hint.description:
        return ""
    text = re.sub(r"\b[Mm]y\b", voice.their(who), hint.description)
    names = {role.name.split()[0] for role in voice.cast.values() if role.name.strip()}

    def lowered(word: re.Match[str]) -> str:
        return word[0] if word[0] in names else word[0].lower()

    return re.sub(r"(?:^|(?<=, ))[A-Z][a-z]*\b", lowered, text)


def carriers(digest: Digest, told: list[Deed]) -> dict[str, Deed]:
    """For each fighter with a Flavor, the deed of theirs that it goes with best, if any does."""
    found: dict[str, Deed] = {}
    for deed in sorted(
        (deed for deed in told if deed.kind in CARRIERS), key=lambda deed: CARRIERS.index(deed.kind)
    ):
        if deed.a in digest.orders and digest.orders[deed.a].flavor:
            found.setdefault(deed.a, deed)
    return found


def presence(digest: Digest, who: str) -> Deed:
    """For a description to go with, where the story has nothing else to say of `who`."""
    return Deed(0, "present.moving" if digest.tracks.has_moved(who) else "present", MINOR, who)
