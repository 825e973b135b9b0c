"""A fight's progress: resolving a round, storing it whole, and only then telling of it."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial

from evennia.utils import logger
from msgspec import structs

from combat.live import aftermath, audience, clock, missed, pace, signals, store, telling, thinking
from combat.live.bout import Bout, Seat, Table
from combat.live.chapters import Chapter
from combat.live.errors import NotStored
from combat.live.readers import find, tell
from combat.live.scars import leave_scars
from combat.live.store import RETRY_SECONDS, Change
from combat.rules.closing import decided
from combat.rules.dice import Dice
from combat.rules.events import Account, Ended, Event
from combat.rules.round import resolve
from combat.rules.secrecy import whole_account, without_stale_study
from combat.rules.state import Fight, Outcome

NOWHERE = " "  # the name of no exit

# Each is given the fight before and after a round, or with no Account a change between rounds. It
# may change the fight further, and by bringing in more foes keep it from ending.
sequels: list[Callable[[Change, Bout, Bout, Account | None], Bout]] = []


def with_locks(bout: Bout, only: str | None = None) -> Fight:
    """The fight, with each player barred from the exits that would not let them through now."""
    fight, room = bout.fight, find(bout.room)
    if room is None or not fight.escape or bout.tags.get("apart"):
        return fight
    ways = {way.key: way for way in room.contents_get(content_type="exit")}
    for fighter in fight.standing:
        if only not in (None, fighter.id):
            continue
        if body := fighter.id in bout.bodies and find(bout.bodies[fighter.id]):
            exits = fight.field.exits
            barred = tuple(n for n in exits if n not in ways or not ways[n].lets_through(body))
            if barred != fighter.barred:
                fight = fight.with_fighter(structs.replace(fighter, barred=barred))
    return fight


def arm(bout: Bout) -> None:
    """Sets the fight's timers to what is stored."""
    _arm_surrenders(bout)
    left = audience.seconds_left(bout)
    if bout.is_over or left is None or bout.table.paused is not None:
        clock.cancel(bout.id)
        return
    warning = bout.fight.book.numbers.warning_seconds
    if bout.table.pace == "shared" and left > warning:
        clock.after(bout.id, left - warning, partial(_warn, bout.id))
    else:
        clock.after(bout.id, left, partial(time_out, bout.id))


def _arm_surrenders(bout: Bout) -> None:
    key, due = ("surrenders", bout.id), None if bout.is_over else pace.surrenders_due(bout)
    if due is None:
        clock.cancel(key)
    else:
        let_out = partial(store.until_stored, key, partial(_let_out, bout.id))
        clock.after(key, due - clock.play_time(), let_out)


def _let_out(number: int) -> None:
    """A surrender comes before all else in a round (T2), so it need not wait for one."""
    bout = store.bouts[number]
    fight, notes = bout.fight, []
    for who in pace.surrendering(bout):
        fight = fight.with_fighter(structs.replace(fight.fighters[who], state="surrendered"))
        notes.append(f"{fight.fighters[who].name} surrenders.")
    alter(Change(), bout, bout.with_fight(fight), " ".join(notes))


def _warn(number: int) -> None:
    bout = store.bouts[number]
    seconds = bout.fight.book.numbers.warning_seconds
    clock.after(number, audience.seconds_left(bout) or 0, partial(time_out, number))
    for who in pace.awaited(bout, pace.present(bout)):
        if not bout.table.seats[who].done:
            tell(bout.bodies[who], f"{seconds:g} seconds left. Type 'done', or 'combat extend'.")


def time_out(number: int) -> None:
    bout, change = store.bouts[number], Change()
    if bout.table.pace == "shared" and store.is_refusing():
        # They could not have given their orders. The sweep gives the time back.
        clock.after(number, RETRY_SECONDS, partial(time_out, number))
        return
    for who, seat in bout.table.seats.items():
        waited_for = bout.table.pace == "shared" and bout.fight.fighters[who].is_fighting
        if waited_for and not (seat.done or seat.auto) and (character := find(bout.bodies[who])):
            change.then(partial(setattr, character.ndb, "timed_out", clock.now()))
            unset = "" if seat.orders.action else " With no action set, you Defend."
            if who in pace.awaited(bout, pace.present(bout)):
                change.then(partial(tell, character, f"Time is up.{unset}"))
    try:
        fight_round(change, bout)
    except NotStored:
        clock.after(number, RETRY_SECONDS, partial(time_out, number))


def _next_table(bout: Bout, here: set[str]) -> Table:
    seats = {
        who: Seat(
            last=seat.orders if seat.done or seat.orders.action else seat.last,
            absent=0 if who in here else seat.absent + 1,
            shows=seat.shows,
            auto=seat.auto,
        )
        for who, seat in bout.table.seats.items()
    }
    return Table(seats, paused=None if bout.table.paused is None else clock.play_time())


def fight_round(change: Change, bout: Bout, note: str = "") -> None:
    """Resolves the round with the orders in `bout`, and commits `change` with it."""
    was = store.bouts[bout.id]
    try:
        _fight_round(change, bout, note)
    except NotStored:
        raise
    except Exception:
        logger.log_trace()
        if store.bouts.get(bout.id) is was:
            abandon(was)


def abandon(bout: Bout) -> None:
    """Ends a fight that an error keeps from going on. Its fighters go free, whatever else fails."""
    note = "Something went wrong in this fight, so it ends here. It is logged."
    try:
        call_off(Change(), bout, note)
    except NotStored:
        raise
    except Exception:
        logger.log_trace()
    if bout.id in store.bouts:
        change = Change()
        change.put_bout(over := _called_off(bout))
        change.then(partial(arm, over))
        for fighter in bout.players:
            change.then(partial(tell, bout.bodies[fighter.id], note))
        change.commit()
        signals.send(signals.fight_ended, bout=over)


