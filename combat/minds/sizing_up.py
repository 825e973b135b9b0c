"""How a fight would go for one who only attacks, from quick bouts of the engine.

Minds that think would take a second over it, so the foes follow a drill: what works on somebody
who stands and swings.
"""

from random import Random

from combat.board.grid import distance
from combat.minds.fixed_plans import MACRO, PLAIN
from combat.minds.temperaments import SKILLS
from combat.rules.dice import Dice
from combat.rules.legality import is_legal
from combat.rules.orders import Action, Orders
from combat.rules.round import resolve
from combat.rules.state import Fight, Fighter

BOUTS, LONGEST = 24, 20
# A crowd gets fewer bouts, so that the cost is bounded. It counts each fighter's rounds.
_MOST_TURNS = 500


def _foes_orders(fight: Fight, me: Fighter, luck: Random) -> Orders:
    if luck.random() < SKILLS[me.skill].overlooks:
        return PLAIN["all-qi"](fight, me, luck)
    forms = (form for form in fight.forms(me) if "front" in form.falls)
    if form := max(forms, key=lambda each: each.bonus, default=None):
        orders = Orders(Action("form", name=form.name), qi_attack=int(me.qi))
        if _is_face_to_face(fight, me) and is_legal(fight, me.id, orders):
            return orders
    return MACRO["macro"](fight, me, luck)


def _is_face_to_face(fight: Fight, me: Fighter) -> bool:
    return any(distance(me.at, each.at) == 1 for each in fight.enemies(me))


def share_won(fight: Fight, side: str) -> float:
    """The same fight always gives the same share."""
    won = played = turns = 0
    while played < BOUTS and turns < _MOST_TURNS:
        now, seed = fight, f"sizing up {played}"
        luck = Random(seed)
        while not now.outcome and now.round <= LONGEST:
            orders = {
                each.id: (PLAIN["all-qi"] if each.side == side else _foes_orders)(now, each, luck)
                for each in now.standing
            }
            turns += len(orders)
            now, _ = resolve(now, orders, Dice(seed, now.round))
        won += bool(now.outcome and now.outcome.winner == side)
        played += 1
    return won / played
