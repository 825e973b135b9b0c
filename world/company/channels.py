"""Evennia's channels, as players list, join, leave and speak on them."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.conf import settings
from evennia import ChannelDB
from evennia.utils import logger
from evennia.utils.create import create_channel

from combat.live import statements
from combat.live.errors import NotStored, Refused
from combat.live.store import Change
from combat.live.telling.ignores import ignored_by
from combat.live.telling.messages import send
from combat.orders.names import quoted, unquoted
from combat.views.messages.character import ChannelText
from combat.words import fold, plain
from world import parts
from world.play import talking
from world.play.availability import name_of
from world.play.unseen import online_for, warn_if_unseen
from world.protocols import Character, account_of, playing

type Channel = Any

TYPECLASS = "typeclasses.channels.Channel"
MOST_CHANNELS, LONGEST_NAME, LONGEST_ABOUT = 30, 20, 100
PUBLIC_WORDS = ("public", "pub", "chat")
_RESERVED = (*PUBLIC_WORDS, "join", "leave", "list", "who", "on", "off")


def line_on(channel: Channel, message: str, senders: Any) -> str:
    names = ", ".join(plain(each.key) for each in (channel, *senders))
    return f"|020{names}:|n {message}"


def every() -> list[Channel]:
    numbers = statements.keys(ChannelDB) if parts.is_on("channels") else []
    return [ChannelDB.get_cached_instance(n) or ChannelDB.objects.get(id=n) for n in numbers]


def is_public(channel: Channel) -> bool:
    """Whether it is the one that `chat` speaks on."""
    return bool(getattr(channel, "is_public", False))


def about(channel: Channel) -> str:
    return plain(channel.db.desc or getattr(channel, "usual_description", ""))


def may_hear(account: Any, channel: Channel) -> bool:
    return bool(account and channel.access(account, "listen") and account not in channel.banlist)


def is_joined(account: Any, channel: Channel) -> bool:
    return bool(channel.has_connection(account) and account not in channel.mutelist)


def open_to(character: Character) -> list[Channel]:
    return [each for each in every() if may_hear(character.account, each)]


def _among(channels: list[Channel], name: str) -> Channel | None:
    wanted = fold(unquoted(name))
    if wanted in PUBLIC_WORDS and (public := next(filter(is_public, channels), None)):
        return public
    return next((each for each in channels if fold(each.key) == wanted), None)


def find(character: Character, name: str) -> Channel | None:
    """By its whole name, among those that they may hear."""
    return _among(open_to(character), name)


def exists(name: str) -> bool:
    return _among(every(), name) is not None


def closed_to(character: Character, name: str) -> Channel | None:
    """One that they know of, and may not hear."""
    channel = None if find(character, name) else _among(every(), name)
    is_known = channel and (is_public(channel) or character.account in channel.banlist)
    return channel if is_known else None


def named(character: Character, name: str) -> Channel:
    if channel := find(character, name):
        return channel
    if closed := closed_to(character, name):
        raise Refused(f"The {_spoken(closed)} is closed to you.")
    raise Refused(f"No channel is called {quoted(name)}. 'channels' lists them.")


def _spoken(channel: Channel) -> str:
    return f"{plain(channel.key)} channel"


def _store(channel: Channel, *acts: Callable[[], object]) -> None:
    change = Change()
    for act in acts:
        change.write(act)
    try:
        change.commit()
    except NotStored:  # Memory would still hold what was rolled back.
        channel.attributes.reset_cache()
        channel.__dict__.pop("subscriptions", None)
        raise


def join(character: Character, channel: Channel) -> str:
    _store(channel, partial(channel.connect, character.account))
    return f"You hear the {_spoken(channel)}."


def leave(character: Character, channel: Channel) -> str:
    _store(channel, partial(channel.disconnect, character.account))
    return f"You no longer hear the {_spoken(channel)}."


def join_defaults(account: Any) -> None:
    """Each of DEFAULT_CHANNELS once, as soon as it is open to them.

    One who has turned the public channel off wants quiet, and is joined to no other.
    """
    offered = set(account.db.channels_offered or ())
    channels = {each.key: each for each in ChannelDB.objects.all()}
    defaults = (channels.get(each["key"]) for each in settings.DEFAULT_CHANNELS)
    new = [c for c in defaults if c and c.key not in offered and may_hear(account, c)]
    is_quiet = any(is_public(c) and not c.has_connection(account) for c in channels.values())
    for channel in () if is_quiet else new:
        if not channel.has_connection(account):
            channel.connect(account)
    if new:
        account.db.channels_offered = sorted(offered | {each.key for each in new})


def must_be_able_to_speak(character: Character, channel: Channel) -> None:
    if not is_joined(character.account, channel):
        how = "chat on" if is_public(channel) else f"channel join {plain(channel.key)}"
        raise Refused(f"You have the {_spoken(channel)} off. First type: {how}")
    if not channel.access(character.account, "send"):
        raise Refused(f"You may not speak on the {_spoken(channel)}.")


def speak(character: Character, channel: Channel, text: str) -> None:
    must_be_able_to_speak(character, channel)
    hearers = (each for each in playing() if channel.has_connection(each.account))
    talking.charge(character, hearers, line_on(channel, text, [character.account]))
    channel.msg(text, senders=[character.account])
    warn_if_unseen(character)


def deliver(hearer: Character, speaker: Character, channel: Channel, line: str) -> None:
    """As text, and for a client's own chat window."""
    if talking.hear(hearer, speaker, line, "channel"):
        said = ChannelText(plain(channel.key).lower(), name_of(speaker), talking.bare(line))
        for session in hearer.sessions.all():
            send(session, ChannelText.gmcp, said)


