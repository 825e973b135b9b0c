"""What happens when a fight in turns has waited long enough."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from combat.board.grid import distance
from combat.d20.minds.auto_attack import auto_attack
from combat.d20.model.orders import END
from combat.d20.rules.actions import forfeit
from combat.d20.rules.moving import fall_silent
from combat.d20.rules.ruleset import D20
from combat.d20.rules.step import Step
from combat.live import clock, referee, rounds, signals, store, weight
from combat.live.bout import Bout
from combat.live.d20 import blasts, steps, table, waiting
from combat.live.d20.pure_work import Turn, minds_turn
from combat.live.d20.table import fight_of
from combat.live.errors import NotStored
from combat.live.presence import present
from combat.live.protocols import find_character
from combat.live.store import RETRY_SECONDS, Change
from combat.live.telling import audience, backlog
from combat.live.telling.fight_text import in_one_breath
from combat.live.telling.readers import tell
from combat.live.workers import pool
from combat.live.workers.parcels import share
from combat.rules.state import Fight, Outcome
from combat.words import listed

# Before each mind's turn, so that other work goes on, and a crowd's do not come as one wall.
# Without it, an `end` that was sent twice would also end the player's next turn.
MIND_SECONDS = 0.2
# For which a claim outlasts its connection, so that a page can be loaded again.
LINK_SECONDS = 10
# More than any turn has room for.
_MOST_UNBIDDEN = 12
_OUR_OWN = ("beginning", "mind")  # waits for the game itself, which show no timer


class _Thinking(NamedTuple):
    fight: Fight  # which a mind is about to play from
    recalls: int  # how often it has changed under that mind


_thinking: dict[int, _Thinking] = {}


def disarm(number: int) -> None:
    _thinking.pop(number, None)
    clock.cancel(number)
    clock.cancel(("lapse", number))
    pool.cancel(("mind", number))


def arm(bout: Bout) -> None:
    """Sets the fight's timers to what is stored."""
    if bout.is_over or bout.planning.paused is not None or blasts.is_out(bout.id):
        disarm(bout.id)
        return
    if bout.planning.pace == "mind":
        _arm_a_mind(bout)
    else:
        disarm(bout.id)
    clock.cancel(("lapse", bout.id))
    if due := waiting.lapses(bout):
        _later(("lapse", bout.id), min(due.values()) - clock.play_time(), _lapse_the_silent, bout)
    if bout.planning.pace == "beginning":
        _later(bout.id, MIND_SECONDS, _time_out, bout)
    if (left := audience.seconds_left(bout)) is None:
        return
    warning = bout.fight.book.numbers.warning_seconds
    if bout.planning.pace == "turn" and left > warning:
        clock.after(bout.id, left - warning, partial(_warn, bout.id))
    else:
        _later(bout.id, left, _time_out, bout)


def _arm_a_mind(bout: Bout) -> None:
    """One that is under way is begun again only for a change, and only so often."""
    is_under_way = clock.is_set(bout.id) or pool.is_wanted(("mind", bout.id))
    was = _thinking.get(bout.id) if is_under_way else None
    if was and was.fight == bout.fight:
        return
    disarm(bout.id)
    _thinking[bout.id] = _Thinking(bout.fight, was.recalls + 1 if was else 0)
    _later(bout.id, 0 if _is_overdue(bout) else MIND_SECONDS, _time_out, bout)


def _is_overdue(bout: Bout) -> bool:
    return bout.id in _thinking and _thinking[bout.id].recalls >= weight.MOST_RECALLS


def _later(key: object, seconds: float, act: Callable[[Bout], None], bout: Bout) -> None:
    number = bout.id

    def when_due() -> None:
        now = store.bouts[number]
        # While nothing can be stored nobody can give an order. The sweep gives the time back.
        if not store.is_refusing():
            with suppress(NotStored), rounds.or_abandon(now):
                act(now)
                return
        if number in store.bouts:
            _later(key, RETRY_SECONDS, act, now)

    clock.after(key, seconds, when_due)


def _warn(number: int) -> None:
    bout = store.bouts[number]
    _later(number, audience.seconds_left(bout) or 0, _time_out, bout)
    seconds = bout.fight.book.numbers.warning_seconds
    for who in referee.acting_players(bout):
        tell(bout.bodies[who], f"{seconds:g} seconds left in your turn.")


