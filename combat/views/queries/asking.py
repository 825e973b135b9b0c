"""What several queries need of their reader and their words."""

from combat.orders.names import pick
from combat.rules.legality import IllegalOrder
from combat.rules.state import Fighter
from combat.views.reader import Look


def fighting(look: Look) -> Fighter:
    """The reader, for a question that only somebody on the field can ask."""
    if look.me is None or not look.me.is_fighting:
        raise IllegalOrder("You are only watching this fight. Try 'combat map' or 'combat status'.")
    return look.me


def wants_all(args: str) -> bool:
    return bool(args.strip()) and pick(args, {"all": True}, "choice")
