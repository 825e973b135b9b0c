"""One player's `if` and `do`, outside any fight: an exit's, a choice's or a thing's."""

from collections.abc import Sequence

from combat.live.errors import Refused
from combat.live.store import Change
from world.play.availability import why_no_fight_comes
from world.play.unseen import is_unseen
from world.protocols import Character, room_of
from world.triggers.live_host import LiveHost
from world.triggers.scene import Scene
from world.zonefile.conditions import ALWAYS, Test
from world.zonefile.effects import opened
from world.zonefile.staging.conditions import holders
from world.zonefile.staging.effects import fights_now_or_later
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


def host_for(player: Character, change: Change) -> LiveHost:
    """What staff do unseen is told to nobody else."""
    return LiveHost(Scene(room_of(player), private=is_unseen(player)), change)


def _is_kept_from_a_fight(host: LiveHost, player: Character, verdicts: Sequence[Verdict]) -> bool:
    return not all(
        host.can_begin(start, player.id, verdict.once)
        for verdict in verdicts
        for start in fights_now_or_later(list(opened(verdict.effects)))
    )


def act_for(host: LiveHost, player: Character, verdicts: Sequence[Verdict]) -> None:
    """For what a player has asked for, so they are told why a fight does not come."""
    done = act(verdicts, host)
    if _is_kept_from_a_fight(host, player, [each for each in verdicts if each not in done]):
        host.inform(player.id, why_no_fight_comes(player))


def must_act(host: LiveHost, player: Character, verdicts: Sequence[Verdict]) -> None:
    """Raises Refused unless all are done, or one has sent the player on. Then commit nothing."""
    done = act(verdicts, host)
    undone = [each for each in verdicts if each not in done]
    if undone and not (done and host.has_moved_on):
        if _is_kept_from_a_fight(host, player, undone):
            raise Refused(why_no_fight_comes(player))
        raise Refused(host.need or "That cannot be done just now.")
