"""The triggers of one event: all are judged first, and then each acts in its turn."""

from collections.abc import Collection, Mapping, Sequence

from evennia.utils import logger
from msgspec import Struct, structs

from combat.live.bout import Bout
from combat.live.errors import Refused
from combat.live.store import Change
from combat.live.telling import missed
from combat.words import plain
from world.protocols import Character, playing
from world.triggers import fights
from world.triggers.conditions import holds_for, holds_here, without_world_flags
from world.triggers.effects import can_pay, perform
from world.triggers.fights import Cause, fights_in
from world.triggers.once import Once, repeatable
from world.triggers.scene import Scene
from world.zonefile.triggers import OUT_OF_FIGHTS, Trigger, TriggerEffect


class Verdict(Struct, frozen=True):
    """Which of a trigger's two lists is to be done, and for whom."""

    trigger: Trigger
    effects: tuple[TriggerEffect, ...]
    players: list[Character]
    cause: Cause


def _verdict(
    key: str, trigger: Trigger, scene: Scene, players: Sequence[Character], change: Change
) -> Verdict | None:
    once = Once(key, trigger.once or "")
    players = [each for each in players if not once.is_used_up(change, each.id)]
    if not players:
        return None
    if holds_here(trigger.test, scene) and (
        held := [each for each in players if holds_for(trigger.test, scene, each, change)]
    ):
        return Verdict(trigger, trigger.do, held, Cause(key, once))
    cause = Cause(key)
    if fights_in(trigger.otherwise):
        test = without_world_flags(trigger.test)
        cause = Cause(key, held=holds_for(test, scene, players[0], change))
    return Verdict(trigger, trigger.otherwise, players, cause)


def judge(
    triggers: Mapping[str, Trigger], scene: Scene, players: Sequence[Character], change: Change
) -> list[Verdict]:
    verdicts = []
    for key, trigger in triggers.items():
        try:
            verdict = _verdict(key, trigger, scene, players, change)
        except Exception as error:
            logger.log_trace()
            report(f"A hook of the trigger {key} failed, so it did not go off: {error!r}")
            continue
        if verdict and verdict.effects:
            verdicts.append(verdict)
    return verdicts


def _moves(effects: Sequence[TriggerEffect]) -> bool:
    return any(effect.teleport for effect in effects)


def _needs_to_move(verdict: Verdict) -> bool:
    """A fight's own trigger may go on without its teleport, if the player loses nothing by that."""
    costs = verdict.cause.once.scope or any(effect.take for effect in verdict.effects)
    return _moves(verdict.effects) and (bool(costs) or verdict.trigger.when in OUT_OF_FIGHTS)


class _Turns:
    """The lists of one event, each of which finds the players as the one before left them."""

    def __init__(self, scene: Scene, change: Change, retrying: Collection[int]) -> None:
        self.scene, self.change, self.retrying = scene, change, retrying
        self.sent_on: list[Character] = []
        self.set_upon: list[Character] = []

    def _is_fighting(self, player: Character) -> bool:
        bout = self.scene.bout
        if bout and (who := bout.who_is(player.id)):
            return bout.fight.fighters[who].is_fighting and not bout.is_over
        return player.in_fight

    def _has_had(self, player: Character, verdict: Verdict) -> bool:
        """On an earlier try. A trigger with `once` or a flag keeps its own count."""
        once, test = verdict.cause.once, verdict.trigger.test
        if once.scope or test.flag or test.not_flag:
            return once.has_done(self.change, player.id, "do")
        return player.id in self.retrying

    def _is_ready(self, player: Character, verdict: Verdict) -> bool:
        once, when = verdict.cause.once, verdict.trigger.when
        if once.is_used_up(self.change, player.id):
            return False
        if player in self.sent_on and when in ("enter", "say", "timer"):
            return False
        if _needs_to_move(verdict) and self._is_fighting(player):
            if when == "say":
                missed.inform(self.change, player.id, "Not in the middle of a fight.")
            return False
        # An ambush that cannot happen now is not announced.
        return all(
            player not in self.set_upon and fights.can_begin(start, player, once)
            for start in fights_in(verdict.effects)
        )

    def take(self, verdict: Verdict) -> None:
        ready = [each for each in verdict.players if self._is_ready(each, verdict)]
        again = [each for each in ready if self._has_had(each, verdict)]
        fresh = [each for each in ready if each not in again]
        self._do(verdict.effects, fresh, verdict.cause)
        self._do(repeatable(verdict.effects), again, verdict.cause)

    def _do(
        self, effects: tuple[TriggerEffect, ...], players: list[Character], cause: Cause
    ) -> None:
        players = [each for each in players if can_pay(effects, each, self.change)]
        if not players:
            return
        cause = structs.replace(cause, owners=tuple(each.id for each in players))
        try:
            bout = perform(effects, self.scene, players, self.change, cause)
        except Refused:
            return
        self.scene = structs.replace(self.scene, bout=bout)
        for player in players:
            if fights_in(effects):
                cause.once.mark_done(self.change, player.id, "do")
                self.set_upon.append(player)
            else:
                cause.once.use_up(self.change, player.id)
            if _moves(effects):
                self.sent_on.append(player)


def act(
    verdicts: Sequence[Verdict], scene: Scene, change: Change, retrying: Collection[int] = ()
) -> Bout | None:
    """Adds it all to `change`, which the caller commits with the fight that this gives.

    `retrying` are the players whom an earlier try at this fight has paid.
    """
    turns = _Turns(scene, change, retrying)
    for verdict in verdicts:
        turns.take(verdict)
    return turns.scene.bout


def report(text: str) -> None:
    """To the log, and to every builder who is playing."""
    logger.log_warn(text)
    for character in playing():
        if character.locks.check_lockstring(character, "perm(Builder)"):
            character.msg(plain(text))
