"""Pushes the JSON messages to each session that takes them, and only what has changed."""

from collections.abc import Callable
from functools import partial
from typing import Any

import evennia
from evennia.server.signals import SIGNAL_OBJECT_POST_PUPPET
from msgspec import structs

from combat.live import clock, signals, store, weight
from combat.live.bout import Bout, Planning
from combat.live.protocols import Character, Session, find_character, is_page
from combat.live.store.rulebooks import rulebook
from combat.live.telling import audience, backlog, messages, pacing, wording
from combat.live.telling.ignores import ignored_fighters
from combat.live.telling.outbox import (
    fed_to,
    forget,
    forget_all,
    send,
    send_if_new,
    sessions_of,
)
from combat.live.telling.readers import reader_for
from combat.live.telling.viewpoint import look_at, seat_at, shown, viewing_at
from combat.live.telling.wording import Encoded
from combat.live.workers import pool
from combat.rules.events import Transcript
from combat.rules.secrecy import with_exits_known_to
from combat.views import story
from combat.views.messages.character import Status, Vitals
from combat.views.messages.ending import End, end_of
from combat.views.messages.fight import FightState
from combat.views.messages.ground import Map
from combat.views.messages.messenger import Seat, messenger_of
from combat.views.messages.picture import Picture
from combat.views.messages.rounds import Events
from combat.views.reader import Reader
from combat.words import plain

CROWD_SECONDS = 1


def _feed_sheet(session: Session, character: Character, bout: Bout | None) -> None:
    sheet, own = character.shown_sheet, store.seated_in(character.id)
    if own:
        me = own.fight.fighters[own.who_is(character.id) or ""]
        vitals = messenger_of(own.fight).vitals(me)
        status = Status(me.name, me.style, "fighting", own.fight.spar)
    else:
        vitals = Vitals(sheet.hp, sheet.max_hp, rulebook().numbers.starting_qi)
        status = Status(
            plain(character.key),
            sheet.style,
            "watching" if bout else "down" if sheet.is_down else "free",
        )
    send_if_new(session, vitals)
    send_if_new(session, status)


def _feed_picture(session: Session, character: Character, bout: Bout, seat: Seat) -> None:
    """For a client that has a panel. By ear there are no maps."""
    panel, fed = session.protocol_flags.get("PANEL"), fed_to(session)
    is_wanted = messages.wants(session, Picture.gmcp)
    if not (panel and is_wanted) or (own := reader_for(character, session)).spoken:
        if fed.pictured:
            fed.pictured = None
            send_if_new(session, Picture(bout.fight.round, [], {}))
        return
    (columns, rows), viewing = panel, viewing_at(bout, character)
    reader = Reader(bout.who_is(character.id), width=columns, ascii=own.ascii)
    # So that it is not drawn again as each of a crowd is done.
    source = wording.as_pictured(viewing, reader)
    if fed.pictured != (source, seat.turn, rows):
        fed.pictured = source, seat.turn, rows
        work = partial(wording.picture, source, seat, rows)
        if weight.spills() and not weight.is_large(bout.fight):
            show = partial(_show_picture, session, fed.pictured, work)
            pool.submit(("picture", id(session)), work, show, lane=pool.LIGHT)
        else:
            pacing.worded(character, bout, work, partial(send_if_new, session))


def _show_picture(
    session: Session, source: object, draw: Callable[[], Encoded], drawn: Encoded | None
) -> None:
    """Nothing has waited for it, so the fight may have moved on or ended."""
    if (fed := fed_to(session)).bout and fed.pictured is source:
        send_if_new(session, drawn or draw())


def _feed_ground(session: Session, character: Character, bout: Bout) -> None:
    known = with_exits_known_to(bout.fight, bout.who_is(character.id))
    fed, ground = fed_to(session), known.field
    if fed.bout != bout.id:
        fed.bout, fed.ground, fed.pictured = bout.id, None, None
        forget(session, FightState, messenger_of(known).orders_kind, Picture)
    if fed.ground != ground and messages.wants(session, Map.gmcp):
        pacing.worded(character, bout, partial(wording.ground, known), partial(send, session))
    fed.ground = ground


def _feed_fight(session: Session, character: Character, bout: Bout) -> None:
    _feed_ground(session, character, bout)
    messenger = messenger_of(bout.fight)
    kinds = (FightState, messenger.orders_kind, Picture)
    if not any(messages.wants(session, each.gmcp) for each in kinds):
        return
    seat = None if bout.is_over else seat_at(bout, character)
    work = partial(wording.gauges, viewing_at(bout, character), bout.id, seat)
    pacing.worded(character, bout, work, partial(_send_gauges, session, bout))
    if seat:
        _feed_picture(session, character, bout, seat)


def _send_gauges(session: Session, bout: Bout, gauges: wording.Gauges) -> None:
    state, orders = gauges
    # The seconds always differ, and a state sent for that alone would betray an enemy's order.
    send_if_new(session, state, (structs.replace(state, seconds=None), bout.planning.deadline))
    if orders:
        send_if_new(session, orders)


def _send_events(session: Session, character: Character, bout: Bout, story: wording.Story) -> None:
    who, ignored = bout.who_is(character.id), ignored_fighters(bout, character.id)
    work = partial(story.events, who, ignored, audience.directs(bout, character))
    pacing.story_worded(character, bout, story, work, partial(send, session))


