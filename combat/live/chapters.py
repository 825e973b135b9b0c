"""The history of a fight: its rounds and a game master's acts, for the log and for replays."""

import secrets

import msgspec
from django.db.models import QuerySet
from msgspec import Struct, structs

from combat.live.bout import Bout, SharedTimer, Table
from combat.live.editions import stored_book, with_book, without_book
from combat.live.models import StoredChapter, StoredFight, require_readable
from combat.rules.events import Account
from combat.rules.field import Field

# Stands for the field after a round that left it as it was.
_UNCHANGED = Field(0, 0)


class Chapter(Struct, frozen=True, omit_defaults=True):
    account: Account | None = None  # whole: nothing is withheld
    note: str = ""  # or what happened between rounds


def encode_chapter(chapter: Chapter) -> str:
    if account := chapter.account:
        before, after = without_book(account.before), without_book(account.after)
        if after.field is before.field:
            after = structs.replace(after, field=_UNCHANGED)
        chapter = Chapter(structs.replace(account, before=before, after=after))
    return msgspec.json.encode(chapter).decode()


def _decode_chapter(row: StoredChapter, edition: str) -> Chapter:
    require_readable(f"A round of fight {row.fight_id}", row.format)
    chapter = msgspec.json.decode(row.data, type=Chapter)
    if account := chapter.account:
        before, after = with_book(account.before, edition), with_book(account.after, edition)
        if after.field == _UNCHANGED:
            after = structs.replace(after, field=before.field)
        return Chapter(structs.replace(account, before=before, after=after))
    return chapter


def encode_bout(bout: Bout) -> str:
    bare = structs.replace(bout, fight=without_book(bout.fight), table=Table())
    return msgspec.json.encode(bare).decode()


def decode_bout(row: StoredFight) -> Bout:
    require_readable(f"Fight {row.number}", row.format)
    bout = msgspec.json.decode(row.bout, type=Bout)
    table = msgspec.json.decode(row.table, type=Table)
    if table.pace == "shared" and not table.shared:  # Format 1 kept only the deadline.
        usual = stored_book(bout.edition).numbers.round_seconds
        table = structs.replace(table, shared=SharedTimer((table.deadline or 0) - usual, usual))
    return structs.replace(bout, fight=with_book(bout.fight, bout.edition), table=table)


def chapters(bout: Bout, last: int | None = None) -> list[Chapter]:
    """In order; with `last`, only that many from the end."""
    rows = StoredChapter.objects.filter(fight_id=bout.id).order_by("-id")
    return [_decode_chapter(row, bout.edition) for row in rows[:last]][::-1]


def last_rounds(bout: Bout, count: int) -> list[Account]:
    rows = StoredChapter.objects.filter(fight_id=bout.id, data__startswith='{"account"')
    found = (_decode_chapter(row, bout.edition) for row in rows.order_by("-id")[:count])
    return [chapter.account for chapter in found if chapter.account][::-1]


def finished(character: int | None = None) -> QuerySet:
    """The stored fights that are over, newest first; with `character`, those that they fought."""
    rows = StoredFight.objects.filter(ended__isnull=False).order_by("-ended", "-number")
    return rows if character is None else rows.filter(veterans__character=character)


def share(row: StoredFight) -> str:
    """The token of a finished fight's public replay, made on first asking."""
    if not row.token:
        row.token = secrets.token_urlsafe(16)
        row.save(update_fields=["token"])
    return str(row.token)


def unshare(row: StoredFight) -> None:
    row.token = None
    row.save(update_fields=["token"])
