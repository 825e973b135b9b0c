"""Small values by key, for a game to change in one transaction with fights: parties, flags."""

from collections import defaultdict

import msgspec

from combat.live import statements
from combat.live.models import Record

_held: dict[str, str] = {}
_keys: dict[str, dict[str, None]] = defaultdict(dict)  # by `_kind`, oldest first


def _kind(key: str) -> str:
    return key.partition(":")[0]


def load() -> None:
    Record.require_all_readable("A record")
    _held.clear()
    _keys.clear()
    for key, data in Record.objects.values_list("key", "data"):
        hold(key, data)


def record[T](key: str, kind: type[T]) -> T | None:
    return msgspec.json.decode(_held[key], type=kind) if key in _held else None


def record_keys(prefix: str) -> list[str]:
    among = _keys[_kind(prefix)] if ":" in prefix else _held
    return [key for key in among if key.startswith(prefix)]


def write(key: str, data: str | None) -> None:
    if data is None:
        statements.delete(Record, key)
    else:
        Record.put(key=key, data=data)


def hold(key: str, data: str | None) -> None:
    if data is None:
        _held.pop(key, None)
        _keys[_kind(key)].pop(key, None)
    else:
        _held[key] = data
        _keys[_kind(key)][key] = None
