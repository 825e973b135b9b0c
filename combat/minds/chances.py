"""The chance of each HP loss in a round between two fighters.

The engine is run to learn which blows land and what modifies them. The dice's whole
distribution is then put through the engine's own arithmetic.
"""

from collections import defaultdict
from typing import Literal, NamedTuple

from msgspec import Struct, structs

from combat.board.terrain import Terrain
from combat.minds.damage_odds import Suffering, outrolling, roll_of
from combat.minds.dice_odds import Spread
from combat.minds.rehearsal import Ordeal, ordeal, rehearse
from combat.rules import damage
from combat.rules import events as ev
from combat.rules.actor import Actor
from combat.rules.dry_run import Trial
from combat.rules.effects import Strike
from combat.rules.foe_steps import FoeStep, replies
from combat.rules.loaded_dice import LoadedDice
from combat.rules.orders import Action, Orders, Tactic
from combat.rules.round import resolve
from combat.rules.round_start import actor_for, completed
from combat.rules.routines import is_bound, routine
from combat.rules.state import Fight, Fighter
from combat.rules.targets import ability_in
from combat.rules.traits import traits_of

# `aura` is an attack in the rulebook's best shield. `routine` is of a thing or an unalarmed guard.
Reply = Literal["attack", "aura", "defend", "dodge", "helpless", "routine"]
Assumption = Literal["style", "others", "slips", "contest", "steady", "takedown"]


class OddsRow(Struct, frozen=True):
    """Against one choice of the target's. Each chance stands at the index of its HP loss."""

    choice: Reply
    orders: Orders  # the target's
    dealt: tuple[float, ...]
    taken: tuple[float, ...]
    lands: bool  # whether any of one's own blows reach the target
    takes_hold: float | None = None  # the chance for an ability that the target may resist


class StepRow(Struct, frozen=True):
    """Against a plain attack with any one of `steps`, which all come to the same."""

    steps: tuple[FoeStep, ...]
    dealt: tuple[float, ...]
    taken: tuple[float, ...]


class DuelOdds(Struct, frozen=True):
    target: str
    orders: Orders  # one's own, with the defaults filled in
    cases: tuple[OddsRow, ...]
    # `style`: the target's is unknown, and taken as none. `others`: the rest do nothing.
    # `slips`: nobody does. `contest`: the higher roll changes the course of the round, and is
    # taken to say nothing of how high the rolls were. `steady`: a lesson's dice are fixed.
    # `takedown`: the attack is one, and needs no roll.
    assumptions: tuple[Assumption, ...]
    steps: tuple[StepRow, ...] = ()  # none while the target is far, or has no step


def rounded(chances: tuple[float, ...]) -> tuple[tuple[int, float], ...]:
    """For telling whether two rows would read alike."""
    return tuple((lost, round(c, 3)) for lost, c in enumerate(chances) if round(c, 3))


def _listed(losses: dict[int, float]) -> tuple[float, ...]:
    return tuple(max(0.0, losses[lost]) for lost in range(max(losses) + 1))


def _is_contested(events: list[ev.Event], target: str) -> bool:
    return any(
        isinstance(e, ev.Resisted) and e.who == target and e.segment < ev.END for e in events
    )


class _Course(NamedTuple):
    """One way for the round to go, and each main roll if it does."""

    chance: float
    mine: Ordeal
    theirs: Ordeal
    my_roll: Spread
    their_roll: Spread


def _courses(
    fight: Fight, me: Actor, them: Actor, everyone: dict[str, Orders]
) -> tuple[list[_Course], float | None, bool]:
    """With the chance that an ability takes hold, and whether `contest` has to be assumed."""
    won = lost = rehearse(fight, everyone, me.id)
    # The higher roll matters only to an ability that may be resisted, and to a race for a hex.
    if any(isinstance(event, ev.Used | ev.Stepped) for event in won):
        lost = rehearse(fight, everyone, them.id)
    riders = ordeal(fight, won, them.id, me.id).riders  # a higher Defend would hide them
    winning, losing = (
        (ordeal(fight, e, me.id, them.id), ordeal(fight, e, them.id, me.id)._replace(riders=riders))
        for e in (won, lost)
    )
    mine, theirs, takes_hold = roll_of(me), roll_of(them), None
    if _is_contested(lost, them.id):
        takes_hold = (mine - theirs).at_least(damage.braced(fight.book.numbers, them.action))
    if winning == losing:
        return [_Course(1, *winning, mine, theirs)], takes_hold, False
    if takes_hold is None and not {me.action, them.action} & {"defend", "dodge"}:
        courses = []
        for ordeals, wins in ((winning, True), (losing, False)):
            chance, my_roll = outrolling(mine, theirs, wins=wins)
            their_roll = outrolling(theirs, mine, wins=not wins)[1]
            courses.append(_Course(chance, *ordeals, my_roll, their_roll))
        return courses, None, False
    higher = outrolling(mine, theirs, wins=True)[0] if takes_hold is None else takes_hold
    courses = [_Course(higher, *winning, mine, theirs), _Course(1 - higher, *losing, mine, theirs)]
    return courses, takes_hold, True


def _with_feeble_shove(
    fight: Fight, me: Actor, them: Actor, everyone: dict[str, Orders], course: _Course
) -> list[_Course]:
    """An attack of 0 shoves nobody, and so leaves a wind-up on its aim."""
    feeble = 1 - Suffering(fight, them, me, course.theirs, course.my_roll).value.at_least(1)
    unshoved = everyone | {me.id: structs.replace(me.orders, tactic=None)}
    mine = ordeal(fight, rehearse(fight, unshoved, me.id), me.id, them.id)
    return [
        course._replace(chance=course.chance * (1 - feeble)),
        course._replace(chance=course.chance * feeble, mine=mine),
    ]


