"""The pool that restores a lost maximum (R3). The sheet works out how much from these times."""

from functools import partial

from combat.live import clock, store
from combat.live.store import Change
from combat.live.telling.readers import tell
from combat.words import plain
from world import runtime
from world.protocols import Character


def _is_in_pool(character: Character) -> bool:
    return bool(character.location and character.location.is_marked("pool"))


def admit(change: Change, character: Character) -> float:
    """Gives them a pass, and returns for how many seconds."""
    now, seconds = clock.now(), runtime.rulebook().numbers.pass_seconds
    since = now if _is_in_pool(character) else 0
    change.update(character.id, pass_until=now + seconds, soaking_since=since)
    return seconds


def _hand_in_pass(character: Character) -> bool:
    """One that was looted or given is an item until it is used."""
    goods, sheet = runtime.current().items, character.sheet
    passes = [name for name in sheet.items if name in goods and goods[name].kind == "pass"]
    if passes:
        change = Change()
        change.put_sheet(character.id, sheet.with_items({passes[0]: -1}))
        admit(change, character)
        change.then(partial(tell, character, f"You hand in your {plain(passes[0])}."))
        change.commit()
    return bool(passes)


def _who_sells() -> str:
    world = runtime.current()
    passes = {name for name, item in world.items.items() if item.kind == "pass"}
    shops = {key for key, shop in world.shops.items() if not passes.isdisjoint(shop.sells)}
    keepers = (npc for npc in world.npcs.values() if npc.shop in shops)
    return next((f"{plain(npc.name)} sells one." for npc in keepers), "")


def moved(character: Character) -> None:
    sheet, now = character.sheet, clock.now()
    worn = sheet.max_hp < sheet.full_hp
    if not _is_in_pool(character):
        if sheet.soaking_since:
            soaked = sheet.soaked + max(0, min(now, sheet.pass_until) - sheet.soaking_since)
            store.update(character.id, soaking_since=0, soaked=soaked if worn else 0)
    elif sheet.pass_until <= now and not _hand_in_pass(character):
        tell(character, f"Without a pass you may only sit by the water. {_who_sells()}".strip())
    else:
        store.update(character.id, soaking_since=character.sheet.soaking_since or now)
        effect = (
            "Each 15 minutes here restores 1 maximum HP" if worn else "You have nothing to mend"
        )
        tell(character, f"You sink into the hot water. {effect}.")
