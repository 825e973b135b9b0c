"""What the game would do in or after an encounter, and the simulator does not."""

from collections.abc import Collection, Iterator, Sequence

from tools.simulation.encounters import battles_in, setting_of
from world.zonefile.effects import TriggerEffect, opened
from world.zonefile.homes import Home
from world.zonefile.model import World
from world.zonefile.triggers import IN_FIGHTS, Trigger

_NOT_DONE = ("hook", "open", "shut", "lock", "teleport", "after", "follow", "leave")


def fight_triggers(
    world: World, key: str, home: Home, kinds: Collection[str]
) -> dict[str, Trigger]:
    """Those that could go off. A phase's counts only if its boss is among `kinds`."""
    setting = setting_of(world, key, home)
    return {
        name: trigger
        for when in IN_FIGHTS
        for name, trigger in world.triggers_for(when, setting.room, key).items()
        if name in world.triggers or trigger.who in kinds
    }


def _in_list(name: str, effects: Sequence[TriggerEffect]) -> Iterator[str]:
    for effect in opened(effects):
        if effect.battle:
            yield f"the battle {effect.battle.encounter} of {name}"
        elif effect.hook:
            yield f"the hook {effect.hook.name} of {name}"
        elif effect.verb in _NOT_DONE:
            yield f'the "{effect.verb}" of {name}'


def _sequels(name: str, effects: Sequence[TriggerEffect]) -> Iterator[str]:
    return _in_list(name, [each for each in opened(effects) if each.battle])


def _of_triggers(world: World, key: str, home: Home, kinds: Collection[str]) -> Iterator[str]:
    setting = setting_of(world, key, home)
    for name, trigger in fight_triggers(world, key, home, kinds).items():
        if trigger.test.hooks:
            yield f"{name}, which asks the hook {trigger.test.hooks[0].name}"
        else:
            yield from _in_list(name, (*trigger.do, *trigger.otherwise))
    for name, trigger in (setting.triggers("timer") | setting.triggers("say")).items():
        if not any(each.encounter == key for each in battles_in((*trigger.do, *trigger.otherwise))):
            yield f"{name}, a timer" if trigger.seconds else f'{name}, which waits for a "say"'
    endings = setting.triggers("won") | setting.triggers("lost") | setting.triggers("fled")
    for name, trigger in endings.items():
        yield from _sequels(name, (*trigger.do, *trigger.otherwise))
    for name, trigger in world.triggers.items():
        for battle in battles_in((*trigger.do, *trigger.otherwise)):
            if battle.encounter == key:
                yield from _sequels(name, (*battle.won, *battle.lost, *battle.fled))


def omissions(world: World, key: str, home: Home, kinds: Collection[str]) -> Iterator[str]:
    """Each by name. `kinds` are the NPCs who took part."""
    yield from _of_triggers(world, key, home, kinds)
    if activity := world.activities.get(home.activity):
        if activity.rounds[1:]:
            yield f"the other rounds of {activity.name}"
        if activity.alarm.do:
            yield f'the "do" of the alarm of {activity.name}'
        return
    for post in world.posts.values():
        if post.room == home.room and post not in home.band and world.npcs[post.npc].hears_fights:
            yield f"{post.npc}, who may hear the fight and join it"
