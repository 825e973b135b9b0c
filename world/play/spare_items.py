"""What `all` stands for among a player's things: none that they would be sorry to lose."""

from collections.abc import Iterable

from world import runtime
from world.play.standing import standing_of
from world.protocols import Character
from world.zonefile.staging.needs import needed


def _has_a_use(item: str) -> bool:
    """Outside a fight: it opens something, can be read, or sets something off."""
    world = runtime.current()
    goods = world.items.get(item)
    is_asked_for = any(each.item == item for each in world.triggers.values())
    return item in world.keys or is_asked_for or bool(goods and (goods.text or goods.verbs))


def spare(player: Character, items: Iterable[str], *, keeps_gear: bool = False) -> dict[str, int]:
    """How many of each can go. `keeps_gear` holds back one of each weapon, and items for fights."""
    sheet, book, standing = player.sheet, runtime.rulebook(), standing_of(player)
    counts = {}
    for item in items:
        if _has_a_use(item) or (keeps_gear and item in book.items):
            continue
        is_dear = item in book.weapons and (keeps_gear or item not in runtime.current().prices)
        keeps_one = is_dear or item in (sheet.melee, sheet.ranged)
        kept = max(keeps_one, sheet.kit.get(item, 0), needed(standing, item))
        if sheet.items[item] > kept:
            counts[item] = sheet.items[item] - kept
    return counts
