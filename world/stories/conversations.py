"""Talking to an NPC: greetings, topics and choices."""

from collections.abc import Sequence
from functools import partial

from msgspec import structs

from combat.live import clock
from combat.live.errors import Refused
from combat.live.store import Change
from combat.live.telling.audience import announce_of
from combat.live.telling.ignores import ignores
from combat.live.telling.readers import tell
from combat.orders.names import matches, pick
from combat.words import fold, is_number, listed, plain, slug
from world import runtime
from world.play import npcs, parties
from world.play.availability import must_be_out_of_combat, name_of
from world.protocols import Character, room_of
from world.runtime.prose import narrate
from world.runtime.zone_objects import npc_key, npc_spec
from world.stories import quests, talks
from world.stories.journal_text import entries_of
from world.stories.talks import Talk
from world.triggers.asking import act_for, holds
from world.zonefile.conditions import ALWAYS, Test
from world.zonefile.conversations import Choice, Conversation, choice_key, greetings
from world.zonefile.effects import Tell, TriggerEffect
from world.zonefile.staging.host import Verdict
from world.zonefile.staging.once import Once

# An NPC who has somewhere to be waits so long for an answer.
PATIENCE_SECONDS = 120


def is_talking(npc: Character) -> bool:
    people = npc.location.characters if npc.location else ()
    found = filter(None, (talks.stored(each) for each in people if not npcs.is_npc(each)))
    return any(talk.npc == npc.id and clock.now() - talk.at < PATIENCE_SECONDS for talk in found)


def has_words_for(npc: Character, player: Character) -> bool:
    return bool(npc_spec(npc).conversation or quests.unmet(player, "talk", npc_key(npc)))


def _speeches(conversation: str) -> Conversation:
    return runtime.current().conversations.get(conversation, {})


def _told(*texts: str) -> list[TriggerEffect]:
    return [TriggerEffect(tell=Tell(text, "player")) for text in texts if text.strip()]


def _once(talk: Talk, choice: Choice) -> Once:
    return Once(choice_key(talk.conversation, talk.speech, choice), choice.once or "")


def _open_choices(player: Character, talk: Talk) -> list[Choice]:
    speech = _speeches(talk.conversation).get(talk.speech)
    return [
        choice
        for choice in (speech.choices if speech else ())
        if holds(choice.terms, player) and not _once(talk, choice).is_used_up(Change(), player.id)
    ]


def _do(player: Character, talk: Talk, verdict: Verdict) -> bool:
    """The menu goes in the same transaction, so that no answer is paid twice."""
    change, had = Change(), entries_of(player)
    if done := act_for(player, [verdict], change):
        talks.keep(change, player.id, None)
        change.then(partial(_tell_the_party, player, talk, set(had)))
    change.commit()
    return bool(done)


def _tell_the_party(player: Character, talk: Talk, had: set[str]) -> None:
    """Each takes a quest up for themselves, so those who stand by should know of it."""
    for key in (key for key in entries_of(player) if key not in had):
        quest = plain(runtime.current().quests[key].name)
        for mate in parties.others(player):
            npc = talks.partner(mate, talk)
            if npc and key not in entries_of(mate) and not ignores(mate, player):
                how = f"To share in it, talk to {name_of(npc)} yourself."
                tell(mate, f"{name_of(player)} takes up a quest, {quest}. {how}")


def _speak(player: Character, talk: Talk, keys: Sequence[str]) -> Talk | None:
    """The first of the speeches whose `if` holds. None if there is none, or it cannot be done."""
    speeches = _speeches(talk.conversation)
    key = next((k for k in keys if k in speeches and holds(speeches[k].test, player)), None)
    if key is None:
        return None
    speech, talk = speeches[key], structs.replace(talk, speech=key)
    if key in talk.heard:
        return talk
    effects = (*_told(speech.text), *speech.do)
    verdict = Verdict(f"{talk.conversation}/{key}", "talk", speech.test, effects, [player.id])
    if not _do(player, talk, verdict):
        return None
    said = f"{talk.said.strip()}\n{speech.text}".strip()
    return structs.replace(talk, heard=(*talk.heard, key), said=said)


