"""Triggers of a fight that never go off, and teleports that are dropped."""

from collections.abc import Iterator, Sequence

from combat.rules.state import DEFAULT_HP
from world.zonefile.draft import Draft
from world.zonefile.effect_lists import Listed, effects_of, parts
from world.zonefile.effects import TriggerEffect
from world.zonefile.fight_checks.grounds import Grounds
from world.zonefile.fight_checks.setups import Faults, Setup
from world.zonefile.findings.finding import Finding, named
from world.zonefile.homes import ANYWHERE
from world.zonefile.triggers import Trigger

_DROPPED = "this teleport is dropped, since it takes nobody out of a fight"
_DROPPED_MIDWAY = f'{_DROPPED}; put an "end" above it, or put it under an "after"'
# The events that leave a fight going on, unless they meet an objective.
_MIDWAY = ("round", "pressure", "reached", "broken", "alarm", "hp_under")


def fight_findings(draft: Draft) -> Iterator[Finding]:
    grounds = Grounds(draft, set())
    for key, trigger in draft.world.triggers.items():
        for cause, path in (*_idle(grounds, trigger), *_dropped(grounds, trigger)):
            yield Finding(("triggers", key), path, cause)
    for key, npc in draft.world.npcs.items():
        listed = [each for each in effects_of(npc) if not each.is_apart]
        if not _frees([each.effect for each in listed]):
            moves = (each.path for each in listed if each.effect.teleport)
            yield from (Finding(("npcs", key), path, _DROPPED_MIDWAY) for path in moves)
    for entry, part in parts(draft.world):
        fought: set[tuple[str | int, ...]] = set()
        for effect, path, *_ in effects_of(part):
            if effect.battle:
                fought.add(path[:-2])
            elif effect.teleport and path[:-2] in fought:
                yield Finding(entry, path, f'{_DROPPED}; put it in the battle\'s "won" or "lost"')


def _setups(grounds: Grounds, trigger: Trigger) -> list[Setup]:
    return [each for ground in grounds.of_trigger(trigger) for each in grounds.alongside(ground)]


def _idle(grounds: Grounds, trigger: Trigger) -> Faults:
    world, never = grounds.world, "so this never goes off"
    rooms = grounds.whereabouts.rooms("encounters", trigger.encounter)
    is_elsewhere = trigger.room and rooms and {ANYWHERE, *trigger.room}.isdisjoint(rooms)
    if is_elsewhere and not world.hooks.effects:
        yield f"the encounter {named(trigger.encounter)} is never fought here, {never}", ("room",)
    if trigger.when not in ("down", "hp_under", "pressure") or not trigger.who:
        return
    npc = world.npcs[trigger.who]
    if trigger.hp and trigger.hp > npc.hp:
        yield (
            f"{npc.name} has only {npc.hp} HP, and cannot drop under {trigger.hp}, {never}",
            ("hp",),
        )
    if trigger.encounter and ANYWHERE not in rooms:
        # One who stands in the room could be drawn in.
        stands = set(grounds.whereabouts.rooms("npcs", trigger.who))
        is_absent = all(
            each.is_sure and trigger.who not in each.kinds for each in _setups(grounds, trigger)
        )
        if is_absent and stands.isdisjoint([ANYWHERE, *rooms]):
            where = f"the encounter {named(trigger.encounter)}"
            yield f"{npc.name} is not in {where}, and nothing spawns them, {never}", ("who",)


def _frees(effects: Sequence[TriggerEffect]) -> bool:
    return any(
        each.end or each.remove or (each.harm and each.harm.hp >= DEFAULT_HP) or each.hook
        for each in effects
    )


def _dropped(grounds: Grounds, trigger: Trigger) -> Faults:
    if trigger.when not in _MIDWAY or trigger.hp == 1:
        return
    listed: list[Listed] = [each for each in effects_of(trigger) if not each.is_apart]
    moves = [each.path for each in listed if each.effect.teleport]
    if not moves or _frees([each.effect for each in listed]):
        return
    for setup in _setups(grounds, trigger):
        alike = setup.setting.triggers(trigger.when).values()
        rivals = (each for each in alike if not trigger.round or each.comes_in(trigger.round))
        if _frees([each.effect for rival in rivals for each in effects_of(rival)]):
            return
        if setup.objectives and trigger.when != "round":
            return
    for path in moves:
        yield _DROPPED_MIDWAY, path
