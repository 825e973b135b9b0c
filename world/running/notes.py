"""Durable facts: flags, doors, painted maps. A rollback undoes these, as it does no Attribute."""

from typing import Any

import msgspec

from world.running.models import Note


def _row(holder: Any, key: str) -> Any:
    return Note.objects.filter(holder_id=holder.id if holder else None, key=key)


def recall[T](holder: Any, key: str, kind: type[T]) -> T | None:
    stored = _row(holder, key).values_list("value", flat=True).first()
    return None if stored is None else msgspec.json.decode(stored, type=kind)


def keep(holder: Any, key: str, value: object) -> None:
    text = msgspec.json.encode(value).decode()
    if not _row(holder, key).update(value=text):
        Note.objects.create(holder_id=holder.id if holder else None, key=key, value=text)


def forget(holder: Any, key: str) -> None:
    _row(holder, key).delete()


def holders(key: str) -> list[Any]:
    return [note.holder for note in Note.objects.filter(key=key).order_by("holder_id")]
