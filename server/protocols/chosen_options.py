"""What a player chooses about how text reaches them, over what their client announces."""

from contextlib import suppress
from typing import Any

from django.db import Error

from combat.live.protocols import is_page
from combat.live.telling.messages import handles
from combat.views.messages.connection import Options
from server.protocols.player_session import PlayerSession

# These belong to the player; the rest are facts about one client.
_OF_THE_PLAYER = ("SCREENREADER", "BRAILLE")


def choose(session: PlayerSession, flag: str, value: object) -> None:
    """None leaves it to the client again. A choice is remembered once there is an account."""
    account = session.account
    affected = account.sessions.all() if account and flag in _OF_THE_PLAYER else [session]
    for each in affected:
        each.update_flags(CHOSEN=_with(each.protocol_flags.get("CHOSEN", {}), flag, value))
    if account and _kept(session, flag):
        account.choices = _with(account.choices, flag, value)


def recall(session: PlayerSession) -> None:
    """At login: what was chosen on the first screen, and otherwise what was chosen last time."""
    assert session.account
    fresh = session.protocol_flags.get("CHOSEN", {})
    remembered = {flag: v for flag, v in session.account.choices.items() if _kept(session, flag)}
    if remembered:
        session.update_flags(CHOSEN=remembered | fresh)
    for flag, value in fresh.items():
        with suppress(Error):  # It holds for this visit even so.
            choose(session, flag, value)


def _kept(session: PlayerSession, flag: str) -> bool:
    return flag in _OF_THE_PLAYER or not is_page(session)


def _with(choices: dict[str, Any], flag: str, value: object) -> dict[str, Any]:
    return {name: v for name, v in (dict(choices) | {flag: value}).items() if v is not None}


@handles(Options.gmcp, Options, before_login=True)
def choose_by_message(session: PlayerSession, options: Options) -> None:
    if options.screenreader is not None:
        choose(session, "SCREENREADER", options.screenreader)
    if options.width is not None:
        choose(session, "WIDTH", options.width)
