"""Whether a trigger could go off in a fight, and its effects find anything to work on."""

from collections.abc import Sequence

from combat.board.terrain import OPENED, SHUT, SMASHED_WINDOW, Terrain
from combat.rules.effects import Lay
from combat.words import listed
from world.zonefile.conditions import Test
from world.zonefile.effects import MapChange, TriggerEffect
from world.zonefile.fight_checks.setups import Faults, Setup
from world.zonefile.maps import hexes_at
from world.zonefile.triggers import Trigger

# What the tactics on scenery make of it, besides open ground.
_BECOMES = {**OPENED, **SHUT, Terrain.WINDOW: SMASHED_WINDOW, Terrain.STATUE: Terrain.DEBRIS}


def bears_on(trigger: Trigger, setup: Setup) -> bool:
    """Whether a room's trigger is meant for this fight too. An `if` may be there to keep it out."""
    test = trigger.test
    return (
        setup.kinds.issuperset(filter(None, (trigger.who, *test.present)))
        and test == Test(present=test.present, players=test.players, chance=test.chance)
        and (not trigger.hex or bool(hexes_at(trigger.hex, setup.field)))
        and trigger.objective in ("", *setup.ids)
        and (trigger.when != "alarm" or setup.stealth)
    )


def _laid(setup: Setup) -> set[str]:
    """By any style or consumable, or by the own arts of those who could come."""
    book, npcs = setup.world.book, [setup.world.npcs[key] for key in setup.kinds]
    abilities = [each for style in book.styles.values() for each in style.abilities]
    for npc in npcs:
        abilities += npc.abilities
        abilities += (each for phase in npc.phases for each in phase.abilities or ())
    return {lay.terrain for each in (*abilities, *book.items.values()) for lay in each.parts(Lay)}


def _terrains(setup: Setup, but: MapChange) -> set[str]:
    """All that there could come to be, without that change."""
    changes = (each.change for each in setup.effects if each.change and each.change != but)
    kinds = {Terrain.OPEN, *setup.field.terrain.values(), *_laid(setup), *(c.to for c in changes)}
    kinds |= {_BECOMES[kind] for kind in kinds if kind in _BECOMES}
    if Terrain.MUNITIONS in kinds:
        kinds |= {setup.world.book.hazard(kind).catches for kind in kinds}
    return kinds


def _are_known(setups: Sequence[Setup]) -> bool:
    return bool(setups) and all(each.is_sure and (each.map or each.home.room) for each in setups)


def absence_faults(setups: Sequence[Setup], who: str) -> Faults:
    """Of a `who` that is in none of these fights. Anybody at all may be in a room's."""
    if who and _are_known(setups) and all(each.setting.encounter for each in setups):
        npc = setups[0].world.npcs.get(who)
        if npc and not any(who in each.kinds for each in setups):
            yield f"{npc.name} is not in this fight, and nothing spawns them", ("who",)


def idle_faults(setups: Sequence[Setup], effect: TriggerEffect) -> Faults:
    """Of an effect that would do nothing in any of these fights."""
    if whom := effect.harm or effect.heal or effect.remove:
        yield from absence_faults(setups, whom.who)
    change = effect.change
    if change and (change.beside or change.only) and _are_known(setups):
        book = setups[0].world.book
        kinds = {kind for each in setups for kind in _terrains(each, change)}
        for key, wanted in ("beside", change.beside), ("only", change.only):
            if wanted and kinds.isdisjoint(wanted) and set(book.kinds).issuperset(wanted):
                words = listed([book.word(kind) for kind in wanted], "or")
                yield f"the map has no {words} and nothing makes any, so nothing changes", (key,)
