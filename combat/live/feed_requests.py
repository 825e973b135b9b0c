"""Answers the messages that a client sends about a fight."""

from collections.abc import Callable
from typing import Any

from msgspec import structs

from combat.live import clock, feed, orders
from combat.live.readers import Session
from combat.menu.finding import find_hex
from combat.rules.legality import OrderError
from combat.views.messages import requests
from combat.views.messages.base import Message, Request
from combat.views.messages.fight import page_of
from combat.views.messages.previews import place_of, plan_of, preview_of
from combat.views.reader import Look
from combat.words import plain
from server.wire.messages import RefusedError, handles

type Answer[R] = Callable[[Session, R], Message | None]


def answers[R: Request](kind: type[R], *, costly: bool = False) -> Callable[[Answer[R]], Answer[R]]:
    """Sends back what the function gives, or its refusal. With no fields, no body is needed."""

    def register(answer: Answer[R]) -> Answer[R]:
        shape: Any = kind

        @handles(kind.gmcp, shape if kind.__struct_fields__ else shape | None, replaceable=costly)
        def respond(session: Session, request: R) -> None:
            try:
                if reply := answer(session, request):
                    feed.send(session, reply)
            except OrderError as error:
                raise RefusedError(str(error)) from None

        return answer

    return register


def _ordering(session: Session) -> tuple[Look, str]:
    """The fight just as their orders would be judged against it."""
    bout, who = orders.seat_of(session.puppet)
    look = feed.look_at(bout, session.puppet)
    return structs.replace(look, fight=orders.as_seen(bout, who)), who


@answers(requests.GiveOrders)
def _orders(session: Session, request: requests.GiveOrders) -> None:
    orders.give(session.puppet, plain(request.orders), request.round)


@answers(requests.AskState, costly=True)
def _state(session: Session, _: requests.AskState) -> None:
    feed.start_afresh(session)


@answers(requests.AskPage, costly=True)
def _page(session: Session, request: requests.AskPage) -> Message:
    return page_of(*_ordering(session), request.slot)


@answers(requests.AskPlan, costly=True)
def _plan(session: Session, _: requests.AskPlan) -> Message:
    return plan_of(*_ordering(session))


@answers(requests.AskPreview, costly=True)
def _preview(session: Session, request: requests.AskPreview) -> Message:
    look, who = _ordering(session)
    session.puppet.ndb.heard = clock.now()  # Weighing a move is not idling.
    at = find_hex(look.fight, request.hex) if request.hex else None
    return preview_of(look, who, plain(request.orders), at)


@answers(requests.AskHex)
def _hex(session: Session, request: requests.AskHex) -> Message:
    bout = feed.shown(session.puppet)
    if bout is None:
        raise RefusedError("You are not in a fight, nor watching one.")
    look = feed.look_at(bout, session.puppet)
    return place_of(look, find_hex(look.fight, request.hex))
