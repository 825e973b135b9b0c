"""What the ground does to those who enter it, fall from it or stand on it."""

from combat.rules import events as ev
from combat.rules.actor import Actor
from combat.rules.grid import Hex, neighbours
from combat.rules.scene import Scene
from combat.rules.terrain import Terrain


def _slip(scene: Scene, actor: Actor, terrain: Terrain, chance: float) -> None:
    actor.draws += 1
    if chance >= 1 or scene.comes_true(actor, chance, f"slip {actor.draws}"):
        scene.tell(ev.Slipped(scene.segment, actor.id, actor.at, terrain))
        scene.afflict(actor, "prone", 1)


def _press(scene: Scene, actor: Actor) -> None:
    plate = scene.field.plates.get(actor.at)
    if plate is None:
        scene.harm(actor, scene.numbers.pressure, Terrain.PRESSURE)
        scene.afflict(actor, "prone", 1)
        return
    scene.harm(actor, plate.raw, Terrain.PRESSURE, text=plate.text)
    if plate.condition in scene.book.all_conditions:
        scene.afflict(actor, plate.condition, plate.rounds)


def enter(scene: Scene, actor: Actor, origin: Hex) -> None:
    """The effect of the hex that `actor` has just entered from `origin`."""
    terrain = scene.field.terrain.get(actor.at)
    numbers = scene.numbers
    match terrain:
        case None:
            pass
        case Terrain.FIRE:
            scene.harm(actor, numbers.fire, terrain)
            if scene.field.kind(origin) is Terrain.OIL:
                scene.afflict(actor, "burning", numbers.burning_rounds)
        case Terrain.FIRE_HAZARD:
            scene.harm(actor, numbers.fire_hazard, terrain)
        case Terrain.SHARP:
            scene.harm(actor, numbers.sharp, terrain)
            scene.afflict(actor, "slowed", 1)
        case Terrain.OIL:
            _slip(scene, actor, terrain, 1)
        case Terrain.PUDDLE:
            scene.relieve(actor, "burning", "doused")
            _slip(scene, actor, terrain, numbers.puddle_slip)
        case Terrain.FROZEN:
            _slip(scene, actor, terrain, numbers.frozen_slip)
        case Terrain.PRESSURE:
            _press(scene, actor)


def fall(scene: Scene, actor: Actor, by: Actor) -> None:
    """A long fall, which each fighter suffers once in a fight at most."""
    if actor.has_fallen:
        return
    actor.has_fallen = True
    scene.harm(actor, scene.numbers.long_fall, Terrain.LONG_FALL, by.id)
    if scene.field.below and not scene.fight.spar:
        actor.falling = True
    else:
        scene.tell(ev.Fell(scene.segment, actor.id, actor.at))
        scene.afflict(actor, "prone", 1)


def spread_fire(scene: Scene) -> None:
    terrain = scene.field.terrain
    if Terrain.OIL not in terrain.values():
        return
    caught = {
        at: Terrain.FIRE
        for at, kind in terrain.items()
        if kind is Terrain.OIL and any(terrain.get(near) is Terrain.FIRE for near in neighbours(at))
    }
    scene.reshape(caught, "ignite")


def stand(scene: Scene, actor: Actor) -> None:
    """What the round's end does to `actor`, from their hex and from their conditions."""
    terrain = scene.field.terrain.get(actor.at)
    numbers = scene.numbers
    match terrain:
        case Terrain.FIRE:
            scene.harm(actor, numbers.fire, terrain)
        case Terrain.FIRE_HAZARD:
            scene.harm(actor, numbers.fire_hazard, terrain)
        case Terrain.POISON_CLOUD:
            scene.harm(actor, numbers.poison_cloud, terrain)
            scene.afflict(actor, "poisoned", numbers.poisoned_rounds)
        case Terrain.ICE_ZONE:
            scene.harm(actor, numbers.ice_zone, terrain)
            scene.afflict(actor, "slowed", 1)
    for name, affliction in actor.conditions.items():
        if raw := scene.book.all_conditions[name].traits.raw:
            scene.harm(actor, raw * affliction.level, name)
