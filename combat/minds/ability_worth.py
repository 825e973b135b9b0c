"""What an ability's effects are worth, in HP, read from their data: any style can be played."""

from collections.abc import Mapping

from combat.board.grid import Hex, distance
from combat.board.terrain import BLOCKS_SHOTS
from combat.minds.estimates import POINT
from combat.minds.hazard_costs import cost_of_kind, push_cost
from combat.minds.situation import Outlook
from combat.minds.teamwork import relief
from combat.rules.book import Ability
from combat.rules.effects import Channel, Cleanse, Harm, Heal, Inflict, Lay, Protect, Push
from combat.rules.footwork import safe_steps
from combat.rules.state import MAX_QI, Fighter, Windup
from combat.rules.traits import traits_of

# A round in which a fighter lands nothing.
_LOST_ROUND = 0.9
# A round in which they cannot step out of a form's way.
_PINNED = 0.5
# The share of a wind-up's worth that is had from one with no step out of it, one, or more.
_CAUGHT = (0.3, 0.2, 0.15)
# A qi die. It is worth more if there is an ability to spend it on.
DIE = 0.42
_EARMARKED_DIE = 0.62


def qi_worth(view: Outlook, qi: float) -> float:
    """Of the qi in hand after this round. It is of no use to one who will not live to spend it."""
    earmarked = min(qi, view.dearest)
    worth = _EARMARKED_DIE * earmarked + DIE * (min(qi, MAX_QI) - earmarked)
    return worth * min(1, view.rounds_left / 2.5)


def _per_round(view: Outlook, name: str, bearer: Fighter) -> float:
    """To its bearer, so that a harmful condition is negative."""
    traits = view.book.all_conditions[name].traits
    worth = POINT * (traits.attack + traits.roll + traits.armour - 0.7 * traits.raw)
    worth += POINT * (traits.defend + traits.dodge + traits.points) / 4
    worth += POINT * (2 * (8 - traits.explode_on) + traits.reroll + traits.minimum / 8)
    if traits.helpless:
        worth -= 1.5 * _LOST_ROUND
    if traits.spares:
        worth -= _LOST_ROUND * (0.4 if view.allies else 1)
    if traits.silenced:
        worth -= 0.2
    if bearer.shooting and (traits.disarmed or traits.blind):
        worth -= 0.3
    if traits.immobile or traits.fears or traits.half_pace or traits.grounded:
        others = view.enemies if bearer.side == view.me.side else [view.me]
        apart = distance(bearer.at, others[0].at) > 3 and not bearer.shooting
        # Keeping an enemy off helps only one who can shoot them meanwhile, or fight another.
        useful = bearer.side == view.me.side or view.me.ranged or len(view.enemies) > 1
        worth -= 0.4 if apart and useful else 0.03
    if traits.immobile:
        worth -= _PINNED
    return worth + 0.1 if traits.hidden else worth


def condition_worth(view: Outlook, name: str, rounds: int, bearer: Fighter) -> float:
    condition = view.book.all_conditions[name]
    lasts = min(1 if condition.ends and condition.ends != ("apart",) else rounds, view.rounds_left)
    if (had := bearer.conditions.get(name)) and had.level >= condition.levels:
        lasts = max(0, lasts - had.rounds + 1)
    return lasts * _per_round(view, name, bearer)


def _cleansed(view: Outlook, effect: Cleanse, bearer: Fighter) -> float:
    conditions = view.book.all_conditions
    return -sum(
        min(had.rounds - 1, view.rounds_left) * had.level * _per_round(view, name, bearer)
        for name, had in bearer.conditions.items()
        if (name in effect.conditions if effect.conditions else not conditions[name].helpful)
    )


def _gain(view: Outlook, ability: Ability, on: str, bearer: Fighter, user: Hex) -> float:
    """What the effects that are aimed `on` someone do for them."""
    gain = 0.0
    for effect in ability.effects:
        if effect.on != on:
            continue
        match effect:
            case Inflict():
                gain += condition_worth(view, effect.condition, effect.rounds, bearer)
            case Cleanse():
                gain += _cleansed(view, effect, bearer)
            case Heal():
                gain += min(effect.hp, bearer.wounds) * (1.6 if bearer.hp <= 2 else 1.1)
            case Harm():
                gain -= POINT * effect.raw
            case Channel():
                gain += DIE * max(-bearer.qi, min(effect.dice, MAX_QI - bearer.qi))
            case Push() if bearer is not view.me and bearer.at != user:
                firm = bearer.id in view.memory.steadfast or traits_of(view.book, bearer).steadfast
                if not firm and view.field.terrain:
                    gain -= POINT * push_cost(view.fight, user, bearer, bearer.at, effect.hexes)[0]
    return gain


def effects_worth(view: Outlook, ability: Ability, bearer: Fighter, user: Hex) -> float:
    """To this mind, of `ability` taking hold of `bearer`."""
    me = view.me
    gain = _gain(view, ability, "target", bearer, user)
    if bearer.side != me.side:
        return -gain * view.nature.aggression
    gain += _gain(view, ability, "allies", bearer, user)
    if bearer is me:
        return gain
    if gain < 0:
        return 1.2 * gain  # nobody shrugs off hurting a friend
    shelter = sum(protect.chance for protect in ability.parts(Protect))
    return gain * max(view.nature.care, 0.5) + (shelter and shelter * relief(view, bearer))


def windup_worth(view: Outlook, windup: Windup, bearer: Fighter) -> float:
    """To this mind, of its falling on `bearer`."""
    return effects_worth(view, windup.ability, bearer, windup.at)


def _can_run(view: Outlook, fighter: Fighter) -> bool:
    """In the next round."""
    lasting = (name for name, had in fighter.conditions.items() if had.rounds > 1)
    return not any(view.book.all_conditions[name].stops for name in lasting)


def windup_prospect(view: Outlook, windup: Windup, places: Mapping[str, Hex]) -> float:
    """To this mind, of its being announced. Those whom it marks may yet get clear."""
    worth = 0.0
    for who, at in places.items():
        if at in windup.hexes and at != windup.at:
            ways_out = safe_steps(view.book, view.field, at, windup.at).values()
            free = sum(to != windup.at and to not in windup.hexes for to in ways_out)
            bearer = view.fight.fighters[who]
            caught = _CAUGHT[min(free, 2)] if _can_run(view, bearer) else 0.8
            worth += caught * windup_worth(view, windup, bearer)
    return worth


def own_worth(view: Outlook, ability: Ability, hexes: list[Hex]) -> float:
    """Of what `ability` does to its user and to the ground, which nobody resists."""
    worth = _gain(view, ability, "self", view.me, view.me.at)
    for lay in ability.parts(Lay):
        if lay.terrain in view.book.harmful:
            hazard_cost = cost_of_kind(view.book, lay.terrain)
            for foe in view.foes:
                if foe.at in hexes:
                    worth += POINT * hazard_cost.standing
                elif foe.comes and view.meeting(foe, view.me.at) in hexes:
                    worth += 0.1
            if view.me.at in hexes:
                worth -= POINT * sum(hazard_cost)
        elif lay.terrain in BLOCKS_SHOTS and view.me.at in hexes and not view.me.ranged:
            worth += 0.6 * sum(foe.attention for foe in view.foes if foe.range > 1)
    return worth
