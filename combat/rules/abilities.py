"""Abilities and items taking effect (T2)."""

from dataclasses import dataclass, field

from combat.board.grid import Hex
from combat.board.terrain import BLOCKS_FEET, Terrain
from combat.rules import damage
from combat.rules import events as ev
from combat.rules.actor import Actor
from combat.rules.areas import area_of
from combat.rules.blows import engage, land, note_attack
from combat.rules.book import Ability
from combat.rules.effects import (
    Boost,
    Channel,
    Cleanse,
    Effect,
    Harm,
    Heal,
    Inflict,
    Lay,
    Protect,
    Push,
    Strike,
)
from combat.rules.pushes import Thrust, straight_back
from combat.rules.resolution import Resolution
from combat.rules.sight import obstacle
from combat.rules.state import MAX_QI, Lingering


@dataclass(slots=True, eq=False)
class Use:
    resolution: Resolution
    actor: Actor
    ability: Ability
    target: Actor | None
    at: Hex | None
    within: int
    item: bool = False
    patient: bool = False  # an action: it waits for its target to come into range
    laying: list[tuple[Lay, list[Hex]]] = field(default_factory=list)

    def _apply(self, effect: Effect, victim: Actor, thrusts: list[Thrust]) -> None:
        resolution, actor, name = self.resolution, self.actor, self.ability.name
        match effect:
            case Inflict():
                resolution.afflict(victim, effect.condition, effect.rounds, actor.id)
            case Cleanse():
                conditions = resolution.book.all_conditions
                harmful = [each for each in victim.conditions if not conditions[each].helpful]
                for condition in effect.conditions or harmful:
                    resolution.relieve(victim, condition, "cleansed")
            case Heal():
                if hp := min(effect.hp, victim.was.max_hp - victim.hp):
                    victim.hp += hp
                    resolution.tell(ev.Healed(resolution.segment, victim.id, hp, actor.id))
            case Harm():
                resolution.harm(victim, effect.raw, name, actor.id)
            case Channel():
                resolution.shift_qi(victim, effect.dice, name, MAX_QI)
            case Push():
                source = self.target if victim is actor else actor
                if source and source is not victim and effect.hexes:
                    step = straight_back(source.at, victim.at, effect.hexes)
                    thrusts.append(Thrust(actor, victim, step, abs(effect.hexes)))

    @property
    def turn(self) -> int:
        """Within a segment, strikes come first and cures last, wherever their users stand (T1)."""
        cures, strikes = self.ability.parts(Cleanse), self.ability.parts(Strike)
        return (1 if cures else 0) - (1 if strikes else 0)

    def lay_down(self) -> None:
        """Once all else in the segment has been judged on the map as it stood."""
        resolution = self.resolution
        for effect, hexes in self.laying:
            taken = resolution.occupant if effect.terrain in BLOCKS_FEET else ()
            free = [
                at for at in hexes if resolution.field.kind(at) == Terrain.OPEN and at not in taken
            ]
            resolution.reshape(dict.fromkeys(free, effect.terrain), "lay", self.actor.id)
            resolution.lingering |= dict.fromkeys(free, Lingering(effect.terrain, effect.rounds))
            resolution.laid.update(free)
        self.laying.clear()

    def _is_resisted(self, victim: Actor) -> bool:
        """With no blow to carry it, an enemy's ability needs the higher main roll."""
        resolution, actor = self.resolution, self.actor
        if self.item or self.ability.windup or victim.side == actor.side:
            return False
        note_attack(actor, victim)
        if actor.roll >= victim.roll + damage.braced(resolution.numbers, victim.action):
            return False
        resolution.tell(ev.Resisted(resolution.segment, victim.id, self.ability.name, actor.id))
        return True

    def _strike(self, victim: Actor, strike: Strike, thrusts: list[Thrust]) -> None:
        """An area's one blow on each whom it catches. Nobody can take it for another."""
        resolution, actor = self.resolution, self.actor
        value = engage(resolution, actor, victim, self.ability, blows=1)
        land(resolution, actor, victim, value, strike)
        if value:
            self.push_with_blow(victim, thrusts)

    def _on_target(self) -> list[Effect]:
        kinds = (Inflict, Cleanse, Heal, Harm, Channel, Push)
        return [e for e in self.ability.effects if e.on == "target" and isinstance(e, kinds)]

    def push_with_blow(self, victim: Actor, thrusts: list[Thrust]) -> None:
        for push in self.ability.parts(Push):
            self._apply(push, self.actor if push.on == "self" else victim, thrusts)

    def ride_blows(self) -> None:
        """At the round's end, a strike's other effects take hold of each whom it got through to."""
        resolution = self.resolution
        riders = [effect for effect in self._on_target() if not isinstance(effect, Push)]
        if not riders:
            return
        for victim in resolution.actors:
            share = victim.shares.get(self.actor)
            if not share or victim.state != "fighting":
                continue
            if share.total and victim.raw_from_blows >= resolution.numbers.rider_raw:
                for effect in riders:
                    self._apply(effect, victim, [])
            else:
                resolution.tell(
                    ev.Resisted(resolution.segment, victim.id, self.ability.name, self.actor.id)
                )

    def help_self(self, thrusts: list[Thrust]) -> None:
        striking = self.ability.parts(Strike)
        for effect in self.ability.effects:
            if effect.on == "self" and isinstance(effect, Lay):
                self.laying.append((effect, [self.actor.at]))
            elif effect.on == "self" and not (striking and isinstance(effect, Push)):
                self._apply(effect, self.actor, thrusts)

    @property
    def aim(self) -> Hex | None:
        return self.target.at if self.target else self.at

    def why_not(self) -> ev.Fizzle | None:
        """What keeps it from its aim, as things now stand."""
        resolution, actor, target = self.resolution, self.actor, self.target
        if self.aim is None or (target and target.state != "fighting"):
            return "gone"
        if target:
            return resolution.obstacle(actor, target, self.within)
        return obstacle(resolution.field, actor.at, self.aim, self.within)

    def fizzle(self, cause: ev.Fizzle) -> None:
        resolution, who = self.resolution, self.target.id if self.target else ""
        resolution.tell(
            ev.Fizzled(resolution.segment, self.actor.id, self.ability.name, cause, who)
        )

    def go_off(self, thrusts: list[Thrust], *, last_chance: bool) -> bool:
        """False if it is still waiting for its target."""
        resolution, actor, ability, target = self.resolution, self.actor, self.ability, self.target
        if cause := self.why_not():
            if cause != "gone" and self.patient and not last_chance:
                return False
            self.fizzle(cause)
            return True
        assert self.aim is not None
        hexes = area_of(resolution.field, ability, actor.at, self.aim)
        shown = tuple(hexes) if ability.area or not target else ()
        who = target.id if target else ""
        now, lasting = resolution.segment, bool(ability.parts(Boost) or ability.parts(Protect))
        resolution.tell(
            ev.Used(now, actor.id, ability.name, who, shown, self.item, lasting=lasting)
        )
        self.fall_on(hexes, thrusts)
        return True

    def fall_on(self, hexes: list[Hex], thrusts: list[Thrust]) -> None:
        actor, ability = self.actor, self.ability
        caught = [victim for at in hexes if (victim := self.resolution.occupant.get(at))]
        strikes, on_target = ability.parts(Strike), self._on_target()
        for victim in caught:
            if victim is actor and ability.area:
                continue
            if strikes:
                self._strike(victim, strikes[0], thrusts)
            elif on_target and not self._is_resisted(victim):
                for effect in on_target:
                    self._apply(effect, victim, thrusts)
        for effect in ability.effects:
            if effect.on == "allies":
                for ally in (each for each in caught if each.side == actor.side):
                    self._apply(effect, ally, thrusts)
            elif effect.on == "target" and isinstance(effect, Lay):
                self.laying.append((effect, hexes))
        self.help_self(thrusts)
