"""Browsers that stay signed in between pages, and the ends of that.

Each login from the webclient makes a new secret, which only that socket is told and which the page
has the site put in its cookie. What is stored, and what a socket's flags hold, is the secret's
hash: its key. A sign-in lasts while its row is there and its account's stamp is unchanged.
"""

import secrets
from contextlib import suppress
from datetime import timedelta
from hashlib import sha256

import evennia
from django.conf import settings
from django.contrib.sessions.models import Session as StoredSignIn
from django.db import Error, transaction
from django.utils import timezone
from evennia.accounts.models import AccountDB
from evennia.utils import logger

from server.protocols.session import GameSession
from server.protocols.websocket import SIGN_IN, Closing
from typeclasses.accounts import Account

MOST_PER_ACCOUNT = 20


def key_of(secret: str) -> str:
    """A secret begins with its account's number, so one account's keys begin alike."""
    return _digest(secret.partition(".")[0])[:8] + _digest(secret)[:32]


def _digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()


def account_of(key: str) -> Account | None:
    """None unless the sign-in still holds."""
    row = StoredSignIn.objects.filter(session_key=key, expire_date__gt=timezone.now()).first()
    facts = row.get_decoded() if row else {}
    account: Account | None = AccountDB.objects.filter(id=facts.get("account")).first()
    if not account or not account.is_active or facts.get("stamp") != account.stamp:
        return None
    return None if account.is_banned(username=account.username) else account


def renew(session: GameSession, account: Account) -> str:
    """A new secret for the session's browser. Empty if it has none, or the database refuses."""
    if SIGN_IN not in session.protocol_flags or not session.is_open:
        return ""
    secret, now = f"{account.id}.{secrets.token_urlsafe(32)}", timezone.now()
    facts = {"account": account.id, "stamp": account.stamp}
    expiry = now + timedelta(seconds=settings.SESSION_COOKIE_AGE)
    key, rows = key_of(secret), StoredSignIn.objects
    try:
        with transaction.atomic():
            rows.save(key, facts, expiry)
            newest_first = rows.filter(pk__startswith=key[:8]).order_by("-expire_date")
            rows.filter(pk__in=newest_first.values("pk")[MOST_PER_ACCOUNT:]).delete()
            rows.filter(expire_date__lte=now).delete()
    except Error as error:
        logger.log_err(f"The database refused a sign-in: {error}")
        return ""
    session.update_flags(**{SIGN_IN: key})
    return secret


def forget(key: str) -> None:
    with suppress(Error):  # The browser drops its cookie even so.
        StoredSignIn.objects.filter(session_key=key).delete()


def dismiss(session: GameSession, reason: str, closing: Closing = Closing.SIGNED_OUT) -> None:
    if session.is_open:
        session.update_flags(CLOSING=int(closing))
        session.sessionhandler.disconnect(session, reason)


def close_tabs(key: str) -> None:
    for session in evennia.SESSION_HANDLER.get_sessions():
        if session.protocol_flags.get(SIGN_IN) == key:
            dismiss(session, "You logged out in another tab.")


def log_out(session: GameSession) -> None:
    """Close a connection, and with a browser's, its other tabs."""
    key = session.protocol_flags.get(SIGN_IN)
    dismiss(session, "Goodbye.", Closing.QUIT)
    if key:
        forget(key)
        close_tabs(key)


def shut_out(account: Account, reason: str, *, sparing: GameSession | None = None) -> None:
    """Close the account's connections, and sign out its browsers, connected or not."""
    try:
        account.sign_outs += 1
    except Error as error:
        logger.log_err(f"The database refused to sign {account} out: {error}")
    for session in account.sessions.all():
        if session is not sparing:
            dismiss(session, reason)
