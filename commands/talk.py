"""Talking, to those in the room and to those far away."""

import re
from collections import deque
from typing import Any

import evennia
from django.dispatch import Signal

from combat.menu.names import leading, matches, pick
from combat.words import counted, fold, listed, plain
from commands.simple import SimpleCommand
from server.wire.messages import RefusedError

# Sent with `character=` and `text=`, once the room has heard or seen it.
said = Signal()
posed = Signal()

MOST_NICKS = 50


class Talk(SimpleCommand):
    help_category = "Talking"

    def parse(self) -> None:
        self.args: str = plain(self.args)  # A Developer's line comes as it was typed.

    def addressed(self, text: str, people: dict[str, Any], what: str) -> tuple[Any, str]:
        """Whom `NAME = TEXT` or `NAME TEXT` is for, and the text."""
        name, sign, words = text.partition("=")
        if sign and matches(name, people):
            hearer = pick(name, people, what)
        elif text:
            hearer, words = leading(text, people, what)
        if not words.strip():
            raise RefusedError(f"Type: {self.key} NAME TEXT")
        return hearer, words.strip()


def online() -> dict[str, Any]:
    sessions = evennia.SESSION_HANDLER.get_sessions()
    return {session.account.username: session.account for session in sessions}


class CmdSay(Talk):
    """Speak to everyone in the room.

    say TEXT
    """

    key = "say"
    aliases = ['"', "'"]
    arg_regex = None

    def match(self, cmdname: str, include_prefixes: bool = True) -> Any:
        """A sign needs no space after it, but a word does: `saying` is not `say ing`."""
        found = super().match(cmdname, include_prefixes)
        joined = found[0] and found[0].isalpha() and cmdname[len(found[0]) :][:1].isalnum()
        return (None, None) if joined else found

    def run(self, text: str) -> None:
        if not text:
            raise RefusedError("Say what?")
        if speech := self.caller.at_pre_say(text):
            self.caller.at_say(speech, msg_self=True)
            said.send(type(self.caller), character=self.caller, text=speech)


class CmdPose(CmdSay):
    """Show the room what you do.

    pose bows low.   Others see your name, and then: bows low.
    """

    key = "pose"
    aliases = [":", "emote"]

    def run(self, text: str) -> None:
        if not text:
            raise RefusedError("Pose what? For example: pose bows low.")
        line = f"{self.caller.key}{'' if text[0] in "',:" else ' '}{text}"
        for witness in self.caller.location.contents:
            witness.msg((line, {"type": "pose"}), from_obj=self.caller)
        posed.send(type(self.caller), character=self.caller, text=text)


class CmdWhisper(Talk):
    """Speak to one person in the room.

    whisper NAME TEXT
    """

    key = "whisper"

    def run(self, text: str) -> None:
        here = self.caller.location.contents_get(exclude=self.caller, content_type="character")
        people = {person.key: person for person in here if person.access(self.caller, "view")}
        hearer, words = self.addressed(text, people, "person")
        if speech := self.caller.at_pre_say(words, whisper=True, receivers=[hearer]):
            self.caller.at_say(speech, msg_self=True, receivers=[hearer], whisper=True)


class CmdPage(Talk):
    """Speak to one player, wherever they are.

    page NAME TEXT
    reply TEXT   Answer the last page that you got.
    """

    key = "page"
    aliases = ["tell", "reply"]

    def run(self, text: str) -> None:
        me = self.account
        if self.cmdname == "reply":
            if not me.ndb.paged_by:
                raise RefusedError("Nobody has paged you.")
            text = f"{me.ndb.paged_by} = {text}"
        hearer, words = self.addressed(text, online(), "player online")
        hearer.ndb.paged_by = me.username
        hearer.msg((f"|022{me.username} pages:|n {words}", {"type": "page"}))
        me.msg((f"You page {hearer.username}: {words}", {"type": "page"}))


class CmdChat(Talk):
    """Speak on the public channel, to everyone in the game.

    chat TEXT
    chat       Hear the last things said.
    chat off   Stop hearing the channel.
    chat on    Hear it again.
    """

    key = "chat"
    aliases = ["public", "pub", "channel"]
    recent: deque[str] = deque(maxlen=10)

    def run(self, text: str) -> None:
        if self.cmdname == "channel":
            text = re.sub(r"(?i)^(public|pub|chat)\s*=?\s*", "", text)
        if not text:
            self.msg("\n".join(self.recent) or "Nothing has been said on the public channel.")
        elif text.lower() == "off":
            self.account.tags.add("chat off")
            self.msg("You no longer hear the public channel.")
        elif text.lower() == "on":
            self.account.tags.remove("chat off")
            self.msg("You hear the public channel.")
        elif self.account.tags.has("chat off"):
            raise RefusedError("You have the public channel off. First type: chat on")
        else:
            self.recent.append(line := f"|020Public, {self.account.username}:|n {text}")
            for session in evennia.SESSION_HANDLER.get_sessions():
                if "chat off" not in session.account.tags.all():
                    session.msg((line, {"type": "channel"}))


class CmdWho(Talk):
    """List the players who are online."""

    key = "who"

    def run(self, text: str) -> None:
        names = sorted(online(), key=fold)
        self.msg(f"{counted(len(names), 'player')} online{': ' if names else ''}{listed(names)}.")


class CmdDescribe(Talk):
    """Set what others see when they look at you.

    describe TEXT
    """

    key = "describe"
    aliases = ["setdesc"]
    help_category = "Settings"

    def run(self, text: str) -> None:
        if not text:
            raise RefusedError("Type: describe TEXT")
        self.caller.db.desc = text
        self.msg("You set your description.")


class CmdNick(Talk):
    """Make a short word stand for the start of a command.

    nick                        List yours.
    nick k = cb action attack   Now k bandit means: cb action attack bandit
    nick k =                    Forget it.
    """

    key = "nick"
    aliases = ["nicks", "alias"]
    help_category = "Settings"

    def run(self, text: str) -> None:
        nicks = dict(self.account.shorthand)
        word, sign, meaning = map(str.strip, text.partition("="))
        word = word.lower()
        if not text:
            lines = [f"{word} means: {meaning}" for word, meaning in sorted(nicks.items())]
            self.msg("\n".join(lines) or "You have no nicks. See: help nick")
            return
        if not sign or len(word.split()) != 1 or word == self.key:
            raise RefusedError("Type: nick WORD = COMMAND")
        if not meaning:
            nicks.pop(word, None)
        elif word in nicks or len(nicks) < MOST_NICKS:
            nicks[word] = meaning
        else:
            raise RefusedError(f"You have {MOST_NICKS} nicks, which is the limit.")
        self.account.set_nicks(nicks)
        self.msg(f"{word} now means: {meaning}" if meaning else f"{word} is no longer a nick.")


CHARACTER_COMMANDS = (CmdSay, CmdPose, CmdWhisper, CmdDescribe)
ACCOUNT_COMMANDS = (CmdPage, CmdChat, CmdWho, CmdNick)
