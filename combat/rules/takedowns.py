"""Putting a guard down without a sound (N6)."""

from combat.rules import events as ev
from combat.rules.actor import Actor
from combat.rules.guards import behind
from combat.rules.resolution import Resolution


def can_take_down(resolution: Resolution, actor: Actor, guard: Actor) -> bool:
    """For one whose plain attack has just made contact."""
    watch = guard.watch
    if not resolution.fight.stealth or watch is None or guard.was.phases:
        return False
    if actor.weapon.kind != "melee":
        return False
    return guard.traits.helpless or (
        watch.alert != "alarmed" and actor.at in behind(guard.at, watch)
    )


def take_down(resolution: Resolution, actor: Actor, guard: Actor) -> None:
    guard.taken_down = guard.stopped = True
    resolution.hurt.add(guard)
    resolution.tell(ev.TakenDown(resolution.segment, actor.id, guard.id))
