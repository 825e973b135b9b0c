"""The fights that are under way, by number, by room and by character.

One by post is in `bouts` only from `wake` to `let_sleep`, and keeps no character from others.
"""

from functools import cache
from typing import Any

import msgspec
from django.db.models import Max
from evennia.utils import logger
from msgspec import Struct, structs

from combat.by_ruleset import USUAL
from combat.live import clock, statements
from combat.live.bout import Bout, Planning, SharedTimer
from combat.live.models import Participant, StoredFight, StoredRulebook, require_readable
from combat.live.store import records, rulebooks
from combat.live.store.retention import forget_lessons, keep_latest_fights
from combat.live.store.rulebooks import rulebook, stored_book, with_book, without_book
from combat.rules.interludes import with_purpose
from combat.rulesets import RULESETS

LAST_NUMBER = "last fight"  # a record, since the last fight's row may be cleared away
OPENED = "opened:"

bouts: dict[int, Bout] = {}
_by_room: dict[int, list[int]] = {}
_by_character: dict[int, int] = {}  # only while their fighter stands


def _playable(bout: Bout) -> Bout:
    """Without any objective whose hexes are not on its map."""
    fight = bout.fight
    while (purpose := fight.purpose) and (
        misfit := next((each for each in purpose.objectives if not each.fits(fight.field)), None)
    ):
        logger.log_warn(f"Fight {bout.id} loses an objective whose place is not on its map.")
        rest = purpose.without(misfit)
        fight = with_purpose(fight, rest if rest.objectives else None)
    return bout.with_fight(fight)


def load() -> None:
    for held in (bouts, _by_room, _by_character):
        held.clear()
    for row in StoredFight.objects.filter(ended__isnull=True, due__isnull=True).order_by("number"):
        try:
            hold(_playable(decode_bout(row)))
        except (msgspec.DecodeError, StoredRulebook.DoesNotExist) as error:
            logger.log_err(f"Fight {row.number} is damaged, so its fighters go free: {error}")


def wake(number: int) -> Bout | None:
    """None if there is no such fight by post, or it is over."""
    if number not in bouts:
        row = StoredFight.objects.filter(number=number, due__isnull=False).first()
        if row is None:
            return None
        bouts[number] = decode_bout(row)
    return bouts[number] if bouts[number].is_by_post else None


def let_sleep(number: int) -> None:
    del bouts[number]


def next_number() -> int:
    highest = StoredFight.objects.aggregate(highest=Max("number"))["highest"] or 0
    return max(highest, records.record(LAST_NUMBER, int) or 0) + 1


def bout_of(character: int) -> Bout | None:
    """The fight in which the character is standing."""
    return bouts.get(_by_character.get(character, 0))


def opened_key(character: int) -> str:
    return f"{OPENED}{character}"


def opened_by(character: int) -> int | None:
    """The number of the fight by post that they have before them. It may have just ended."""
    return None if character in _by_character else records.record(opened_key(character), int)


def seated_in(character: int) -> Bout | None:
    """The fight that their orders are for: their own, or one by post that they have open."""
    return bout_of(character) or bouts.get(opened_by(character) or 0)


def is_fighting(character: int) -> bool:
    return character in _by_character


def bouts_in(room: int) -> list[Bout]:
    """Oldest first."""
    return [bouts[number] for number in _by_room.get(room, ())]


def _encode_bout(bout: Bout) -> str:
    bare = structs.replace(bout, fight=without_book(bout.fight), planning=Planning())
    return msgspec.json.encode(bare).decode()


class _Named(Struct):
    ruleset: str = USUAL


class _Head(Struct):
    fight: _Named
    origins: dict[str, str] = {}  # Format 1 kept each NPC's beside the fight.


@cache
def _bout_type(ruleset: str) -> Any:
    """As which one is read, so that its fight is its own ruleset's."""
    return msgspec.defstruct("Bout", [("fight", RULESETS[ruleset].fight_type)], bases=(Bout,))


def decode_bout(row: StoredFight) -> Bout:
    require_readable(f"Fight {row.number}", row.format)
    head = msgspec.json.decode(row.bout, type=_Head)
    read = msgspec.json.decode(row.bout, type=_bout_type(head.fight.ruleset))
    bout = Bout(*structs.astuple(read))
    for who, origin in head.origins.items():
        npc = structs.replace(bout.fight.fighters[who], origin=origin)
        bout = bout.with_fight(bout.fight.with_fighter(npc))
    planning = msgspec.json.decode(row.planning, type=Planning)
    if planning.pace == "shared" and not planning.shared:  # Format 1 kept only the deadline.
        usual = stored_book(bout.rulebook_id, bout.fight.ruleset).numbers.round_seconds
        planning = structs.replace(
            planning, shared=SharedTimer((planning.deadline or 0) - usual, usual)
        )
    return structs.replace(bout, fight=with_book(bout.fight, bout.rulebook_id), planning=planning)


def write(bout: Bout) -> None:
    was, planning = bouts.get(bout.id), msgspec.json.encode(bout.planning).decode()
    if was and structs.replace(was, planning=bout.planning) == bout:
        # An order, which should not cost what storing a great battle does.
        statements.update(StoredFight, bout.id, planning=planning, due=bout.due)
        return
    if was is None:
        rulebooks.write(bout.rulebook_id, bout.fight.book)
    ended = clock.now() if bout.is_over else None
    StoredFight.put(
        number=bout.id,
        bout=_encode_bout(bout),
        planning=planning,
        title=bout.title,
        ended=ended,
        due=bout.due,
    )
    if bout.is_over:
        for fighter in bout.players:
            if bout.fight.lesson:
                forget_lessons(bout.bodies[fighter.id])
            statements.put(Participant, {"fight_id": bout.id, "character": bout.bodies[fighter.id]})
            keep_latest_fights(bout.bodies[fighter.id], rulebook().numbers.replays_kept)


def hold(bout: Bout) -> None:
    if bout.is_by_post:
        bouts[bout.id] = bout
        if bout.is_over:
            del bouts[bout.id]
        return
    if bout.id not in bouts:
        _by_room.setdefault(bout.room, []).append(bout.id)
    bouts[bout.id] = bout
    for who, character in bout.bodies.items():
        if bout.fight.fighters[who].is_fighting and not bout.is_over:
            _by_character[character] = bout.id
        elif _by_character.get(character) == bout.id:
            del _by_character[character]
    if bout.is_over:
        del bouts[bout.id]
        _by_room[bout.room].remove(bout.id)
        if not _by_room[bout.room]:
            del _by_room[bout.room]
