"""The triggers of one event: all are judged first, and then each acts in its turn."""

from collections.abc import Collection, Mapping, Sequence

from world.zonefile.staging.conditions import holds_for, holds_here, without_world_flags
from world.zonefile.staging.effects import fights_in, perform
from world.zonefile.staging.host import Host, Unanswered, Verdict, fighter_of
from world.zonefile.staging.once import Once, repeatable
from world.zonefile.triggers import OUT_OF_FIGHTS, Trigger, TriggerEffect


def _verdict(key: str, trigger: Trigger, host: Host, players: Sequence[int]) -> Verdict | None:
    once, test = Once(key, trigger.once or ""), trigger.test
    players = [each for each in players if not once.is_used_up(host.records, each)]
    if not players:
        return None
    if holds_here(test, host) and (held := [p for p in players if holds_for(test, host, p)]):
        return Verdict(key, trigger, trigger.do, held, once)
    is_held = not fights_in(trigger.otherwise) or holds_for(
        without_world_flags(host.setting.world, test), host, players[0]
    )
    return Verdict(key, trigger, trigger.otherwise, players, held=is_held)


def judge(triggers: Mapping[str, Trigger], host: Host, players: Sequence[int]) -> list[Verdict]:
    verdicts = []
    for key, trigger in triggers.items():
        try:
            verdict = _verdict(key, trigger, host, players)
        except Unanswered as error:
            if error.args:
                host.report(f"A hook of the trigger {key} failed, so it did not go off: {error}")
            continue
        if verdict and verdict.effects:
            verdicts.append(verdict)
    return verdicts


def _moves(effects: Sequence[TriggerEffect]) -> bool:
    return any(effect.teleport for effect in effects)


def _needs_to_move(verdict: Verdict) -> bool:
    """A fight's own trigger may go on without its teleport, if the player loses nothing by that."""
    costs = verdict.once.scope or any(effect.take for effect in verdict.effects)
    return _moves(verdict.effects) and (bool(costs) or verdict.trigger.when in OUT_OF_FIGHTS)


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
        """On an earlier try. A trigger with `once` or a flag keeps its own count."""
        once, test = verdict.once, verdict.trigger.test
        if once.scope or test.flag or test.not_flag:
            return once.has_done(self.records, player, "do")
        return player in self.retrying

    def _is_ready(self, player: int, verdict: Verdict) -> bool:
        once, when = verdict.once, verdict.trigger.when
        if once.is_used_up(self.records, player):
            return False
        if player in self.sent_on and when in ("enter", "say", "timer"):
            return False
        if _needs_to_move(verdict) and self._is_fighting(player):
            if when == "say":
                self.host.inform(player, "Not in the middle of a fight.")
            return False
        # An ambush that cannot happen now is not announced.
        return all(
            player not in self.set_upon and self.host.can_begin(start, player, once)
            for start in fights_in(verdict.effects)
        )

    def take(self, verdict: Verdict) -> bool:
        """Whether it was done for anybody."""
        ready = [each for each in verdict.players if self._is_ready(each, verdict)]
        again = [each for each in ready if self._has_had(each, verdict)]
        fresh = [each for each in ready if each not in again]
        done = perform(verdict.effects, self.host, fresh, verdict)
        done += perform(repeatable(verdict.effects), self.host, again, verdict)
        for player in done:
            if fights_in(verdict.effects):
                verdict.once.mark_done(self.records, player, "do")
                self.set_upon.append(player)
            else:
                verdict.once.use_up(self.records, player)
        if _moves(verdict.effects):
            self.sent_on += done
        return bool(done)


def act(verdicts: Sequence[Verdict], host: Host, retrying: Collection[int] = ()) -> list[Verdict]:
    """Gives those that were done. An earlier try at this fight has paid the players `retrying`."""
    turns = _Turns(host, retrying)
    return [verdict for verdict in verdicts if turns.take(verdict)]
