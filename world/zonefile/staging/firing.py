"""The triggers of one event: all are judged first, and then each acts in its turn."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial

from world.zonefile.effects import TriggerEffect, opened
from world.zonefile.staging.conditions import holders, personal
from world.zonefile.staging.effects import (
    fights_in,
    fights_now_or_later,
    perform,
    report_unanswered,
)
from world.zonefile.staging.host import Host, Unanswered, Verdict, fighter_of
from world.zonefile.staging.once import Once, repeatable
from world.zonefile.triggers import IN_FIGHTS, Trigger

_OF_A_FIGHT = (*IN_FIGHTS, "won", "lost", "fled")


def _verdict(key: str, trigger: Trigger, host: Host, players: Sequence[int]) -> Verdict | None:
    once, test = Once(key, trigger.once or ""), trigger.test
    players = [each for each in players if not once.is_used_up(host.records, each)]
    if not players:
        return None
    if held := holders(test, host, players):
        return Verdict(key, trigger.when, test, trigger.do, held, once)
    otherwise = list(opened(trigger.otherwise))
    is_held = not fights_now_or_later(otherwise) or bool(
        holders(personal(host.setting.world, test), host, players[:1])
    )
    return Verdict(key, trigger.when, test, trigger.otherwise, players, held=is_held)


def judge(triggers: Mapping[str, Trigger], host: Host, players: Sequence[int]) -> list[Verdict]:
    verdicts = []
    for key, trigger in triggers.items():
        try:
            verdict = _verdict(key, trigger, host, players)
        except Unanswered as error:
            report_unanswered(host, f"trigger {key}", error)
            continue
        if verdict and verdict.effects:
            verdicts.append(verdict)
    return verdicts


def _needs_to_move(verdict: Verdict) -> bool:
    """A fight's own trigger may go on without its teleport, if the player loses nothing by that."""
    costs = verdict.once.scope or any(effect.take for effect in opened(verdict.effects))
    return bool(costs) or verdict.when not in _OF_A_FIGHT


class _Turns:
    """The lists of one event, each of which finds the players as the one before left them."""

    def __init__(self, host: Host, retrying: Collection[int]) -> None:
        self.host, self.records, self.retrying = host, host.records, retrying
        self.sent_on: list[int] = []
        self.set_upon: list[int] = []

    def _is_fighting(self, player: int) -> bool:
        fight, fighter = self.host.fight, fighter_of(self.host, player)
        if fight and fighter:
            return fighter.is_fighting and not fight.outcome
        return self.host.fights_elsewhere(player)

    def _has_had(self, player: int, verdict: Verdict) -> bool:
        """On an earlier try. A trigger with `once`, or that asks a record, keeps its count."""
        parts = verdict.test.parts()
        if verdict.once.scope or any(t.flag or t.not_flag or t.counter or t.quest for t in parts):
            return verdict.once.has_done(self.records, player, "do")
        return player in self.retrying

    def _bars(self, verdict: Verdict, player: int, effect: TriggerEffect) -> bool:
        if effect.teleport:
            return _needs_to_move(verdict) and self._is_fighting(player)
        # A later battle is barred too, or one could be asked for in the midst of the first.
        is_of_a_fight = verdict.when in _OF_A_FIGHT
        battles = fights_in([effect]) if is_of_a_fight else fights_now_or_later([effect])
        return not all(
            player not in self.set_upon and self.host.can_begin(start, player, verdict.once)
            for start in battles
        )

    def _is_ready(self, player: int, verdict: Verdict) -> bool:
        """Asked first, so that an ambush that cannot happen now does not even ask for its toll."""
        if verdict.once.is_used_up(self.records, player):
            return False
        if player in self.sent_on and verdict.when not in ("leave", *_OF_A_FIGHT):
            return False
        barred = [effect for effect in verdict.effects if self._bars(verdict, player, effect)]
        if verdict.when == "say" and any(effect.teleport for effect in barred):
            self.host.inform(player, "Not in the middle of a fight.")
        return not barred

    def take(self, verdict: Verdict) -> bool:
        """Whether it was done for anybody."""
        ready = [each for each in verdict.players if self._is_ready(each, verdict)]
        again = [each for each in ready if self._has_had(each, verdict)]
        fresh, bars = [each for each in ready if each not in again], partial(self._bars, verdict)
        done = perform(verdict.effects, self.host, fresh, verdict, bars)
        done |= perform(repeatable(verdict.effects), self.host, again, verdict, bars)
        for player, effects in done.items():
            if fights_now_or_later(effects):
                verdict.once.mark_done(self.records, player, "do")
                self.set_upon.append(player)
            else:
                verdict.once.use_up(self.records, player)
            if any(effect.teleport for effect in effects):
                self.sent_on.append(player)
        return bool(done)


def act(verdicts: Sequence[Verdict], host: Host, retrying: Collection[int] = ()) -> list[Verdict]:
    """Gives those that were done. An earlier try at this fight has paid the players `retrying`."""
    turns = _Turns(host, retrying)
    return [verdict for verdict in verdicts if turns.take(verdict)]
