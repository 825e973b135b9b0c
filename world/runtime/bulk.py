"""Making and deleting many of a zone's objects at once.

One at a time, Evennia takes fourteen times as long to make a zone, and far longer to delete one.
No hook is called here, so this is only for a typeclass that itself says `made_in_bulk = True`.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from django.db import connection
from django.db.models import Q
from evennia.objects.models import ObjectDB
from evennia.utils.utils import class_from_module

from combat.live.models import StoredSheet
from world.runtime.models import Piece
from world.runtime.zone_objects import Stamp, typeclass_for

_Tagged = ObjectDB.db_tags.through


# By typeclass, all that Evennia gave the first object that it made: its locks and its commands.
patterns: dict[str, dict[str, str]] = {}


def _allows_it(typeclass: str) -> bool:
    return bool(vars(class_from_module(typeclass)).get("made_in_bulk"))


def learn_from(made: Any) -> None:
    if _allows_it(made.typeclass_path):
        fields = ("db_typeclass_path", "db_lock_storage", "db_cmdset_storage")
        patterns[made.typeclass_path] = {name: getattr(made, name) for name in fields}


def make(kind: str, stamps: Sequence[tuple[str, Stamp]]) -> list[int]:
    made = ObjectDB.objects.bulk_create(
        ObjectDB(
            db_key=stamp.name,
            db_location_id=stamp.location,
            db_destination_id=stamp.destination,
            **patterns[typeclass_for(kind)],
        )
        for _, stamp in stamps
    )
    stamped = [(each.id, key, stamp) for each, (key, stamp) in zip(made, stamps, strict=True)]
    Piece.objects.bulk_create(
        Piece(thing_id=number, kind=kind, key=key, stamp=stamp.text)
        for number, key, stamp in stamped
    )
    aliases = {
        alias: ObjectDB.objects.create_tag(alias, tagtype="alias").id
        for alias in {alias for _, stamp in stamps for alias in stamp.aliases}
    }
    _Tagged.objects.bulk_create(
        _Tagged(objectdb_id=number, tag_id=aliases[alias])
        for number, _, stamp in stamped
        for alias in set(stamp.aliases)
    )
    _reread(stamp.location for _, stamp in stamps)
    return [each.id for each in made]


def untouched(numbers: Sequence[int]) -> list[int]:
    """Those that are not in memory, and that nothing stored but their own Piece depends on."""
    plain = [path for path in map(typeclass_for, ("room", "exit", "npc")) if _allows_it(path)]
    rows = ObjectDB.objects.filter(id__in=numbers, db_typeclass_path__in=plain)
    cold = [n for n in rows.values_list("id", flat=True) if not ObjectDB.get_cached_instance(n)]
    depends = Q(db_location__in=cold) | Q(db_destination__in=cold) | Q(db_home__in=cold)
    needed = ObjectDB.objects.filter(depends).values_list(
        "db_location", "db_destination", "db_home"
    )
    altered = ObjectDB.objects.filter(id__in=cold).filter(
        Q(db_attributes__isnull=False) | Q(scriptdb__isnull=False)
    )
    others = {*(number for row in needed for number in row), *altered.values_list("id", flat=True)}
    return [number for number in cold if number not in others]


def delete(numbers: Sequence[int]) -> None:
    """Only for objects that are `untouched`."""
    if not numbers:
        return
    rooms = set(ObjectDB.objects.filter(id__in=numbers).values_list("db_location", flat=True))
    rows = (
        (_Tagged, "objectdb_id"),
        (Piece, "thing_id"),
        (StoredSheet, "character"),
        (ObjectDB, "id"),
    )
    marks = ", ".join(["%s"] * len(numbers))
    with connection.cursor() as cursor:
        for model, column in rows:
            table = model._meta.db_table
            cursor.execute(f'DELETE FROM {table} WHERE "{column}" IN ({marks})', numbers)
    _reread(rooms)


def _reread(rooms: Iterable[int | None]) -> None:
    for room in filter(None, map(ObjectDB.get_cached_instance, set(rooms) - {None})):
        room.contents_cache.init()
