"""A form: one blow at some hexes, whoever is on them by then (F2)."""

from dataclasses import dataclass
from functools import cache

from combat.board.grid import Hex, distance, heading, turned
from combat.rules import events as ev
from combat.rules.actor import Actor
from combat.rules.blows import Attack, Protector, engage, note_attack
from combat.rules.book import Form, Spot
from combat.rules.pushes import Thrust
from combat.rules.resolution import Resolution
from combat.rules.sight import obstacle
from combat.rules.traits import sources_of

# A form that misses is still an attack on a target who is no farther off than this.
_NEAR_MISS = 2


@cache
def _offsets(falls: tuple[Spot, ...], ahead: int) -> dict[int, Spot]:
    left, right = turned(ahead, -1), turned(ahead, 1)
    spots: dict[Spot, tuple[int, ...]] = {
        "front": (ahead,),
        "left": (left, -right),
        "right": (right, -left),
        "rear": (-ahead,),
        "beyond": (2 * ahead, ahead + left, ahead + right),
        "here": (0,),
    }
    return {offset: spot for spot in falls for offset in spots[spot]}


def hexes_of(form: Form, at: Hex, facing: Hex) -> dict[Hex, Spot]:
    """Where it falls for one who begins the round `at`. The map may not have them all."""
    return {at + offset: spot for offset, spot in _offsets(form.falls, heading(at, facing)).items()}


@dataclass(slots=True, eq=False)
class Swing:
    resolution: Resolution
    actor: Actor
    form: Form
    target: Actor | None
    facing: Hex

    def _reached(self) -> dict[Hex, Spot]:
        """A push carries the form along with its user. Their own steps do not."""
        actor, field = self.actor, self.resolution.field
        marked = hexes_of(self.form, actor.was.at + actor.carried, self.facing + actor.carried)
        return {
            at: spot
            for at, spot in marked.items()
            if at != actor.at and field.has_footing(at) and not obstacle(field, actor.at, at, 1)
        }

    def fall(self, protected: dict[Actor, list[Protector]], thrusts: list[Thrust]) -> None:
        resolution, actor, target = self.resolution, self.actor, self.target
        reached, spared = self._reached(), sources_of(resolution.book, actor.was, "spares")
        there = (resolution.occupant.get(at) for at in reached)
        caught = [each for each in there if each and each.side != actor.side]
        caught = [each for each in caught if each.id not in spared]
        caught.sort(key=lambda each: each is not target)  # only the first can be shoved
        meant = target.id if target else ""
        now, area, spots = resolution.segment, tuple(reached), tuple(reached.values())
        resolution.tell(ev.Swung(now, actor.id, self.form.name, meant, area, bool(caught), spots))
        near = target and target.state == "fighting" and distance(actor.at, target.at) <= _NEAR_MISS
        if target and near and not caught:
            note_attack(actor, target)
        for victim in caught:
            value = engage(resolution, actor, victim, None, 1, (self.form, reached[victim.at]))
            blow = Attack(resolution, actor, victim, due=[(resolution.segment, value)])
            blow.pushed = victim is not caught[0]
            blow.deal_blows(protected, thrusts)
