"""Where a conversation can go from each of its turns, and which steps an `advance` can end."""

from collections.abc import Iterable, Sequence

from combat.words import slug
from world.zonefile.conditions import ALWAYS, Test
from world.zonefile.conversations import Choice, Conversation, Speech, greetings
from world.zonefile.effect_lists import Listed, Part, walk
from world.zonefile.quests import Quest
from world.zonefile.triggers import Trigger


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
    return choice.terms == ALWAYS and not choice.once


def goes_on(speech: Speech) -> bool:
    """Whether its own `next` could be followed."""
    return not any(map(is_always_offered, speech.choices))


def steps_ended(part: Part, advance: Listed, quest: Quest) -> list[str]:
    """All of them, unless an `if` that is asked just before it ties it to some."""
    assert advance.effect.advance
    key, path, steps = advance.effect.advance.quest, advance.path, list(quest.steps)
    for test in () if advance.is_apart else advance.under:
        steps = _allowed(steps, test.quest.get(key, ()), quest)
    if isinstance(part, Trigger) and path[0] == "do" and not advance.is_apart:
        return _allowed(steps, part.test.quest.get(key, ()), quest)
    if not isinstance(part, dict) or advance.is_apart:
        return steps
    speech = part[str(path[0])]
    words = speech.test.quest.get(key, ())
    if path[1] == "do":
        return _allowed(steps, words, quest)
    steps = _allowed(steps, speech.choices[int(path[2])].test.quest.get(key, ()), quest)
    # The speech's step may have ended by the time that its choices are offered.
    has_goals = any(quest.steps[word].has_goals for word in words if word in quest.steps)
    is_stale = has_goals or any(each.effect.advance for each in walk(speech.do))
    return steps if is_stale else _allowed(steps, words, quest)


def _allowed(steps: list[str], words: Sequence[str], quest: Quest) -> list[str]:
    is_tied = words and all(word in quest.steps for word in words)
    return [step for step in steps if step in words] if is_tied else steps
