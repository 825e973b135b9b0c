"""Where a programmer's hooks may do what no zone file shows."""

from combat.words import slug
from world.zonefile.effect_lists import effects_of, parts
from world.zonefile.model import World, zone_of


def hooked_zones(world: World) -> set[str]:
    """Those with a hook among their effects, and those that hooks.py or a `with` names."""
    zones: set[str] = set()
    words = [world.hooks.text]
    for (_, key), part in parts(world):
        for each in effects_of(part):
            if hook := each.effect.hook:
                zones.add(zone_of(key))
                words += hook.given.values()
    if not zones:
        return zones
    text = slug(" ".join(words))
    zones.update(zone for zone in world.zones if f"{zone}." in text)
    return zones | {zone_of(key) for key, name in world.item_names.items() if slug(name) in text}
