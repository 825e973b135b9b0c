"""What players hold follows its id. It is stored by name, so a load renames it where it lies."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import msgspec
from evennia.objects.models import ObjectDB
from msgspec import structs

from combat.live import content_renames, store
from combat.live.bout import Bout
from combat.live.content_renames import Renames
from combat.live.models import StoredSheet
from combat.live.sheet import Sheet
from combat.live.store import Change
from combat.words import slug
from world.runtime.models import Loaded
from world.zonefile.assembly import draft
from world.zonefile.differences import some
from world.zonefile.model import Sources, World
from world.zonefile.names_by_id import ITEM, HeldName, Register, Succession, register_of, succession

_REGISTER = "register"
_PILES, _FLOORS = "loot:", "floor:"


def carry_over(change: Change, world: World) -> None:
    """Adds to `change` all that must be stored in the transaction that installs `world`."""
    kinds = _successions(world).values()
    register = Register(*(kind.entries for kind in kinds))
    if register != store.record(_REGISTER, Register):
        change.put_record(_REGISTER, register)
    new_names = Renames(*(kind.renames for kind in kinds))
    if new_names == Renames():
        return
    for character, sheet in _sheets():
        if (renamed := new_names.sheet(sheet)) != sheet:
            change.put_sheet(character, renamed)
    for key in store.record_keys(""):
        record = store.record(key, object)
        rename = _in_pile if key.startswith((_PILES, _FLOORS)) else _in_effects
        if (record_now := rename(record, new_names)) != record:
            change.put_record(key, record_now)
    for bout in store.bouts.values():
        if (bout_now := _in_fight(bout, new_names)) != bout:
            change.put_bout(bout_now)


def preview(world: World) -> list[str]:
    """What installing `world` would do to what players hold."""
    kinds, lines = _successions(world).values(), []
    pairs = [pair for kind in kinds for pair in kind.renames.items()]
    if renamed := [f"{name} to {' and '.join(names)}" for name, names in pairs]:
        lines.append(f"Renamed for all who hold them: {some(renamed)}.")
    if moved := [name for kind in kinds for name in kind.moved]:
        lines.append(f"With a new id and the same name, so their holders keep them: {some(moved)}.")
    return lines + losses(world)


def losses(world: World) -> list[str]:
    """A line for each thing that somebody holds and `world` lacks."""
    kinds = _successions(world)
    if not any(kind.lost for kind in kinds.values()):
        return []
    holders, lines = _holders(), []
    names = dict(ObjectDB.objects.values_list("id", "db_key"))
    for word, kind in kinds.items():
        for name, key in kind.lost.items():
            if characters := holders.get((word, name)):
                whom = some(sorted(names[each] for each in characters if each in names))
                lines.append(
                    f"Lost to {whom} until it is put back: {name}."
                    f" If you only meant to rename it, {_cure(word, key)}."
                )
    return lines


def _cure(kind: str, key: str) -> str:
    if kind == "things" and key.startswith(ITEM):
        return f"keep its id, {key.removeprefix(ITEM)}"
    return f'give it "id: {_own_id(kind, key)}"'


def _own_id(kind: str, key: str) -> str:
    return key.partition("/")[2] if kind == "abilities" else key


def _successions(world: World) -> dict[str, Succession]:
    old = store.record(_REGISTER, Register) or _first_register(world)
    new = register_of(world)
    return {
        kind: succession(getattr(old, kind), getattr(new, kind))
        for kind in Register.__struct_fields__
    }


def _first_register(world: World) -> Register:
    """For a game that was stored without one, when every id in the rulebook was its name."""
    # The files that it last loaded may not meet today's checks, but their names can be read.
    register = register_of(draft(Loaded.last_sources() or Sources(), world.hooks).world)
    # The rulebook that we ship is not among them, so how it was spelt is seen from what is held.
    held = _holders()
    spellings = {(kind, slug(name)): name for kind, name in held}
    for kind in Register.__struct_fields__:
        entries = getattr(register, kind)
        for key, entry in entries.items():
            name = spellings.get((kind, _own_id(kind, key)))
            if name and (kind, entry.name) not in held:
                entries[key] = HeldName(name)
    return register


def _sheets() -> Iterator[tuple[int, Sheet]]:
    """Everybody's, whether or not they are playing."""
    for character, data in StoredSheet.objects.values_list("character", "data"):
        yield character, msgspec.json.decode(data, type=Sheet)


def _holders() -> dict[tuple[str, str], set[int]]:
    """By kind and name."""
    holders = defaultdict(set)
    for character, sheet in _sheets():
        held = {"things": sheet.items, "styles": sheet.styles, "abilities": sheet.learned}
        for kind, names in held.items():
            for name in names:
                holders[kind, name].add(character)
    for key in store.record_keys(_PILES):
        for name in (store.record(key, dict) or {}).get("items", ()):
            holders["things", name].add(int(key.removeprefix(_PILES)))
    return holders


def _in_pile(pile: Any, new_names: Renames) -> Any:
    """A player's loot, or what lies on a floor."""
    renamed = pile | {"items": new_names.counts(pile["items"])}
    if droppers := pile.get("dropped_by"):
        renamed["dropped_by"] = {new_names.thing(item): who for item, who in droppers.items()}
    return renamed


def _in_effects(stored: Any, new_names: Renames) -> Any:
    """Any JSON, with the item renamed in each effect and condition that it keeps for later."""
    if isinstance(stored, list):
        return [_in_effects(each, new_names) for each in stored]
    if not isinstance(stored, dict):
        return stored
    renamed = {key: _in_effects(value, new_names) for key, value in stored.items()}
    for verb in ("give", "take"):
        gift = renamed.get(verb)
        if isinstance(gift, dict) and isinstance(gift.get("item"), str):
            gift["item"] = new_names.thing(gift["item"])
    for word in ("has", "lacks"):
        if isinstance(items := renamed.get(word), list):
            renamed[word] = [new_names.thing(item) for item in items]
    if isinstance(bounds := renamed.get("carries"), dict):
        renamed["carries"] = {new_names.thing(item): bound for item, bound in bounds.items()}
    return renamed


def _in_fight(bout: Bout, new_names: Renames) -> Bout:
    attachments = dict(bout.attachments)
    for name, data in bout.attachments.items():
        stored = msgspec.json.decode(data)
        if (renamed := _in_effects(stored, new_names)) != stored:
            attachments[name] = msgspec.Raw(msgspec.json.encode(renamed))
    return content_renames.noted(structs.replace(bout, attachments=attachments), new_names)
