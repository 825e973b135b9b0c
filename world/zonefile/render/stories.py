"""A conversation or a quest as a graph."""

from collections.abc import Iterator, Sequence

from combat.words import counted, listed
from world.zonefile.conditions import Test
from world.zonefile.conversations import Choice, Speech, greetings
from world.zonefile.courses import steps_ended
from world.zonefile.effect_lists import Entry, Listed, effects_of, parts
from world.zonefile.effects import Gift, TriggerEffect
from world.zonefile.model import World, zone_of
from world.zonefile.quests import Quest
from world.zonefile.render.cards import Card, Line, card_graph
from world.zonefile.render.phrases import Phrases, one_line
from world.zonefile.render.svg import Picture

_ONCE = {"player": "Once for each player.", "world": "Once in the world."}
_OWNERS = {
    "triggers": "the trigger",
    "npcs": "a phase of",
    "activities": "the activity",
    "conversations": "the conversation",
    "quests": "the quest",
}


def story_pictures(world: World, zones: Sequence[str]) -> dict[str, Picture]:
    """By file name."""
    talkers: dict[str, list[str]] = {}
    for npc in world.npcs.values():
        talkers.setdefault(npc.conversation, []).append(npc.name)
    movers: dict[str, list[tuple[Entry, Listed]]] = {}
    for entry, part in parts(world):
        for each in effects_of(part):
            effect = each.effect
            if quest := effect.advance.quest if effect.advance else effect.begin or effect.abandon:
                movers.setdefault(quest, []).append((entry, each))
    drawn = {
        f"{key}.conversation": _conversation(world, key, talkers.get(key, []))
        for key in world.conversations
        if zone_of(key) in zones
    }
    for key in world.quests:
        if zone_of(key) in zones:
            drawn[f"{key}.quest"] = _quest(world, key, movers.get(key, []))
    return drawn


def _if(say: Phrases, test: Test) -> list[Line]:
    return [Line("if", f"If {words}.")] if (words := say.test(test)) else []


def _do(say: Phrases, effects: Sequence[TriggerEffect]) -> list[Line]:
    return [Line("do", f"Do: {say.effects(effects)}.")] if effects else []


def _text(words: str) -> list[Line]:
    return [Line("text", one_line(words))] if words.strip() else []


def _onward(keys: Sequence[str]) -> str:
    return f"on to {', or else '.join(keys)}" if keys else "the talk ends"


def _choice(say: Phrases, number: int, choice: Choice) -> Iterator[Line]:
    yield Line("choice", f"{number}. {choice.say}")
    once = [Line("if", _ONCE[choice.once])] if choice.once else []
    # What its effects ask of a quest goes without saying, if its own `if` asks about that one.
    implied = {
        key: words for key, words in choice.terms.quest.items() if key not in choice.test.quest
    }
    test = Test(quest=implied, all_of=(choice.test,))
    lines = (*_if(say, test), *once, *_text(choice.text), *_do(say, choice.do))
    for line in (*lines, Line("way", f"Then {_onward(choice.next)}.")):
        yield line._replace(is_inset=True)


def _speech(say: Phrases, key: str, speech: Speech, greeting: int) -> Card:
    lines = [Line("note", f"Greeting {greeting}.")] if greeting else []
    lines += [Line("note", f"Asked about {listed(speech.topic, 'or')}.")] if speech.topic else []
    lines += (*_if(say, speech.test), *_text(speech.text), *_do(say, speech.do))
    arrows = [("", to) for to in speech.next]
    if not speech.choices:
        lines += [Line("way", f"Then {_onward(speech.next)}.")] if speech.next else []
    elif speech.next:
        lines.append(Line("way", f"With no choice to offer, {_onward(speech.next)}."))
    for number, choice in enumerate(speech.choices, 1):
        lines += _choice(say, number, choice)
        arrows += [(str(number), to) for to in choice.next]
    return Card(key, lines, arrows, bool(greeting or speech.topic))


def _conversation(world: World, key: str, talkers: list[str]) -> Picture:
    speeches, say = world.conversations[key], Phrases(world, zone_of(key))
    first = {name: number for number, name in enumerate(greetings(speeches), 1)}
    cards = {name: _speech(say, name, each, first.get(name, 0)) for name, each in speeches.items()}
    title = f"Talking with {listed(list(dict.fromkeys(talkers))[:3], 'or') or 'nobody'}"
    return card_graph(title, f"{key}, {counted(len(cards), 'speech', 'speeches')}", cards, [*first])


def _reward(say: Phrases, quest: Quest) -> Card:
    reward = quest.reward
    lines = _text(reward.text)
    if reward.coin or reward.experience:
        gift = Gift(coin=reward.coin, experience=reward.experience)
        lines.append(Line("do", f"Pays {say.gift(gift)}."))
    lines += [Line("do", f"Pays from the loot table {say.id(reward.loot)}.")] * bool(reward.loot)
    lines += _do(say, reward.do)
    again = f"New again after {counted(quest.again_after or 0, 'second')}."
    return Card("done", [*lines, Line("note", again if quest.again_after else "Done once.")], [])


def _quest(world: World, key: str, movers: list[tuple[Entry, Listed]]) -> Picture:
    quest, say = world.quests[key], Phrases(world, zone_of(key))
    by: dict[tuple[str, str], dict[str, None]] = {}  # for a step or a verb, and where it leads
    for entry, each in movers:
        owner, advance = f"{_OWNERS[entry[0]]} {say.id(entry[1])}", each.effect.advance
        if advance:
            for name in steps_ended(getattr(world, entry[0])[entry[1]], each, quest):
                by.setdefault((name, quest.after(name, advance.to)), {})[owner] = None
        else:
            by.setdefault((each.effect.verb, ""), {})[owner] = None
    start = next(iter(quest.steps))
    lines = _text(quest.description)
    lines.append(Line("note", f"Begun by {listed([*by.get(('begin', ''), ['nothing'])], 'or')}."))
    if enders := by.get(("abandon", "")):
        lines.append(Line("note", f"Abandoned by {listed([*enders], 'or')}."))
    cards = {"new": Card("new", [*lines, Line("way", f"Then on to {start}.")], [("", start)], True)}
    for name, step in quest.steps.items():
        lines = [*_text(step.text), *(Line("if", f"Goal: {goal}.") for goal in say.goals(step))]
        lines += _do(say, step.do)
        ways = [quest.after(name)] if step.has_goals else []
        lines += [Line("way", f"Then on to {to}.") for to in ways]
        for to in (*quest.steps, "done"):
            if owners := by.get((name, to)):
                lines.append(Line("way", f"Advanced to {to} by {listed([*owners], 'or')}."))
                ways.append(to)
        cards[name] = Card(name, lines, [("", to) for to in dict.fromkeys(ways)])
    cards["done"] = _reward(say, quest)
    return card_graph(quest.name, f"{key}, {counted(len(quest.steps), 'step')}", cards, ["new"])
