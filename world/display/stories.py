"""A conversation and the journal, for clients that offer clicks."""

from collections.abc import Iterator

from combat.orders.names import literal
from combat.views.messages.base import Blank, Offer
from combat.views.messages.character import Panel, Row
from combat.words import plain
from world import runtime
from world.play.availability import name_of
from world.protocols import Character
from world.runtime.zone_objects import npc_spec
from world.stories import conversations, handling, journal_text, subjects, talks


def conversation(player: Character) -> Iterator[Panel]:
    """An answer goes by its words, so that a late press chooses nothing in the next menu."""
    talk = talks.under_way(player) or talks.ended(player)
    if talk and (npc := talks.partner(player, talk)):
        answers = [
            Offer(f"{number}. {plain(words)}", f"answer {literal(words)}")
            for number, words in enumerate(talk.offered, 1)
        ]
        says = list(filter(None, map(plain, conversations.last_words(player, talk).splitlines())))
        yield Panel(name_of(npc), says, offers=[*answers, Offer("Take your leave", "bye")])


def with_npc(player: Character, npc: Character, name: str) -> Iterator[Offer]:
    whom = literal(name)
    if conversations.has_words_for(npc, player):
        yield Offer("Talk", f"talk {whom}", main=True)
    for topic in conversations.open_topics(player, npc):
        yield Offer(f"Ask: {topic}", f"ask {whom} about {literal(topic)}")
    if npc_spec(npc).conversation:
        subject = Blank(f"What do you ask {name} about?", "name")
        yield Offer("Ask about…", f"ask {whom} about", extra=True, blank=subject)
    for item in handling.wanted_by(player, npc):
        yield Offer(f"Give {plain(item)}", f"give {literal(item)} to {whom}", main=True)
    for tool in subjects.carried(player):
        if handling.triggers_on("use", player, tool, who=npc):
            yield Offer(f"Use {plain(tool.name)}", f"use {literal(tool.name)} on {whom}")


def journal(player: Character) -> Iterator[Panel]:
    entries, rows = journal_text.entries_of(player), []
    for key in (key for key, entry in entries.items() if entry.step):
        name = plain(runtime.current().quests[key].name)
        note = plain(" ".join(journal_text.standing_lines(player, key)))
        rows.append(Row(name, note, [Offer("Read", f"journal {literal(name)}")]))
    if entries or runtime.current().quests:
        done = [Offer("Finished quests", "journal done")] if len(rows) < len(entries) else []
        yield Panel("Journal", [] if rows else ["No quest is under way."], rows, done)
