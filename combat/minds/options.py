"""The actions and tactics that are open to a mind from one footing."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from combat.board.grid import distance
from combat.minds.ability_worth import effects_worth, own_worth, windup_prospect
from combat.minds.dice_odds import hand_of
from combat.minds.estimates import COOLDOWN, POINT, outrolls
from combat.minds.positions import Blow, Footing
from combat.minds.reasons import Reason
from combat.minds.situation import Foe, Outlook
from combat.minds.teamwork import relief
from combat.rules.areas import area_of
from combat.rules.book import Ability
from combat.rules.damage import braced
from combat.rules.effects import Protect, Strike
from combat.rules.orders import Action, Tactic
from combat.rules.sight import obstacle
from combat.rules.state import Fighter, Windup
from combat.rules.targets import points_by_tactics, range_of
from combat.rules.traits import weapon_of
from combat.rules.windups import marked

_PLAIN_STRIKE = Strike()


@dataclass(slots=True, eq=False)
class Option[C: (Action, Tactic)]:
    choice: C | None
    worth: float = 0  # apart from blows
    ability: Ability | None = None
    strike: Strike | None = None
    blow: Blow = field(default_factory=Blow)
    hits: float = 0  # how many of its attacks can be expected to land, less those on allies
    riders: float = 0  # the worth of what rides on its blows, if they get through
    reason: Reason | None = None


def _arrives(view: Outlook, foe: Foe, footing: Footing, reach: int, *, timed: bool) -> float:
    """The chance of having `foe` within `reach`: at the tactics' segment, if `timed`."""
    field, me = view.field, view.me
    if not timed:
        if reach > 1 and not obstacle(field, footing.at, foe.at, reach):
            return 1
        return 0 if footing.shooting else footing.plain.hits
    if not obstacle(field, me.at, foe.at, reach):
        near = distance(footing.at, foe.at) <= reach
        return footing.plain.hits if reach == 1 else 1 if near else 0.6
    steps = points_by_tactics(view.book.numbers, view.points)
    closing = footing.move is None and not footing.shooting and footing.plain.hits > 0.9
    return 0.85 if closing and distance(me.at, foe.at) <= reach + steps else 0


def _takes_hold(view: Outlook, foe: Foe) -> float:
    """The chance that an ability with no blow is not resisted."""
    lead = view.traits.roll - view.me.wounds - foe.traits.roll + foe.fighter.wounds
    mine, theirs = hand_of(view.traits), hand_of(foe.traits)
    return sum(
        chance * outrolls(mine, theirs, lead - braced(view.book.numbers, posture.action))
        for posture, chance in foe.forecast.postures
    )


def _aims(view: Outlook, foe: Foe, ability: Ability, reach: int) -> list[Fighter]:
    me = view.me
    if ability.target == "self" or (ability.target == "place" and reach == 1):
        return [me]
    if ability.target != "ally":
        return [] if foe.fighter.id in view.spared else [foe.fighter]
    near = [ally for ally in view.allies[:4] if not obstacle(view.field, me.at, ally.at, reach)]
    return near if ability.parts(Protect) else [me, *near]


def _uses[C: (Action, Tactic)](
    view: Outlook, foe: Foe, footing: Footing, ability: Ability, choice: C
) -> Iterator[Option[C]]:
    me, item = view.me, choice.kind == "item"
    reach = range_of(view.fight, ability, weapon_of(view.book, me, footing.shooting))
    price = COOLDOWN * ability.cooldown + (0.2 if item else 0)
    strike = next(iter(ability.parts(Strike)), None)
    for aim in _aims(view, foe, ability, reach):
        chance, user = 1.0, me.at
        if aim.side != me.side:
            chance = _arrives(view, foe, footing, reach, timed=item or ability.slot == "tactic")
            user = footing.at if obstacle(view.field, me.at, aim.at, reach) else me.at
        elif aim is not me and distance(footing.at, aim.at) > reach:
            chance = 0.3
        if not chance:
            continue
        hexes, caught = [aim.at], [aim]
        if ability.area:
            hexes = area_of(view.field, ability, user, aim.at)
            caught = [other for other in (*view.enemies, *view.allies) if other.at in hexes]
        named = "" if ability.target == "self" else aim.id
        option: Option[C] = Option(
            type(choice)(choice.kind, who=named, name=ability.name),
            chance * own_worth(view, ability, hexes) - price,
            ability,
            strike,
            footing.plain,
            reason=Reason("ability", named, name=ability.name),
        )
        for other in caught:
            worth, hostile = effects_worth(view, ability, other, user), other.side != me.side
            if strike:
                option.hits += chance * (
                    1 if other.id == foe.fighter.id else 0.7 if hostile else -1.2
                )
                option.riders += chance * worth
            else:
                option.worth += chance * worth * (_takes_hold(view, foe) if hostile else 1)
        yield option


