"""The one place where the world is connected to fights and to what characters do, in order.

The typeclasses and the commands call `logged_in`, `acted`, `approaching`, `moved`, `said`,
`posed`, `leaving` and `deleted`.
"""

from functools import partial
from typing import Any

from evennia.server.signals import SIGNAL_OBJECT_POST_PUPPET, SIGNAL_OBJECT_POST_UNPUPPET

from combat.live import clock, signals
from combat.live.bout import Bout
from combat.live.d20 import desk, rests
from combat.live.errors import contained
from combat.live.steps import Steps
from combat.live.store import Change
from combat.live.telling import messages
from combat.live.telling.readers import tell
from world import parts, upgrading
from world.activities import actions, private_rooms, progress
from world.company import afk, mail, notices, roll
from world.d20 import aggro, fallen, left_out, respawning, rewards, triggered
from world.d20.fights import engage
from world.display import hall_counts, room_feed
from world.ladder import absences, queues, results
from world.matches import emails, opening, post_challenges, underway
from world.matches import news as match_news
from world.play import (
    attacking,
    challenges,
    claims,
    game_master,
    hall_news,
    hostility,
    hot_springs,
    idle_emotes,
    last_seen,
    lessons,
    newcomers,
    npc_marks,
    npcs,
    parties,
    pastimes,
    player_reports,
    roaming,
    sparring,
    spoils,
    study,
    surrender,
    titles,
    unseen,
    ways,
)
from world.play.player_memory import state_of
from world.protocols import Character, Room, Session, find_character, playing
from world.runtime import doors, loading, reloading, syncing
from world.stories import conversations, quests, talks, tallies
from world.trial import tries as trial_tries
from world.trial import turning
from world.triggers import delayed, endings, later
from world.triggers import rooms as room_triggers
from world.triggers import rounds as fight_triggers
from world.triggers.live_host import story_changed

TICK_SECONDS = 5
ROAMING_SECONDS = 1

# The rest of the world takes no notice of these fights.
MATCH_AND_TRIAL_STEPS = Steps(
    openings=[results.tell_stakes],
    sequels=[trial_tries.sequel],
    settlements=[
        trial_tries.settle,
        match_news.keep_abreast,
        absences.look_for,
        results.rate,
    ],
)
D20_STEPS = Steps(
    openings=[engage, fallen.enter, fight_triggers.opening],
    sequels=[aggro.stir, triggered.sequel, rewards.credit_kills],
    settlements=[
        npcs.leave_the_field,
        rewards.pay_victors,
        fallen.settle,
        left_out.explain,
        progress.after_fight,
        talks.end_with_the_fight,
        tallies.credit_victors,
        endings.note_what_is_due,
    ],
)
# The setting COMBAT_STEPS names this. All of it is stored with the round.
STEPS = Steps(
    openings=[fight_triggers.opening],
    # Triggers come last, since the others decide whether there is a next round for them to begin.
    sequels=[claims.keep_track, hostility.overhear, progress.listen, fight_triggers.sequel],
    settlements=[
        npcs.leave_the_field,
        spoils.pay_victors,
        surrender.take_captives,
        progress.after_fight,
        lessons.mark,
        talks.end_with_the_fight,
        tallies.credit_victors,
        endings.note_what_is_due,
    ],
    nowhere=MATCH_AND_TRIAL_STEPS,
    rulesets={"d20": D20_STEPS},
)


def start() -> None:
    """Before any player's session is back."""
    connect()
    loading.start()
    newcomers.check_settings()
    parts.check_settings()


def resume() -> None:
    """Once players can be told things: what a stop cut short, and the timers."""
    surrender.resume()
    progress.resume()
    clock.after("world", TICK_SECONDS, _tick)
    upgrading.bring_up_to_date()
    delayed.resume()
    endings.resume()
    later.resume()
    quests.resume()
    room_triggers.tick()
    idle_emotes.tick()
    doors.resume()
    roaming.resume()
    fallen.resume()
    respawning.resume()
    turning.resume()
    rests.resume()
    _roam()


def connect() -> None:
    signals.fight_ended.connect(_fight_ended)
    signals.sheet_changed.connect(quests.look_over_soon)
    signals.fight_started.connect(desk.fight_started)
    signals.fight_started.connect(rests.fight_changed)
    signals.fight_changed.connect(rests.fight_changed)
    signals.woke.connect(_offer_pastimes)
    story_changed.connect(quests.look_over_soon)
    story_changed.connect(_story_changed)
    messages.wants_changed.connect(_wants_changed)
    SIGNAL_OBJECT_POST_PUPPET.connect(roll.forget)
    SIGNAL_OBJECT_POST_UNPUPPET.connect(roll.forget)
    hall_news.changed.connect(hall_counts.recount)
    for signal in (
        signals.fight_started,
        signals.fight_changed,
        signals.orders_changed,
        signals.round_told,
    ):
        signal.connect(hall_counts.fight_changed)


