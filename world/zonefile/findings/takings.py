"""What a list of effects is sure to earn a player, and what could stop it from earning it again."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from combat.words import listed
from world.zonefile.conditions import ALWAYS, Test
from world.zonefile.effect_lists import walk
from world.zonefile.effects import Gift, TriggerEffect
from world.zonefile.model import World
from world.zonefile.quests import QuestStep

# Something about a player that a test asks and an effect alters, such as ("record", flag).
type Matter = tuple[str, str]
# No effect is known to alter it, and any might.
UNKNOWN: Matter = ("hook", "")
WALKING: Matter = ("reach", "")
_HINDERS = ("battle", "teleport", "hook", "leave", "lock", "harm")


def alters(effects: Sequence[TriggerEffect]) -> Counter[Matter]:
    return Counter(matter for each in walk(effects) for matter in _altered(each.effect))


def _altered(effect: TriggerEffect) -> Iterator[Matter]:
    if gift := effect.give or effect.take:
        way = "more" if effect.give else "less"
        yield from [(way, gift.item)] * bool(gift.item) + [(way, "")] * bool(gift.coin)
    records = effect.set, effect.clear, effect.add.counter if effect.add else None
    quests = effect.begin, effect.abandon, effect.advance.quest if effect.advance else None
    yield from (("record", key) for key in records if key)
    yield from (("quest", key) for key in quests if key)
    for key in filter(
        None, (effect.leave, effect.follow, effect.spawn.who if effect.spawn else "")
    ):
        yield from (("npc", key), ("company", ""))


def _meets(step: QuestStep) -> Iterator[Matter]:
    """What could end a step, short of a fight."""
    yield from (("talk", npc) for npc in step.talk)
    yield from (("more", each.item) for each in step.fetch)
    yield from (("deliver", each.item) for each in step.deliver)
    yield from [WALKING] * bool(step.reach) + [UNKNOWN] * (step.test != ALWAYS)


def asks(world: World, test: Test, *, is_wanted: bool = True) -> Iterator[Matter]:
    """What could make it cease to hold, or with `is_wanted` off change it either way."""
    for part in test.parts():
        is_plain = is_wanted and part is test
        yield from (("record", key) for key in (*part.flag, *part.not_flag, *part.counter))
        for key, words in part.quest.items():
            steps = world.quests[key].steps
            if is_plain and "done" in words:
                continue
            yield "quest", key
            is_at_step = is_plain and all(word in steps for word in words)
            for name in words if is_at_step else steps:
                yield from _meets(steps[name])
        spans = {**dict.fromkeys(part.has, (1,)), **dict.fromkeys(part.lacks, (0, 0))}
        for item, span in (spans | part.carries | ({"": part.coin} if part.coin else {})).items():
            yield "less", item
            yield from [("more", item)] * (not is_plain or len(span) > 1)
        yield from [("company", "")] * bool(part.present or part.absent)
        yield from [UNKNOWN] * bool(part.hook)


def hinders(effects: Sequence[TriggerEffect]) -> bool:
    """Whether it could keep a player from simply doing the same again."""
    return any(each.effect.verb in _HINDERS or each.effect.needs_fight for each in walk(effects))


class Takings(NamedTuple):
    coin: int = 0
    goods: int = 0  # in coin, at a shop
    experience: int = 0


class Market:
    def __init__(self, world: World) -> None:
        self.world = world

    @cached_property
    def buys(self) -> bool:
        return any(shop.buys for shop in self.world.shops.values())

    def profit(
        self,
        effects: Sequence[TriggerEffect],
        is_steady: Callable[[Test, bool], bool],
        handed: str = "",
    ) -> str:
        """In words, or empty if there may be none. `handed` is an item that sets it off."""
        costs = [each.effect.take for each in walk(effects) if each.effect.take]
        costs += [Gift(handed)] if handed else []
        prices = self.world.prices
        if hinders(effects) or any(
            c.experience or (c.item and c.item not in prices) for c in costs
        ):
            return ""
        cost = sum(each.coin + prices.get(each.item, 0) * each.count for each in costs)

        def is_sure(test: Test, is_wanted: bool) -> bool:
            return is_steady(test, is_wanted) and not (costs and test.is_lucky)

        coin, goods, experience = self._takings(effects, is_sure)
        if costs and coin + goods > cost:
            return f"{_coins(coin + goods)} for what can be had for {cost}"
        gains = {
            _coins(coin): coin,
            f"goods that sell for {_coins(goods)}": goods,
            f"{experience} experience": experience,
        }
        return "" if costs else listed([words for words, amount in gains.items() if amount])

    def _takings(
        self, effects: Sequence[TriggerEffect], is_sure: Callable[[Test, bool], bool]
    ) -> Takings:
        """With the best of its branches alone, since two of them may never both be done."""
        sure: list[Takings] = []
        branches = [Takings()]
        for effect in effects:
            if gift := effect.give:
                worth = self.world.worth(gift.item) * gift.count if self.buys else 0
                sure.append(Takings(gift.coin, worth, gift.experience))
            elif effect.after:
                sure.append(self._takings(effect.do, is_sure))
            elif effect.test:
                for inner, is_wanted in (effect.do, True), (effect.otherwise, False):
                    if inner and is_sure(effect.test, is_wanted):
                        branches.append(self._takings(inner, is_sure))
        return Takings(*map(sum, zip(*sure, max(branches, key=sum), strict=True)))


def _coins(number: int) -> str:
    return f"{number:,} coin"