def _certain(
    fight: Fight, me: Actor, foe: Fighter, choice: Reply, everyone: dict[str, Orders]
) -> OddsRow:
    """For a round that the dice do not change."""
    events = resolve(fight, everyone, LoadedDice({}))[1]
    lost = {event.who: event.lost for event in events if isinstance(event, ev.Reckoned)}
    lost |= {e.target: fight.fighters[e.target].hp for e in events if isinstance(e, ev.TakenDown)}
    dealt, taken = ((0.0,) * lost.get(who, 0) + (1.0,) for who in (foe.id, me.id))
    blows = (e for e in events if isinstance(e, ev.Struck | ev.TakenDown))
    lands = any((blow.who, blow.target) == (me.id, foe.id) for blow in blows)
    return OddsRow(choice, everyone[foe.id], dealt, taken, lands)


def _takes_down(fight: Fight, who: str, orders: Orders) -> bool:
    events = Trial(fight, who, orders).events if fight.stealth else []
    return any(isinstance(event, ev.TakenDown) for event in events)


def _case(
    fight: Fight, me: Actor, foe: Fighter, choice: Reply, orders: Orders
) -> tuple[OddsRow, bool]:
    """And whether `contest` has to be assumed."""
    them = actor_for(fight, foe, completed(fight, foe, orders, set(fight.fighters)))
    everyone = dict.fromkeys(fight.fighters, Orders(Action("wait")))
    everyone |= {me.id: me.orders, foe.id: them.orders}
    if fight.lesson or _takes_down(fight, me.id, me.orders):
        return structs.replace(_certain(fight, me, foe, choice, everyone), orders=orders), False
    courses, takes_hold, assumed = _courses(fight, me, them, everyone)
    if me.stance.shoves and foe.windup:
        courses = [
            c for each in courses for c in _with_feeble_shove(fight, me, them, everyone, each)
        ]
    dealt: dict[int, float] = defaultdict(float)
    taken: dict[int, float] = defaultdict(float)
    for course in courses:
        own = Suffering(fight, me, them, course.mine, course.their_roll)
        other = Suffering(fight, them, me, course.theirs, course.my_roll)
        for losses, victim, opponent in ((dealt, other, own), (taken, own, other)):
            for hp, chance in victim.against(opponent):
                losses[hp] += course.chance * chance
    lands = any(any(course.theirs.blows) for course in courses)
    return OddsRow(choice, orders, _listed(dealt), _listed(taken), lands, takes_hold), assumed


def _merged(rows: dict[FoeStep, OddsRow]) -> tuple[StepRow, ...]:
    groups: dict[object, list[FoeStep]] = {}
    for step, row in rows.items():
        groups.setdefault((rounded(row.dealt), rounded(row.taken)), []).append(step)
    return tuple(
        StepRow(tuple(steps), rows[steps[0]].dealt, rows[steps[0]].taken)
        for steps in groups.values()
    )


def _aimed_at(fight: Fight, me: Fighter, orders: Orders, target: str) -> Orders:
    action = orders.action or Action("attack")
    ability = ability_in(fight, me, action)
    strikes = ability and ability.target == "enemy" and ability.parts(Strike) and action.at is None
    if action.kind == "attack" or strikes or (action.kind == "form" and action.at is None):
        return structs.replace(orders, action=structs.replace(action, who=target))
    return orders


def _choices(fight: Fight, foe: Fighter, who: str) -> dict[Reply, Orders]:
    if traits_of(fight.book, foe).helpless:
        return {"helpless": Orders()}
    if is_bound(fight, foe):
        return {"routine": routine(fight, foe) or Orders()}
    attack, qi = Action("attack", who=who), int(foe.qi)
    choices: dict[Reply, Orders] = {"attack": Orders(attack, qi_attack=qi)}
    if shield := fight.book.best_shield.key:
        choices["aura"] = Orders(attack, Tactic(shield), qi_attack=qi)
    return choices | {"defend": Orders(Action("defend")), "dodge": Orders(Action("dodge"))}


def odds(fight: Fight, who: str, orders: Orders, target: str) -> DuelOdds:
    """For `orders`, with any attack in them turned on `target`, against their main choices."""
    me, foe = fight.fighters[who], fight.fighters[target]
    orders = completed(fight, me, _aimed_at(fight, me, orders, target), set(fight.fighters))
    actor = actor_for(fight, me, orders)
    worked = [_case(fight, actor, foe, *each) for each in _choices(fight, foe, who).items()]
    answers = replies(fight, me, orders, foe)
    stepped = {
        step: _case(fight, actor, foe, "attack", structs.replace(reply, qi_attack=int(foe.qi)))
        for step, reply in answers.items()
        if len(answers) > 1
    }
    takedown = _takes_down(fight, who, orders)
    kinds = {Terrain.OPEN, *fight.field.terrain.values()}
    assumed: dict[Assumption, bool] = {
        "style": not (foe.style or foe.is_thing or takedown) and target not in me.studied,
        "others": len(fight.standing) > 2,
        "slips": not fight.lesson
        and any(0 < fight.book.slip_chance(kind, origin) < 1 for kind in kinds for origin in kinds),
        "contest": any(forked for _, forked in (*worked, *stepped.values())),
        "steady": fight.lesson,
        "takedown": takedown,
    }
    cases = tuple(case for case, _ in worked)
    assumptions = tuple(name for name, holds in assumed.items() if holds)
    steps = _merged({step: row for step, (row, _) in stepped.items()})
    return DuelOdds(target, orders, cases, assumptions, steps)
