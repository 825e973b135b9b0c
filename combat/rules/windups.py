"""Abilities that are announced as one round ends, and fall in the next (F4)."""

from combat.board.terrain import Terrain
from combat.rules import events as ev
from combat.rules.abilities import Use
from combat.rules.actor import Actor
from combat.rules.areas import area_of
from combat.rules.blows import note_attack
from combat.rules.effects import Harm
from combat.rules.pushes import Thrust
from combat.rules.resolution import Resolution
from combat.rules.scenery import detonate
from combat.rules.state import Windup


def announce(use: Use) -> None:
    """Its hexes are fixed by where its user and its target have come to stand."""
    resolution, actor, ability = use.resolution, use.actor, use.ability
    # A cone or a line needs only a direction.
    pointed = ability.area is not None and ability.area.shape != "burst"
    cause = use.why_not()
    if cause and not (pointed and cause == "range"):
        use.fizzle(cause)
        return
    assert use.aim is not None
    hexes = tuple(
        at for at in area_of(resolution.field, ability, actor.at, use.aim) if at != actor.at
    )
    actor.windup = Windup(ability, actor.at, hexes)
    resolution.tell(ev.WoundUp(resolution.segment, actor.id, ability.name, hexes))


def release(resolution: Resolution, actors: list[Actor], thrusts: list[Thrust]) -> None:
    """All are judged on the map as it stood, since they fall at once."""
    field, uses = resolution.field, []
    for actor in actors:
        windup = actor.was.windup
        assert windup is not None
        ability, hexes = windup.ability, list(windup.hexes)
        use = Use(resolution, actor, ability, None, None, 0)
        if actor.traits.helpless or actor.traits.silenced:
            use.fizzle("held")
        elif actor.at != windup.at:
            use.fizzle("moved")
        else:
            now = resolution.segment
            resolution.tell(ev.Used(now, actor.id, ability.name, area=windup.hexes, windup=True))
            for victim in filter(None, map(resolution.occupant.get, hexes)):
                note_attack(actor, victim)
            use.fall_on(hexes, thrusts)
            uses.append(use)
            for at in hexes:
                if ability.parts(Harm) and field.kind(at) == Terrain.MUNITIONS:
                    detonate(resolution, field, actor, at)
    for use in uses:
        use.lay_down()
