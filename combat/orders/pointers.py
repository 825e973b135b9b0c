"""The order that was meant by one that was typed without its slot's word."""

from combat.board.terrain import DISTRACT, SCENERY
from combat.orders.slot_parser import OTHER_SNEAKING
from combat.rules.state import Fight, Fighter
from combat.words import fold, plain


def pointer(fight: Fight, me: Fighter, line: str) -> str:
    """Empty if it starts with no such order. It repeats nothing that was typed."""
    stances = fight.book.stances.values()
    orders = {word: f"tactic {word} HEX" for word in (*SCENERY, DISTRACT)}
    orders |= {word: orders[meant] for word, meant in (OTHER_SNEAKING | {"close": "shut"}).items()}
    for stance in (each for each in stances if each.word):
        order = f"tactic {stance.word}{' NAME' * stance.takes_ally}"
        orders |= dict.fromkeys((stance.word, stance.name), order)
    orders |= {each.name: f"form {each.name}" for each in fight.forms(me)}
    for each in fight.abilities(me):
        if each.slot in ("action", "tactic", "move"):
            orders[each.name] = f"{each.slot} {each.name}"
    typed = f"{fold(line.partition(',')[0])} "
    fitting = [name for name in orders if typed.startswith(f"{fold(name)} ")]
    return f"For that order, type: {plain(orders[max(fitting, key=len)])}" if fitting else ""