def _winding(
    view: Outlook, foe: Foe, footing: Footing, ability: Ability
) -> Iterator[Option[Tactic]]:
    me, who = view.me, foe.fighter.id
    at, there = footing.at, footing.places[1].at if footing.places else foe.at
    aim = at if ability.target == "self" else there
    reach = range_of(view.fight, ability, weapon_of(view.book, me, footing.shooting))
    if who in view.spared or (aim != at and obstacle(view.field, at, aim, reach)):
        return
    windup = Windup(ability, at, marked(view.field, ability, at, aim))
    places = {each.id: each.at for each in (*view.enemies, *view.allies)} | {who: there}
    worth = windup_prospect(view, windup, places) - COOLDOWN * ability.cooldown
    if min(me.hp, foe.fighter.hp) <= 2:
        worth /= 2  # the fight may not last that long
    named = "" if ability.target == "self" else who
    tactic = Tactic("ability", who=named, name=ability.name)
    yield Option(tactic, worth, ability, reason=Reason("windup", who, name=ability.name))


def _backing(view: Outlook, footing: Footing) -> Iterator[Option[Tactic]]:
    """Back to back with a neighbour, who is likelier to do the same if they did last round."""
    ally = next((each for each in view.allies[:2] if distance(each.at, footing.at) == 1), None)
    if not ally or not footing.threat.chance or not view.nature.care:
        return
    for stance in view.book.stances.values():
        if stance.protects and stance.mutual and view.thinks_of():
            answered = 0.7 if ally.stance == stance.key else 0.3
            worth = answered * stance.mutual.chance * -stance.mutual.modifier * 2 * POINT
            worth += stance.protects.chance * relief(view, ally)
            reason = Reason("back to back", ally.id, name=stance.name)
            yield Option(Tactic(stance.key, who=ally.id), worth, reason=reason)


def attack(view: Outlook, foe: Foe, footing: Footing) -> Option[Action]:
    if foe.fighter.id in view.spared:
        return Option(Action("defend"), reason=Reason("charmed", foe.fighter.id))
    return _striking(Action("attack", who=foe.fighter.id), footing.plain)


def _striking(action: Action, blow: Blow, reason: Reason | None = None) -> Option[Action]:
    return Option(action, blow.worth, None, _PLAIN_STRIKE, blow, blow.hits, reason=reason)


def basic_attacks(view: Outlook, foe: Foe, footing: Footing) -> Iterator[Option[Action]]:
    who = foe.fighter.id
    yield attack(view, foe, footing)
    # With no move ordered, a form's user would not give chase.
    if who not in view.spared and footing.step != "chase":
        for form, blow in footing.swings.items():
            action = Action("form", name=form.name, who=who)
            yield _striking(action, blow, Reason("form", who, name=form.name))


def actions(view: Outlook, foe: Foe, footing: Footing) -> Iterator[Option[Action]]:
    if footing.sprints:
        yield Option(Action("sprint"))
        return
    yield from basic_attacks(view, foe, footing)
    for ability in view.abilities:
        if ability.slot == "action":
            yield from _uses(view, foe, footing, ability, Action("ability"))
    if view.book.stance_in(footing.tactic).shoves:
        return  # a shove needs a blow
    for name in view.me.items:
        if name in view.book.items and view.thinks_of():
            yield from _uses(view, foe, footing, view.book.items[name], Action("item"))
    if footing.threat.chance and view.thinks_of():
        guards: list[Literal["defend", "dodge"]] = ["defend", "dodge"]
        if view.is_battle:
            guards = ["dodge" if footing.threat.attackers > 1 else "defend"]
        yield from (Option(Action(guard), reason=Reason(guard)) for guard in guards)
    # Nobody sprints into the arms of one who is coming anyway.
    stride = view.points + view.book.numbers.sprint_points + foe.points
    met = foe.comes and distance(view.me.at, foe.at) <= stride
    if not (footing.plain.hits or met) and footing.move is None and footing.at != view.me.at:
        yield Option(Action("sprint"), 0.2, reason=Reason("sprint", foe.fighter.id))


def tactics(view: Outlook, foe: Foe, footing: Footing) -> Iterator[Option[Tactic]]:
    if footing.tactic:
        yield Option(footing.tactic)
        return
    yield Option(None)
    for stance in view.book.stances.values():
        if stance.takes_ally or (stance.is_slow and footing.at != view.me.at):
            continue
        shelters = stance.shield and footing.threat.chance
        if (shelters or stance.changes_blows) and view.thinks_of():
            why = Reason("sheltered" if shelters else "stance", name=stance.name)
            yield Option(Tactic(stance.key), reason=why)
    for ability in view.abilities:
        if ability.windup:
            yield from _winding(view, foe, footing, ability)
        elif ability.slot == "tactic":
            yield from _uses(view, foe, footing, ability, Tactic("ability"))
    yield from _backing(view, footing)
    if view.me.companion and view.allies:
        ally = min(view.allies, key=lambda each: each.hp).id
        for stance in view.book.stances.values():
            if stance.assists:
                tactic = Tactic(stance.key, who=ally)
                yield Option(tactic, POINT * view.nature.care, reason=Reason("assist", ally))
