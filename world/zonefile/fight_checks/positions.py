"""Faults of an encounter or a lesson as it is set up."""

from combat.rules.endings import decided
from combat.rules.objectives import judge
from world.zonefile.encounters import Lesson, Position
from world.zonefile.fight_checks import cast
from world.zonefile.fight_checks.lessons import solution_faults
from world.zonefile.fight_checks.objectives import objective_faults, opening_faults
from world.zonefile.fight_checks.setups import Faults, Setup, under
from world.zonefile.fight_checks.terrain import Prospect
from world.zonefile.model import World


def roll_faults(world: World, position: Position) -> Faults:
    """Those that hold on any map."""
    spar = isinstance(position, Lesson)
    for key, part in ("foes", "a foe"), ("allies", "an ally"):
        members = getattr(position, key)
        yield from under(cast.count_faults(world, members), key)
        yield from under(cast.peaceable_faults(world, members, part, spar=spar), key)


def _part_faults(ground: Prospect) -> Faults:
    world, position = ground.setup.world, ground.setup.position
    yield from cast.placing_faults(ground)
    yield from cast.sharing_faults(ground.setup)
    for key in "foes", "allies":
        members = getattr(position, key)
        yield from under(cast.start_faults(world, members, ground.field), key)
        for index, member in enumerate(members):
            faults = cast.combatant_faults(ground, member, allied=key == "allies")
            yield from under(faults, key, index)
    for index, spec in enumerate(position.objectives):
        faults = objective_faults(ground, spec, position.objectives[:index])
        yield from under(faults, "objectives", index)


def _whole_faults(setup: Setup) -> Faults:
    if not setup.is_sure:
        return
    if not setup.opening:
        yield "there is no room on this map, or on its platform, for everybody", ()
    elif settled := list(opening_faults(setup)):
        yield from settled
    elif decided(judge(setup.opening[0], [])) and not any(
        trigger.comes_in(1) for trigger in setup.setting.triggers("round").values()
    ):
        yield "this is won before it begins: it has no foe who fights, and nothing to meet", ()
    elif isinstance(setup.position, Lesson):
        yield from solution_faults(setup.world, setup.position)


def position_faults(ground: Prospect) -> Faults:
    yield from list(_part_faults(ground)) or _whole_faults(ground.setup)
