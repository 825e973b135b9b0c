"""Answers the messages that a client sends about a fight."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from msgspec import structs

from combat.live import inquiries, looking_back, orders, recalling
from combat.live.bout import Bout
from combat.live.errors import Refused
from combat.live.inquiries import Inquiry
from combat.live.protocols import Character, Session
from combat.live.telling import audience, outbox, viewpoint
from combat.live.telling.messages import handles, refuse, start_afresh
from combat.live.telling.wording import Encoded, answer_to
from combat.live.weight import is_for_worker, lane_to_ask
from combat.orders.finding import find_hex
from combat.views.messages import messenger, requests
from combat.views.messages.base import Message, Request
from combat.views.messages.messenger import MESSENGERS, Asker, messenger_of
from combat.views.messages.previews import place_of
from combat.words import plain

# Each is told afresh. A turn is one fighter's part in one round.
MOST_PAST_ROUNDS, MOST_PAST_TURNS = 20, 120

type Answer[R] = Callable[[Character, Session, R], Message | Inquiry[Any] | None]


def answers[R: Request](
    kind: type[R], *, costly: bool = False, polled: bool = False
) -> Callable[[Answer[R]], Answer[R]]:
    """Sends back what the function gives. With no field that must be given, no body is needed."""

    def register(answer: Answer[R]) -> Answer[R]:
        shape: Any = kind
        needs_body = any(each.required for each in structs.fields(kind))

        @handles(
            kind.gmcp, shape if needs_body else shape | None, replaceable=costly, polled=polled
        )
        def respond(session: Session, request: R | None) -> None:
            character = session.puppet
            assert character  # Or `receive` has refused it.

            def pose() -> Inquiry[Any]:
                reply = answer(character, session, request or kind())
                if isinstance(reply, Inquiry):
                    return reply
                return Inquiry(lambda: reply, partial(_send, session), is_costly=False)

            with inquiries.refusing_by(lambda why: refuse(session, kind.gmcp, str(why))):
                inquiries.ask(character, pose)

        return answer

    return register


def _send(session: Session, message: Message | Encoded | None) -> None:
    if message:
        outbox.send(session, message)


def _about_now(
    character: Character, session: Session, work: Callable[[], Message]
) -> Inquiry[Encoded]:
    bout = _shown(character)
    return Inquiry(
        partial(answer_to, work),
        partial(_send, session),
        is_for_worker(bout.fight),
        bout,
        lane=lane_to_ask(bout.fight),
    )


def _shown(character: Character) -> Bout:
    bout = viewpoint.shown(character)
    if bout is None:
        raise Refused("You are not in a fight, nor watching one.")
    return bout


def _asker(character: Character, request: Request) -> Asker:
    """With the fight just as their orders would be judged against it. Asking is not idling."""
    bout = viewpoint.shown(character)
    if bout and audience.directs(bout, character):
        return Asker(viewpoint.look_at(bout, character), viewpoint.seat_at(bout, character))
    if request.is_weighing:
        orders.attend(character)
    bout, who = orders.seat_of(character)
    look = structs.replace(viewpoint.look_at(bout, character), fight=orders.as_seen(bout, who))
    return Asker(look, viewpoint.seat_at(bout, character), bout.memories.get(who))


@answers(requests.GiveOrders)
def _orders(character: Character, session: Session, request: requests.GiveOrders) -> None:
    if request.turn and request.turn != viewpoint.seat_at(_shown(character), character).turn:
        raise Refused("The fight has moved on since you chose that, so it was not done.")
    orders.give(character, plain(request.orders), request.round)


@answers(requests.AskState, costly=True)
def _state(character: Character, session: Session, _: requests.AskState) -> None:
    start_afresh(session)


@answers(requests.AskPreview, costly=True)
def _preview(
    character: Character, session: Session, request: requests.AskPreview
) -> Inquiry[Encoded]:
    look, seat, _ = _asker(character, request)
    at = find_hex(look.fight, request.hex) if request.hex else None
    work = partial(messenger.preview, look, seat, plain(request.orders), at)
    return _about_now(character, session, work)


def _of_one_ruleset(character: Character, session: Session, request: Request) -> Inquiry[Encoded]:
    asker = _asker(character, request)
    if type(request) not in messenger_of(asker.look.fight).answers:
        raise Refused("The rules of this fight have no such thing.")
    return _about_now(character, session, partial(messenger.answer, asker, request))


for _kind in {kind for each in MESSENGERS.values() for kind in each.answers}:
    answers(_kind, costly=True)(_of_one_ruleset)


@answers(requests.AskPast, costly=True)
def _past(character: Character, session: Session, _: requests.AskPast) -> Inquiry[Message]:
    bout = _shown(character)
    count = max(1, min(MOST_PAST_ROUNDS, MOST_PAST_TURNS // len(bout.fight.fighters)))
    read = partial(looking_back.past, count=count)
    past: Inquiry[Message] = recalling.inquiry(
        bout, character.id, count, read, partial(_send, session)
    )
    return replace(past, bout=bout, is_aside=True)


@answers(requests.AskHex)
def _hex(character: Character, session: Session, request: requests.AskHex) -> Message:
    look = viewpoint.look_at(_shown(character), character)
    return place_of(look, find_hex(look.fight, request.hex))
