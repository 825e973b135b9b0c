"""Help on how NPCs fight: their levels of skill, and their habits."""

from combat.rules.book import Rulebook
from combat.words import listed


def topics(book: Rulebook) -> dict[str, list[str]]:
    known = [f"The habits are {listed(sorted(book.habits))}."] if book.habits else []
    return {
        "opponents": [
            "An NPC fights at one of four levels of skill. None of them sees your orders.",
            "Novice: overlooks much, and remembers nothing of what you did.",
            "Adept: goes by your last few rounds. Both have habits: see 'help habits'.",
            "Master: overlooks nothing, remembers longer, and may change style.",
            "Grandmaster: also tries out your likely orders against its own, and mixes its "
            "answers. It punishes a rut, so vary your steps and forms.",
            "spar trainer grandmaster: practise against that level, or name another.",
        ],
        "habits": [
            "An NPC below master may have habits: a step or a blow that they choose too often. "
            "Learn one, and answer it with the form that catches it. See 'help forms'.",
            "study NAME: see one habit. It takes none of your round.",
            "combat enemies: the habits that you have seen.",
            *known,
        ],
    }


def glossary(book: Rulebook) -> dict[str, str]:
    return {
        name: f"One with the habit '{name}' {each.about.rstrip('.')}."
        for name, each in book.habits.items()
    }
