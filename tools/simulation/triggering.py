"""A zone's triggers in one simulated fight. What the game would store is kept in memory."""

from collections import Counter
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from random import Random

from combat.rules import events as ev
from combat.rules.interludes import Interlude, extended
from combat.rules.placement import NoRoom
from combat.rules.state import Fight
from combat.words import listed
from world.zonefile.members import Member
from world.zonefile.staging.fight_effects import answer_alarm, holds_in, perform_in
from world.zonefile.staging.occasions import Occasion, Occasions
from world.zonefile.staging.positions import Setting
from world.zonefile.triggers import Gift, Test, Trigger, TriggerEffect

_COIN = ""  # among belongings, where no item has that name
_EVERYONE = ""  # the owner of what is the whole world's

type Effects = Sequence[TriggerEffect]


@dataclass
class _Records:
    """Each key is an owner and a name."""

    flags: set[tuple[str, str]] = field(default_factory=set)
    belongings: Counter[tuple[str, str]] = field(default_factory=Counter)
    used_up: set[tuple[str, str]] = field(default_factory=set)


def _goods(gift: Gift, who: str) -> dict[tuple[str, str], int]:
    return {(who, _COIN): gift.coin} | ({(who, gift.item): gift.count} if gift.item else {})


def _once(key: str, trigger: Trigger, who: str) -> tuple[str, str]:
    return _EVERYONE if trigger.once == "world" else who, key


def _is_possible(trigger: Trigger, effects: Effects) -> bool:
    """One in a fight can begin no other, and is not made to pay for a teleport that must fail."""
    costs = trigger.once or any(each.take for each in effects)
    return not any(each.battle or (each.teleport and costs) for each in effects)


class Triggers:
    """The party begin with no flags and no belongings. `reinforcements` answer the alarm."""

    def __init__(self, setting: Setting, seed: str, reinforcements: Sequence[Member] = ()) -> None:
        self.setting, self.reinforcements = setting, reinforcements
        self.gone_off: set[str] = set()
        self.ended_by = ""
        self._records, self._luck = _Records(), Random(f"{seed}:triggers")
        self._occasions = Occasions(setting, [], self._fire)

    def opening(self, fight: Fight) -> Interlude:
        interlude = Interlude(fight)
        self._occasions.begin_round(interlude)
        return interlude

    def sequel(self, transcript: ev.Transcript) -> ev.Transcript:
        interlude = Interlude(transcript.after)
        if any(isinstance(each, ev.AlarmRaised) for each in transcript.events):
            answer_alarm(self.setting, interlude, self.reinforcements)
        self._occasions.follow(interlude, transcript.before, transcript.events)
        self._occasions.begin_round(interlude)
        if interlude.fight is transcript.after and not interlude.events:
            return transcript
        return extended(transcript, interlude.fight, interlude.events)

    def _flag(self, flag: str, who: str) -> tuple[str, str]:
        return _EVERYONE if self.setting.world.flags.get(flag) == "world" else who, flag

    def _holds_for(self, test: Test, who: str) -> bool:
        flags, belongings = self._records.flags, self._records.belongings
        return (
            all(self._flag(flag, who) in flags for flag in test.flag)
            and not any(self._flag(flag, who) in flags for flag in test.not_flag)
            and all(belongings[who, item] for item in test.has)
            and not any(belongings[who, item] for item in test.lacks)
        )

    def _verdict(
        self, key: str, trigger: Trigger, fight: Fight, players: list[str]
    ) -> tuple[Effects, list[str], bool]:
        """Which list is done, for whom, and whether the `if` held."""
        test = trigger.test
        players = [who for who in players if _once(key, trigger, who) not in self._records.used_up]
        if test.hook or not players:
            return (), [], False
        here = holds_in(test, fight) and self._luck.randrange(100) < test.chance
        if here and (held := [who for who in players if self._holds_for(test, who)]):
            return trigger.do, held, True
        return trigger.otherwise, players, False

    def _fire(self, interlude: Interlude, occasion: Occasion) -> None:
        """All are judged first, and then each acts in its turn."""
        (triggers, about), fight = occasion, interlude.fight
        party = [each for each in fight.fighters.values() if each.is_player]
        concerned = [each for each in party if each.id == about]
        concerned = concerned or [each for each in party if each.is_fighting] or party
        ids = [each.id for each in concerned]
        verdicts = {key: self._verdict(key, each, fight, ids) for key, each in triggers.items()}
        for key, (effects, players, held) in verdicts.items():
            trigger = triggers[key]
            players = [who for who in players if self._can_pay(effects, who)]
            if not (effects and players and _is_possible(trigger, effects)):
                continue
            if self._do(interlude, effects, players):
                self.gone_off.add(key)
                if held and trigger.once:
                    self._records.used_up |= {_once(key, trigger, who) for who in players}
                if any(each.end for each in effects):
                    self.ended_by = self.ended_by or key

    def _can_pay(self, effects: Effects, who: str) -> bool:
        belongings = self._records.belongings.copy()
        for effect in effects:
            belongings.update(_goods(effect.give, who) if effect.give else {})
            belongings.subtract(_goods(effect.take, who) if effect.take else {})
            if -belongings:
                return False
        return True

    def _do(self, interlude: Interlude, effects: Effects, players: list[str]) -> bool:
        """The whole list, or none of it if a spawn finds no room."""
        fight, told, records = interlude.fight, len(interlude.events), deepcopy(self._records)
        try:
            for effect in effects:
                perform_in(self.setting, interlude, effect, players)
                if effect.tell:
                    names = listed([fight.fighters[who].name for who in players])
                    interlude.tell(effect.tell.text.replace("{player}", names))
                for who in players:
                    self._record(effect, who)
        except NoRoom:
            interlude.fight, self._records = fight, records
            del interlude.events[told:]
            return False
        return True

    def _record(self, effect: TriggerEffect, who: str) -> None:
        if effect.set:
            self._records.flags.add(self._flag(effect.set, who))
        elif effect.clear:
            self._records.flags.discard(self._flag(effect.clear, who))
        elif effect.give:
            self._records.belongings.update(_goods(effect.give, who))
        elif effect.take:
            self._records.belongings.subtract(_goods(effect.take, who))
