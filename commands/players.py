"""Who is about, what is known of them, and how a player appears to the others."""

from math import ceil

from combat.live.errors import Refused
from combat.orders.names import pick, quoted
from combat.respelling import as_typed
from combat.words import counted, first_and_rest, fold, is_number, listed
from commands.bases import AfterThings, CommonWord, ShortTalk, Talk
from world import parts, wiring
from world.company import afk, gestures, roll
from world.company.social_lines import SOCIALS
from world.ladder.table import record_line
from world.play import titles
from world.play.people import player_called
from world.play.player_memory import state_of

PAGE, PAGE_BY_EAR = 40, 10


class CmdWho(ShortTalk):
    """List the players who are online, and what each is doing.

    who
    who NAME     Only those whose names begin so.
    who NUMBER   A later page of a long list.
    """

    key = "who"

    def run(self, text: str) -> None:
        everybody, size = roll.online(self.caller), PAGE_BY_EAR if self.by_ear else PAGE
        page, start = (int(text), "") if is_number(text, 4) else (1, fold(text.strip('"')))
        found = [each for each in everybody if not start or fold(each.key).startswith(start)]
        pages = max(1, ceil(len(found) / size))
        if start and not found:
            raise Refused(f"Nobody online has a name that begins with {quoted(text)}.")
        if not 1 <= page <= pages:
            raise Refused(f"The list has {counted(pages, 'page')}.")
        lines = [f"|h{counted(len(everybody), 'player')} online.|n"]
        lines += [roll.line(self.caller, each) for each in found[(page - 1) * size : page * size]]
        if page < pages:
            how = "more of the name" if start else f"who {page + 1}, or who and a name"
            lines.append(f"For {counted(len(found) - page * size, 'other')}, type {how}.")
        self.recite("\n".join(lines))


class CmdFinger(ShortTalk, CommonWord):
    """Tell about a player, present or not.

    finger NAME   Type the whole name.
    """

    key = "finger"
    part = "finger"

    def run(self, text: str) -> None:
        me = self.caller
        player = me if fold(text) in ("", "me", "self") else player_called(text)
        record = record_line(player.id)
        lines = [*roll.profile(me, player), record and f"On the ladder. {record}"]
        self.recite("\n".join(filter(None, lines)))


class CmdAfk(Talk, AfterThings):
    """Say that you are away from the keyboard, until you next do anything.

    afk
    afk TEXT   Leave word for those who page you.

    It keeps no fight from you. Safe ground does.
    """

    key = "afk"
    part = "afk"

    def run(self, text: str) -> None:
        was_afk = state_of(self.caller).was_afk  # Any command has ended that already.
        if fold(text) in ("off", "back"):
            if not was_afk:
                raise Refused("You are not away from the keyboard.")
        elif text or not was_afk:
            afk.begin(self.caller, text)
            words = f": {as_typed(text)}" if text else "."
            self.msg(f"You are away from the keyboard until you next do anything{words}")


class CmdTitle(ShortTalk, AfterThings):
    """List the titles that you have earned, or choose the one that follows your name.

    title
    title NUMBER
    title none
    """

    key = "title"
    aliases = ["titles"]
    part = "titles"

    def run(self, text: str) -> None:
        me = self.caller
        had = titles.titles_of(me.id)
        if not had.held:
            sources = ["quests", *(f"the {p}" for p in ("trial", "ladder") if parts.is_on(p))]
            raise Refused(f"You have no title yet. They are earned from {listed(sources)}.")
        if not text:
            self._list(had)
            return
        choices = {str(number): each for number, each in enumerate(had.held, 1)}
        if text.isdigit() and text not in choices:
            raise Refused(f"You have no title {quoted(text)}. 'title' lists yours.")
        if fold(text) in ("none", "off", "clear"):
            titles.bear(me.id, "")
        else:
            named = {each: each for each in had.held}
            titles.bear(me.id, choices.get(text) or pick(text, named, "title of yours"))
        self.msg(f"You are now known as {roll.styled(me)}.")

    def _list(self, had: titles.Titles) -> None:
        lines = [
            f"{number}. {each}{', which you bear' * (each == had.borne)}."
            for number, each in enumerate(had.held, 1)
        ]
        self.recite("\n".join([*lines, "To choose, type title and a number, or none."]))


class CmdSocial(ShortTalk, AfterThings):
    """Make a gesture, such as a bow.

    socials     List them.
    bow
    bow NAME

    Where a word means something else, such as a thing's own verb, type: social bow. For a gesture
    in your own words, see: help pose
    """

    key = "socials"
    aliases = ["social"]
    part = "socials"

    def run(self, text: str) -> None:
        word, rest = first_and_rest(text)
        if not word:
            self.recite(f"Type one, alone or with a name: {', '.join(SOCIALS)}.")
        elif fold(word) in SOCIALS:
            gestures.social(self.caller, fold(word), rest)
            wiring.posed(self.caller)
        else:
            raise Refused(f"No social is called {quoted(word)}. 'socials' lists them.")
