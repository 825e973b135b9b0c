"""Attacks: contact, the blows, and who takes them (D4, T4 to T6, H1, S2, S3)."""

from dataclasses import dataclass, field

from combat.board.grid import distance, hex_name, neighbours
from combat.board.terrain import BLOCKS_SIGHT
from combat.rules import damage
from combat.rules import events as ev
from combat.rules.actor import Actor, Share
from combat.rules.book import UNARMED, Ability, Form, Spot
from combat.rules.effects import Boost, Protect, Strike
from combat.rules.orders import Tactic
from combat.rules.pushes import Thrust, straight_back
from combat.rules.resolution import Resolution
from combat.rules.takedowns import can_take_down, take_down
from combat.rules.targets import abilities_in, range_of
from combat.rules.traits import sources_of

_PLAIN_STRIKE = Strike()


@dataclass(slots=True)
class Protector:
    actor: Actor
    stance: str
    chance: float
    modifier: int = 0
    within: int = 1
    early: bool = True  # draws before those who are not


def protectors(resolution: Resolution) -> dict[Actor, list[Protector]]:
    """For each protected fighter, who protects them, in the order in which they draw."""
    found: dict[Actor, list[Protector]] = {}
    for actor in resolution.actors:
        tactic, stance = actor.orders.tactic, actor.stance
        if tactic and (odds := stance.protects):
            ally = resolution.by_id[tactic.who]
            if stance.mutual and ally.orders.tactic == Tactic(tactic.kind, who=actor.id):
                odds = stance.mutual
            found.setdefault(ally, []).append(
                Protector(actor, stance.key, odds.chance, odds.modifier, early=not stance.mutual)
            )
        for ability in abilities_in(resolution.fight, actor.was, actor.orders):
            slot = actor.orders.action if ability.slot == "action" else tactic
            if slot and (ward := resolution.by_id.get(slot.who)) and ward is not actor:
                found.setdefault(ward, []).extend(
                    Protector(actor, ability.name, protect.chance, within=ability.range or 1)
                    for protect in ability.parts(Protect)
                )
    for line in found.values():
        line.sort(key=lambda each: (each.early, resolution.rank(each.actor)), reverse=True)
    return found


def _attack_terms(
    resolution: Resolution, actor: Actor, target: Actor, ability: Ability | None, ranged: bool
) -> dict[str, int]:
    """What the attack value is made of, as things stand at contact."""
    book, numbers, height = resolution.book, resolution.numbers, resolution.field.height
    style = book.styles.get(actor.was.style)
    terms = {
        "qi": actor.attack_qi,
        "height": damage.height_bonus(height(actor.at), height(target.at)),
        "style": sum(each.traits.attack for each in (style, actor.was.own) if each),
        actor.stance.key: actor.stance.traits.attack,
    }
    for used in abilities_in(resolution.fight, actor.was, actor.orders):
        boost = sum(each.traits.attack for each in used.parts(Boost))
        terms[used.name] = terms.get(used.name, 0) + boost
    if ability:
        terms[ability.name] += ability.parts(Strike)[0].bonus
    for name, affliction in actor.conditions.items():
        change = book.all_conditions[name].traits.attack * affliction.level
        terms[name] = terms.get(name, 0) + change
    for when, amount in resolution.bonuses(actor, target, "attack").items():
        terms[when] = terms.get(when, 0) + amount
    if ranged:
        beside = (resolution.occupant.get(at) for at in neighbours(actor.at))
        terms |= damage.shot_terms(
            numbers,
            crowded=any(other and other.threatens not in ("", actor.side) for other in beside),
            moving=actor.orders.move is not None and actor.orders.move.kind != "stand",
        )
    return {"roll": actor.roll} | {cause: amount for cause, amount in terms.items() if amount}


def land(
    resolution: Resolution,
    attacker: Actor,
    victim: Actor,
    carries: int,
    strike: Strike,
    redirect: int = 0,
) -> None:
    share = victim.shares.get(attacker)
    if share is None:
        terms = damage.share_terms(
            resolution.book,
            victim.traits,
            victim.action,
            victim.stance,
            resolution.field.kind(victim.at),
            victim.roll,
            apart=distance(attacker.at, victim.at),
            pierce=strike.pierce,
        )
        if not strike.pierce:
            for when, amount in resolution.bonuses(victim, attacker, "armour").items():
                terms[when] = terms.get(when, 0) - amount
        if redirect:
            terms["redirect"] = redirect
        share = victim.shares[attacker] = Share(terms)
    share.landed += carries
    resolution.hurt.add(victim)
    resolution.tell(ev.Struck(resolution.segment, attacker.id, victim.id, carries))


def note_attack(attacker: Actor, target: Actor) -> None:
    attacker.attacked = attacker.attacked or target
    if attacker.side != target.side:
        target.attacker = attacker


def engage(
    resolution: Resolution,
    actor: Actor,
    target: Actor,
    ability: Ability | None,
    blows: int,
    form: tuple[Form, Spot] | None = None,
) -> int:
    """Makes contact (T4), and gives the attack value. An area names no weapon."""
    note_attack(actor, target)
    ranged = actor.weapon.kind != "melee"
    terms = _attack_terms(resolution, actor, target, ability, ranged)
    if form:
        for cause, amount in damage.form_terms(*form, actor.weapon).items():
            terms[cause] = terms.get(cause, 0) + amount
    value = damage.attack_value(terms.values())
    weapon = "" if actor.weapon is UNARMED or (ability and ability.area) else actor.weapon.name
    now, name = resolution.segment, ability.name if ability else ""
    swung = form[0].name if form else ""
    resolution.tell(
        ev.Engaged(now, actor.id, target.id, value, terms, blows, weapon, ranged, name, swung)
    )
    return value


