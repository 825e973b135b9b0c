"""What the game holds in memory, and the one way to change it: a Change, committed.

Memory changes only after the database has, so a failed commit leaves nothing half done.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from copy import copy
from functools import partial
from typing import Any

import msgspec
from django.db import Error, connection, transaction
from django.db.models import Max, Model
from evennia.utils import logger
from msgspec import structs

from combat.live import clock, patience, signals
from combat.live.bout import Bout
from combat.live.chapters import Chapter, decode_bout, encode_bout, encode_chapter
from combat.live.editions import edition_of, rulebook
from combat.live.errors import NotStored, TooNew
from combat.live.models import (
    FORMAT,
    Edition,
    Record,
    StoredChapter,
    StoredFight,
    StoredSheet,
    Veteran,
    require_readable,
)
from combat.live.retention import MOST_CHAPTERS, keep_latest_chapters, keep_latest_fights
from combat.live.sheet import Sheet, recovered

RETRY_SECONDS = 3

bouts: dict[int, Bout] = {}  # those under way
_by_room: dict[int, list[int]] = {}
_by_character: dict[int, int] = {}  # only while their fighter stands
_sheets: dict[int, Sheet] = {}
_sheetless: set[int] = set()  # when they were looked for; most NPCs never have one
_records: dict[str, str] = {}
_editions: set[str] = set()
_last_number = 0
_refusing = False
_LAST_NUMBER = "last fight"


def load() -> None:
    """Reads everything that is under way, forgetting whatever was held."""
    global _last_number, _refusing
    _refusing = False
    for held in (bouts, _by_room, _by_character, _sheets, _sheetless, _records, _editions):
        held.clear()
    for model, what in ((StoredSheet, "A character"), (Record, "A record")):
        require_readable(what, model.objects.aggregate(newest=Max("format"))["newest"] or 0)
    _records.update(Record.objects.values_list("key", "data"))
    _editions.update(Edition.objects.values_list("digest", flat=True))
    highest = StoredFight.objects.aggregate(highest=Max("number"))["highest"] or 0
    _last_number = max(highest, record(_LAST_NUMBER, int) or 0)
    for row in StoredFight.objects.filter(ended__isnull=True).order_by("number"):
        try:
            _hold(decode_bout(row))
        except TooNew:
            raise
        except (msgspec.DecodeError, Edition.DoesNotExist) as error:
            logger.log_err(f"Fight {row.number} is damaged, so its fighters go free: {error}")


def is_refusing() -> bool:
    """Whether the last change that was tried could not be stored."""
    return _refusing


def next_number() -> int:
    global _last_number
    _last_number += 1
    return _last_number


def bout_of(character: int) -> Bout | None:
    """The fight in which the character is standing."""
    return bouts.get(_by_character.get(character, 0))


def is_fighting(character: int) -> bool:
    return character in _by_character


def bouts_in(room: int) -> list[Bout]:
    """Oldest first."""
    return [bouts[number] for number in _by_room.get(room, ())]


def newest_in(room: int, count: int) -> list[int]:
    return _by_room.get(room, [])[-count:]


def has_sheet(character: int) -> bool:
    if character not in _sheets and character not in _sheetless:
        if row := StoredSheet.objects.filter(pk=character).first():
            _sheets[character] = msgspec.json.decode(row.data, type=Sheet)
        else:
            _sheetless.add(character)
    return character in _sheets


def sheet_of(character: int) -> Sheet:
    """As of now: nobody mends during a fight in earnest."""
    sheet = _sheets[character] if has_sheet(character) else Sheet()
    bout = bout_of(character)
    if bout and not bout.fight.spar:
        return sheet
    return recovered(sheet, clock.now(), rulebook().numbers)


def record[T](key: str, kind: type[T]) -> T | None:
    return msgspec.json.decode(_records[key], type=kind) if key in _records else None


def record_keys(prefix: str) -> list[str]:
    return [key for key in _records if key.startswith(prefix)]


def _hold(bout: Bout) -> None:
    was = bouts.get(bout.id)
    if was is None:
        _by_room.setdefault(bout.room, []).append(bout.id)
    bouts[bout.id] = bout
    if was is None or was.fight is not bout.fight:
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


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _put(cursor: Any, model: type[Model], key: str, value: int | str, data: str) -> None:
    # Plain SQL, here and below: building these few queries cost more than all the rules of a round.
    cursor.execute(
        f'INSERT INTO {model._meta.db_table} ("{key}", format, data) VALUES (%s, %s, %s) '
        f'ON CONFLICT ("{key}") DO UPDATE SET format = excluded.format, data = excluded.data',
        (value, FORMAT, data),
    )


def _is_only_the_table(bout: Bout) -> bool:
    was = bouts.get(bout.id)
    return was is not None and structs.replace(was, table=bout.table) == bout


class Change:
    """Everything that one command or one round changes. Read through it to see what is pending."""

    def __init__(self) -> None:
        self._sheets: dict[int, Sheet] = {}
        self._bouts: dict[int, Bout] = {}
        self._chapters: list[tuple[int, Chapter]] = []
        self._records: dict[str, str | None] = {}
        self._writes: list[Callable[[], object]] = []
        self._afterwards: list[Callable[[], object]] = []

    def sheet(self, character: int) -> Sheet:
        return self._sheets.get(character) or sheet_of(character)

    def put_sheet(self, character: int, sheet: Sheet) -> None:
        self._sheets[character] = sheet

    def update(self, character: int, **changes: Any) -> None:
        self.put_sheet(character, structs.replace(self.sheet(character), **changes))

    def put_bout(self, bout: Bout) -> None:
        self._bouts[bout.id] = bout

    def add_chapter(self, bout: Bout, chapter: Chapter, *, first: bool = False) -> None:
        self._chapters.insert(0 if first else len(self._chapters), (bout.id, chapter))

    def record[T](self, key: str, kind: type[T]) -> T | None:
        if key not in self._records:
            return record(key, kind)
        data = self._records[key]
        return None if data is None else msgspec.json.decode(data, type=kind)

    def put_record(self, key: str, value: object | None) -> None:
        """None deletes it."""
        self._records[key] = None if value is None else _json(value)

    def write(self, act: Callable[[], object]) -> None:
        """Some other write to the database, to be made in the same transaction."""
        self._writes.append(act)

    def then(self, act: Callable[[], object], at: int | None = None) -> None:
        """What to do, and whom to tell, once it is all stored."""
        self._afterwards.insert(self.mark() if at is None else at, act)

    def mark(self) -> int:
        """A place among the things to be told, at which `then` can later put one."""
        return len(self._afterwards)

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Whatever is added within is taken back if it raises."""
        held = {name: copy(value) for name, value in vars(self).items()}
        try:
            yield
        except Exception:
            vars(self).update(held)
            raise

    def _write_bout(self, cursor: Any, bout: Bout) -> None:
        was, fights = bouts.get(bout.id), StoredFight._meta.db_table
        if _is_only_the_table(bout):
            cursor.execute(
                f'UPDATE {fights} SET "table" = %s WHERE number = %s', (_json(bout.table), bout.id)
            )
            return
        if was and not bout.is_over:
            cursor.execute(
                f'UPDATE {fights} SET format = %s, bout = %s, "table" = %s, title = %s '
                "WHERE number = %s",
                (FORMAT, encode_bout(bout), _json(bout.table), bout.title, bout.id),
            )
            return
        if was is None:
            self.put_record(_LAST_NUMBER, _last_number)
            if bout.edition not in _editions:
                _put(cursor, Edition, "digest", *edition_of(bout.fight.book))
        ended = clock.now() if bout.is_over else None
        cursor.execute(
            f'INSERT INTO {fights} (number, format, bout, "table", title, ended) '
            "VALUES (%s, %s, %s, %s, %s, %s) ON CONFLICT (number) DO UPDATE SET "
            'format = excluded.format, bout = excluded.bout, "table" = excluded."table", '
            "title = excluded.title, ended = excluded.ended",
            (bout.id, FORMAT, encode_bout(bout), _json(bout.table), bout.title, ended),
        )
        if bout.is_over:
            cursor.executemany(
                f'INSERT INTO {Veteran._meta.db_table} (fight_id, "character") VALUES (%s, %s)',
                [(bout.id, bout.bodies[who]) for who in bout.table.seats],
            )
            for who in bout.table.seats:
                keep_latest_fights(bout.bodies[who], rulebook().numbers.replays_kept)

    def _write(self, cursor: Any) -> None:
        for bout in self._bouts.values():
            self._write_bout(cursor, bout)
        for number, chapter in self._chapters:
            cursor.execute(
                f"INSERT INTO {StoredChapter._meta.db_table} (fight_id, format, data) "
                "VALUES (%s, %s, %s)",
                (number, FORMAT, encode_chapter(chapter)),
            )
            if chapter.account is None or chapter.account.before.round > MOST_CHAPTERS:
                keep_latest_chapters(number)
        for character, sheet in self._sheets.items():
            _put(cursor, StoredSheet, "character", character, _json(sheet))
        for key, data in self._records.items():
            if data is None:
                Record.objects.filter(key=key).delete()
            else:
                _put(cursor, Record, "key", key, data)
        for act in self._writes:
            act()

    def _is_one_statement(self) -> bool:
        """As an order is. It then needs no transaction around it."""
        rest = self._chapters or self._sheets or self._records or self._writes
        return not rest and len(self._bouts) == 1 and _is_only_the_table(*self._bouts.values())

    def commit(self) -> None:
        """Stores it all or raises NotStored; then tells whoever is to be told."""
        global _refusing
        if not any(vars(self).values()):
            return
        try:
            whole = nullcontext() if self._is_one_statement() else transaction.atomic()
            with whole, connection.cursor() as cursor:
                self._write(cursor)
        except Error as error:
            logger.log_err(f"The database refused a change: {error}")
            patience.mend()
            _refusing = True
            raise NotStored from error
        _refusing = False
        for bout in self._bouts.values():
            _editions.add(bout.edition)
            _hold(bout)
        _sheets.update(self._sheets)
        for key, data in self._records.items():
            if data is None:
                _records.pop(key, None)
            else:
                _records[key] = data
        for act in self._afterwards:
            try:
                act()
            except Exception:
                logger.log_trace()
        for character in self._sheets:
            signals.send(signals.sheet_changed, character=character)


def until_stored(key: object, act: Callable[[], object]) -> None:
    """Does it now, and again every few seconds for as long as the database refuses."""
    try:
        act()
    except NotStored:
        clock.after(key, RETRY_SECONDS, partial(until_stored, key, act))


def update(character: int, **changes: Any) -> None:
    """Changes one sheet, and nothing else."""
    change = Change()
    change.update(character, **changes)
    change.commit()


def place(change: Change, character: Any, room: Any) -> None:
    """Stores where a character is about to be, so that the move itself has nothing to write."""
    where = room and room.id

    def write() -> None:
        with connection.cursor() as cursor:
            table = character._meta.db_table
            cursor.execute(
                f"UPDATE {table} SET db_location_id = %s WHERE id = %s", (where, character.id)
            )

    change.write(write)
    change.then(partial(setattr, character.ndb, "stored_place", (where,)))


def forget_sheet(character: int) -> None:
    StoredSheet.objects.filter(pk=character).delete()
    _sheets.pop(character, None)
