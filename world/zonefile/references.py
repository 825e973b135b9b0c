"""Every reference in a zone, checked and given its full name. The types say which they are."""

from collections.abc import Callable
from functools import cache
from typing import Any

from msgspec import inspect as types
from msgspec import structs

from combat.rulebook.loading import references
from combat.rules.book import Rulebook
from combat.words import slug
from combat.yaml.documents import Step
from combat.yaml.faults import quoted, unknown
from world.zonefile.hooks import Hooks
from world.zonefile.maps import Complain
from world.zonefile.model import SECTIONS, ZoneFile, zone_of

# The sections that a word may name, the word, and its path; gives the full name.
Resolve = Callable[[str, str, tuple[Step, ...]], str]

_KINDS = {
    "npcs": "NPC",
    "npcs groups": "NPC or group",
    "flags counters": "flag or counter",
    "loot": "loot table",
    "hook_tests": "condition in hooks.py",
    "hook_effects": "effect in hooks.py",
}
# A near match reads every name, so a flood of unknown words would take the square of the time.
_MOST_NEAR_MATCHES = 100


class Names:
    """All that can be referred to."""

    def __init__(self, book: Rulebook, hooks: Hooks, unreadable: set[str]) -> None:
        # For each section, from `zone.id` to what a reference to it becomes.
        self.ids: dict[str, dict[str, str]] = {section: {} for section in SECTIONS}
        self.unreadable = unreadable  # zones whose ids are not all known
        self._misses = 0
        self.plain = {
            "items": references({**book.items, **book.weapons}),
            "weapons": references(book.weapons),
            "styles": references(book.styles),
            "habits": references(book.habits),
            "conditions": references(book.all_conditions),
            "terrain": book.kinds_by_word,
            "hook_tests": {slug(name): name for name in hooks.conditions},
            "hook_effects": {slug(name): name for name in hooks.effects},
        }
        self.item_names = {slug(name) for name in (*book.items, *book.weapons)}

    def resolved(self, page: ZoneFile, zone: str, complain: Complain) -> ZoneFile:
        def resolve(sections: str, word: str, path: tuple[Step, ...]) -> str:
            key = slug(word) if "." in word else f"{zone}.{slug(word)}"
            for section in sections.split():
                found = self.ids.get(section, {}).get(key)
                if found := found or self.plain.get(section, {}).get(slug(word)):
                    return found
            if zone_of(key) not in self.unreadable:
                complain(self._unknown(sections, word, zone), *path)
            return key

        rebuilt: ZoneFile = _walk(_page_type(), page, (), resolve)
        return rebuilt

    def _unknown(self, sections: str, word: str, zone: str) -> str:
        kind = _KINDS.get(sections) or sections.removesuffix("s")
        self._misses += 1
        if self._misses > _MOST_NEAR_MATCHES:
            return f"unknown {kind} {quoted(word)}"
        keys = [key for section in sections.split() for key in self.ids.get(section, ())]
        known = [key.removeprefix(f"{zone}.") for key in keys]
        abroad = [key for key in known if key.partition(".")[2] == slug(word)]
        if abroad:
            return f'unknown {kind} {quoted(word)}; did you mean "{abroad[0]}"?'
        known.sort(key=lambda key: "." in key)
        return unknown(kind, word, [*known, *dict.fromkeys(self.plain.get(sections, {}).values())])


@cache
def _page_type() -> types.Type:
    return types.type_info(ZoneFile)


def _walk(info: Any, value: Any, path: tuple[Step, ...], resolve: Resolve) -> Any:
    if not value:
        return value
    kind = type(info)
    if kind is types.Metadata:
        if sections := (info.extra or {}).get("names"):
            return resolve(sections, value, path)
        return _walk(info.type, value, path, resolve)
    if kind is types.UnionType:
        # Only `X | None` has references in it.
        optional = info.includes_none and len(info.types) == 2
        return _walk(info.types[0], value, path, resolve) if optional else value
    if kind is types.VarTupleType:
        return tuple(
            _walk(info.item_type, each, (*path, index), resolve) for index, each in enumerate(value)
        )
    if kind is types.DictType:
        return {
            _walk(info.key_type, key, (*path, key), resolve): _walk(
                info.value_type, each, (*path, key), resolve
            )
            for key, each in value.items()
        }
    if kind is types.StructType:
        changes = {
            field.name: _walk(field.type, held, (*path, field.encode_name), resolve)
            for field in info.fields
            if (held := getattr(value, field.name))
        }
        return structs.replace(value, **changes)
    return value