def logged_in(character: Character) -> None:
    if character.sessions.count() == 1:
        state_of(character).logged_in_at = clock.now()
    player_reports.remind(character)
    with contained():
        private_rooms.put_right(character)
        spoils.remind(character.id)
        actions.come_back(character)
        conversations.remind(character)
    _offer_pastimes(character)
    with contained():
        opening.come_back(character)
    with contained():
        post_challenges.remind(character)
    with contained():
        turning.remind(character)
    _rescue(character)
    delayed.logged_in(character)
    rests.await_end(character.id)
    quests.look_over_soon(character.id)
    with contained():
        quests.grant_titles_due(character)
        mail.remind(character)
        notices.remind(character)


def acted(character: Character) -> None:
    """Before each command, and orders that come from a click."""
    afk.end(character)


def leaving(change: Change, character: Character, last_here: float) -> None:
    """With their last connection."""
    afk.forget(change, character.id)
    if not unseen.is_unseen(character):
        last_seen.note(change, character, last_here)


def approaching(room: Room) -> None:
    """Before a player can see who is in it."""
    roaming.stir([room], conversations.is_talking)


def moved(character: Character, source: Room | None, move_type: str) -> None:
    with room_feed.moving(character):
        _moved(character, source, move_type)


def _moved(character: Character, source: Room | None, move_type: str) -> None:
    walked = move_type == "traverse"
    with contained():
        if walked or move_type == "follow":
            parties.lead_on(character, source)
        if walked:
            spoils.start_counting(character.id)
        # Not within the move: followers arrive first, and a round that was fled is told whole.
        clock.after(("arrived", character.id), 0, partial(_arrived, character, walked))
        hot_springs.moved(character)
        rests.moved(character)
        desk.let_go(character.id)
        talks.break_off(character)
        if way := state_of(character).took:
            doors.lock_behind(way, character)
    _rescue(character)
    room = character.location
    room_triggers.moved(character, source)
    tallies.arrived(character, room)


def _arrived(character: Character, walked: bool) -> None:
    attacking.stand_with_party(character)
    hostility.glance(character)
    if walked:
        hostility.wander(character)


def _rescue(character: Character) -> None:
    """A removed room that is kept for its edits has no way out."""
    room = character.location
    if room and hasattr(room, "spec") and room.zone_key and not room.spec:
        reloading.sweep_soon()


def said(character: Character, text: str) -> None:
    room_triggers.said(character, text)


def posed(character: Character) -> None:
    study.emoted(character)


def deleted(character: Character) -> None:
    challenges.forget(character)
    underway.forget(character.id)
    change = Change()
    post_challenges.forget(change, character.id)
    emails.forget(change, character.id)
    parties.strike_off(change, character)
    actions.drop_out(change, character)
    npc_marks.keep(change, character.id, npc_marks.NpcMarks())
    fallen.forget(change, character.id)
    ways.forget(change, character.id)
    unseen.forget(change, character.id)
    titles.forget(change, character.id)
    trial_tries.forget(change, character.id)
    afk.forget(change, character.id)
    mail.forget(change, character.id)
    notices.forget(change, character)
    change.commit()


def _fight_ended(bout: Bout, **_: Any) -> None:
    if syncing.kept_by_fights:
        reloading.sweep_soon()
    sparring.give_lessons(bout)


def _offer_pastimes(character: Character, **_: Any) -> None:
    if not character.in_fight and (pastime := pastimes.for_the_wounded(character)):
        tell(character, pastime)


def _story_changed(character: int, **_: Any) -> None:
    """A mapper learns of an exit as soon as it is there."""
    if player := find_character(character):
        for session in player.sessions.all():
            room_feed.feed_room(player, session)


def _wants_changed(session: Session, **_: Any) -> None:
    room_feed.feed_room(session.puppet, session)
    if session.puppet:
        hall_counts.recount(session.puppet.id)


def _roam() -> None:
    clock.after("roaming", ROAMING_SECONDS, _roam)
    roaming.stir([each.location for each in playing()], conversations.is_talking)


def _tick() -> None:
    """For what sends no signal: the end of grace, falling idle, a commit that failed."""
    clock.after("world", TICK_SECONDS, _tick)
    players = playing()
    hostility.look_round(players)
    game_master.end_forsaken_pauses()
    with contained():
        queues.serve_the_due()
    with contained():
        post_challenges.let_lapse()
        emails.send_next()
    for player in players:
        with contained():
            spoils.count_down(player, TICK_SECONDS)
            actions.nudge(player)
            if not unseen.is_unseen(player):
                quests.look_again(player)
