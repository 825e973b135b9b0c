"""Abilities that are announced as one round ends, and fall in the next (F4)."""

from combat.board.field import Field
from combat.board.grid import Hex
from combat.board.terrain import Terrain
from combat.rules import events as ev
from combat.rules.abilities import Use
from combat.rules.actor import Actor
from combat.rules.areas import area_of
from combat.rules.blows import note_attack
from combat.rules.book import Ability
from combat.rules.effects import Harm
from combat.rules.pushes import Thrust
from combat.rules.resolution import Resolution
from combat.rules.scenery import detonate
from combat.rules.sight import makes_out
from combat.rules.state import Windup


def marked(field: Field, ability: Ability, user: Hex, aim: Hex) -> tuple[Hex, ...]:
    """The hexes that it will fall on."""
    return tuple(at for at in area_of(field, ability, user, aim) if at != user)


def _why_not(use: Use) -> ev.Fizzle | None:
    cause, area = use.why_not(), use.ability.area
    if cause != "range" or area is None or area.shape == "burst":
        return cause
    # A cone or a line needs only a direction, but it must not point out one who is unseen.
    actor, target, resolution = use.actor, use.target, use.resolution
    if target is None or target.side == actor.side:
        return None
    field, book = resolution.field, resolution.book
    seen = makes_out(field, book, actor.at, actor.traits, target.at, target.traits)
    return None if seen else "sight"


def announce(use: Use) -> None:
    """Its hexes are fixed by where its user and its target have come to stand."""
    resolution, actor, ability = use.resolution, use.actor, use.ability
    if cause := _why_not(use):
        use.fizzle(cause)
        return
    assert use.aim is not None
    hexes = marked(resolution.field, ability, actor.at, use.aim)
    if not hexes:
        use.fizzle("sight")
        return
    actor.windup = Windup(ability, actor.at, hexes)
    resolution.tell(ev.WoundUp(resolution.segment, actor.id, ability.name, hexes))


def _fall(use: Use, windup: Windup, field: Field, thrusts: list[Thrust]) -> None:
    resolution, actor, ability = use.resolution, use.actor, use.ability
    now = resolution.segment
    resolution.tell(ev.Used(now, actor.id, ability.name, area=windup.hexes, windup=True))
    for victim in filter(None, map(resolution.occupant.get, windup.hexes)):
        note_attack(actor, victim)
    use.fall_on(list(windup.hexes), thrusts)
    if any(harm.on == "target" for harm in ability.parts(Harm)):
        for at in windup.hexes:
            if field.kind(at) == Terrain.MUNITIONS:
                detonate(resolution, field, actor, at)


def release(resolution: Resolution, actors: list[Actor], thrusts: list[Thrust]) -> None:
    """All are judged on the map as it stood, since they fall at once."""
    field = resolution.field
    due = [
        (Use(resolution, actor, windup.ability, None, None, 0), windup)
        for actor in actors
        if (windup := actor.was.windup)
    ]
    for use, windup in sorted(due, key=lambda each: each[0].turn):
        if use.actor.traits.helpless or use.actor.traits.silenced:
            use.fizzle("held")
        elif use.actor.at != windup.at:
            use.fizzle("moved")
        else:
            _fall(use, windup, field, thrusts)
    for use, _ in due:
        use.lay_down()