def _go_on(
    player: Character, talk: Talk | None, *, is_first: bool, back: Sequence[str] = ()
) -> bool:
    """From a speech that has been told to the next menu, if there is one. Else to one in `back`."""
    room, passed = player.location, set()
    while talk and talk.speech not in passed:
        passed.add(talk.speech)
        quests.look_over(player)
        if player.in_fight or player.location != room:
            break
        offered = tuple(choice.say for choice in _open_choices(player, talk))
        if offered and talks.partner(player, talk):
            talk = structs.replace(talk, offered=offered, at=clock.now())
            talks.keep(change := Change(), player.id, talk)
            change.commit()
            talks.show_menu(player, talk, with_help=is_first)
            return True
        talk = _speak(player, talk, _speeches(talk.conversation)[talk.speech].next or back)
    return False


def _must_be_free(player: Character, npc: Character) -> None:
    must_be_out_of_combat(player)
    if not npcs.is_npc(npc):
        raise Refused(f"{name_of(npc)} is a player. Type say, or whisper, and your words.")
    if npc.in_fight:
        raise Refused(f"{name_of(npc)} is in the middle of a fight.")


def _count_the_talk(player: Character, npc: Character) -> bool:
    """For those of their party who stand by, too."""
    change = Change()
    for mate in parties.others(player):
        if mate.location == player.location and not mate.in_fight:
            quests.credit(change, mate, "talk", npc_key(npc))
    is_wanted = quests.credit(change, player, "talk", npc_key(npc))
    change.commit()
    return is_wanted


def _what_is_awaited(player: Character, npc: Character) -> list[str]:
    goals = (goal for _, goal in quests.unmet(player, "deliver", npc_key(npc)))
    return [
        plain(f"{npc.key} is waiting for what you carry: 'give {item} to {npc.key}'.")
        for item in dict.fromkeys(goal.item for goal in goals)
        if item in player.sheet.items
    ]


def _small_talk(player: Character, npc: Character) -> str:
    spec, name = npc_spec(npc), name_of(npc)
    if open_topics(player, npc):
        return _topics_line(player, npc)
    offers = (("'shop'", spec.shop), ("'learn'", spec.teaches), ("'spar'", spec.trainer))
    words = [word for word, is_offered in offers if is_offered]
    return f"{name} has nothing to say to you.{f' Try {listed(words, "or")}.' if words else ''}"


def greet(player: Character, npc: Character) -> None:
    _must_be_free(player, npc)
    talk = talks.under_way(player)
    if talk and talk.npc == npc.id and repeat(player, talk):
        return
    talks.break_off(player)
    key, room = npc_spec(npc).conversation, room_of(player)
    talk = _speak(player, Talk(npc.id, key), greetings(_speeches(key)))
    if talk:
        announce_of(player, room, f"{name_of(player)} talks with {name_of(npc)}.")
    awaited = _what_is_awaited(player, npc)
    if _count_the_talk(player, npc) and not talk:
        tell(player, f"You have a word with {name_of(npc)}.")
    elif not (talk or awaited):
        tell(player, _small_talk(player, npc))
    for line in awaited:
        tell(player, line)
    _go_on(player, talk, is_first=True)
    if talk and npc in npcs.npcs_with(player) and not player.in_fight and open_topics(player, npc):
        tell(player, _topics_line(player, npc))


def repeat(player: Character, talk: Talk) -> bool:
    """The last words, and the choices as they now stand. False if none is left."""
    if not _open_choices(player, talk):
        return False
    narrate(player, last_words(player, talk))
    return _go_on(player, talk, is_first=True)


def last_words(player: Character, talk: Talk) -> str:
    return talk.said.replace("{player}", player.key).strip()


