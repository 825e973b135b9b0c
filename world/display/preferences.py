"""A player's settings, for clients that offer clicks. Those of a terminal are left out."""

from collections.abc import Mapping
from typing import cast, get_args

from combat.live import protocols as combat
from combat.live.commands.preferences import DETAILS
from combat.live.requests import answers
from combat.live.telling.ignores import ignored_by
from combat.orders.names import literal
from combat.rules.state import Pronoun
from combat.views.messages.base import Blank, Offer
from combat.views.messages.character import Panel, Row, Settings
from combat.views.messages.requests import AskSettings
from combat.words import plain
from world import parts
from world.company import channels
from world.play import titles
from world.play.availability import name_of
from world.protocols import Character, find_character


def _choice(name: str, command: str, words: list[str], now: str, note: str = "") -> Row:
    offers = [Offer(word.capitalize(), f"{command} {word}", chosen=word == now) for word in words]
    return Row(name, note, offers)


def _switch(name: str, command: str, is_on: object, note: str = "") -> Row:
    return _choice(name, command, ["on", "off"], "on" if is_on else "off", note)


def _title(character: Character) -> list[Row]:
    had = titles.titles_of(character.id)
    offers = [
        Offer(each, f"title {number}", chosen=each == had.borne)
        for number, each in enumerate(had.held, 1)
    ]
    offers.append(Offer("None", "title none", chosen=not had.borne))
    return [Row("Title", "", offers)] if had.held and parts.is_on("titles") else []


def _character(character: Character) -> Panel:
    sheet = character.sheet
    describe = Offer("Change…", "describe", blank=Blank("What others see when they look at you"))
    timer = "long" if sheet.round_seconds else "normal"
    rows = [
        Row("Description", plain(character.db.desc or "")[:200], [describe]),
        _choice("Pronoun", "pronoun", list(get_args(Pronoun)), sheet.pronoun),
        _choice("Round timer", "combat timer", ["normal", "long"], timer),
    ]
    return Panel("Your character", [], [*_title(character), *rows])


def _text(character: Character, flags: Mapping[str, object]) -> Panel:
    sheet, public = character.sheet, channels.find(character, "public")
    alias = Offer("Add…", "alias", blank=Blank("A word, and then the command that it stands for"))
    forget = Offer("Remove…", "unalias", blank=Blank("The word to forget", "name"))
    rows = [
        _choice("Rounds told", "combat detail", list(DETAILS), sheet.detail),
        _switch("Brief rooms", "brief", sheet.brief_rooms),
        _switch("Spoken view", "screenreader", flags.get("SCREENREADER")),
        _switch("Braille spelling", "braille", flags.get("BRAILLE"), "in the spoken view"),
        Row("Aliases", "", [Offer("List", "alias"), alias, forget]),
    ]
    if public:
        is_on = channels.is_joined(character.account, public)
        rows.insert(2, _switch("Public channel", "chat", is_on))
    return Panel("The story", [], rows)


def _others(character: Character) -> Panel:
    names = [name_of(each) for each in map(find_character, ignored_by(character.id)) if each]
    rows = [
        Row(name, "ignored", [Offer("Stop ignoring", f"unignore {literal(name)}")])
        for name in names
    ]
    offers = [
        Offer("Ignore a player…", "ignore", blank=Blank("Their whole name", "name")),
        Offer("Report a player…", "report", blank=Blank("Their whole name, and then the reason")),
        Offer("Log out everywhere", "quit all", sure="Log out of every browser and client?"),
    ]
    return Panel("Safety", [], rows, offers)


def settings_of(character: Character, flags: Mapping[str, object]) -> Settings:
    return Settings([_character(character), _text(character, flags), _others(character)])


@answers(AskSettings, polled=True)
def _settings(asker: combat.Character, session: combat.Session, _: AskSettings) -> Settings:
    return settings_of(cast(Character, asker), session.protocol_flags)
