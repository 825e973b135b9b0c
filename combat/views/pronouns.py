"""Sparing a listener a name that they have just heard.

An answer is put together from sentences that each stand alone, and so each name their fighter. A
name gives way to a pronoun only where the words beside it settle the grammar.
"""

import re

from combat.respelling import as_typed
from combat.rules.state import Fighter
from combat.views.reader import Look
from combat.words import PRONOUNS, capital, plain

# The verbs that follow a name in our sentences, with their form after "they".
_VERBS = {"is": "are", "has": "have"}
_VERBS |= {verb: verb for verb in ("can", "cannot", "may", "must", "would")}
_VERBS |= {f"{verb}s": verb for verb in ("stand", "circle", "step", "come", "leave")}
_VERB = rf"(?:{'|'.join(_VERBS)})\b"
# As in `stands, circles left or steps back`.
_PREDICATE = rf" {_VERB}(?:(?: left| right| back| in| at you)?(?:,| or) {_VERB})*"
_TAKES_OBJECT = re.compile(
    r"\b(?:on|toward|against|Behind|Pushing|Pulling|[Ss]hove|corner|sends|takes|keeps) $"
)
_STARTS_SENTENCE = re.compile(r"(?:^|[.!?] )$")
_IN_A_LIST = re.compile(r"(?<!;) (?:and|or) $")
_ORDER = r"(?<!\w)'[^'\n]+'(?!\w)"  # which is to be typed as it stands


def _pronoun(fighter: Fighter, before: str, verbs: str, after: str) -> str:
    """What stands for the name and its `verbs`. Empty where it is not sure."""
    they = fighter.pronoun
    if fighter.is_thing:
        return ""  # "it" is also what an order or an objective is called
    if fighter.windup and after.startswith(f"'s {plain(fighter.windup.ability.name)}"):
        return PRONOUNS[they].their
    if verbs and not _IN_A_LIST.search(before):
        return they + (re.sub(_VERB, lambda v: _VERBS[v[0]], verbs) if they == "they" else verbs)
    if not verbs and _TAKES_OBJECT.search(before) and not re.match(r"'s| and | or |, [A-Z]", after):
        return PRONOUNS[they].them
    return ""


def with_pronouns(look: Look, text: str) -> str:
    """`text`, with a pronoun for a fighter who was also the last to be named. Only by ear."""
    if not look.reader.spoken:
        return text
    fighters = {plain(each.name): each for each in look.fight.fighters.values()}
    names = "|".join(map(re.escape, sorted(filter(None, fighters), key=len, reverse=True)))
    mention = re.compile(rf"{_ORDER}|(?<!\w)(?P<name>{names})(?!\w)(?P<verbs>{_PREDICATE})?")
    flavors = [as_typed(plain(o.flavor)) for o in (look.orders, *look.shown.values()) if o.flavor]
    lines, last = [], None
    for line in text.split("\n"):
        said, at = "", 0
        has_flavor = any(each in line for each in flavors)  # which must stay as it was typed
        for found in mention.finditer(line):
            fighter = fighters.get(found["name"] or "")
            before, after = line[: found.start()], line[found.end() :]
            is_again = fighter is last and fighter is not look.me and not has_flavor
            word = fighter and is_again and _pronoun(fighter, before, found["verbs"] or "", after)
            if word:
                said += line[at : found.start()]
                said += capital(word) if _STARTS_SENTENCE.search(before) else word
                at = found.end() + (len("'s") if after.startswith("'s") else 0)
            last = fighter or last
        lines.append(said + line[at:])
    return "\n".join(lines)
