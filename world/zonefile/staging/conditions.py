"""Whether a trigger's `if` holds."""

from msgspec import structs

from world.zonefile.model import World
from world.zonefile.staging.host import Host
from world.zonefile.staging.records import flag_record, is_shared
from world.zonefile.triggers import Test


def holds_here(test: Test, host: Host) -> bool:
    """The part that is the same for every player."""
    if fight := host.fight:
        kinds = {each.origin for each in fight.standing}
        players = sum(each.is_player for each in fight.standing)
    else:
        kinds, players = host.npcs_here(), len(host.players_here())
    return (
        kinds.issuperset(test.present)
        and kinds.isdisjoint(test.absent)
        and players >= test.players
        and (test.chance == 100 or host.percentile() < test.chance)
    )


def holds_for(test: Test, host: Host, player: int) -> bool:
    """The part that is about one player. Raises Unanswered."""

    def is_set(flag: str) -> bool:
        return bool(host.records.record(flag_record(host.setting.world, flag, player), bool))

    carried = host.belongings(player).items
    return (
        all(map(is_set, test.flag))
        and not any(map(is_set, test.not_flag))
        and all(item in carried for item in test.has)
        and not any(item in carried for item in test.lacks)
        and all(host.answer(hook, player) for hook in test.hook)
    )


def without_world_flags(world: World, test: Test) -> Test:
    return structs.replace(
        test,
        flag=tuple(flag for flag in test.flag if not is_shared(world, flag)),
        not_flag=tuple(flag for flag in test.not_flag if not is_shared(world, flag)),
    )
