"""Setting an encounter up round those who are on the field already."""

from collections.abc import Iterable

from msgspec import Struct, structs

from combat.board.grid import Hex
from combat.minds.scouting import ambush_hex
from combat.orders.parser import parse_all
from combat.rules.interludes import with_purpose
from combat.rules.omens import brought
from combat.rules.placement import NoRoom, free_hex_near
from combat.rules.purpose import Purpose
from combat.rules.secrecy import seen_by
from combat.rules.state import MAX_QI, Fight, Fighter
from combat.rules.watch import Route
from world.zonefile.encounters import Position
from world.zonefile.maps import hex_of
from world.zonefile.members import Combatant
from world.zonefile.model import World
from world.zonefile.staging.cast import on_guard, recruits
from world.zonefile.staging.purposes import busy_until, objective_in
from world.zonefile.triggers import Trigger, When


class Setting(Struct, frozen=True):
    """Where in the world a fight is, and which side is which."""

    world: World
    ours: str  # the players'
    theirs: str
    room: str = ""
    encounter: str = ""

    def triggers(self, when: When) -> dict[str, Trigger]:
        return self.world.triggers_for(when, self.room, self.encounter)

    def purpose(self, fight: Fight) -> Purpose:
        """The fight's, or one with no objective yet."""
        busy = busy_until(self.triggers("round").values())
        return fight.purpose or Purpose(self.ours, self.theirs, busy_until=busy)


def _moved(fight: Fight, fighter: Fighter, wanted: Hex) -> Fight:
    taken = [each.at for each in fight.standing if each.id != fighter.id]
    return fight.with_fighter(structs.replace(fighter, at=free_hex_near(fight, taken, wanted)))


def _in_places(setting: Setting, fight: Fight, starts: list[Hex]) -> Fight:
    party = [each for each in fight.standing if each.side == setting.ours]
    placed = structs.replace(
        fight, fighters={who: f for who, f in fight.fighters.items() if f not in party}
    )
    for index, fighter in enumerate(party):
        placed = _moved(
            placed, fighter, starts[min(index, len(starts) - 1)] if starts else fighter.at
        )
    for fighter in placed.standing:
        if placed.field.is_out_of_bounds(fighter.at):
            placed = _moved(placed, fighter, fighter.at)
    return structs.replace(fight, fighters={who: placed.fighters[who] for who in fight.fighters})


def scripted(fight: Fight, who: str, lines: Iterable[str]) -> Fighter:
    """Raises OrderError for a line that could not be given as the fight now stands."""
    seen = seen_by(fight, who)
    script = tuple(parse_all(seen, who, [line]) for line in lines)
    return structs.replace(fight.fighters[who], script=script)


def lurking(fight: Fight, foe: Fighter, chooses: bool) -> Fight:
    at = ambush_hex(fight, foe.id) if chooses else foe.at
    return fight.with_fighter(structs.replace(foe, at=at, qi=min(MAX_QI, foe.qi + 1)))


def staged(
    setting: Setting, position: Position, fight: Fight, *, ambush: bool | None = None
) -> Fight:
    """`fight` has the party, and any foes who stood in the room. Raises NoRoom or OrderError.

    If the foes begin it, `ambush` says whether all of them lie in wait, or only the ambushers.
    """
    world = setting.world
    fight = structs.replace(fight, stealth=fight.stealth or position.stealth)
    if position.objectives:
        objectives = tuple(objective_in(world, each, fight.field) for each in position.objectives)
        fight = with_purpose(fight, structs.replace(setting.purpose(fight), objectives=objectives))
    if position.starts or fight.field.platform:
        fight = _in_places(setting, fight, list(map(hex_of, position.starts)))
    cast = [
        *recruits(world, position.allies, setting.ours, allied=True),
        *recruits(world, position.foes, setting.theirs),
    ]
    present = len(fight.fighters)
    fight, _ = brought(fight, [newcomer for newcomer, _ in cast])
    newcomers = list(fight.fighters)[present:]
    if len(newcomers) < len(cast):
        raise NoRoom("There is no room on this field for everybody.")
    members: dict[str, Combatant] = {}
    for who, ((fighter, at), member) in zip(newcomers, cast, strict=True):
        members[who] = member
        is_foe = fighter.side == setting.theirs and not fighter.is_thing
        if is_foe and ambush is not None and (ambush or world.npcs[fighter.origin].ambusher):
            fight = lurking(fight, fight.fighters[who], chooses=at is None)
    for foe in fight.standing:
        if fight.stealth and foe.side == setting.theirs and not foe.is_thing:
            guard = on_guard(fight, foe, foe.at, members.get(foe.id))
            fight = fight.with_fighter(
                structs.replace(guard, route=guard.route or Route((foe.at,)))
            )
    for who, member in members.items():
        if member.orders:
            fight = fight.with_fighter(scripted(fight, who, member.orders))
    return fight
