"""Where a trigger goes off and for whom; and whether its `if` holds there."""

from typing import Any

from msgspec import Struct

from combat.live import luck, store
from combat.live.bout import Bout
from combat.live.readers import Character, Room
from combat.live.store import Change
from world import running
from world.life import npcs
from world.running.pieces import npc_key
from world.zoning.scripts import Test


class Scene(Struct, frozen=True):
    """What an operator's hook is given."""

    room: Room
    player: Character | None = None  # None: nobody in particular, so each player there
    fight: int = 0  # the number of the fight that it is about
    private: bool = False  # all that is told is for the player alone

    @property
    def bout(self) -> Bout | None:
        """The fight, while it lasts."""
        return store.bouts.get(self.fight)


def players_in(room: Room) -> list[Character]:
    return [each for each in room.contents_get(content_type="character") if not npcs.is_npc(each)]


def flag_record(flag: str, player: Character) -> str:
    is_shared = running.current().flags.get(flag) == "world"
    return f"flag:{flag}" if is_shared else f"flag:{flag}:{player.id}"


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
    return (
        kinds.issuperset(test.present)
        and kinds.isdisjoint(test.absent)
        and players >= test.players
        and luck.between_fights("trigger", scene.room.id).randrange(100) < test.chance
    )


def holds_for(test: Test, scene: Scene, change: Change) -> bool:
    """The part that is about `scene.player`."""
    player: Any = scene.player
    carried = change.sheet(player.id).items
    conditions = running.current().hooks.conditions

    def is_set(flag: str) -> bool:
        return bool(change.record(flag_record(flag, player), bool))

    return (
        all(map(is_set, test.flag))
        and not any(map(is_set, test.not_flag))
        and all(item in carried for item in test.has)
        and not any(item in carried for item in test.lacks)
        and all(conditions[hook.name](scene, **hook.given) for hook in test.hook)
    )
