"""The effects on a room's NPCs: `spawn`, `follow` and `leave`."""

from collections.abc import Sequence

from combat.live.store import Change
from world.play import npcs
from world.protocols import Character
from world.runtime import zone_objects
from world.triggers import delayed
from world.triggers.fights import Cause
from world.triggers.scene import Scene
from world.zonefile.effects import TriggerEffect


def do(effect: TriggerEffect, scene: Scene, change: Change, players: Sequence[Character]) -> None:
    if effect.spawn:
        delayed.delay(change, scene, players[0], effect, Cause())


def kinds_here(scene: Scene, change: Change, player: Character) -> set[str]:
    return set(map(zone_objects.npc_key, npcs.npcs_in(scene.room)))
