"""Asking an `if` that is no trigger's, such as an exit's or a choice's."""

from combat.live.store import Change
from world.protocols import Character
from world.triggers.live_host import LiveHost
from world.triggers.scene import Scene
from world.zonefile.conditions import ALWAYS, Test
from world.zonefile.staging.conditions import holders
from world.zonefile.staging.host import Unanswered


def holds(test: Test, player: Character, change: Change | None = None) -> bool:
    """Where the player stands. A hook that fails is logged, and counts as no."""
    if test == ALWAYS:
        return True
    if player.location is None:
        return False
    try:
        return bool(
            holders(test, LiveHost(Scene(player.location), change or Change()), [player.id])
        )
    except Unanswered:
        return False
