"""The room as messages: Room.Info for mappers, and Room.Here for clients that offer clicks."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import cast

from msgspec import structs

from combat.board.exits import ABBREVIATIONS
from combat.live import protocols as combat
from combat.live.errors import contained
from combat.live.requests import answers
from combat.live.telling import feed, messages, outbox
from combat.views.messages.character import Chart, Presence, RoomHere, RoomInfo
from combat.views.messages.requests import AskHere, AskMap
from combat.words import plain
from world.activities.run import run_in
from world.company import afk
from world.display import (
    buttons,
    chart,
    company,
    exits,
    next_steps,
    panels,
    stories,
    things,
)
from world.display.simple_here import simplified
from world.play import npcs
from world.play.customs import customs_here
from world.play.people import people_here
from world.protocols import Character, Room
from world.runtime.prose import styled
from world.zonefile.markup import unmarked

# In a crowd, NPCs come first and then the latest to arrive. `look` names everybody.
MOST_PRESENT = 40

_arriving: dict[int, Room | None] = {}  # by character, the room that they are yet to be told of


def room_info(room: Room, looker: Character) -> RoomInfo:
    run = run_in(room.id)
    return RoomInfo(
        num=room.id,
        name=room.get_display_name(looker),
        area=plain(run.activity.name) if run else chart.area_of(room.zone_key),
        environment=room.rule,
        exits={
            ABBREVIATIONS.get(way.key, plain(way.key)): way.destination.id
            for way in room.exits_seen_by(looker)
            if way.destination
        },
        desc=unmarked(room.description()),
    )


def room_here(room: Room, looker: Character, more: Collection[str] = ()) -> RoomHere:
    """`more` names the players whose extra offers are wanted. A crowd has too many for all."""
    others = [*npcs.followers_of(looker), *reversed(room.characters)]
    others.sort(key=npcs.is_npc, reverse=True)
    labelled = people_here(looker)
    names = {other.id: name for name, other in labelled.items()}
    people = (
        (other, name)
        for other in others
        if (name := names.get(other.id)) and room.filter_visible([other], looker)
    )
    stand = buttons.stand_of(looker)
    present = [
        Presence(
            name,
            "npc" if npcs.is_npc(other) else "player",
            afk.seen_as(other, looker),
            buttons.with_person(stand, other, name, in_full=name in more),
            more=not npcs.is_npc(other),
        )
        for other, name in islice(people, MOST_PRESENT)
    ]
    present += things.presences(looker)[:MOST_PRESENT]
    ways = sorted(room.exits_seen_by(looker), key=exits.rank)
    here = RoomHere(
        exits=[exits.way_out(looker, way) for way in ways],
        about_exits=[offer for way in ways for offer in exits.about(looker, way)],
        present=present,
        offers=buttons.in_room(looker, labelled),
        styles=buttons.styles(looker),
        pressing=list(panels.pressing(looker)),
        dealings=list(panels.dealings(looker)),
        own=[*customs_here(looker).cards(looker), *panels.own(looker)],
        conversation=list(stories.conversation(looker)),
        description=styled(room.description()),
        waiting=list(company.replies(looker)),
    )
    return structs.replace(here, offers=[*next_steps.offers(looker, here), *here.offers])


def feed_room(character: Character | None, session: combat.Session) -> None:
    if character is None or character.id in _arriving:
        return
    if character.location and messages.wants(session, RoomInfo.gmcp):
        outbox.send_if_new(session, room_info(character.location, character))


@answers(AskHere, polled=True)
def _here(asker: combat.Character, session: combat.Session, request: AskHere) -> None:
    character = cast(Character, asker)
    feed.feed(session)  # HP come back with time, which sends no signal.
    feed_room(character, session)
    if character.location and not character.in_fight:
        here = room_here(character.location, character, request.more)
        outbox.send_if_new(session, here if request.rich else simplified(here))


@answers(AskMap, costly=True)
def _map(asker: combat.Character, session: combat.Session, request: AskMap) -> Chart:
    whole = chart.of_seen(cast(Character, asker))
    had = (request.changes and session.ndb.charted) or {}
    session.ndb.charted = {room.num: room for room in whole.rooms}
    return structs.replace(whole, rooms=[room for room in whole.rooms if had.get(room.num) != room])


def _tell_arrival(character: Character) -> None:
    if room := _arriving.pop(character.id, None):
        for session in outbox.sessions_of(character):
            if messages.wants(session, RoomInfo.gmcp):
                outbox.forget(session, RoomInfo)  # An exit may lead back to its own room.
                outbox.send_if_new(session, room_info(room, character))


@contextmanager
def moving(character: Character) -> Iterator[None]:
    """Round all that follows from a move. A mapper counts on one Room.Info for each.

    It is sent at the end, with any exit that a trigger has shown by then.
    """
    with contained():
        _tell_arrival(character)  # in a room from which a trigger has sent them on
        for session in outbox.sessions_of(character):
            feed.feed(session)
    _arriving[character.id] = character.location
    try:
        yield
    finally:
        with contained():
            _tell_arrival(character)