@dataclass(slots=True, eq=False)
class Attack:
    """One fighter's blows at one target. With no target, it waits for an enemy to show."""

    resolution: Resolution
    actor: Actor
    target: Actor | None
    ability: Ability | None = None
    within: int = 1
    due: list[tuple[int, int]] = field(default_factory=list)  # the last to fall comes first
    engaged: bool = False
    landed: bool = False
    pushed: bool = False  # the blow that may push has fallen
    protector: Protector | None = None

    def __post_init__(self) -> None:
        fight, weapon = self.resolution.fight, self.actor.weapon
        self.within = (
            range_of(fight, self.ability, weapon) if self.ability else fight.book.range(weapon)
        )

    @property
    def strike(self) -> Strike:
        return self.ability.parts(Strike)[0] if self.ability else _PLAIN_STRIKE

    def _is_hurried(self, theirs: "Attack | None") -> bool:
        actor = self.actor
        if not theirs or theirs.target is not actor or self.within > 1 or theirs.within > 1:
            return False
        mine, other = actor.weapon.reach, theirs.actor.weapon.reach
        return mine > other if distance(actor.was.at, theirs.actor.was.at) > 1 else mine < other

    def _lurking(self) -> Actor | None:
        resolution, actor = self.resolution, self.actor
        spared = sources_of(resolution.book, actor.was, "spares")
        return min(
            (
                other
                for other in resolution.occupant.values()
                if other.threatens not in ("", actor.side)
                and other.id not in spared
                and not resolution.obstacle(actor, other, self.within)
            ),
            key=lambda other: (distance(actor.at, other.at), other.at),
            default=None,
        )

    def seek_contact(self, attacks: dict[Actor, "Attack"]) -> None:
        resolution, actor = self.resolution, self.actor
        target = self.target = self.target or self._lurking()
        if not target or distance(actor.at, target.at) > self.within or target.state != "fighting":
            return
        # Sight is enough (T4), even through a window that would stop the blows.
        if resolution.obstacle(actor, target, self.within, BLOCKS_SIGHT):
            return
        self.engaged = True
        if not self.ability and can_take_down(resolution, actor, target):
            note_attack(actor, target)
            take_down(resolution, actor, target)
            return
        speed = self.strike.blows or max(
            1, resolution.book.speed(actor.weapon) + actor.traits.speed
        )
        value = engage(resolution, actor, target, self.ability, speed)
        hurried = self._is_hurried(attacks.get(target))
        self.due = damage.blows(value, speed, resolution.segment, hurried=hurried)[::-1]

    def _draw_protector(self, target: Actor, line: list[Protector]) -> None:
        resolution = self.resolution
        for protector in line:
            guard = protector.actor
            if guard.state != "fighting" or distance(guard.at, target.at) > protector.within:
                continue
            if resolution.comes_true(
                guard, protector.chance, f"guard {hex_name(self.actor.was.at)}"
            ):
                self.protector = protector
                stance, modifier = protector.stance, protector.modifier
                resolution.tell(
                    ev.Redirected(
                        resolution.segment, guard.id, target.id, self.actor.id, stance, modifier
                    )
                )
                return

    def deal_blows(self, protected: dict[Actor, list[Protector]], thrusts: list[Thrust]) -> bool:
        """Those due in this segment. True if one of them is the first to land with any force."""
        resolution, actor, target = self.resolution, self.actor, self.target
        assert target is not None
        first = False
        while self.due and self.due[-1][0] <= resolution.segment:
            _, carries = self.due.pop()
            if target.state != "fighting":
                self.due.clear()
                resolution.tell(ev.Missed(resolution.segment, actor.id, target.id, "gone"))
                break
            if cause := resolution.obstacle(actor, target, self.within):
                resolution.tell(ev.Missed(resolution.segment, actor.id, target.id, cause))
                continue
            if not self.landed:
                self.landed = True
                self._draw_protector(target, protected.get(target, []))
            protector = self.protector
            if protector and protector.actor.state == "fighting":
                land(resolution, actor, protector.actor, carries, self.strike, protector.modifier)
            else:
                land(resolution, actor, target, carries, self.strike)
            if carries >= 1 and not self.pushed:
                self.pushed = first = True
                melee = actor.weapon.kind == "melee" and distance(actor.at, target.at) == 1
                if actor.stance.shoves and melee:
                    thrusts.append(
                        Thrust(actor, target, straight_back(actor.at, target.at), shove=True)
                    )
        return first

    def explain(self) -> None:
        """At the round's end: why an attack never made contact."""
        resolution, actor, target = self.resolution, self.actor, self.target
        if self.engaged or actor.state != "fighting" or target is None:
            return
        cause = resolution.obstacle(actor, target, self.within) or "range"
        gone = target.state != "fighting"
        resolution.tell(ev.Missed(ev.SEGMENTS, actor.id, target.id, "gone" if gone else cause))
