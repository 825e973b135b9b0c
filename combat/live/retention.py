"""How much of their history fights keep, so that no account can fill the disk."""

from collections.abc import Iterable

from django.db import connection, transaction

from combat.live.models import StoredChapter, StoredFight, Veteran

MOST_CHAPTERS = 300
# So that no clearing-out holds up the game.
_AT_A_TIME = 20


def _delete(fights: Iterable[int]) -> bool:
    if numbers := ", ".join(map(str, fights)):
        # Django would read every round back in order to delete it.
        with transaction.atomic(), connection.cursor() as cursor:
            for model, key in (
                (StoredChapter, "fight_id"),
                (Veteran, "fight_id"),
                (StoredFight, "number"),
            ):
                cursor.execute(f"DELETE FROM {model._meta.db_table} WHERE {key} IN ({numbers})")
    return bool(numbers)


def forget_fights(ended_before: float) -> bool:
    """A few of them. Whether there were any."""
    old = StoredFight.objects.filter(ended__lt=ended_before)
    return _delete(old.values_list("number", flat=True)[:_AT_A_TIME])


def keep_latest_fights(character: int, count: int) -> None:
    """So many, and as many again that are shared. A fight goes when it has no veteran left."""
    theirs = Veteran.objects.filter(character=character)
    fought = list(theirs.order_by("-id").values_list("fight_id", "fight__token"))
    private = [number for number, token in fought if not token]
    shared = [number for number, token in fought if token]
    if surplus := (private[count:] + shared[count:])[-_AT_A_TIME:]:
        theirs.filter(fight_id__in=surplus).delete()
        wanted = Veteran.objects.filter(fight_id__in=surplus).values_list("fight_id", flat=True)
        _delete(set(surplus) - set(wanted))


def keep_latest_chapters(fight: int) -> None:
    rows = StoredChapter.objects.filter(fight_id=fight)
    for newest_lost in rows.order_by("-id").values_list("id", flat=True)[MOST_CHAPTERS:][:1]:
        rows.filter(id__lte=newest_lost).only("id").delete()
