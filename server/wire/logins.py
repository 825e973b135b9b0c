"""Making an account and entering the game, whether asked for by a line or by a message."""

import time
from collections.abc import Coroutine, Iterator
from typing import Any

from django.conf import settings
from django.contrib.auth.hashers import make_password
from evennia.utils import logger
from twisted.internet import reactor
from twisted.internet.defer import DeferredLock, ensureDeferred
from twisted.internet.task import deferLater

from combat.live.errors import NotStored
from combat.views.messages.connection import Create, Login, LoginResult
from server.conf.connection_screens import CONNECTION_SCREEN
from server.wire import messages, names, passwords, presence
from server.wire.messages import RefusedError, excuse, handles
from typeclasses.accounts import Account

WRONG = "That name or password is incorrect."

creations = passwords.Tally(
    settings.CREATION_THROTTLE_LIMIT,
    settings.CREATION_THROTTLE_TIMEOUT,
    "Too many accounts have just been made from your address.",
)
_doorway = DeferredLock()


def greet(session: Any) -> None:
    """Meet a new connection. A browser may still be signed in from before."""
    number, since = session.protocol_flags.get("SIGNED_IN", (None, 0))
    account = number and Account.objects.filter(id=number).first()
    if account and since >= account.password_changed and not _barred(session, account.username):
        attempt(session, _enter(session, account))
    else:
        session.msg((CONNECTION_SCREEN, {"type": "welcome"}))
        _tell_form(session, False, "")


async def connect(session: Any, name: str, password: str) -> None:
    account = names.account_named(name)
    _admit(session, account.username if account else name)
    if not (account and account.is_active and await _knows(session, account, password)):
        logger.log_sec(f"Failed login to {account or 'no account'} from {session.address}.")
        session.failed_logins += 1
        raise RefusedError(WRONG)
    await _enter(session, account)


async def create(session: Any, name: str, password: str) -> None:
    name = names.tidy(name)
    _admit(session, name)
    if not settings.NEW_ACCOUNT_REGISTRATION_ENABLED:
        raise RefusedError("This game takes no new accounts just now.")
    names.check_new(name)
    passwords.check_new(password, Account(username=name))
    creations.count(session.address)
    hashed = await passwords.in_turn(session.address, make_password, password)
    names.check_new(name)  # Someone else may have been quicker.
    account = Account.enrol(name, hashed)
    logger.log_sec(f"Account {name} was made from {session.address}.")
    session.msg(f"A new account '{name}' was created. Welcome!")
    await _enter(session, account)


async def change_password(session: Any, old: str, new: str) -> None:
    passwords.check_new(new, session.account)
    if not await _knows(session, session.account, old):
        raise RefusedError("The old password is incorrect.")
    await set_password(session, session.account, new)


async def set_password(session: Any, account: Any, new: str) -> None:
    passwords.check_new(new, account)
    account.password = await passwords.in_turn(session.address, make_password, new)
    account.save(update_fields=["password"])
    account.password_changed = time.time()
    logger.log_sec(f"The password of {account} was changed by {session.account}.")
    session.msg("Password changed.")


def attempt(session: Any, work: Coroutine[Any, Any, None], *, by_message: bool = False) -> None:
    """Start one of the above. The session's further input waits until it is done."""
    session.held = []
    ensureDeferred(_attempt(session, work, by_message))


async def _attempt(session: Any, work: Coroutine[Any, Any, None], by_message: bool) -> None:
    entering, problem = not session.logged_in, ""
    try:
        await work
    except (RefusedError, NotStored) as refusal:
        problem = str(refusal)
    except Exception as error:
        problem = excuse(error)
    if problem and not by_message:
        session.msg(problem)
    if entering:
        _tell_form(session, not problem, problem, asked=by_message)
    if problem and session.failed_logins >= settings.MAX_FAILED_LOGINS_PER_CONNECTION:
        session.sessionhandler.disconnect(session, "Too many failed logins on this connection.")
    held, session.held = session.held, None
    for again in held:
        if session.is_open:
            again()


def _tell_form(session: Any, success: bool, message: str, *, asked: bool = False) -> None:
    if asked or session.protocol_key == "websocket":
        messages.send_unasked(session, LoginResult.gmcp, LoginResult(success, message))


def _barred(session: Any, name: str) -> bool:
    return bool(Account.is_banned(username=name, ip=session.address))


def _admit(session: Any, name: str) -> None:
    if _barred(session, name):
        raise RefusedError("You have been banned from this game.")


async def _knows(session: Any, account: Any, password: str) -> bool:
    passwords.guesses.check((session.address, account.id))
    facts = session.address, account.id, account.password, password
    return await passwords.in_turn(session.address, passwords.is_right, *facts)


def _fetching(account: Any) -> Iterator[object]:
    """What a login reads from the database, a query at a time. Evennia then has it at hand."""
    yield (character := account.character)
    yield account.permissions.all()
    yield character.permissions.all()
    yield character.sheet
    yield from (account.attributes.get(key) for key in ("FIRST_LOGIN", "choices", "_quell"))
    yield account.shorthand
    yield (room := character.location or character.db.prelogout_location)
    yield room and room.contents


async def _enter(session: Any, account: Any) -> None:
    """One at a time, and in short steps, between which the orders that are waiting get through."""
    async with _doorway:
        for _ in _fetching(account):
            await deferLater(reactor, 0)
        if session.is_open:
            presence.enter_world(account, account.character)
            _log_in(session, account)


def _log_in(session: Any, account: Any) -> None:
    sessions = session.sessionhandler
    session.failed_logins = 0
    sessions.login(session, account)
    # The oldest gives way: it is most likely a connection that died without a word.
    for old in sessions.sessions_from_account(account)[: -settings.MAX_SESSIONS_PER_ACCOUNT]:
        if old is not session:
            sessions.disconnect(old, "You have too many connections, so this one is closed.")


@handles(Login.gmcp, Login, before_login=True)
def connect_by_message(session: Any, given: Login) -> None:
    _only_once(session)
    attempt(session, connect(session, given.name, given.password.strip()), by_message=True)


@handles(Create.gmcp, Create, before_login=True)
def create_by_message(session: Any, given: Login) -> None:
    _only_once(session)
    attempt(session, create(session, given.name, given.password.strip()), by_message=True)


def _only_once(session: Any) -> None:
    if session.logged_in:
        raise RefusedError("You are already logged in.")
