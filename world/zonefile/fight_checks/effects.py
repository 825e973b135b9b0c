"""Faults of triggers and their effects."""

from collections.abc import Iterable, Sequence

from combat.board.exits import exit_name
from combat.board.field import Field
from combat.board.terrain import PLATE
from combat.rules.objectives import BREAKS
from combat.yaml.faults import unknown
from world.zonefile.effect_lists import KeyPath, Listed
from world.zonefile.effects import TriggerEffect
from world.zonefile.fight_checks import cast
from world.zonefile.fight_checks.objectives import (
    footing_faults,
    objective_faults,
    own_faults,
    place_faults,
    place_name,
    reach_faults,
)
from world.zonefile.fight_checks.setups import Faults, under
from world.zonefile.fight_checks.terrain import Prospect
from world.zonefile.maps import hexes_at, not_on
from world.zonefile.model import World
from world.zonefile.triggers import Trigger


def _alone(faults: Faults) -> Faults:
    """Of a list of one, which the file does not write as a list."""
    return ((cause, path[1:]) for cause, path in faults)


def door_faults(world: World, effect: TriggerEffect, rooms: Sequence[str]) -> Faults:
    if way := effect.open or effect.shut or effect.lock:
        for room in filter(world.rooms.__contains__, [way.room] if way.room else rooms):
            if exit_name(way.exit) not in world.rooms[room].exits:
                yield unknown(f"exit of {room}", way.exit, world.rooms[room].exits), ()
            elif (room, exit_name(way.exit)) not in world.doors:
                yield f'the exit "{way.exit}" of {room} has no door; add "door: shut"', ()


def roomless_faults(effect: TriggerEffect, why: str) -> Faults:
    """Of an effect that may be done in any room at all, for the reason `why`."""
    if (way := effect.open or effect.shut or effect.lock) and not way.room:
        yield f'{why}, so say which "room" has this exit', ()
    if effect.change and effect.change.hex:
        yield f'{why}, so no map is known for "hex"; use a trigger with a "room"', ("hex",)


def timing_faults(world: World, effect: TriggerEffect, fighting: bool | None) -> Faults:
    """`fighting` is None where there may or may not be a fight on."""
    if effect.battle and fighting:
        yield 'a fight is already on; use "spawn" to bring more foes into it', ()
    if fighting is False and (key := effect.needs_fight):
        yield f'"{key}" works only in a fight, and none can be on here', (key,)
    if spawn := effect.spawn:
        yield from _alone(cast.count_faults(world, [spawn]))
        if fighting or spawn.ally:
            part = "an ally" if spawn.ally else "a foe"
            yield from _alone(cast.peaceable_faults(world, [spawn], part))


def strange_places(places: Sequence[str], field: Field) -> Faults:
    for index, place in enumerate(places):
        if cause := not_on(place, field):
            yield cause, ("hex", index)


def map_faults(world: World, effect: TriggerEffect, field: Field) -> Faults:
    if aimed := effect.change or effect.harm or effect.heal or effect.remove:
        yield from strange_places(aimed.hex, field)
    if effect.spawn:
        yield from _alone(cast.start_faults(world, [effect.spawn], field))


def room_faults(ground: Prospect, effect: TriggerEffect, *, stealth: bool) -> Faults:
    """In a fight that anybody at all may be having."""
    setup = ground.setup
    if effect.objective:
        yield from own_faults(setup, effect.objective)
        yield from place_faults(ground, effect.objective)
    if spawn := effect.spawn:
        yield from cast.watch_faults(setup.world, spawn, allied=spawn.ally, stealth=stealth)
        yield from cast.route_faults(ground, spawn)
        yield from cast.order_faults(setup, spawn)


def guest_faults(ground: Prospect, effect: TriggerEffect) -> Faults:
    """Of a room's trigger, on the ground of an encounter that is fought in that room."""
    if effect.spawn:
        yield from cast.route_faults(ground, effect.spawn)
    if spec := effect.objective:
        wrong = list(place_faults(ground, spec))
        yield from wrong
        if not wrong and ground.setup.is_sure and spec.subject in ("", *ground.setup.kinds):
            yield from reach_faults(ground, spec)


def ending_faults(listed: Iterable[Listed]) -> Faults:
    ended: set[KeyPath] = set()
    for effect, path, *_ in listed:
        if effect.end and path[:-2] in ended:
            yield 'an "end" above has ended the fight by then; keep one of them', path
        elif effect.end:
            ended.add(path[:-2])


def encounter_faults(ground: Prospect, effect: TriggerEffect) -> Faults:
    setup = ground.setup
    if spec := effect.objective:
        # Two triggers may add one id, since they need not both go off.
        added = setup.objectives[len(setup.position.objectives) :]
        others = [each for each in added if each.id != spec.id]
        yield from objective_faults(ground, spec, [*setup.position.objectives, *others])
    if spawn := effect.spawn:
        yield from cast.combatant_faults(ground, spawn, allied=spawn.ally)


def occasion_faults(ground: Prospect, trigger: Trigger, *, changes: bool) -> Faults:
    """`changes` says whether the trigger itself changes the ground."""
    field = ground.field
    if trigger.when == "reached":
        yield from under(footing_faults(ground, trigger.hex), "hex")
        return
    yield from strange_places(trigger.hex, field)
    wanted = ground.could_be({PLATE} if trigger.when == "pressure" else BREAKS)
    for index, place in enumerate(trigger.hex):
        hexes = hexes_at([place], field)
        if hexes and not changes and not ground.outline.mask(hexes) & wanted:
            what = "stepped on as a plate" if trigger.when == "pressure" else "broken"
            word = ground.book.word(field.kind(hexes[0]))
            yield f"{place_name(place)} is {word}, and cannot be {what}", ("hex", index)
