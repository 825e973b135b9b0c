"""Written objectives as the rules take them."""

from collections.abc import Iterable

from combat.board.field import Field
from combat.rules.purpose import Objective, ObjectiveKind
from world.zonefile.maps import hex_of, hexes_at
from world.zonefile.model import World
from world.zonefile.objectives import ObjectiveSpec
from world.zonefile.triggers import Trigger

FOR_EVER = 1_000_000

_KINDS: dict[str, ObjectiveKind] = {
    "hold": "hold",
    "survive": "survive",
    "protect": "protect",
    "bar": "bar",
    "escort": "escort",
    "reach": "reach",
    "fell": "fell",
    "beat": "fell",
    "break": "break",
    "smash": "break",
    "oust": "oust",
}


def objective_of(spec: ObjectiveSpec, field: Field, label: str = "") -> Objective:
    """`label` is the name of the one whom it is about."""
    hexes = map(hex_of, spec.route) if spec.route else hexes_at(spec.places, field)
    return Objective(
        _KINDS[spec.verb],
        id=spec.id,
        name=spec.name,
        who=spec.subject,
        label=label,
        hexes=tuple(hexes),
        rounds=spec.rounds or spec.survive or 0,
        within=spec.within or 0,
        everyone=spec.everyone,
        enough=spec.enough,
        after=spec.after,
        state="waiting" if spec.after else "open",
    )


def objective_in(world: World, spec: ObjectiveSpec, field: Field) -> Objective:
    npc = world.npcs.get(spec.subject)
    return objective_of(spec, field, npc.name if npc else "")


def busy_until(round_triggers: Iterable[Trigger]) -> int:
    """The last round as which one of them may bring foes, or make the ground or the fight worse."""
    rounds = [
        (trigger.until or FOR_EVER) if trigger.every else trigger.round or 0
        for trigger in round_triggers
        for effect in (*trigger.do, *trigger.otherwise)
        if effect.spawn or effect.change or effect.harm or effect.objective
    ]
    return max(rounds, default=0)