def lately(character: Character, channel: Channel) -> str:
    ignored = ignored_by(character.id)
    lines = [each for each in getattr(channel, "recent", ()) if each[0] not in ignored]
    for speaker, line in lines:
        talking.witness(character, speaker, line)
    said = "\n".join(line for _, line in lines)
    return said or f"Nothing has been said on the {_spoken(channel)}."


def listeners(character: Character, channel: Channel) -> list[Character]:
    on = (each for each in online_for(character) if is_joined(each.account, channel))
    return [each for each in on if may_hear(each.account, channel)]


def create(admin: Character, name: str, description: str) -> Channel:
    if not (name.isalnum() and name[0].isalpha() and 2 <= len(name) <= LONGEST_NAME):
        raise Refused(f"A channel's name is one word, of 2 to {LONGEST_NAME} letters and digits.")
    if fold(name) in _RESERVED or exists(name):
        raise Refused(f"The name {name} is taken.")
    if len(every()) >= MOST_CHANNELS:
        raise Refused(f"There are {MOST_CHANNELS} channels, which is the limit.")
    talking.must_fit(description, LONGEST_ABOUT)
    change = Change()
    change.write(
        lambda: create_channel(name, desc=description, typeclass=TYPECLASS).connect(admin.account)
    )
    change.commit()
    logger.log_sec(f"{admin.key} made the channel {name}.")
    return _among(every(), name)


def destroy(admin: Character, channel: Channel) -> None:
    name = plain(channel.key)
    if any(fold(each["key"]) == fold(name) for each in settings.DEFAULT_CHANNELS):
        raise Refused(f"{name} is among the DEFAULT_CHANNELS, and would be made again.")
    _store(channel, channel.subscriptions.clear, channel.delete)
    logger.log_sec(f"{admin.key} destroyed the channel {name}.")


def set_banned(admin: Character, channel: Channel, player: Character, is_banned: bool) -> None:
    """Tells the player."""
    account, name = account_of(player), name_of(player)
    if account is None:
        raise Refused(f"{name} has no account.")
    if is_banned == (account in channel.banlist):
        raise Refused(f"{name} is {'already' if is_banned else 'not'} banned from it.")
    acts = (channel.ban, channel.disconnect) if is_banned else (channel.unban,)
    _store(channel, *(partial(act, account) for act in acts))
    player.msg(f"The {_spoken(channel)} is now {'closed' if is_banned else 'open'} to you.")
    logger.log_sec(f"{admin.key} {'' if is_banned else 'un'}banned {name} on {channel.key}.")
