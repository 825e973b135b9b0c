"""Orders put back into words: as a player would type them, and as the menu shows them."""

from combat.board.grid import hex_name
from combat.orders.finding import handle
from combat.orders.form_words import needed_step
from combat.orders.spelling import repertoires, spelt
from combat.rules.orders import FOOTWORK, Action, Choice, Footwork, Move, Orders, Tactic
from combat.rules.state import Fight, Fighter
from combat.words import counted

STEP_NAMES: dict[Footwork, str] = {
    "circle left": "Circle left",
    "circle right": "Circle right",
    "back": "Step back",
    "in": "Step in",
}


def called(me: Fighter, other: Fighter, name: str) -> str:
    """`name`, with a warning that it is one of the reader's own side."""
    if other.side != me.side:
        return name
    return f"your side's {name}" if other.is_thing else f"your ally {name}"


def _aim(fight: Fight, choice: Choice) -> str:
    if choice.who:
        return fight.fighters[choice.who].name if choice.who in fight.fighters else "someone"
    return "" if choice.at is None else hex_name(choice.at)


def _typed_aim(fight: Fight, choice: Choice) -> str:
    fighter = fight.fighters.get(choice.who)
    return handle(fighter) if fighter else _aim(fight, choice)


def _typed_name(fight: Fight, choice: Action | Tactic | Move) -> str:
    """An exit's name has no punctuation and ends its order, so it needs no quotes."""
    return choice.name if choice.kind == "flee" else spelt(fight, choice.name)


def _joined(*words: str) -> str:
    return " ".join(word for word in words if word)


def _brings_a_step(fight: Fight, action: Action | None) -> bool:
    if action is None or action.kind != "form":
        return False
    forms = (form for each in repertoires(fight) for form in each.forms)
    return any(form.name == action.name and needed_step(form) for form in forms)


def typed(fight: Fight, orders: Orders) -> list[str]:
    """Orders that the parser reads back into `orders`. Flavor is last, as it takes its line."""
    lines = []
    if orders.shooting is not None:
        lines.append(f"options weapon {'ranged' if orders.shooting else 'melee'}")
    if orders.reckless is not None:
        lines.append(f"options reckless {'on' if orders.reckless else 'off'}")
    if action := orders.action:
        lines.append(
            _joined("action", action.kind, _typed_name(fight, action), _typed_aim(fight, action))
        )
    for slot, choice in (("move", orders.move), ("tactic", orders.tactic)):
        if choice:
            kind = "" if choice.kind in ("to", "ability") else choice.kind.replace("_", " ")
            lines.append(_joined(slot, kind, _typed_name(fight, choice), _typed_aim(fight, choice)))
    if orders.move is None and _brings_a_step(fight, orders.action):
        lines.append("move clear")
    if orders.qi_attack:
        lines.append(f"qi attack {orders.qi_attack}")
    if orders.qi_defence:
        lines.append(f"qi defence {orders.qi_defence}")
    if orders.style:
        lines.append(f"style {spelt(fight, orders.style)}")
    if orders.flavor:
        lines.append(f"flavor {orders.flavor}")
    return lines


def _used(fight: Fight, choice: Choice) -> str:
    aim = _aim(fight, choice)
    return _joined(choice.name, aim and ("on" if choice.who else "at"), aim)


def _action(fight: Fight, action: Action) -> str:
    if action.kind in ("ability", "item", "form"):
        return _used(fight, action)
    return _joined(action.kind.capitalize(), action.name, _aim(fight, action))


def _tactic(fight: Fight, tactic: Tactic) -> str:
    if tactic.kind == "ability":
        return _used(fight, tactic)
    stance = fight.book.stance_in(tactic)
    joint = "with" if stance.mutual else "for" if stance.assists else ""
    return _joined(stance.name or tactic.kind.capitalize(), joint, _aim(fight, tactic))


def _move(fight: Fight, move: Move) -> str:
    if move.kind in FOOTWORK:
        joint = {"back": "from", "in": "toward"}.get(move.kind, "round")
        return _joined(STEP_NAMES[move.kind], move.who and joint, _aim(fight, move))
    lead = {
        "to": "To",
        "toward": "Toward",
        "away": "Away from",
        "stand": "Stand still",
        "flee": f"Toward the exit {move.name}".strip(),
        "ability": f"{move.name} to",
    }[move.kind]
    return _joined(lead, _aim(fight, move))


def described(fight: Fight, orders: Orders) -> dict[str, str]:
    """What each slot is set to, by the slot's word in the parser; empty for one that is not."""
    qi = [
        f"{counted(dice, 'die', 'dice')} on {use}"
        for use, dice in (("attack", orders.qi_attack), ("defence", orders.qi_defence))
        if dice
    ]
    options = []
    if orders.shooting is not None:
        options.append("ranged weapon" if orders.shooting else "melee weapon")
    if orders.reckless is not None:
        options.append("reckless moves" if orders.reckless else "careful moves")
    return {
        "action": _action(fight, orders.action) if orders.action else "",
        "tactic": _tactic(fight, orders.tactic) if orders.tactic else "",
        "flavor": orders.flavor,
        "move": _move(fight, orders.move) if orders.move else "",
        "qi": " and ".join(qi),
        "options": " and ".join(options),
        "style": f"{orders.style} from next round" if orders.style else "",
    }