def _end(session: Session, character: Character, bout: Bout) -> None:
    who = bout.who_is(character.id)
    says = story.ending(bout.fight, Reader(who, colour=False)) or "You are out of the fight."
    fed_to(session).bout = 0
    replay = f"/replay/{bout.id}/" if who and bout.is_over else ""
    send(session, end_of(bout.fight, says, replay))


def feed(session: Session) -> None:
    if character := session.puppet:
        pacing.to_one(
            character, shown(character), partial(_feed, session), "gauge", (id(session), 0)
        )


def _feed(session: Session) -> None:
    character, fed = session.puppet, fed_to(session)
    if character is None:
        return
    bout = shown(character)
    if bout:
        _feed_fight(session, character, bout)
    elif fed.bout:
        fed.bout = 0
        send(session, End())
    _feed_sheet(session, character, bout)


def lead_in(character: Character, bout: Bout, transcript: Transcript) -> None:
    """Has their pages play a round that was fought earlier. Its text and its result must follow."""
    then = structs.replace(bout, fight=transcript.before, planning=Planning())
    for session in filter(is_page, sessions_of(character)):
        _feed_ground(session, character, then)
        send(session, messenger_of(then.fight).state(look_at(then, character), bout.id))
        _send_events(session, character, bout, wording.Story(transcript))


def show_end(character: Character, bout: Bout) -> None:
    """Has their pages show a fight that ended earlier."""
    for session in filter(is_page, sessions_of(character)):
        _move_on(session, character, bout)


def resume() -> None:
    """After a reload or a crash, which forget what was sent."""
    for session in evennia.SESSION_HANDLER.get_sessions():
        messages.start_afresh(session)


def _everything(session: Session, **_: Any) -> None:
    forget_all(session)
    if session.protocol_flags.get("OOB"):
        feed(session)


def _sheet_changed(character: int, **_: Any) -> None:
    _feed_character(find_character(character))


def _feed_character(character: Character | None, **_: Any) -> None:
    for session in sessions_of(character):
        feed(session)


def _runs(character: Character, bout: Bout) -> bool:
    now = shown(character) if audience.directs(bout, character) else None
    return now is not None and now.id == bout.id


def _followers(bout: Bout) -> list[tuple[Session, Character]]:
    """Those who were sent this fight, even if they have just left it, and any who are new to it."""
    players = frozenset(fighter.id for fighter in bout.players)
    return [
        (session, character)
        for character, who in audience.audience(bout, players)
        for session in sessions_of(character)
        if fed_to(session).bout == bout.id
        or character.player_state.watches == bout.id
        or (who and bout.fight.fighters[who].is_fighting)
        or _runs(character, bout)
    ]


def _move_on(session: Session, character: Character, bout: Bout) -> None:
    who = bout.who_is(character.id)
    fled = who and bout.fight.fighters[who].state == "fled" and not character.player_state.watches
    _feed_fight(session, character, bout)
    if bout.is_over or fled:
        pacing.to_one(character, None, partial(_end, session, character, bout))
    _feed_sheet(session, character, None if bout.is_over or fled else bout)


def _in_turn(bout: Bout, act: Callable[[Session, Character], object], *, is_news: bool) -> None:
    """For each follower. It makes needless any gauges of theirs that have yet to be fed."""
    followers = _followers(bout)
    for session, character in followers:
        backlog.drop(character.id, (id(session), 0))
        backlog.drop(character.id, key := (id(session), bout.id))
        step, among = partial(act, session, character), len(followers)
        if is_news:
            pacing.to_one(character, bout, step, among=among)
        else:
            pacing.to_one(character, bout, step, "gauge", key, among=among)


def _changed(bout: Bout, **_: Any) -> None:
    now = store.bouts.get(bout.id, bout)
    _in_turn(bout, partial(_move_on, bout=now), is_news=now.is_over)


def _orders_changed(bout: Bout, who: str, **_: Any) -> None:
    """In a crowd the others are shown several at a time, since each is sent the whole state."""
    if len(bout.planning.seats) <= pacing.MOST_AT_ONCE:
        _changed(bout)
        return
    _feed_character(find_character(bout.bodies[who]))
    if not clock.is_set(key := ("feed", bout.id)):
        clock.after(key, CROWD_SECONDS, partial(_changed_lately, bout.id))


def _changed_lately(number: int) -> None:
    if bout := store.bouts.get(number):
        _changed(bout)


def _round_resolved(bout: Bout, transcript: Transcript, **_: Any) -> None:
    """Ahead of the text, so that a client that plays the round can hold its result back."""
    story = wording.Story(transcript)

    def play(session: Session, character: Character) -> None:
        if messages.wants(session, Events.gmcp):
            _send_events(session, character, bout, story)
            forget(session, FightState)  # A state follows events, even if they changed nothing.

    _in_turn(bout, play, is_news=True)


def _round_told(bout: Bout, **_: Any) -> None:
    _in_turn(bout, partial(_move_on, bout=bout), is_news=True)


def start() -> None:
    SIGNAL_OBJECT_POST_PUPPET.connect(messages.start_afresh)
    messages.wants_changed.connect(_everything)
    signals.sheet_changed.connect(_sheet_changed)
    signals.watch_changed.connect(_feed_character)
    signals.fight_started.connect(_changed)
    signals.fight_changed.connect(_changed)
    signals.orders_changed.connect(_orders_changed)
    signals.round_resolved.connect(_round_resolved)
    signals.round_told.connect(_round_told)