def remind(player: Character) -> None:
    """For one who has logged in."""
    if (talk := talks.under_way(player)) and (npc := talks.partner(player, talk)):
        tell(player, f"You were talking with {name_of(npc)}.")
        repeat(player, talk)


def open_topics(player: Character, npc: Character) -> list[str]:
    """The first word of each."""
    speeches = _speeches(npc_spec(npc).conversation).values()
    topics = (each for each in speeches if each.topic)
    words = (each.topic[0] for each in topics if each.test.is_lucky or holds(each.test, player))
    return list(dict.fromkeys(map(plain, words)))


def _topics_line(player: Character, npc: Character) -> str:
    if topics := open_topics(player, npc):
        return f"You could ask {name_of(npc)} about {listed(topics, 'or')}."
    return f"There is nothing to ask {name_of(npc)} about. Try: talk {name_of(npc)}"


def _about(text: str, speeches: Conversation) -> list[str]:
    """The speeches whose topic it names, or else mentions, or else begins."""
    words = list(dict.fromkeys(word for each in speeches.values() for word in each.topic))
    typed = f" {fold(''.join(char if char.isalnum() else ' ' for char in text))} "
    named = [word for word in words if slug(word) == slug(text.strip('"?'))]
    named = named or [word for word in words if f" {fold(word)} " in typed]
    named = named or matches(text.removeprefix("the ").rstrip("?"), words)
    return [key for key, each in speeches.items() if set(each.topic).intersection(named)]


def ask(player: Character, npc: Character, text: str) -> None:
    _must_be_free(player, npc)
    key, was = npc_spec(npc).conversation, talks.under_way(player)
    was = was if was and was.npc == npc.id else None
    keys = _about(text, _speeches(key))
    heard = tuple(each for each in (was.heard if was else ()) if each not in keys)
    if talk := _speak(player, Talk(npc.id, key, heard=heard), keys):
        _go_on(player, talk, is_first=not was, back=[was.speech] if was else [])
    elif not any(_speeches(key)[each].test == ALWAYS for each in keys):
        nothing = f"{name_of(npc)} has nothing to say about that. " if text else ""
        tell(player, nothing + _topics_line(player, npc))


def must_be_talking(player: Character) -> Talk:
    talk = talks.under_way(player)
    if talk is None:
        raise Refused("You are not talking with anybody. 'talk NAME' begins.")
    return talk


def _words_chosen(talk: Talk, text: str) -> str:
    number, _, stamp = text.removesuffix(".").partition(" ")
    if not is_number(number, 9) or (stamp and not stamp.startswith("#")):
        return pick(text, {plain(each): each for each in talk.offered}, "answer")
    if stamp not in ("", talk.stamp):
        raise Refused("That answer belongs to an earlier question.")
    if not 1 <= int(number) <= len(talk.offered):
        raise Refused(f"Choose from 1 to {len(talk.offered)}, or type 'bye'.")
    return talk.offered[int(number) - 1]


def answer(player: Character, text: str) -> None:
    talk = must_be_talking(player)
    words, room = _words_chosen(talk, text), player.location
    choice = next((each for each in _open_choices(player, talk) if each.say == words), None)
    if choice is None:
        tell(player, "Things have changed, and that answer is no longer open.")
        if not repeat(player, talk):
            talks.break_off(player)
        return
    # Friends who fight its battle share its prize if they could have said the same.
    test = Test(all_of=(_speeches(talk.conversation)[talk.speech].test, choice.terms))
    once, effects = _once(talk, choice), (*_told(f"You: {choice.say}", choice.text), *choice.do)
    if not _do(player, talk, Verdict(once.trigger, "talk", test, effects, [player.id], once)):
        return
    quests.look_over(player)
    if not player.in_fight and player.location == room:
        talk = structs.replace(talk, said=choice.text)
        _go_on(player, _speak(player, talk, choice.next), is_first=False)


def say_goodbye(player: Character) -> None:
    npc = talks.partner(player, must_be_talking(player))
    talks.break_off(player)
    tell(player, f"You take your leave of {name_of(npc) if npc else 'them'}.")
