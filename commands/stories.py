"""Conversations and the journal."""

import re

from combat.live.errors import Refused
from combat.orders.names import pick, splits
from combat.words import fold, plain
from commands.bases import CharacterCommand, ShortTalk, Talk
from world import runtime
from world.play import npcs
from world.play.availability import must_be_out_of_combat
from world.play.people import anyone_called, someone_here
from world.protocols import Character
from world.runtime.prose import prose
from world.stories import conversations, journal_text, quests, talks

_ABOUT = re.compile(r"(?i)(?<!\S)(about|for)(?!\S)")
_GAP = re.compile(" ")


def _whom(player: Character, name: str) -> Character:
    """With no name, the one whom they are talking with, or the only one with something to say."""
    must_be_out_of_combat(player, "To speak, type say and your words.")
    if not name:
        talk = talks.under_way(player)
        talkers = [
            npc for npc in npcs.npcs_with(player) if conversations.has_words_for(npc, player)
        ]
        if npc := talks.partner(player, talk) if talk else len(talkers) == 1 and talkers[0]:
            return npc
    return someone_here(player, name)


class CmdTalk(ShortTalk):
    """Begin a conversation with one of the world's people.

    talk NAME
    talk       Hear the last words and your choices again.

    Then type the number of your answer, or 'bye'. Every other command still works, and nothing that
    you 'say' is taken for an answer. Walking off ends the conversation.
    """

    key = "talk"
    aliases = ("greet", "speak")

    def run(self, text: str) -> None:
        conversations.greet(self.caller, _whom(self.caller, re.sub(r"(?i)^to( |$)", "", text)))


class CmdAsk(ShortTalk):
    """Ask one of the world's people about something.

    ask NAME about TOPIC
    ask NAME   List what they could tell you.
    """

    key = "ask"

    def run(self, text: str) -> None:
        readings = [*splits(text, _ABOUT), (text, ""), *reversed(splits(text, _GAP)[:8])]
        readings = [(name.strip(), topic.strip()) for name, topic in readings]
        fitting = (each for each in readings if not each[0] or anyone_called(self.caller, each[0]))
        name, topic = next(fitting, readings[0])
        conversations.ask(self.caller, _whom(self.caller, name), topic)


class CmdAnswer(Talk):
    """Choose your answer in a conversation. Its number alone does the same.

    answer NUMBER
    answer WORDS   Its first few will do.
    bye            End the conversation.
    """

    key = "answer"
    aliases = ("bye", "goodbye")

    def holds_prose(self, caller: Character, line: str) -> bool:
        """The words of an answer may have a semicolon of their own."""
        return bool(line.partition(";")[0].partition(" ")[2].strip().strip("0123456789."))

    def run(self, text: str) -> None:
        if self.cmdstring.lower() != "answer" or text == "0":
            conversations.say_goodbye(self.caller)
        elif text:
            conversations.answer(self.caller, text)
        else:
            talks.show_menu(self.caller, conversations.must_be_talking(self.caller))


class CmdJournal(CharacterCommand):
    """Show your quests, and what to do next in each.

    journal
    journal NAME   One quest: what it is about, and how far your party has come.
    journal done   Those that you have finished.

    In a party each has a journal of their own. A fight counts for all who win it.
    """

    key = "journal"
    aliases = ("quest", "quests", "j")

    def run(self, text: str) -> None:
        caller, known = self.caller, runtime.current().quests
        quests.look_over(caller)  # A reload may have eased a goal.
        names = {plain(known[key].name): key for key in journal_text.entries_of(caller)}
        if fold(text) in ("", "list", "all"):
            lines = journal_text.overview(caller)
        elif fold(text) in ("done", "finished"):
            lines = journal_text.finished(caller)
        elif names:
            lines = journal_text.page(caller, pick(text, names, "quest of yours"))
        else:
            raise Refused(journal_text.NO_QUEST)
        self.recite("\n".join(map(prose, lines)))
