"""Whom a mind goes for."""

from combat.board.grid import distance
from combat.minds.reasons import Reason, Why
from combat.minds.situation import Foe, Outlook
from combat.rules.sight import obstacle
from combat.rules.state import Fighter
from combat.rules.traits import weapon_of

_NO_WAY = 30


def _remoteness(view: Outlook, enemy: Fighter) -> float:
    """About how many rounds of attacking it would lose by going for `enemy`."""
    me = view.me
    if not obstacle(view.field, me.at, enemy.at, view.book.range(weapon_of(view.book, me, True))):
        return distance(me.at, enemy.at) / 50
    cost = view.cost(view.board.beside(enemy.at))
    steps = _NO_WAY + distance(me.at, enemy.at) if cost is None else cost
    return 0.2 + steps / max(1, view.points) * (1 if steps > view.points else 0.5)


def _appeal(view: Outlook, enemy: Fighter) -> float:
    match view.nature.picks:
        case "weakest":
            return 1.5 / enemy.hp + 0.08 * enemy.wounds
        case "grudge":
            grudges = view.memory.grudges
            return 2.5 * grudges.get(enemy.id, 0) / max([1, *grudges.values()])
        case "menace" if view.allies:
            ward = min(view.allies, key=lambda ally: ally.hp)
            appeal = 0.5 if enemy.target == ward.id else 0
            return appeal + 0.4 if distance(enemy.at, ward.at) == 1 else appeal
    return 0


def choose_target(view: Outlook) -> tuple[Foe, Reason]:
    me, conditions = view.me, view.book.all_conditions
    allowed = [enemy for enemy in view.enemies if enemy.id not in view.spared] or view.enemies
    considered = view.breadth + 1
    grudges = view.memory.grudges if view.nature.picks == "grudge" else {}
    hated = [each for each in allowed[considered:] if each.id in {*grudges, *view.duty.quarry}]

    def merit(enemy: Fighter) -> float:
        worth = _appeal(view, enemy) + view.duty.appeal(enemy) - _remoteness(view, enemy)
        if enemy.id == me.target:
            worth += 0.1
        if any("hurt" in conditions[name].ends for name in enemy.conditions):
            worth -= 1  # a sleeper is best left asleep while there are others to fight
        return worth

    enemy = max(allowed[:considered] + hated, key=merit) if len(allowed) > 1 else allowed[0]
    foe = next((foe for foe in view.foes if foe.fighter.id == enemy.id), None) or view.foe(enemy)
    why: Why = "adjacent" if distance(me.at, enemy.at) == 1 else "nearest"
    if enemy.id in view.duty.quarry:
        why = "quarry"
    elif foe.traits.helpless:
        why = "helpless"
    elif any(_appeal(view, enemy) > _appeal(view, other) for other in allowed[:considered]):
        why = view.nature.picks
    elif why == "nearest" and distance(me.at, enemy.at) > distance(me.at, allowed[0].at):
        why = "reachable"
    return foe, Reason(why, enemy.id)