def go_on(bout: Bout) -> None:
    if bout.planning.pace == "beginning":
        with suppress(NotStored), rounds.or_abandon(bout):  # Its timer tries again.
            rounds.alter(Change(), bout, bout)


def _time_out(bout: Bout) -> None:
    fight, pace = fight_of(bout), bout.planning.pace
    if pace == "beginning":
        rounds.alter(Change(), bout, bout)
    elif waiting.timed(bout) is not bout:  # Somebody has come or gone.
        keep(waiting.timed(bout))
    elif pace == "mind":
        minded = (who for who in referee.actors(bout) if table.is_minded(bout, who))
        _let_a_mind_play(bout, next(minded))
    elif pace == "deserted":
        awake = [who for who in bout.planning.seats if waiting.can_lapse(bout, who)]
        # As after a restart, which is none of their doing.
        lapse(bout, awake or referee.acting_players(bout), provokes=False)
    elif pace == "forsaken":
        rounds.call_off(Change(), bout, rounds.FORSAKEN)
    elif pace == "reaction":
        change = _too_late(bout, "Time is up, so you let it pass.")
        steps.wait_no_longer(change, bout)
    elif pace == "absent":
        _pass_over_the_absent(bout)
    elif fight.way.hurries and not fight.question and fight.current:
        _hurry(bout, fight.current)
    else:
        _end_the_turn(bout)


def _let_a_mind_play(bout: Bout, who: str) -> None:
    """Nothing is stored until a worker's turn is back, so after a crash it is played afresh."""
    fight = fight_of(bout)
    goes_out = (weight.is_large(fight) or weight.spills()) and not _is_overdue(bout)
    if not (goes_out and steps.is_a_minds_turn(fight, who)):
        steps.let_a_mind_play(bout, who)
        return

    def play(turn: Turn | None, now: Bout) -> None:
        if now.fight == fight and table.is_minded(now, who):
            steps.let_a_mind_play(now, who, turn)
        else:  # as by a zone's reload, which arms nothing
            arm(now)

    def came_back(turn: Turn | None) -> None:
        backlog.when_told(bout.id, bout.id, partial(_later, bout.id, 0, partial(play, turn), bout))

    work = partial(minds_turn, share(fight), who, bout.seed)
    pool.submit(
        ("mind", bout.id), work, came_back, weight.HUNG_SECONDS, weight.lane_to_think(fight)
    )


def _too_late(bout: Bout, words: str) -> Change:
    """Tells those who were waited for, and lets no order that is on its way count for later."""
    change = Change()
    for who in referee.acting_players(bout):
        if character := find_character(bout.bodies[who]):
            change.then(partial(setattr, character.player_state, "timed_out", clock.now()))
            change.then(partial(tell, character, words))
    return change


def _marked_absent(bout: Bout, here: set[str]) -> Bout:
    for who in referee.acting_players(bout):
        bout = bout.with_seat(who, absent=0 if who in here else bout.planning.seats[who].absent + 1)
    return bout


def _pass_over_the_absent(bout: Bout) -> None:
    fight, here, seats = fight_of(bout), present(bout), bout.planning.seats
    if any(who not in seats for who in referee.actors(bout)):
        monsters = (who for who in fight.fighters if who not in seats)
        note = "The game master is away, so the monsters fight by their own wits."
        rounds.alter(Change(), bout, table.handed(bout, monsters, to_mind=True), note)
        return
    gone = [fight.fighters[who].name for who in referee.actors(bout) if who not in here]
    note = f"The fight goes on without {listed(gone)}."
    steps.wait_no_longer(Change(), _marked_absent(bout, here), note, lambda who: who not in here)


def _end_the_turn(bout: Bout) -> None:
    here, most = present(bout), bout.fight.book.numbers.absent_defends
    seats = bout.planning.seats
    gone = [
        who for who in referee.acting_players(bout) if who not in here and seats[who].absent >= most
    ]
    if not gone:
        steps.wait_no_longer(_too_late(bout, "Time is up."), _marked_absent(bout, here))
    elif here:
        going = D20.interlude(fight_of(bout))
        for who in gone:
            going.run(partial(forfeit, who=who))
        rounds.alter(Change(), bout, bout.after(going))
    else:
        rounds.call_off(Change(), bout, rounds.FORSAKEN)


