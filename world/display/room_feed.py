"""The room as messages: Room.Info for mappers, and Room.Here for clients that offer clicks."""

from itertools import islice
from typing import Any, Literal

from combat.board.exits import ABBREVIATIONS
from combat.live import signals
from combat.live.requests import answers
from combat.live.telling import feed, messages
from combat.orders.names import literal
from combat.views.messages.base import Offer
from combat.views.messages.character import Presence, RoomHere, RoomInfo
from combat.views.messages.requests import AskHere
from combat.words import plain
from world import runtime
from world.activities.run import run_in
from world.display import buttons, panels
from world.play import npcs
from world.play.availability import doing
from world.play.people import people_here
from world.protocols import Character, Room, Session
from world.signals import moved

# In a crowd, NPCs come first and then the latest to arrive. `look` names everybody.
MOST_PRESENT = 40


def _seen(room: Room, looker: Character, kind: str) -> list[Any]:
    return list(room.filter_visible(room.contents_get(content_type=kind), looker))


def room_info(room: Room, looker: Character) -> RoomInfo:
    zone = runtime.current().zones.get(room.zone_key.partition(".")[0])
    place = zone or (run.activity if (run := run_in(room.id)) else None)
    return RoomInfo(
        num=room.id,
        name=room.get_display_name(looker),
        area=plain(place.name) if place else "Elsewhere",
        environment=room.rule,
        exits={
            ABBREVIATIONS.get(way.key, plain(way.key)): way.db_destination_id
            for way in _seen(room, looker, "exit")
            if way.db_destination_id
        },
        desc=room.get_display_desc(looker),
    )


def _way_out(way: Any) -> Offer:
    name = plain(way.key)
    if way.door_state in ("shut", "locked"):
        return Offer(f"Open the door: {name}", f"open {literal(name)}")
    # A builder who describes an exit decides how much a look at it tells.
    told = way.destination and not (way.spec and way.spec.description.strip())
    note = plain(way.destination.key) if told else ""
    return Offer(name.capitalize(), f"go {literal(name)}", note=note)


def _person(looker: Character, other: Character, name: str) -> Presence:
    kind: Literal["npc", "player"] = "npc" if npcs.is_npc(other) else "player"
    return Presence(name, kind, doing(other), buttons.with_person(looker, other, name))


def room_here(room: Room, looker: Character) -> RoomHere:
    others = room.contents_get(content_type="character")[::-1]
    others.sort(key=lambda other: not npcs.is_npc(other))
    names = {other: name for name, other in people_here(looker).items()}
    people = (other for other in others if other in names and room.filter_visible([other], looker))
    things = [plain(thing.key) for thing in _seen(room, looker, "object")[:MOST_PRESENT]]
    return RoomHere(
        exits=[_way_out(way) for way in _seen(room, looker, "exit")],
        present=[
            *(_person(looker, other, names[other]) for other in islice(people, MOST_PRESENT)),
            *(
                Presence(name, "thing", "", [Offer("Look", f"look {literal(name)}")])
                for name in things
            ),
        ],
        offers=buttons.in_room(looker),
        styles=buttons.styles(looker),
        pressing=list(panels.pressing(looker)),
        dealings=list(panels.dealings(looker)),
        own=panels.own(looker),
    )


def _feed_room(session: Session) -> None:
    character = session.puppet
    if character and character.location and messages.wants(session, RoomInfo.gmcp):
        feed.send_if_new(session, room_info(character.location, character))


@answers(AskHere, costly=True)
def _here(character: Character, session: Session, _: AskHere) -> None:
    feed.feed(session)  # HP come back with time, which sends no signal.
    _feed_room(session)
    if character.location and not character.in_fight:
        feed.send_if_new(session, room_here(character.location, character))


@signals.on(messages.wants_changed)
def _afresh(session: Session, **_: Any) -> None:
    _feed_room(session)


@signals.on(moved)
def _moved(character: Character, **_: Any) -> None:
    for session in feed.sessions_of(character):
        feed.feed(session)
        _feed_room(session)
