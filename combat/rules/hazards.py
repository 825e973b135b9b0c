"""What the ground does to those who enter it, fall from it or stand on it."""

from combat.board.grid import Hex, neighbours
from combat.board.terrain import Terrain
from combat.rules import events as ev
from combat.rules.actor import Actor
from combat.rules.resolution import Resolution


def _slip(resolution: Resolution, actor: Actor, terrain: Terrain, chance: float) -> None:
    actor.draws += 1
    if chance >= 1 or resolution.comes_true(actor, chance, f"slip {actor.draws}"):
        resolution.tell(ev.Slipped(resolution.segment, actor.id, actor.at, terrain))
        resolution.afflict(actor, "prone", 1)


def _press(resolution: Resolution, actor: Actor) -> None:
    plate = resolution.field.plates.get(actor.at)
    if plate is None:
        resolution.harm(actor, resolution.numbers.pressure, Terrain.PRESSURE)
        resolution.afflict(actor, "prone", 1)
        return
    resolution.harm(actor, plate.raw, Terrain.PRESSURE, text=plate.text)
    if plate.condition in resolution.book.all_conditions:
        resolution.afflict(actor, plate.condition, plate.rounds)


def enter(resolution: Resolution, actor: Actor, origin: Hex) -> None:
    """The effect of the hex that `actor` has just entered from `origin`."""
    terrain = resolution.field.terrain.get(actor.at)
    numbers = resolution.numbers
    match terrain:
        case None:
            pass
        case Terrain.FIRE:
            resolution.harm(actor, numbers.fire, terrain)
            if resolution.field.kind(origin) is Terrain.OIL:
                resolution.afflict(actor, "burning", numbers.burning_rounds)
        case Terrain.FIRE_HAZARD:
            resolution.harm(actor, numbers.fire_hazard, terrain)
        case Terrain.SHARP:
            resolution.harm(actor, numbers.sharp, terrain)
            resolution.afflict(actor, "slowed", 1)
        case Terrain.OIL:
            _slip(resolution, actor, terrain, 1)
        case Terrain.PUDDLE:
            resolution.relieve(actor, "burning", "doused")
            _slip(resolution, actor, terrain, numbers.puddle_slip)
        case Terrain.FROZEN:
            _slip(resolution, actor, terrain, numbers.frozen_slip)
        case Terrain.PRESSURE:
            _press(resolution, actor)


def fall(resolution: Resolution, actor: Actor, by: Actor) -> None:
    actor.has_fallen = True
    resolution.harm(actor, resolution.numbers.long_fall, Terrain.LONG_FALL, by.id)
    if resolution.fight.has_drop:
        actor.falling = True
    else:
        resolution.tell(ev.Fell(resolution.segment, actor.id, actor.at))
        resolution.afflict(actor, "prone", 1)


def spread_fire(resolution: Resolution) -> None:
    terrain = resolution.field.terrain
    if Terrain.OIL not in terrain.values():
        return
    caught = {
        at: Terrain.FIRE
        for at, kind in terrain.items()
        if kind is Terrain.OIL and any(terrain.get(near) is Terrain.FIRE for near in neighbours(at))
    }
    resolution.reshape(caught, "ignite")


def stand(resolution: Resolution, actor: Actor) -> None:
    """What the round's end does to `actor`, from their hex and from their conditions."""
    terrain = resolution.field.terrain.get(actor.at)
    numbers = resolution.numbers
    match terrain:
        case Terrain.FIRE:
            resolution.harm(actor, numbers.fire, terrain)
        case Terrain.FIRE_HAZARD:
            resolution.harm(actor, numbers.fire_hazard, terrain)
        case Terrain.POISON_CLOUD:
            resolution.harm(actor, numbers.poison_cloud, terrain)
            resolution.afflict(actor, "poisoned", numbers.poisoned_rounds)
        case Terrain.ICE_ZONE:
            resolution.harm(actor, numbers.ice_zone, terrain)
            resolution.afflict(actor, "slowed", 1)
    for name, affliction in actor.conditions.items():
        if raw := resolution.book.all_conditions[name].traits.raw:
            resolution.harm(actor, raw * affliction.level, name)
