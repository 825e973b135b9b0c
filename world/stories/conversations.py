"""Talking to an NPC: greetings, topics and choices."""

from functools import partial

from combat.live import clock
from combat.live.errors import Refused
from combat.live.store import Change
from combat.live.telling.readers import tell
from combat.orders.names import matches, pick
from combat.respelling import readings
from combat.words import fold, is_number, listed, plain, slug
from world.play import npcs, parties
from world.play.availability import must_be_out_of_combat, name_of
from world.play.onlookers import be_seen
from world.protocols import Character
from world.runtime.prose import narrate
from world.runtime.zone_objects import npc_key, npc_spec
from world.stories import talks, tallies
from world.stories.talks import Talk
from world.stories.turns import Turn, open_choices, speeches_of
from world.triggers.asking import holds
from world.zonefile.conversations import Conversation, greetings

# An NPC who has somewhere to be waits so long for an answer.
PATIENCE_SECONDS = 120


def is_talking(npc: Character) -> bool:
    people = npc.location.characters if npc.location else ()
    found = filter(None, (talks.stored(each) for each in people if not npcs.is_npc(each)))
    return any(talk.npc == npc.id and clock.now() - talk.at < PATIENCE_SECONDS for talk in found)


def has_words_for(npc: Character, player: Character) -> bool:
    return bool(npc_spec(npc).conversation or tallies.unmet(player, "talk", npc_key(npc)))


def _must_be_free(player: Character, npc: Character) -> None:
    must_be_out_of_combat(player)
    if not npcs.is_npc(npc):
        raise Refused(f"{name_of(npc)} is a player. Type say, or whisper, and your words.")
    if npc.in_fight:
        raise Refused(f"{name_of(npc)} is in the middle of a fight.")


def _count_the_talk(change: Change, player: Character, npc: Character) -> None:
    """For those of their party who stand by, too."""
    for mate in parties.others(player):
        if mate.location == player.location and not mate.in_fight:
            tallies.credit(change, mate, "talk", npc_key(npc))
    tallies.credit(change, player, "talk", npc_key(npc))


def _what_is_awaited(player: Character, npc: Character) -> list[str]:
    goals = (goal for _, goal in tallies.unmet(player, "deliver", npc_key(npc)))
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
    talk, is_awaited = talks.under_way(player), tallies.unmet(player, "talk", npc_key(npc))
    if talk and talk.npc == npc.id and not is_awaited and repeat(player, talk):
        return
    key = npc_spec(npc).conversation
    turn = Turn(player, Talk(npc.id, key))
    if speaks := turn.speak(greetings(speeches_of(key))):
        is_there = partial(npcs.is_there_for, npc)
        turn.change.then(partial(be_seen, player, f"talks with {name_of(npc)}", is_there), at=0)
    lines = _what_is_awaited(player, npc)
    if not speaks and (is_awaited or not lines):
        word = f"You have a word with {name_of(npc)}."
        lines.insert(0, word if is_awaited else _small_talk(player, npc))
    for line in lines:
        turn.change.then(partial(tell, player, line))
    _count_the_talk(turn.change, player, npc)
    turn.finish(goes_on=speaks, with_help=True)
    is_staying = npc in npcs.npcs_with(player) and not player.in_fight
    if speaks and is_staying and open_topics(player, npc):
        tell(player, _topics_line(player, npc))


def repeat(player: Character, talk: Talk) -> bool:
    """The last words, and the choices as they now stand. False if none is left."""
    if not open_choices(player, talk, Change()):
        return False
    narrate(player, last_words(player, talk))
    Turn(player, talk).finish(goes_on=True, with_help=True)
    return True


def last_words(player: Character, talk: Talk) -> str:
    return talk.said.replace("{player}", player.key).strip()


def remind(player: Character) -> None:
    """For one who has logged in."""
    if (talk := talks.under_way(player)) and (npc := talks.partner(player, talk)):
        tell(player, f"You were talking with {name_of(npc)}.")
        repeat(player, talk)


def open_topics(player: Character, npc: Character) -> list[str]:
    """The first word of each."""
    speeches = speeches_of(npc_spec(npc).conversation).values()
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
    meant = " ".join(readings(text))
    typed = f" {fold(''.join(char if char.isalnum() else ' ' for char in meant))} "
    named = [word for word in words if slug(word) == slug(text.strip('"?'))]
    named = named or [word for word in words if f" {fold(word)} " in typed]
    named = named or matches(text.removeprefix("the ").rstrip("?"), words)
    return [key for key, each in speeches.items() if set(each.topic).intersection(named)]


def ask(player: Character, npc: Character, text: str) -> None:
    _must_be_free(player, npc)
    key, was = npc_spec(npc).conversation, talks.under_way(player)
    was = was if was and was.npc == npc.id else None
    keys = _about(text, speeches_of(key))
    heard = tuple(each for each in (was.heard if was else ()) if each not in keys)
    if (turn := Turn(player, Talk(npc.id, key, heard=heard))).speak(keys):
        turn.finish(goes_on=True, with_help=not was, back=was)
    else:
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
    words, choices = _words_chosen(talk, text), open_choices(player, talk, Change())
    if choice := next((each for each in choices if each.say == words), None):
        turn = Turn(player, talk)
        turn.choose(choice)
        turn.finish(goes_on=turn.speak(choice.next), with_help=False)
        return
    tell(player, "Things have changed, and that answer is no longer open.")
    if not repeat(player, talk):
        talks.break_off(player)


def say_goodbye(player: Character) -> None:
    npc = talks.partner(player, talks.ended(player) or must_be_talking(player))
    talks.break_off(player)
    tell(player, f"You take your leave of {name_of(npc) if npc else 'them'}.")
