"""Where a conversation can go from each of its turns."""

from collections.abc import Iterable

from combat.words import slug
from world.zonefile.conditions import ALWAYS, Test
from world.zonefile.conversations import Choice, Conversation, Speech, greetings
from world.zonefile.effect_lists import walk


def candidates(conversation: Conversation, keys: Iterable[str]) -> list[str]:
    """Of speeches that are tried in turn, those that an earlier one does not always forestall."""
    found: list[str] = []
    tried: set[Test] = set()
    for key in keys:
        test = conversation[key].test
        if test not in tried or test.is_lucky:
            found.append(key)
        if test == ALWAYS:
            break
        tried.add(test)
    return found


def openings(conversation: Conversation) -> dict[str, list[str]]:
    """The speeches that `talk` may come to, under "", and those that each topic may."""
    topics: dict[str, list[str]] = {"": greetings(conversation)}
    for key, speech in conversation.items():
        for word in speech.topic:
            topics.setdefault(slug(word), []).append(key)
    return {word: candidates(conversation, keys) for word, keys in topics.items()}


def is_always_offered(choice: Choice) -> bool:
    from_journal = any(each.effect.begin or each.effect.advance for each in walk(choice.do))
    return choice.test == ALWAYS and not choice.once and not from_journal


def goes_on(speech: Speech) -> bool:
    """Whether its own `next` could be followed."""
    return not any(map(is_always_offered, speech.choices))
