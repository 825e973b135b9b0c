"""Named JSON messages to and from a client: GMCP on telnet, and the same on the websocket."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

import msgspec
from django.conf import settings
from django.dispatch import Signal

from combat.live.errors import Refused, excuse
from combat.live.protocols import Session
from combat.rules.legality import OrderError
from combat.views.messages.connection import Refusal
from combat.words import plain

# Sent with `session=` when it starts to take messages, or changes its mind about which.
wants_changed = Signal()

# What a client takes: the longest matching start of a name decides, and "" matches every name.
EVERYTHING = {"": True}


class Handler(NamedTuple):
    name: str
    decode: Callable[[str], Any]
    call: Callable[[Session, Any], None]
    before_login: bool
    replaceable: bool
    polled: bool = False


_handlers: dict[str, Handler] = {}


def wants(session: Session, name: str) -> bool:
    flags = session.protocol_flags
    if not flags.get("OOB"):
        return False
    supports = flags.get("SUPPORTS", EVERYTHING)
    package = name.lower()
    if package.startswith("core."):
        return True
    while package and package not in supports:
        package = package.rpartition(".")[0]
    return bool(supports.get(package))


def send(session: Session, name: str, payload: object = None) -> None:
    if wants(session, name):
        send_unasked(session, name, payload)


def send_unasked(session: Session, name: str, payload: object = None) -> None:
    session.data_out(message=((name, msgspec.json.encode(payload).decode()), {}))


def start_afresh(session: Session, **_: Any) -> None:
    """Has all that the session takes sent to it again."""
    wants_changed.send(None, session=session)


def refuse(session: Session, name: str, reason: str) -> None:
    send(session, Refusal.gmcp, Refusal(name, plain(reason)[:300]))


def handles[F: Callable[[Any, Any], None]](
    name: str,
    shape: Any = Any,
    *,
    before_login: bool = False,
    replaceable: bool = False,
    polled: bool = False,
) -> Callable[[F], F]:
    """Have `function(session, data)` called for each such message whose data has that shape.

    One that is `replaceable` only asks something, so a newer one may take its place in the queue.
    One that is `polled` is also sent with nobody waiting, so its repeats give way to other input.
    """

    def register(function: F) -> F:
        decode = msgspec.json.Decoder(shape).decode
        _handlers[name.lower()] = Handler(
            name, decode, function, before_login, replaceable or polled, polled
        )
        return function

    return register


@cache
def handlers() -> dict[str, Handler]:
    for module in settings.MESSAGE_MODULES:
        import_module(module)
    return _handlers


def receive(session: Session, handler: Handler, body: str) -> None:
    try:
        if not (handler.before_login or session.puppet):
            raise Refused("Log in first.")
        handler.call(session, _decoded(handler, body))
    except OrderError as refusal:
        refuse(session, handler.name, str(refusal))
    except Exception as error:
        refuse(session, handler.name, excuse(error))


def _decoded(handler: Handler, body: str) -> Any:
    try:
        return handler.decode(body.strip() or "null")
    except (msgspec.DecodeError, RecursionError) as error:
        raise Refused(f"{error}.") from None
