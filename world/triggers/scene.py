"""Where a trigger goes off and for whom; and whether its `if` holds there."""

from typing import Any

from msgspec import Struct, structs

from combat.live import luck
from combat.live.bout import Bout
from combat.live.store import Change
from world import runtime
from world.play import npcs
from world.protocols import Character, Room
from world.runtime.zone_objects import npc_key
from world.zonefile.triggers import Test


class Scene(Struct, frozen=True):
    """What an operator's hook is given."""

    room: Room
    player: Character | None = None  # None: nobody in particular, so each player there
    bout: Bout | None = None  # the fight that it is about, as the effects so far have left it
    private: bool = False  # all that is told is for the player alone


def players_in(room: Room) -> list[Character]:
    return [each for each in room.contents_get(content_type="character") if not npcs.is_npc(each)]


def _is_shared(flag: str) -> bool:
    return runtime.current().flags.get(flag) == "world"


def flag_record(flag: str, player: Character) -> str:
    return f"flag:{flag}" if _is_shared(flag) else f"flag:{flag}:{player.id}"


def _standing(scene: Scene) -> tuple[set[str], int]:
    """The kinds of NPC who are there, and how many players."""
    if bout := scene.bout:
        standing = bout.fight.standing
        kinds = {bout.origins[each.id] for each in standing if each.id in bout.origins}
        return kinds, sum(each.is_fighting for each in bout.players)
    return set(map(npc_key, npcs.npcs_in(scene.room))), len(players_in(scene.room))


def holds_here(test: Test, scene: Scene) -> bool:
    """The part that is the same for every player."""
    kinds, players = _standing(scene)
    dice = luck.between_fights("trigger", scene.room.id)
    return (
        kinds.issuperset(test.present)
        and kinds.isdisjoint(test.absent)
        and players >= test.players
        and (test.chance == 100 or dice.randrange(100) < test.chance)
    )


def holds_for(test: Test, scene: Scene, change: Change) -> bool:
    """The part that is about `scene.player`."""
    player: Any = scene.player
    carried = change.sheet(player.id).items
    conditions = runtime.current().hooks.conditions

    def is_set(flag: str) -> bool:
        return bool(change.record(flag_record(flag, player), bool))

    return (
        all(map(is_set, test.flag))
        and not any(map(is_set, test.not_flag))
        and all(item in carried for item in test.has)
        and not any(item in carried for item in test.lacks)
        and all(conditions[hook.name](scene, **hook.given) for hook in test.hook)
    )


def without_world_flags(test: Test) -> Test:
    return structs.replace(
        test,
        flag=tuple(flag for flag in test.flag if not _is_shared(flag)),
        not_flag=tuple(flag for flag in test.not_flag if not _is_shared(flag)),
    )
