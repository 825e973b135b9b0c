"""Whether a trigger's `if` holds."""

from msgspec import structs

from combat.live import randomness
from combat.live.store import Change
from world import runtime
from world.play import npcs
from world.protocols import Character
from world.runtime.zone_objects import npc_key
from world.triggers.hook_scene import HookScene
from world.triggers.scene import Scene, is_shared, players_in
from world.zonefile.staging.fight_effects import holds_among, holds_in
from world.zonefile.triggers import Test


def _are_there(test: Test, scene: Scene) -> bool:
    if scene.bout:
        return holds_in(test, scene.bout.fight)
    kinds = set(map(npc_key, npcs.npcs_in(scene.room)))
    return holds_among(test, kinds, len(players_in(scene.room)))


def holds_here(test: Test, scene: Scene) -> bool:
    """The part that is the same for every player."""
    dice = randomness.between_fights("trigger", scene.room.id)
    return _are_there(test, scene) and (test.chance == 100 or dice.randrange(100) < test.chance)


def holds_for(test: Test, scene: Scene, player: Character, change: Change) -> bool:
    """The part that is about one player."""
    asked, conditions = HookScene(scene, player, change), runtime.current().hooks.conditions
    carried = asked.items
    return (
        all(map(asked.has_flag, test.flag))
        and not any(map(asked.has_flag, test.not_flag))
        and all(item in carried for item in test.has)
        and not any(item in carried for item in test.lacks)
        and all(conditions[hook.name](asked, **hook.given) for hook in test.hook)
    )


def without_world_flags(test: Test) -> Test:
    return structs.replace(
        test,
        flag=tuple(flag for flag in test.flag if not is_shared(flag)),
        not_flag=tuple(flag for flag in test.not_flag if not is_shared(flag)),
    )