def _hurry(bout: Bout, who: str) -> None:
    fight, body, hint = fight_of(bout), bout.bodies[who], ""
    if bout.planning.seats[who].silent_since is None:
        bout = bout.with_seat(who, silent_since=clock.play_time())
        if fight.way.has_long_turns and waiting.chosen_timer(body) is None:
            hint = f" 'timer long' gives you {fight.way.long_turn_seconds:g} seconds."
    if fight.fighters[who].has_acted:
        _fight_unbidden(bout, who, hint)
    else:
        _strike_again(bout, who, hint)


def _fight_unbidden(bout: Bout, who: str, hint: str) -> None:
    is_done = auto_attack(D20.seen_by(fight_of(bout), who), who) == END
    words = "your turn ends" if is_done else "you fight on unbidden"
    change, turn = _too_late(bout, f"Time is up, so {words}.{hint}"), waiting.turn_of(bout)
    with in_one_breath(bout.id):
        for left in reversed(range(_MOST_UNBIDDEN)):
            fight = fight_of(bout)
            order = auto_attack(D20.seen_by(fight, who), who) if left else END
            steps.take(change, bout, who, END if referee.why_not(fight, who, order) else order)
            now = store.bouts.get(bout.id)
            if now is None or waiting.turn_of(now) != turn or fight_of(now).question:
                return
            change, bout = Change(), now


def _strike_again(bout: Bout, who: str, hint: str) -> None:
    """At one who has yet to make a first move. It is still their turn."""
    fight = fight_of(bout)
    me, blow = fight.fighters[who], D20.interlude(fight)
    foes = (each for each in fight.creatures if each.side != me.side and not each.is_thing)
    for foe in sorted(foes, key=lambda each: distance(each.at, me.at)):
        if not blow.events and table.is_minded(bout, foe.id):
            blow.lash(foe.id, who, D20.dice(fight, bout.seed))
    if blow.events:
        rounds.alter(Change(), bout, bout.after(blow))
    else:
        keep(waiting.timed(bout, moved=True))
    now = store.bouts.get(bout.id)
    if now and waiting.turn_of(now) == waiting.turn_of(bout) and not fight_of(now).question:
        taunt = "Will you just stand there? It is your turn: 'attack', or 'flee'."
        tell(bout.bodies[who], taunt + hint)


def _lapse_the_silent(bout: Bout) -> None:
    due = waiting.lapses(bout)
    lapse(bout, [who for who, when in due.items() if when == min(due.values())])


def lapse(bout: Bout, fighters: Sequence[str], *, provokes: bool = True) -> None:
    """They are out, as if they had fled by no exit. With the last of them the fight ends."""
    fight = fight_of(bout)
    going = D20.interlude(fight)

    def go(step: Step) -> None:
        for who in fighters:
            fall_silent(step, who, rounds.NO_EXIT, provokes=provokes)
        players = [step[who] for who in bout.planning.seats]
        has_gone = any(step[who].state == "fled" for who in fighters)
        if has_gone and not any(each.is_fighting for each in players):
            step.change(outcome=Outcome("called"))

    going.run(go, D20.dice(fight, bout.seed))
    rounds.alter(Change(), bout, bout.after(going))


def keep(bout: Bout, change: Change | None = None) -> None:
    """Commits a change of timers or of settings, which is no step."""
    change = change or Change()
    change.put_bout(bout)
    change.commit()
    arm(bout)
    signals.send(signals.fight_changed, bout=bout)


def reconsider(number: int) -> None:
    bout = store.bouts.get(number)
    if bout and bout.planning.pace not in _OUR_OWN:
        with suppress(NotStored), rounds.or_abandon(bout):  # The next sweep tries again.
            if (now := waiting.timed(bout)) is not bout:
                keep(now)


def departed(number: int, character: int) -> None:
    reconsider(number)
    # By the key of the wait that led here, so that leaving again begins both afresh.
    clock.after(("departed", character), LINK_SECONDS - 1, partial(_let_go, character))


def _let_go(character: int) -> None:
    bout, body = store.bout_of(character), find_character(character)
    who = bout.who_is(character) if bout else None
    is_gone = not (body and body.sessions.count())
    if bout and who and is_gone and bout.planning.paused is None and waiting.can_lapse(bout, who):
        with suppress(NotStored), rounds.or_abandon(bout):  # Its timer comes to the same.
            lapse(bout, [who])


def attend(bout: Bout, who: str) -> None:
    if (now := waiting.with_time_to_think(waiting.heard_from(bout, who), who)) is not bout:
        with suppress(NotStored):
            keep(now)
