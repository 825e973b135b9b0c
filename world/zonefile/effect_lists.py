"""Every effect that a part of a zone holds, with its path in the file."""

from collections.abc import Iterator, Sequence

from combat.yaml.documents import Step
from world.zonefile.activities import Activity
from world.zonefile.effects import TriggerEffect
from world.zonefile.npcs import NpcSpec
from world.zonefile.triggers import Trigger

KeyPath = tuple[Step, ...]
Effects = Iterator[tuple[TriggerEffect, KeyPath]]


def each_effect(effects: Sequence[TriggerEffect], *path: Step) -> Effects:
    for index, effect in enumerate(effects):
        yield effect, (*path, index, effect.verb)
        yield from each_effect(effect.do, *path, index, "do")
        yield from each_effect(effect.otherwise, *path, index, "else")
        if effect.battle:
            for branch in ("won", "lost", "fled"):
                yield from each_effect(
                    getattr(effect.battle, branch), *path, index, "battle", branch
                )


def trigger_effects(trigger: Trigger) -> Effects:
    yield from each_effect(trigger.do, "do")
    yield from each_effect(trigger.otherwise, "else")


def phase_effects(npc: NpcSpec) -> Effects:
    for index, phase in enumerate(npc.phases):
        yield from each_effect(phase.do, "phases", index, "do")


def activity_effects(activity: Activity) -> Effects:
    yield from each_effect(activity.alarm.do, "alarm", "do")
    yield from each_effect(activity.reward.do, "reward", "do")
    for index, stage in enumerate(activity.rounds):
        for number, choice in enumerate(stage.vote):
            yield from each_effect(choice.do, "rounds", index, "vote", number, "do")
