"""What happened to a player while they had no connection, kept until they are back."""

from contextlib import suppress
from functools import partial

from msgspec import Struct

from combat.live import chapters, clock, store, telling
from combat.live.bout import Bout
from combat.live.errors import NotStored
from combat.live.models import StoredFight
from combat.live.readers import Character, Session, find, tell
from combat.live.store import Change
from combat.live.windows import fitted
from combat.words import counted

MOST_KEPT = 60
ROUNDS_TOLD = 5
# A link that closes after so long a silence may have been dead all that time.
SILENT_SECONDS = 30


class Missed(Struct, frozen=True, omit_defaults=True):
    """Some words, a round of a fight, or with no `round` its ending."""

    text: str = ""
    fight: int = 0
    round: int = 0


def _keep(change: Change, character: int, missed: Missed) -> None:
    body = find(character)
    if body is None:
        return
    if body.sessions.count():
        change.then(partial(_note_as_sent, body, missed))
    else:
        earlier = change.record(f"missed:{character}", list[Missed]) or []
        change.put_record(f"missed:{character}", [*earlier, missed][-MOST_KEPT:])


def _last_heard(character: Character, sessions: list[Session]) -> float:
    return float(max([character.ndb.heard or 0, *(each.cmd_last_visible for each in sessions)]))


def _unanswered(character: Character, sessions: list[Session]) -> list[tuple[float, Missed]]:
    """What has been sent to them since they last gave a sign of life on one of `sessions`."""
    heard = _last_heard(character, sessions)
    return [(when, missed) for when, missed in character.ndb.sent or () if when > heard]


def _note_as_sent(character: Character, missed: Missed) -> None:
    """A link can be dead for minutes before the game learns of it."""
    earlier = _unanswered(character, character.sessions.all())
    character.ndb.sent = [*earlier, (clock.now(), missed)][-MOST_KEPT:]


def link_closed(character: Character, session: Session) -> None:
    character.ndb.heard = _last_heard(character, [session])
    if character.sessions.count() or clock.now() - character.ndb.heard < SILENT_SECONDS:
        return
    change = Change()
    for _, missed in _unanswered(character, []):
        _keep(change, character.id, missed)
    character.ndb.sent = None
    with suppress(NotStored):
        change.commit()


def _recite(character: int, text: str) -> None:
    if body := find(character):
        for session in body.sessions.all():
            session.msg(text=fitted(text, session))


def inform(change: Change, character: int, text: str) -> None:
    """Tells them once it is stored, or when they are back. Users' text must be `plain` already."""
    _keep(change, character, Missed(text))
    change.then(partial(_recite, character, text))


def keep_round(change: Change, before: Bout) -> None:
    for fighter in before.players:
        if fighter.state != "fled":
            missed = Missed(fight=before.id, round=before.fight.round)
            _keep(change, before.bodies[fighter.id], missed)


def keep_note(change: Change, bout: Bout, text: str) -> None:
    for fighter in bout.players:
        if fighter.state != "fled":
            _keep(change, bout.bodies[fighter.id], Missed(text))


def keep_ending(change: Change, before: Bout) -> None:
    for fighter in before.players:
        if fighter.state != "fled":
            _keep(change, before.bodies[fighter.id], Missed(fight=before.id))


def _retell(character: Character, missed: Missed) -> None:
    row = StoredFight.objects.filter(number=missed.fight).first()
    if row is None:
        return  # They were away for longer than fights are kept.
    bout = chapters.decode_bout(row)
    told: telling.Audience = [(character, bout.who_is(character.id))]
    if not missed.round:
        telling.what_next(bout, told)
        return
    for account in chapters.last_rounds(bout, bout.fight.round - missed.round):
        if account.before.round == missed.round:
            telling.the_round(bout, account, told)


def _tell_all(character: Character, heading: str, everything: list[Missed]) -> None:
    skipped = [each for each in everything if each.round][:-ROUNDS_TOLD]
    tell(character, heading)
    if skipped:
        rounds = counted(len(skipped), "earlier round")
        tell(character, f"{rounds} went by first. See 'combat log' and 'combat replay'.")
    for missed in everything:
        if missed.text:
            _recite(character.id, missed.text)
        elif missed not in skipped:
            _retell(character, missed)


def catch_up(character: Character) -> None:
    """For one who has just connected."""
    key, sessions = f"missed:{character.id}", character.sessions.all()
    if everything := store.record(key, list[Missed]):
        _tell_all(character, "While you were away:", everything)
        change = Change()
        change.put_record(key, None)
        with suppress(NotStored):  # Then they hear it once more.
            change.commit()
    elif len(sessions) > 1:
        *older, _ = sorted(sessions, key=lambda session: session.conn_time)
        if unanswered := [missed for _, missed in _unanswered(character, older)]:
            _tell_all(character, "Since your last command:", unanswered)
    character.ndb.sent = None
