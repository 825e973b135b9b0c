"""The one word for each way of leaving a fight."""

from combat.rules.state import Fight, Fighter

ESCAPED = "escaped"
FELL = "fell from the field"


def beaten(spar: bool) -> str:
    return "touched out" if spar else "knocked out"


def outcome(fight: Fight, fighter: Fighter) -> str:
    """Empty while they stand."""
    if fight.fell_out(fighter):
        return FELL
    words = {"down": beaten(fight.spar), "fled": ESCAPED, "surrendered": "surrendered"}
    return words.get(fighter.state, "")
