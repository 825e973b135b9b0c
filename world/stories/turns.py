"""One turn of a conversation: from what a player says to their next menu, in one transaction."""

from collections.abc import Sequence

from msgspec import structs

from combat.live import clock
from combat.live.store import Change
from combat.live.telling.ignores import ignores
from combat.live.telling.readers import tell
from combat.words import plain
from world import runtime
from world.play import parties
from world.play.availability import name_of
from world.play.player_memory import state_of
from world.play.standing import standing_of
from world.protocols import Character
from world.stories import quests, talks
from world.stories.journal_text import entries_of
from world.stories.talks import Talk
from world.triggers.asking import holds, host_for, must_act
from world.zonefile.conditions import Test
from world.zonefile.conversations import Choice, Conversation, choice_key
from world.zonefile.effects import told
from world.zonefile.staging.host import Verdict
from world.zonefile.staging.journal import Journal
from world.zonefile.staging.once import Once


def speeches_of(conversation: str) -> Conversation:
    """None, if a reload has taken it away."""
    return runtime.current().conversations.get(conversation, {})


def _once(talk: Talk, choice: Choice) -> Once:
    return Once(choice_key(talk.conversation, talk.speech, choice), choice.once or "")


def open_choices(player: Character, talk: Talk, change: Change) -> list[Choice]:
    speech = speeches_of(talk.conversation).get(talk.speech)
    if not speech or (talk.is_conditional and not holds(speech.test, player, change)):
        return []
    journal = Journal(standing_of(player, change))
    return [
        choice
        for choice in speech.choices
        if holds(choice.terms, player, change)
        and not _once(talk, choice).is_used_up(change, player.id)
        and not any(journal.entry(e.advance.quest).is_advanced for e in choice.do if e.advance)
    ]


class Turn:
    """Any part of it may raise Refused, and then none of it has happened."""

    def __init__(self, player: Character, talk: Talk) -> None:
        self.player, self.talk, self.change = player, talk, Change()
        self._speeches = speeches_of(talk.conversation)
        self._host = host_for(player, self.change)

    def choose(self, choice: Choice) -> None:
        # Friends who fight its battle share its prize if they could have said the same.
        test = Test(all_of=(self._speeches[self.talk.speech].test, choice.terms))
        once, effects = (
            _once(self.talk, choice),
            (*told(f"You: {choice.say}", choice.text), *choice.do),
        )
        self._do(Verdict(once.trigger, "talk", test, effects, [self.player.id], once))
        self.talk = structs.replace(self.talk, said=choice.text)
        quests.end_steps(self._host, self.player)

    def _do(self, verdict: Verdict) -> None:
        must_act(self._host, self.player, [verdict])

    def speak(self, keys: Sequence[str]) -> bool:
        """The first of the speeches whose `if` holds, if any does."""
        known = (key for key in keys if key in self._speeches)
        key = next(
            (k for k in known if holds(self._speeches[k].test, self.player, self.change)), ""
        )
        if not key:
            return False
        speech, talk = self._speeches[key], self.talk
        self.talk = structs.replace(talk, speech=key, is_conditional=False)
        if key not in talk.heard:
            effects, name = (*told(speech.text), *speech.do), f"{talk.conversation}/{key}"
            self._do(Verdict(name, "talk", speech.test, effects, [self.player.id]))
            said = f"{talk.said.strip()}\n{speech.text}".strip()
            self.talk = structs.replace(self.talk, heard=(*talk.heard, key), said=said)
        return True

    def _next_menu(self, back: Talk | None) -> Talk | None:
        passed = set()
        while self.talk.speech not in passed:
            passed.add(self.talk.speech)
            quests.end_steps(self._host, self.player)
            speech = self._speeches[self.talk.speech]
            if choices := open_choices(self.player, self.talk, self.change):
                if self._host.has_moved_on:
                    break
                is_steady = not speech.test.is_lucky and holds(
                    speech.test, self.player, self.change
                )
                offered = tuple(choice.say for choice in choices)
                return structs.replace(
                    self.talk, offered=offered, is_conditional=is_steady, at=clock.now()
                )
            if speech.next or not back or back.speech not in self._speeches:
                self.speak(speech.next)
            else:
                self.talk = structs.replace(back, heard=self.talk.heard, said=self.talk.said)
        return None

    def finish(self, *, goes_on: bool, with_help: bool, back: Talk | None = None) -> None:
        """If it `goes_on` from a speech: to the next menu, or failing that `back` to the last."""
        had, menu = set(entries_of(self.player)), self._next_menu(back) if goes_on else None
        talks.keep(self.change, self.player.id, menu)
        self.change.commit()
        has_last_word = self.talk.said.strip() and not (menu or self._host.has_moved_on)
        state_of(self.player).last_speech = (
            (self.talk.npc, self.talk.said) if has_last_word else None
        )
        self._tell_the_party([key for key in entries_of(self.player) if key not in had])
        if menu and talks.partner(self.player, menu):
            talks.show_menu(self.player, menu, with_help=with_help)
        elif menu:  # What was said has sent the NPC away.
            talks.break_off(self.player)

    def _tell_the_party(self, begun: list[str]) -> None:
        """Each takes a quest up for themselves, so those who stand by should know of it."""
        for key in begun:
            quest = plain(runtime.current().quests[key].name)
            news = f"{name_of(self.player)} takes up a quest, {quest}"
            for mate in parties.others(self.player):
                npc = talks.partner(mate, self.talk)
                if npc and key not in entries_of(mate) and not ignores(mate, self.player):
                    tell(mate, f"{news}, from {name_of(npc)}. It is not yet in your own journal.")
