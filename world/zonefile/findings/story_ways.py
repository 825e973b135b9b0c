"""All that conversations and quests could lead to, and what in them ought to be reached."""

from collections import Counter
from collections.abc import Iterator
from math import inf

from world.zonefile.conditions import ALWAYS
from world.zonefile.conversations import Conversation, Speech
from world.zonefile.courses import candidates, goes_on, openings
from world.zonefile.effect_lists import effects_of, parts
from world.zonefile.findings.logic import Logic, Scope
from world.zonefile.findings.reckoning import Fact, Need, Site
from world.zonefile.findings.ways import add_reward
from world.zonefile.quests import Quest, QuestStep

_STALLS = "this step cannot be finished"


def add_story_ways(logic: Logic) -> list[Need]:
    """Gives all that a builder wrote in order that it be reached."""
    world, aims = logic.world, []
    # For each quest, the steps that an effect may send it to, and whether one may end it.
    jumps: dict[str, dict[str, None]] = {}
    abandoned: set[str] = set()
    for _, part in parts(world):
        for effect, *_ in effects_of(part):
            if effect.advance:
                jumps.setdefault(effect.advance.quest, {})[effect.advance.to] = None
            abandoned.add(effect.abandon or "")
    for key, npc in world.npcs.items():
        if npc.conversation:
            aims.append(Need(("met", key), 1, Site(("npcs", key), so="nobody can talk to them")))
    for key, conversation in world.conversations.items():
        aims += _conversation(logic, key, conversation)
    for key, quest in world.quests.items():
        aims += _quest(logic, key, quest, list(jumps.get(key, ())), key in abandoned)
    return aims


def _conversation(logic: Logic, key: str, conversation: Conversation) -> Iterator[Need]:
    add, site = logic.reckoning.add, Site(("conversations", key))
    yield Need(("conversation", key), 1, site)
    for names in openings(conversation).values():
        for name in names:
            add(("speech", key, name), ("conversation", key))
    for name, speech in conversation.items():
        yield Need(("speech", key, name), 1, site.at(name))
        at = site.at(name, "if", so="this speech is never said")
        said = logic.holding(("speech", key, name), speech.test, at)
        logic.doing(said, speech.do, site.at(name, "do"), Scope())
        for following in candidates(conversation, speech.next if goes_on(speech) else ()):
            add(("speech", key, following), said)
        for index, choice in enumerate(speech.choices):
            at = site.at(name, "choices", index, so="this choice is never offered")
            offered = logic.reckoning.after(said, *_bars(logic, speech, index, at))
            chosen = logic.holding(offered, choice.test, at.at("if"))
            within = Scope().once(choice.once)
            logic.doing(chosen, choice.do, at.at("do", so="this choice is always refused"), within)
            for following in candidates(conversation, choice.next):
                add(("speech", key, following), chosen)


def _bars(logic: Logic, speech: Speech, index: int, site: Site) -> Iterator[Need]:
    """What its own speech puts in the way of a choice."""
    choice = speech.choices[index]
    first, then = speech.test, choice.test
    if any(effect.battle for effect in speech.do):
        yield Need(("cut_short", *logic.reckoning.blank()), 1, site)
    elif any(
        each.say == choice.say and not each.once and each.terms in (ALWAYS, choice.terms)
        for each in speech.choices[:index]
    ):
        yield Need(("twin", *logic.reckoning.blank()), 1, site.at(so="it can never be taken"))
    elif not speech.do and (
        set(first.flag) & set(then.not_flag) or set(first.not_flag) & set(then.flag)
    ):
        yield Need(("clash", *logic.reckoning.blank()), 1, site.at("if"))


def _goals(step: QuestStep, site: Site) -> Iterator[Need]:
    delivered: Counter[str] = Counter()
    for index, beat in enumerate(step.beat):
        yield Need(("victory", beat.who), 1, site.at("beat", index))
    for index, fetch in enumerate(step.fetch):
        yield Need(("item", fetch.item), fetch.count, site.at("fetch", index))
    for index, deliver in enumerate(step.deliver):
        delivered[deliver.item] += deliver.count
        yield Need(("item", deliver.item), delivered[deliver.item], site.at("deliver", index))
        yield Need(("met", deliver.to), 1, site.at("deliver", index))
    for kind, goal in ("seen", "reach"), ("met", "talk"), ("encounter", "win"):
        yield from (Need((kind, key), 1, site.at(goal)) for key in getattr(step, goal))


def _quest(
    logic: Logic, key: str, quest: Quest, jumps: list[str], is_abandoned: bool
) -> Iterator[Need]:
    reckoning, site = logic.reckoning, Site(("quests", key))
    order = {name: place for place, name in enumerate((*quest.steps, "done"))}
    goes_back = any(order[quest.after(name)] <= order[name] for name in quest.steps)
    comes_again = quest.again_after or is_abandoned or goes_back or set(jumps) - {"", "done"}

    def fact(name: str) -> Fact:
        return ("done", key) if name == "done" else ("step", key, name)

    yield Need(("quest", key), 1, site)
    reckoning.add(fact(next(iter(quest.steps))), ("quest", key))
    for name, step in quest.steps.items():
        at, here, ended = site.at("steps", name), fact(name), ("ended", key, name)
        yield Need(here, 1, at)
        for to in dict.fromkeys(("", *jumps)):
            advance = ("advance", key, name, to)
            reckoning.add(ended, here, advance)
            reckoning.add(fact(quest.after(name, to)), here, advance)
        if step.has_goals:
            met = reckoning.after(here, *_goals(step, at.at(so=_STALLS)))
            met = logic.holding(met, step.test, at.at("if", so=_STALLS))
            reckoning.add(ended, met)
            reckoning.add(fact(quest.after(name)), met)
        else:
            reckoning.after(here, Need(("advanced", key, name), 1, at))
        logic.doing(ended, step.do, at.at("do"), Scope(inf if comes_again else 1))
    yield Need(fact("done"), 1, site.at("steps"))
    add_reward(logic, fact("done"), quest.reward, site, Scope(inf if quest.again_after else 1))
