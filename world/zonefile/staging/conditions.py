"""Whether an `if` holds."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import structs

from world.zonefile.conditions import Test
from world.zonefile.model import World
from world.zonefile.staging.host import Host
from world.zonefile.staging.journal import Journal
from world.zonefile.staging.records import is_shared, lesson_progress
from world.zonefile.staging.standing import Standing

# Those of some players for whom a test holds, leaving aside the tests within it.
type Sieve = Callable[[Test, list[int]], list[int]]


def _fits(number: int, bound: tuple[int, ...]) -> bool:
    return not bound or (min(bound) <= number and (len(bound) == 1 or number <= max(bound)))


def _is_true_of(test: Test, standing: Standing) -> bool:
    own, journal = standing.belongings, Journal(standing)
    solved = lesson_progress(standing.records, standing.player).solved if test.solved else ()
    return (
        all(map(standing.has_flag, test.flag))
        and not any(map(standing.has_flag, test.not_flag))
        and all(_fits(standing.counter(key), bound) for key, bound in test.counter.items())
        and all(item in own.items for item in test.has)
        and not any(item in own.items for item in test.lacks)
        and all(_fits(own.items.get(item, 0), bound) for item, bound in test.carries.items())
        and _fits(own.coin, test.coin)
        and all(style in own.styles for style in test.style)
        and all(journal.words_for(key).intersection(words) for key, words in test.quest.items())
        and all(lesson in solved for lesson in test.solved)
        and (not test.rooms or standing.room in test.rooms)
    )


def _has_the_company(test: Test, host: Host, player: int) -> bool:
    if not (test.present or test.absent or test.players):
        return True
    if fight := host.fight:
        kinds = {each.origin for each in fight.standing}
        players = sum(each.is_player for each in fight.standing)
    else:
        kinds, players = host.npcs_here(player), len(host.players_here())
    return (
        kinds.issuperset(test.present) and kinds.isdisjoint(test.absent) and players >= test.players
    )


def _sift(host: Host, test: Test, players: list[int]) -> list[int]:
    """A chance is drawn once for them all."""
    players = [each for each in players if _has_the_company(test, host, each)]
    if not players or (test.chance < 100 and host.percentile() >= test.chance):
        return []
    return [
        each
        for each in players
        if _is_true_of(test, host.standing(each))
        and all(host.answer(hook, each) for hook in test.hook)
    ]


def _among(test: Test, players: list[int], sieve: Sieve) -> list[int]:
    held = sieve(test, players)
    for each in test.all_of:
        held = _among(each, held, sieve)
    for each in test.none_of:
        held = _without(held, _among(each, held, sieve))
    failing = held if test.any_of else []
    for each in test.any_of:
        failing = _without(failing, _among(each, failing, sieve))
    return _without(held, failing)


def _without(players: list[int], others: list[int]) -> list[int]:
    return [each for each in players if each not in others]


def holders(test: Test, host: Host, players: Sequence[int]) -> list[int]:
    """Those for whom it holds. Raises Unanswered."""
    return _among(test, list(players), partial(_sift, host))


def holds_alone(test: Test, standing: Standing) -> bool:
    """For a test that does not look round, and so needs no host."""

    def sieve(part: Test, players: list[int]) -> list[int]:
        return players if _is_true_of(part, standing) else []

    return bool(_among(test, [standing.player], sieve))


def personal(world: World, test: Test) -> Test:
    """Without what is the same for every player, and without any test within it that has such."""

    def own(keys: Sequence[str]) -> tuple[str, ...]:
        return tuple(key for key in keys if not is_shared(world, key))

    def is_whole(part: Test) -> bool:
        return personal(world, part) == part

    return structs.replace(
        test,
        flag=own(test.flag),
        not_flag=own(test.not_flag),
        counter={key: test.counter[key] for key in own(list(test.counter))},
        present=(),
        absent=(),
        players=0,
        chance=100,
        any_of=test.any_of if all(map(is_whole, test.any_of)) else (),
        all_of=tuple(personal(world, each) for each in test.all_of),
        none_of=tuple(filter(is_whole, test.none_of)),
    )
