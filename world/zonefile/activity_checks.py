"""Faults in the course of an activity: where its rounds lead, and effects that cannot work."""

from collections.abc import Iterator

from combat.yaml.documents import Step
from combat.yaml.faults import unknown
from world.zonefile.activities import ENDINGS, Activity
from world.zonefile.effect_lists import walk
from world.zonefile.effects import TriggerEffect
from world.zonefile.maps import Complain


def _ways_on(activity: Activity, index: int) -> set[int | str]:
    named = [choice.next for choice in activity.rounds[index].vote] or [""]
    return {activity.after(index, word) for word in (*named, activity.alarm.next or named[0])}


def check_course(activity: Activity, complain: Complain) -> None:
    ids = [each.id for each in activity.rounds if each.id]
    nexts: list[tuple[str, tuple[Step, ...]]] = [(activity.alarm.next, ("alarm",))]
    for index, stage in enumerate(activity.rounds):
        if stage.id in ENDINGS or ids.count(stage.id) > 1:
            complain(f'the id "{stage.id}" is taken', "rounds", index, "id")
        nexts.append((stage.next, ("rounds", index)))
        nexts += [(each.next, ("rounds", index, "vote", n)) for n, each in enumerate(stage.vote)]
    if astray := [(word, path) for word, path in nexts if word not in ("", *ids, *ENDINGS)]:
        for word, path in astray:
            complain(unknown("round", word, (*ids, *ENDINGS)), *path, "next")
        return
    reached: set[int | str] = set()
    front: list[int | str] = [0]
    while front:
        if (at := front.pop()) not in reached:
            reached.add(at)
            front += _ways_on(activity, at) if isinstance(at, int) else ()
    if "end" not in reached:
        complain('this activity can never be completed: no "next" leads to its end', "rounds")
    for index in set(range(len(activity.rounds))) - reached:
        complain('this round is never reached: no "next" leads to it', "rounds", index)


def _causes(effect: TriggerEffect, *, goes_on: bool, is_over: bool) -> Iterator[str]:
    if effect.spawn or effect.change:
        yield f'"{effect.verb}" does nothing in an activity, whose fights are its rounds'
    if effect.battle and not is_over:
        yield 'no battle can begin in the midst of an activity; use a round with "fight"'
    if effect.teleport and goes_on:
        yield 'the party stays together until the activity ends; give a round a "room" instead'
    if (way := effect.open or effect.shut or effect.lock) and not way.room:
        yield 'an activity has no doors of its own; say which "room" has this exit'


def check_effects(activity: Activity, complain: Complain) -> None:
    lists: list[tuple[tuple[TriggerEffect, ...], tuple[Step, ...], bool]] = [
        (activity.reward.do, ("reward",), False),
        (activity.alarm.do, ("alarm",), True),
        *(
            (each.do, ("rounds", index, "vote", n), activity.after(index, each.next) not in ENDINGS)
            for index, stage in enumerate(activity.rounds)
            for n, each in enumerate(stage.vote)
        ),
    ]
    for effects, path, goes_on in lists:
        for each in walk(effects, (*path, "do")):
            if not each.is_branch:
                for cause in _causes(each.effect, goes_on=goes_on, is_over=path == ("reward",)):
                    complain(cause, *each.path)
