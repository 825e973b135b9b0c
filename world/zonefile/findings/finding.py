"""A finding, before it is given its file and line."""

from typing import NamedTuple

from world.zonefile.effect_lists import Entry, KeyPath


class Finding(NamedTuple):
    entry: Entry
    path: KeyPath
    cause: str


def named(key: str) -> str:
    """An id in quotes, without its zone."""
    return f'"{key.partition(".")[2]}"'
