"""All the values of one kind in a zone's page, found by their types."""

from collections.abc import Callable
from functools import cache
from typing import Any

from msgspec import inspect as types
from msgspec import structs

from combat.yaml.documents import Step
from world.zonefile.model import ZoneFile

# What the value's type says under the tag, the value, and its path; gives the new value.
Change = Callable[[Any, str, tuple[Step, ...]], str]


def with_each(page: ZoneFile, tag: str, change: Change) -> ZoneFile:
    """With every value changed whose type has `tag` in its `extra`."""
    rebuilt: ZoneFile = _walk(_page_type(), page, (), tag, change)
    return rebuilt


@cache
def _page_type() -> types.Type:
    return types.type_info(ZoneFile)


def _walk(info: Any, value: Any, path: tuple[Step, ...], tag: str, change: Change) -> Any:
    if not value:
        return value
    kind = type(info)
    if kind is types.Metadata:
        if meaning := (info.extra or {}).get(tag):
            return change(meaning, value, path)
        return _walk(info.type, value, path, tag, change)
    if kind is types.UnionType:
        # Only `X | None` has such values in it.
        optional = info.includes_none and len(info.types) == 2
        return _walk(info.types[0], value, path, tag, change) if optional else value
    if kind is types.VarTupleType:
        return tuple(
            _walk(info.item_type, each, (*path, index), tag, change)
            for index, each in enumerate(value)
        )
    if kind is types.DictType:
        return {
            _walk(info.key_type, key, (*path, key), tag, change): _walk(
                info.value_type, each, (*path, key), tag, change
            )
            for key, each in value.items()
        }
    if kind is types.StructType:
        changes = {
            field.name: _walk(field.type, held, (*path, field.encode_name), tag, change)
            for field in info.fields
            if (held := getattr(value, field.name))
        }
        return structs.replace(value, **changes)
    return value
