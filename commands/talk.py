"""Talking, to those in the room and to those far away."""

import re
from typing import Any

from combat.live.errors import Refused
from combat.live.telling.ignores import ignored_by, must_reach
from combat.respelling import as_typed
from combat.words import counted, fold, listed
from commands.bases import ShortTalk, Talk
from typeclasses.channels import PublicChannel, line_on
from world import wiring
from world.play.availability import name_of
from world.play.people import addressee, people_here
from world.play.player_memory import state_of
from world.play.talking import charge, public_channel, speak
from world.play.unseen import is_hidden_from, online_for
from world.protocols import find_character, playing

_CHANNEL = re.compile(r"(?i)(public|pub|chat)(=|\s+=(?=\s|$)|(?=\s|$))\s*")


def _as_spoken(speaker: Any, words: str, **how: Any) -> str:
    """What the speaker's hook makes of them. rpsystem's gives a template for its own commands."""
    speech = str(speaker.at_pre_say(words, **how) or "")
    return words if speech.lower().startswith("/me ") else speech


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
            raise Refused("Say what?")
        me = self.caller
        if speech := _as_spoken(me, text):
            speak(me, me.location.contents, f'{name_of(me)} says, "{speech}"', "say")
            me.msg((f'You say, "{speech}"', {"type": "say"}))
            wiring.said(me, speech)


class CmdPose(CmdSay):
    """Show the room what you do.

    pose bows low.   Others see your name, and then: bows low.
    """

    key = "pose"
    aliases = [":", ";", "emote"]

    def run(self, text: str) -> None:
        if not text:
            raise Refused("Pose what? For example: pose bows low.")
        me = self.caller
        line = f"{name_of(me)}{'' if text[0] in "',:" else ' '}{text}"
        speak(me, me.location.contents, line, "pose")
        me.msg((line, {"type": "pose"}))
        wiring.posed(me)


class CmdWhisper(Talk):
    """Speak to one person in the room.

    whisper NAME TEXT   Type the whole name.
    """

    key = "whisper"

    def run(self, text: str) -> None:
        me = self.caller
        here = {label: each for label, each in people_here(me).items() if each.access(me, "view")}
        hearer, words = addressee(text, "whisper NAME TEXT", here)
        if hearer == me:
            raise Refused("That is you. Name somebody else.")
        if hearer not in here.values():
            raise Refused(f"You do not see {name_of(hearer)} here.")
        must_reach(me, hearer)
        if speech := _as_spoken(me, words, whisper=True, receivers=[hearer]):
            speak(me, [hearer], f'{name_of(me)} whispers: "{speech}"', "whisper")
            me.msg((f'You whisper to {name_of(hearer)}, "{speech}"', {"type": "whisper"}))


class CmdPage(Talk):
    """Speak to one player, wherever they are.

    page NAME TEXT   Type the whole name.
    reply TEXT       Answer the last page that you got.
    """

    key = "page"
    aliases = ["tell", "reply"]

    def run(self, text: str) -> None:
        me = self.caller
        if self.cmdname == "reply":
            hearer, words = self._last_pager(), text
        else:
            hearer, words = addressee(text, "page NAME TEXT")
        if not words:
            raise Refused("Type: reply TEXT")
        # One who walks unseen can be answered, if they spoke first.
        is_hidden = is_hidden_from(me, hearer) and state_of(me).paged_by != hearer.id
        if is_hidden or not hearer.sessions.count():
            raise Refused(f"{name_of(hearer)} is not connected, so nobody got that.")
        must_reach(me, hearer)
        speak(me, [hearer], f"|022{name_of(me)} pages:|n {words}", "page")
        state_of(hearer).paged_by = me.id
        me.msg((f"You page {name_of(hearer)}: {words}", {"type": "page"}))

    def _last_pager(self) -> Any:
        pager = find_character(state_of(self.caller).paged_by)
        if not pager:
            raise Refused("Nobody has paged you.")
        return pager


class CmdChat(Talk):
    """Speak on the public channel, to everyone in the game.

    chat TEXT
    chat       Hear the last things said.
    chat off   Stop hearing the channel.
    chat on    Hear it again.
    """

    key = "chat"
    aliases = ["public", "pub", "channel"]

    def run(self, text: str) -> None:
        named = _CHANNEL.match(text) if self.cmdname == "channel" else None
        text = text[named.end() :] if named else text
        switch = "" if named and "=" in named[0] else text.lower()  # After the sign it is speech.
        channel = self._channel()
        if not text:
            ignored = ignored_by(self.caller.id)
            lines = [line for speaker, line in channel.recent if speaker not in ignored]
            said = as_typed("\n".join(lines))
            self.msg(said or "Nothing has been said on the public channel.")
        elif switch == "off":
            channel.disconnect(self.account)
            self.msg("You no longer hear the public channel.")
        elif switch == "on":
            channel.connect(self.account)
            self.msg("You hear the public channel.")
        elif not channel.has_connection(self.account):
            raise Refused("You have the public channel off. First type: chat on")
        elif not channel.access(self.account, "send"):
            raise Refused("You may not speak on the public channel.")
        else:
            hearers = [each for each in playing() if channel.has_connection(each)]
            charge(self.caller, hearers, line_on(channel, text, [self.account]))
            channel.msg(text, senders=[self.account])

    def _channel(self) -> PublicChannel:
        channel: PublicChannel | None = public_channel()
        if (
            not channel
            or self.account in channel.banlist
            or not channel.access(self.account, "listen")
        ):
            raise Refused("The public channel is closed to you.")
        return channel


class CmdWho(ShortTalk):
    """List the players who are online."""

    key = "who"

    def run(self, text: str) -> None:
        names = sorted(map(name_of, online_for(self.caller)), key=fold)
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
            raise Refused("Type: describe TEXT")
        self.caller.db.desc = text
        self.msg("You set your description.")
