"""The actions and tactics that are open to a mind from one footing."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from combat.board.grid import distance
from combat.minds.ability_worth import effects_worth, own_worth
from combat.minds.dice_odds import hand_of
from combat.minds.estimates import POINT, outrolls
from combat.minds.positions import Footing
from combat.minds.reasons import Reason
from combat.minds.situation import Foe, Outlook
from combat.rules.areas import area_of
from combat.rules.book import Ability
from combat.rules.damage import braced
from combat.rules.effects import Protect, Strike
from combat.rules.orders import Action, Tactic
from combat.rules.sight import obstacle
from combat.rules.state import Fighter
from combat.rules.targets import points_by_tactics, range_of
from combat.rules.traits import weapon_of

_PLAIN_STRIKE = Strike()
# What each round of a cooldown is taken to cost, so that nothing is thrown away for a trifle.
_COOLDOWN = 0.02


@dataclass(slots=True, eq=False)
class Option[C: (Action, Tactic)]:
    choice: C | None
    worth: float = 0  # apart from blows
    ability: Ability | None = None
    strike: Strike | None = None
    hits: float = 0  # how many of its attacks can be expected to land, less those on allies
    riders: float = 0  # the worth of what rides on its blows, if they get through
    reason: Reason | None = None


def _arrives(view: Outlook, foe: Foe, footing: Footing, reach: int, *, timed: bool) -> float:
    """The chance of having `foe` within `reach`: at the tactics' segment, if `timed`."""
    field, me = view.field, view.me
    if not timed:
        if not obstacle(field, footing.at, foe.at, reach):
            return 1
        return 0 if footing.shooting else footing.hits
    if not obstacle(field, me.at, foe.at, reach):
        return 1 if distance(footing.at, foe.at) <= reach else 0.6
    steps = points_by_tactics(view.book.numbers, view.points)
    closing = footing.move is None and not footing.shooting and footing.hits == 1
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
    price = _COOLDOWN * ability.cooldown + (0.2 if item else 0)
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
            reason=Reason("ability", named, name=ability.name),
        )
        for other in caught:
            worth, hostile = effects_worth(view, ability, other, user), other.side != me.side
            if strike:
                option.hits += chance * (1 if other is foe.fighter else 0.7 if hostile else -1.2)
                option.riders += chance * worth
            else:
                option.worth += chance * worth * (_takes_hold(view, foe) if hostile else 1)
        yield option


def attack(view: Outlook, foe: Foe, footing: Footing) -> Option[Action]:
    if foe.fighter.id in view.spared:
        return Option(Action("defend"), reason=Reason("charmed", foe.fighter.id))
    return Option(Action("attack", who=foe.fighter.id), strike=_PLAIN_STRIKE, hits=footing.hits)


def actions(view: Outlook, foe: Foe, footing: Footing) -> Iterator[Option[Action]]:
    yield attack(view, foe, footing)
    for ability in view.abilities:
        if ability.slot == "action":
            yield from _uses(view, foe, footing, ability, Action("ability"))
    if footing.inflicts:
        return  # a shove needs a blow
    for name in view.me.items:
        if name in view.book.items and view.thinks_of():
            yield from _uses(view, foe, footing, view.book.items[name], Action("item"))
    if footing.threat.chance and view.thinks_of():
        guards: list[Literal["defend", "dodge"]] = ["defend", "dodge"]
        if view.is_battle:
            guards = ["dodge" if footing.threat.attackers > 1 else "defend"]
        yield from (Option(Action(guard), reason=Reason(guard)) for guard in guards)
    if not footing.hits and footing.move is None and footing.at != view.me.at:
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
        if ability.slot == "tactic":
            yield from _uses(view, foe, footing, ability, Tactic("ability"))
    if view.me.companion and view.allies:
        ally = min(view.allies, key=lambda each: each.hp).id
        for stance in view.book.stances.values():
            if stance.assists:
                tactic = Tactic(stance.key, who=ally)
                yield Option(tactic, POINT * view.nature.care, reason=Reason("assist", ally))