def _fight_round(change: Change, bout: Bout, note: str) -> None:
    here, fight = pace.present(bout), with_locks(bout)
    after, events = resolve(fight, thinking.all_orders(bout, here), Dice(bout.seed, fight.round))
    after = without_stale_study(after, events)
    account = whole_account(fight, after, events)
    memories = thinking.memories_after(bout, account)
    following = structs.replace(bout, fight=after, table=_next_table(bout, here), memories=memories)
    _conclude(change, bout, following, account, note)


def _called_off(bout: Bout) -> Bout:
    return bout.with_fight(structs.replace(bout.fight, outcome=Outcome("called")))


def call_off(change: Change, bout: Bout, note: str) -> None:
    alter(change, bout, _called_off(bout), note)


def alter(change: Change, before: Bout, bout: Bout, note: str = "") -> None:
    """Commits a change between rounds: a joiner, a trigger's effect, a game master's act.

    `note` is told to all who follow the fight, and kept for its replay.
    """
    if not bout.is_over and (outcome := decided(bout.fight)):
        bout = bout.with_fight(structs.replace(bout.fight, outcome=outcome))
    _conclude(change, before, bout, None, note)
    if (now := store.bouts.get(bout.id)) and pace.is_ready(now):
        with suppress(NotStored):
            fight_round(Change(), now)


def add_note(change: Change, bout: Bout, note: str) -> None:
    """For all who follow the fight, and for its replay."""
    change.add_chapter(bout, Chapter(note=note))
    missed.keep_note(change, bout, note)
    change.then(partial(telling.note, bout, note))


def _without_ending(account: Account) -> Account:
    events: list[Event] = [event for event in account.events if not isinstance(event, Ended)]
    return whole_account(account.before, structs.replace(account.after, outcome=None), events)


def _conclude(change: Change, before: Bout, bout: Bout, account: Account | None, note: str) -> None:
    """Stores the fight with all that follows from it. If any part raises, nothing is stored."""
    if note:
        missed.keep_note(change, before, note)
    if account:
        missed.keep_round(change, before)
    first = change.mark()  # the round is told before whatever follows from it
    for sequel in sequels:
        bout = sequel(change, before, bout, account)
    if account and account.after.outcome and not bout.is_over:
        account = _without_ending(account)
    bout = pace.timed(bout)
    leaving = aftermath.leavers(before, bout)
    change.put_bout(bout)
    if account:
        change.add_chapter(bout, Chapter(account), first=True)
    if note:
        change.add_chapter(bout, Chapter(note=note), first=True)
    change.then(partial(arm, bout))
    change.then(partial(thinking.think_ahead, bout))
    told = cache(partial(audience.audience, bout, frozenset(leaving)))
    change.then(lambda: _tell_round(bout, account, note, told()), first)
    change.then(lambda: _tell_next(before, bout, account, told()))
    if bout.is_over:
        missed.keep_ending(change, before)
        leave_scars(change, bout)
    aftermath.settle(change, before, bout)
    signals.settling.send(None, change=change, bout=bout, before=before, account=account)
    change.commit()
    for who in leaving:
        signals.send(signals.fighter_left, bout=bout, who=who)
    if bout.is_over:
        audience.disperse(bout)
        signals.send(signals.fight_ended, bout=bout)


def _tell_round(bout: Bout, account: Account | None, note: str, told: telling.Audience) -> None:
    for character, _ in told if note else ():
        tell(character, note)
    if account:
        telling.the_round(bout, account, told)


def _tell_next(before: Bout, bout: Bout, account: Account | None, told: telling.Audience) -> None:
    telling.arrivals(before, bout, told)
    if account or bout.is_over:
        telling.what_next(bout, told, before)
    if account:
        signals.send(signals.round_told, bout=bout, account=account, audience=told)
    else:
        signals.send(signals.fight_changed, bout=bout)


def keep_table(change: Change, bout: Bout) -> None:
    """Commits a change of orders or of the timer, and the round with it if all are now Done."""
    if pace.is_ready(bout):
        fight_round(change, bout)
        return
    was, bout = store.bouts[bout.id], pace.timed(bout)
    change.put_bout(bout)
    change.commit()
    _arm_surrenders(bout)
    if (was.table.deadline, was.table.paused) != (bout.table.deadline, bout.table.paused):
        arm(bout)
        signals.send(signals.fight_changed, bout=bout)


def reconsider(number: int) -> None:
    """After somebody has come, gone or fallen idle."""
    bout = store.bouts.get(number)
    with suppress(NotStored):  # the next sweep tries again
        try:
            if bout and (pace.timed(bout) is not bout or pace.is_ready(bout)):
                keep_table(Change(), bout)
        except NotStored:
            raise
        except Exception:
            logger.log_trace()
            abandon(store.bouts[number])


def withdraw(character: int, note: str) -> None:
    """Takes a character out of their fight, if they are in one."""
    if bout := store.bout_of(character):
        take_out(bout, bout.who_is(character) or "", note)


def take_out(bout: Bout, who: str, note: str) -> None:
    """As if they had fled, but by no exit."""
    gone = structs.replace(bout.fight.fighters[who], state="fled", left_by=NOWHERE)
    alter(Change(), bout, bout.with_fight(bout.fight.with_fighter(gone)), note)
