"""Ways to fight without thinking, against which the minds are measured."""

from collections.abc import Callable
from itertools import product
from random import Random

from msgspec import structs

from combat.board.grid import distance
from combat.board.terrain import LOUD
from combat.rules.legality import is_legal, why_unready
from combat.rules.objectives import BREAKS
from combat.rules.orders import FOOTWORK, NO_ORDERS, Action, Move, MoveKind, Orders, Tactic
from combat.rules.purpose import Objective
from combat.rules.state import MAX_QI, Fight, Fighter

Drill = Callable[[Fight, Fighter, Random], Orders]

_TRIES = 50


def _all_qi(fight: Fight, me: Fighter, luck: Random) -> Orders:
    return Orders(Action("attack"), qi_attack=int(me.qi))


def _under_aura(fight: Fight, me: Fighter, luck: Random) -> Orders:
    return Orders(Action("attack"), Tactic("aura"), qi_attack=int(me.qi))


def _charging(fight: Fight, me: Fighter, luck: Random) -> Orders:
    return _all_qi(fight, me, luck) if me.qi >= MAX_QI else Orders(Action("defend"))


def _macro_blow(fight: Fight, me: Fighter, luck: Random) -> Orders:
    """Qi Aura, the first ability that is ready, and what qi is left on the attack."""
    ready = (each for each in fight.abilities(me) if not why_unready(fight, me, each))
    ability = next((each for each in ready if each.slot == "action"), None)
    if ability is None:
        return _under_aura(fight, me, luck)
    action = Action("ability", name=ability.name)
    return Orders(action, Tactic("aura"), qi_attack=int(me.qi) - ability.qi)


def _macro(fight: Fight, me: Fighter, luck: Random) -> Orders:
    """It makes straight for the first objective that is somewhere or somebody, come what may."""
    orders = _macro_blow(fight, me, luck)
    is_ours = fight.purpose is not None and fight.purpose.side == me.side
    for objective in fight.open_objectives() if is_ours else []:
        if aimed := _straight_for(fight, me, objective, orders):
            return aimed
    return orders


def _straight_for(fight: Fight, me: Fighter, objective: Objective, orders: Orders) -> Orders | None:
    assert orders.action is not None
    named = [f for f in fight.standing if objective.who and f.origin == objective.who]
    if objective.kind == "escort" and named:
        return structs.replace(orders, move=Move("toward", who=named[0].id))
    if objective.kind in ("fell", "break") and named:
        quarry = min(named, key=lambda each: distance(me.at, each.at))
        aimed = structs.replace(orders, action=structs.replace(orders.action, who=quarry.id))
        return aimed if is_legal(fight, me.id, aimed) else orders
    hexes = [at for at in objective.hexes if fight.occupant(at) in (None, me)]
    if objective.kind == "break":
        hexes = [at for at in hexes if fight.field.kind(at) in BREAKS]
    if objective.kind not in ("hold", "reach", "break") or not hexes:
        return None
    at = min(hexes, key=lambda each: distance(me.at, each))
    orders = structs.replace(orders, move=Move("stand") if at == me.at else Move("to", at=at))
    works = (structs.replace(orders, tactic=Tactic(kind, at=at)) for kind in sorted(LOUD))
    return next((each for each in works if is_legal(fight, me.id, each)), orders)


def _at_random(fight: Fight, me: Fighter, luck: Random) -> Orders:
    """Each slot is drawn from its menu, until the whole is legal."""
    anyone, spot = luck.choice(fight.standing).id, luck.choice(fight.field.hexes)
    enemy = luck.choice(fight.enemies(me) or [me]).id
    actions = [Action(kind) for kind in ("attack", "defend", "dodge", "sprint", "wait")]
    stances = fight.book.stances.values()
    tactics = [Tactic("none"), *(Tactic(each.key) for each in stances if not each.takes_ally)]
    tactics += [Tactic(each.key, who=anyone) for each in stances if each.protects]
    moves = [None, Move("stand"), Move("to", at=spot)]
    moves += [Move(kind, who=enemy) for kind in ("toward", "away")]
    moves += [Move(kind) for kind in FOOTWORK]
    actions += [Action("form", name=form.name) for form in fight.forms(me)]
    for ability in fight.abilities(me):
        if ability.slot == "action":
            actions.append(Action("ability", name=ability.name))
        elif ability.slot == "tactic":
            tactics.append(Tactic("ability", name=ability.name))
        else:
            moves.append(Move("ability", name=ability.name, at=spot))
    for _ in range(_TRIES):
        orders = Orders(
            luck.choice(actions),
            luck.choice(tactics),
            move=luck.choice(moves),
            qi_attack=luck.randint(0, int(me.qi)),
            qi_defence=luck.randint(0, int(me.qi)),
        )
        if is_legal(fight, me.id, orders):
            return orders
    return NO_ORDERS


def _fixed(stance: str, move: MoveKind | None, qi: str, shooting: bool) -> Drill:
    def drill(fight: Fight, me: Fighter, luck: Random) -> Orders:
        enemies = fight.enemies(me)
        shunned = enemies[0].id if enemies and move == "away" else ""
        return Orders(
            Action("attack"),
            Tactic(stance),
            move=Move(move, who=shunned) if move and enemies else None,
            qi_attack=int(me.qi) if qi == "attack" else 0,
            qi_defence=int(me.qi) if qi == "defence" else 0,
            shooting=shooting,
        )

    return drill


_STANCES = ("none", "aura", "lightness", "shove", "denial")
_MOVES: tuple[MoveKind | None, ...] = (None, "stand", "away")

# Every way of giving the same attack each round. No other action wins a fight.
FIXED: dict[str, Drill] = {
    f"{weapon}, tactic {stance}, move {move or 'unset'}, qi {qi}": _fixed(
        stance, move, qi, weapon == "bow"
    )
    for weapon, stance, move, qi in product(
        ("melee", "bow"), _STANCES, _MOVES, ("attack", "defence")
    )
}
PLAIN: dict[str, Drill] = {"all-qi": _all_qi, "aura": _under_aura, "charge": _charging}
DRILLS: dict[str, Drill] = PLAIN | {"random": _at_random}
MACRO: dict[str, Drill] = {"macro": _macro}
