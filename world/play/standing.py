"""A player in the running game, as a zone's conditions see them."""

from combat.live import clock
from combat.live.store import Change
from world import runtime
from world.play.availability import whereabouts
from world.protocols import Character
from world.zonefile.staging.standing import Standing


def standing_of(player: Character, change: Change | None = None) -> Standing:
    """With all that is pending in `change`, through which their records can be written too."""
    change, room = change or Change(), whereabouts(player)
    where = getattr(room, "zone_key", "")
    return Standing(
        runtime.current(), change, player.id, change.sheet(player.id), where, clock.now()
    )
