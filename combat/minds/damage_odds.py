"""The dice's whole distribution, put through the engine's arithmetic for one fighter's ordeal."""

from collections.abc import Iterator
from functools import lru_cache

from combat.minds.dice_odds import NOTHING, Spread, hand_of, main_roll, qi_dice
from combat.minds.rehearsal import Ordeal
from combat.rules import damage
from combat.rules import events as ev
from combat.rules.actor import Actor
from combat.rules.state import Fight

# A knock-out less likely than this is not followed through to the blows that it would prevent.
_REMOTE = 1e-4

# The target's choices have most of their working in common. A Spread is a key by its identity.
_shared = lru_cache(maxsize=64)


def roll_of(actor: Actor) -> Spread:
    return main_roll(hand_of(actor.traits), actor.was.wounds, actor.traits.roll)


def outrolling(roll: Spread, other: Spread, *, wins: bool) -> tuple[float, Spread]:
    """The chance that `roll` wins a race for a hex (M5), or loses it, and the roll if it does."""
    chances = {}
    for value, chance in roll:
        beaten = (other.at_least(value) + other.at_least(value + 1)) / 2  # a tie is drawn
        chances[value] = chance * (1 - beaten if wins else beaten)
    total = sum(chances.values())
    if total < _REMOTE:
        return total, roll
    return total, Spread.of({value: chance / total for value, chance in chances.items()})


@_shared
def _attack(roll: Spread, qi: int, edge: int) -> Spread:
    return (roll + qi_dice(qi)).through(lambda dice: damage.attack_value((dice, edge)))


@_shared
def _defence(roll: Spread, qi: int, action: str, bonus: int) -> Spread:
    """With one attacker it makes no difference that Dodge comes off the figure itself."""
    rule = {"defend": damage.defended, "dodge": damage.dodged}.get(action)
    return roll.through(lambda each: rule(each, bonus)) + qi_dice(qi) if rule else qi_dice(qi)


@lru_cache(maxsize=4096)
def _landed(value: int, lands: tuple[bool, ...]) -> int:
    blows = damage.blows(value, len(lands), 0)
    return sum(carries for (_, carries), hit in zip(blows, lands, strict=True) if hit)


@_shared
def _net(value: Spread, lands: tuple[bool, ...], modifiers: int, defence: Spread) -> Spread:
    """Raw damage from blows."""
    if not any(lands):
        return NOTHING
    figure = value.through(lambda each: damage.figure(_landed(each, lands), modifiers))
    if defence is NOTHING:
        return figure
    return (figure - defence).through(lambda net: damage.raw_damage(net, 0, 0))


_hp_cost = lru_cache(maxsize=4096)(damage.hp_cost)


class Suffering:
    def __init__(
        self, fight: Fight, victim: Actor, opponent: Actor, ordeal: Ordeal, roll: Spread
    ) -> None:
        """`roll` is the opponent's."""
        self.victim, self.ordeal, self.rider_raw = victim, ordeal, fight.book.numbers.rider_raw
        self.value = _attack(roll, opponent.orders.qi_attack, ordeal.edge)
        bonus = victim.traits.dodge if victim.action == "dodge" else victim.traits.defend
        self.defence = _defence(roll_of(victim), victim.orders.qi_defence, victim.action, bonus)

    def _hp(self, until: int) -> int:
        """All that they can lose."""
        healed = sum(hp for segment, hp in self.ordeal.heals if segment <= until)
        return self.victim.hp + healed - self.victim.was.least_hp

    def _cost(self, until: int, opposed_until: int = ev.END) -> Iterator[tuple[int, float]]:
        """HP and its chance by the end of one segment, if the opponent falls in another."""
        ordeal, last = self.ordeal, min(until, opposed_until)
        lands = tuple(segment is not None and segment <= last for segment in ordeal.blows)
        hurts = [h for h in ordeal.hurts if h.segment <= until and h.needs <= opposed_until]
        hazards = sum(hurt.raw for hurt in hurts)
        hp, wounds = self._hp(until), self.victim.was.wounds
        # An attack of 0 does what any that is absorbed does, except that it pushes nobody.
        feeble = 1 - self.value.at_least(1)
        yield min(hp, _hp_cost(sum(h.raw for h in hurts if not h.pushed), wounds)), feeble
        for raw, chance in _net(self.value, lands, ordeal.modifiers, self.defence):
            total = raw + hazards
            if until == ev.END and raw >= self.rider_raw:
                total += ordeal.riders
            yield min(hp, _hp_cost(total, wounds)), chance if raw else chance - feeble

    def _is_down(self, until: int) -> float:
        if self.victim.was.phases:
            return 0.0
        hp = self._hp(until)
        return sum(chance for lost, chance in self._cost(until) if lost == hp)

    def _falls(self) -> dict[int, float]:
        """The chance of being knocked out in each segment (H4); at END, that of lasting."""
        chances, so_far = {}, 0.0
        segments = {*self.ordeal.blows, *(hurt.segment for hurt in self.ordeal.hurts)}
        if self.ordeal.heals or self._is_down(ev.END) > _REMOTE:
            for segment in sorted(each for each in segments if each and each < ev.SEGMENTS):
                down = max(so_far, self._is_down(segment))
                chances[segment], so_far = down - so_far, down
        return chances | {ev.END: 1 - so_far}

    def against(self, opponent: "Suffering") -> Iterator[tuple[int, float]]:
        """HP lost and its chance, in many pieces, allowing for the opponent's falling first."""
        opposed = any(self.ordeal.blows) or self.ordeal.hurts
        for segment, falls in (opponent._falls() if opposed else {ev.END: 1.0}).items():
            yield from ((hp, falls * chance) for hp, chance in self._cost(ev.END, segment))
