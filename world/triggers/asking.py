"""One player's `if` and `do`, outside any fight: an exit's, a choice's or a thing's."""

from collections.abc import Sequence

from combat.live.store import Change
from world.play.availability import why_no_fight_comes
from world.protocols import Character, room_of
from world.triggers.live_host import LiveHost
from world.triggers.scene import Scene
from world.zonefile.conditions import ALWAYS, Test
from world.zonefile.effects import opened
from world.zonefile.staging.conditions import holders
from world.zonefile.staging.effects import fights_in
from world.zonefile.staging.firing import act
from world.zonefile.staging.host import Unanswered, Verdict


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


def act_for(player: Character, verdicts: Sequence[Verdict], change: Change) -> list[Verdict]:
    """For what a player has asked for, so they are told why a fight does not come.

    Gives those that were done. The caller commits.
    """
    host = LiveHost(Scene(room_of(player)), change)
    done = act(verdicts, host)
    battles = [
        (start, verdict.once)
        for verdict in verdicts
        if verdict not in done
        for start in fights_in(list(opened(verdict.effects)))
    ]
    if not all(host.can_begin(start, player.id, once) for start, once in battles):
        host.inform(player.id, why_no_fight_comes(player))
    return done
