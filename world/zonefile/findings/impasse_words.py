"""Why a need can never be met, in a builder's words."""

from world.zonefile.findings.finding import named
from world.zonefile.findings.reckoning import Need

# For each kind of fact: if nothing leads to it, and if all that does is out of reach.
_WORDS = {
    "item": ("nothing gives the item {it}", "whatever gives the item {it} is out of reach"),
    "flag": ("nothing sets the flag {it}", "whatever sets the flag {it} is out of reach"),
    "counter": (
        "nothing adds to the counter {it}",
        "whatever adds to the counter {it} is out of reach",
    ),
    "quest": (
        "nothing begins the quest {it}",
        "whatever begins the quest {it} is out of reach",
    ),
    "encounter": (
        "nothing starts the encounter {it}",
        "whatever starts the encounter {it} is out of reach",
    ),
    "met": (
        "the NPC {it} stands in no room, and nothing brings them to one",
        "the NPC {it} is out of reach",
    ),
    "victory": (
        "the NPC {it} never fights in earnest",
        "the NPC {it} is no foe in any fight that can begin, and cannot be attacked",
    ),
    "door": (
        'this door is locked, has no "key", and nothing opens it; there is no other way in',
        'this door is locked, has no "key", and whatever opens it is out of reach',
    ),
    "advanced": (
        'this step has no goal, and no "advance" ends it',
        'this step has no goal, and any "advance" that would end it is out of reach',
    ),
    "conversation": (
        'no NPC has the conversation {it}; name it in an NPC\'s "conversation"',
        "no NPC who has the conversation {it} can be met",
    ),
    "speech": (
        'this speech is never said: no greeting, topic or "next" leads to it, '
        "or one before it is always taken first",
        "this speech is never said: only speeches that are never said lead to it",
    ),
    "step": 2 * ('the quest {it} never comes to the step "{part}"',),
    "done": 2 * ("the quest {it} can never be finished: no step that is reached leads to its end",),
    "seen": 2 * ("nobody can get to the room {it}",),
    "clash": 2 * ('this "if" cannot hold together with that of its speech',),
    "twin": 2 * ("a choice above this one has the same words",),
    "cut_short": 2 * ("the battle of this speech ends the conversation",),
    "contradiction": 2 * ('this "if" asks for one thing both to be and not to be',),
}


def why_not(need: Need, most: float, *, has_ways: bool) -> str:
    """`most` is as much of it as can be had."""
    kind, key, *part = need.fact
    it = f'"{key}"' if kind == "item" else named(key)
    if most and kind == "item":
        return f"{need.least:,} of the item {it} are needed, and one player can get only {most:,}"
    if most:
        return f"the counter {it} must come to {need.least:,}, and can come only to {most:,}"
    words = _WORDS[kind][has_ways]
    return words.format(it=it, part="".join(part))
