"""Small values by key, for a game to change in one transaction with fights: parties, flags."""

import msgspec

from combat.live.models import Record

_held: dict[str, str] = {}


def load() -> None:
    Record.require_all_readable("A record")
    _held.clear()
    _held.update(Record.objects.values_list("key", "data"))


def record[T](key: str, kind: type[T]) -> T | None:
    return msgspec.json.decode(_held[key], type=kind) if key in _held else None


def record_keys(prefix: str) -> list[str]:
    return [key for key in _held if key.startswith(prefix)]


def write(key: str, data: str | None) -> None:
    if data is None:
        Record.objects.filter(key=key).delete()
    else:
        Record.put(key=key, data=data)


def hold(key: str, data: str | None) -> None:
    if data is None:
        _held.pop(key, None)
    else:
        _held[key] = data
