"""Looking at things, and handling them."""

import re

from evennia.commands.default import general

from combat.live.commands.base import BaseCommand
from combat.live.errors import Refused
from combat.live.store import Change
from combat.live.telling.wrapping import fitted
from combat.orders.names import splits, whole_matches
from combat.rules.legality import OrderError
from combat.words import capital, first_and_rest, fold, plain
from commands.bases import CharacterCommand
from commands.go import exits_called
from world.display.things import appearance
from world.play.people import anyone_called, people_here, someone_here
from world.protocols import Character, room_of
from world.stories import handling, subjects
from world.stories.subjects import Subject

_ON = re.compile(r"(?i)(?<=\s)(on|with|in|at)(?=\s)")
# What people bring with them from other games, and mean `look` by.
_LOOKING = ("x", "examine", "inspect", "search")


def _is_somebody(player: Character, text: str, things: list[Subject]) -> bool:
    """A whole name wins, and then some of its words. Among equals, a person wins."""
    people = people_here(player)
    aliases = [alias for each in people.values() for alias in each.aliases.all()]
    if any(whole_matches(each, [*people, *aliases]) for each in (text, subjects.bare(text))):
        return True
    return not subjects.is_whole_name(text, things) and any(
        subjects.has_the_words(subjects.bare(text), label) for label in people
    )


class CmdLook(general.CmdLook):
    """Look round you, or at someone or something.

    look
    look NAME: a person, a way out, a thing that the room's description names, or one that lies
    here, that you carry or that is for sale.
    """

    help_category = "World"
    args: str

    def func(self) -> None:
        try:
            self._look()
        except OrderError as refusal:
            self.msg(str(refusal))

    def _look(self) -> None:
        caller = self.caller
        self.args = re.sub(
            r"(?i)^(at|in|into|inside|under|behind|around|round)( |$)", "", self.args
        )
        thing = self._thing(plain(self.args)) if self.args and caller.location else None
        if thing and thing.made:
            self.msg((caller.at_look(thing.made), {"type": "look"}))
        elif thing:
            self.msg(fitted(appearance(caller, thing), self.session))
            handling.set_off("look", caller, thing, Change())
        else:
            if not caller.search(self.args, quiet=True, use_nicks=False):
                self.args = subjects.bare(self.args)
            super().func()
        if not self.args and caller.in_fight:
            self.msg("You are in a fight. 'cb map' shows the field, and 'cb menu' your choices.")

    def _thing(self, text: str) -> Subject | None:
        caller, name = self.caller, subjects.bare(text)
        things, ways = subjects.in_sight(caller), room_of(caller).exits_seen_by(caller)
        if fold(text) in ("me", "self", "here") or _is_somebody(caller, text, things):
            return None
        if exits_called(name, ways) and not subjects.is_whole_name(text, subjects.details(caller)):
            return None
        is_known = caller.search(name, quiet=True, use_nicks=False)
        return subjects.called(text, things, by_start=not is_known)


class CmdRead(CharacterCommand):
    """Read something that is here, or that you carry.

    read THING
    """

    key = "read"

    def run(self, text: str) -> None:
        things = [*subjects.at_hand(self.caller), *subjects.loot(self.caller)]
        written = [each for each in things if handling.has_words(self.caller, each)]
        thing = subjects.called(text, written) or subjects.must_find(text, things, "read")
        if thing.made:
            self.msg(self.caller.at_look(thing.made))
        elif not handling.read(self.caller, thing):
            self.recite(f"Nothing is written on it. {appearance(self.caller, thing)}")


def use(player: Character, text: str, verb: str = "use") -> None:
    things = subjects.at_hand(player)
    if not subjects.is_whole_name(text, things):
        for first, second in splits(text, _ON)[:1]:
            _use_one_on_another(player, first.strip(), second.strip(), verb)
            return
    handling.use(player, subjects.must_find(text, things, verb), None, verb)


def _use_one_on_another(player: Character, first: str, second: str, verb: str) -> None:
    """As in `use key on chest`, or the other way about: `ring bell with mallet`."""
    own, here = subjects.carried(player), subjects.in_the_room(player)
    if not subjects.called(first, own) and subjects.called(second, own):
        first, second = second, first
    thing = subjects.must_find(first, [*own, *here], verb)
    targets = [*here, *own]
    if _is_somebody(player, second, targets) or (
        anyone_called(player, subjects.bare(second)) and not subjects.called(second, targets)
    ):
        handling.use(player, thing, someone_here(player, second), verb)
    else:
        handling.use(player, thing, subjects.must_find(second, targets, "use it on"), verb)


class CmdUse(CharacterCommand):
    """Use something that is here, or that you carry.

    use THING
    use ITEM on THING
    use ITEM on NAME

    Many things take their own word too, as in 'pull lever'. In a fight, 'use qi' is an order.
    """

    key = "use"

    def run(self, text: str) -> None:
        if self.caller.in_fight:
            self.run_instead(f"combat use {text}")
        else:
            use(self.caller, text)


def handled(command: BaseCommand, line: str) -> bool:
    """For a line that is no command: whether it began with a thing's own verb, or meant `look`."""
    player, (word, rest) = command.caller, first_and_rest(line)
    things = subjects.at_hand(player) if player.location else []
    takers = [t for t in things if fold(word) in map(fold, t.verbs)]
    takers.sort(key=lambda each: each.item not in player.sheet.items)  # One's own comes first.
    named = subjects.called(rest, takers) if rest else None
    if named or (len(takers) == 1 and not rest):
        handling.use(player, named or takers[0], None, fold(word))
    elif takers and (not rest or splits(rest, _ON)):
        use(player, rest, fold(word))
    elif fold(word) in _LOOKING:
        command.run_instead(f"look {rest}")
    elif rest and (thing := subjects.called(rest, things if takers else [])):
        raise Refused(f"{capital(thing.the)} is not for that.")
    else:
        return False
    return True
