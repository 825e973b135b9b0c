"""A list of effects, done whole or not at all, in the order that it was written."""

from collections import Counter
from collections.abc import Sequence

from combat.rules.interludes import Interlude
from combat.rules.placement import NoRoom
from combat.words import listed
from world.zonefile.staging.fight_effects import OffTheMap, perform_in
from world.zonefile.staging.host import Belongings, Host, Verdict, fighter_of
from world.zonefile.staging.records import flag_record
from world.zonefile.triggers import Gift, StartFight, Tell, TriggerEffect


class _CannotBeDone(Exception):
    pass


def fights_in(effects: Sequence[TriggerEffect]) -> list[StartFight]:
    return [effect.battle for effect in effects if effect.battle]


def unaffordable(effects: Sequence[TriggerEffect], belongings: Belongings) -> Gift | None:
    """The first thing that the list would take, and they would not have by then."""
    coin, items = belongings.coin, Counter(belongings.items)
    for effect in effects:
        if gift := effect.give:
            coin, items = coin + gift.coin, items + Counter(gift.items)
        elif cost := effect.take:
            if coin < cost.coin or not items >= Counter(cost.items):
                return cost
            coin, items = coin - cost.coin, items - Counter(cost.items)
    return None


def _can_pay(effects: Sequence[TriggerEffect], host: Host, player: int) -> bool:
    if cost := unaffordable(effects, host.belongings(player)):
        host.ask_for(player, cost)
    return not cost


def perform(
    effects: Sequence[TriggerEffect],
    host: Host,
    players: Sequence[int],
    verdict: Verdict | None = None,
) -> list[int]:
    """Gives those for whom it was done: all who can pay, or nobody if a part of it cannot be."""
    if not host.fight and any(effect.needs_fight for effect in effects):
        return []
    players = [each for each in players if _can_pay(effects, host, each)]
    if not players:
        return []
    try:
        with host.attempt():
            for effect in effects:
                _do(effect, host, players, verdict)
    except OffTheMap:
        whose = f"The trigger {verdict.key}" if verdict else "A trigger"
        host.report(f"{whose} did not go off: this fight's map lacks its objective's place.")
        return []
    except (NoRoom, _CannotBeDone):
        return []
    return players


def _do(effect: TriggerEffect, host: Host, players: list[int], verdict: Verdict | None) -> None:
    if effect.tell:
        _tell(effect.tell, host, players)
    elif effect.give:
        for player in players:
            host.give(player, effect.give)
    elif effect.take:
        for player in players:
            host.take(player, effect.take)
    elif flag := effect.set or effect.clear:
        for player in players:
            key = flag_record(host.setting.world, flag, player)
            host.records.put_record(key, True if effect.set else None)
    elif (fight := host.fight) and (effect.needs_fight or effect.spawn or effect.change):
        if effect.spawn and not any(each.is_player for each in fight.standing):
            raise _CannotBeDone  # Nobody is left for them to come to.
        interlude, fighters = Interlude(fight), [host.party.get(each, "") for each in players]
        perform_in(host.setting, interlude, effect, fighters)
        host.play(interlude)
    else:
        host.do_outside(effect, players, verdict)


def _tell(told: Tell, host: Host, players: list[int]) -> None:
    """In a fight it is part of the story, for all who follow that."""

    def text(*about: int) -> str:
        return told.text.replace("{player}", listed([host.name(each) for each in about])).strip()

    interlude = Interlude(host.fight) if host.fight else None
    if told.to == "player" or host.is_private:
        for player in players:
            if interlude and (fighter := fighter_of(host, player)) and fighter.is_fighting:
                interlude.tell(text(player), fighter.id)
            else:
                host.inform(player, text(player))
    elif interlude:
        interlude.tell(text(*players))
    else:
        for hearer in dict.fromkeys((*players, *host.players_here())):
            host.inform(hearer, text(*players))
    if interlude:
        host.play(interlude)
