"""In words, how a fight ended, and what became of each of its objectives."""

from collections import Counter
from collections.abc import Iterator, Sequence

from combat.minds.self_play import LONGEST
from combat.rules.objectives import subjects
from combat.rules.purpose import KEPT, Objective
from combat.rules.state import Fight, Fighter
from combat.views.objective_words import title
from combat.words import listed
from world.zonefile.staging.positions import OURS

CAMPS = ("party", "allies", "foes")
RESULTS = ("won", "lost", "drawn", "unfinished")

_GONE = {"down": "beaten", "fled": "fled", "surrendered": "surrendered", "out": "put out"}
_DRAWS = {"truce": "a truce", "stalemate": "a stalemate", "nobody": "nobody was left standing"}


def camp_of(fighter: Fighter) -> str:
    return "party" if fighter.is_player else "allies" if fighter.side == OURS else "foes"


def fate(fight: Fight, fighter: Fighter) -> str:
    return "put out" if fight.fell_out(fighter) else _GONE.get(fighter.state, "")


def _how_gone(fight: Fight, camp: str) -> str:
    """As in `beaten or fled`."""
    fates = {fate(fight, each) for each in fight.fighters.values() if camp_of(each) == camp}
    return " or ".join(each for each in _GONE.values() if each in fates) or "beaten"


def _objectives(fight: Fight) -> Sequence[Objective]:
    return fight.purpose.objectives if fight.purpose else ()


def _why_failed(fight: Fight, objective: Objective) -> str:
    """`fight` is as it stood when the objective failed."""
    for earlier in _objectives(fight):
        if objective.after and earlier.id == objective.after and earlier.state == "failed":
            return "the one before it failed"
    if objective.kind == "bar":
        return "an enemy got there"
    gone = [each for each in subjects(fight, objective) if not each.is_fighting]
    if gone and objective.kind in ("protect", "escort", "reach"):
        return f"the loss of {listed([each.name for each in gone])}"
    fled = [each.name for each in gone if fate(fight, each) == "fled"]
    if fled and objective.kind == "fell" and objective.who:
        return f"{listed(fled)} got away"
    return "time ran out"


def _state(objective: Objective) -> str:
    if objective.state == "failed":
        return "failed"
    if objective.kind in KEPT and objective.state != "waiting":
        return "kept"
    return "met" if objective.state == "met" else "open"


def ending(fight: Fight, ended_by: str) -> tuple[str, str]:
    """One of RESULTS, and why."""
    outcome = fight.outcome
    if outcome is None:
        return "unfinished", f"still going after {LONGEST} rounds"
    result = "won" if outcome.winner == OURS else "lost" if outcome.winner else "drawn"
    if outcome.decreed:
        return result, f"ended by the trigger {ended_by}"
    if objective := outcome.objective:
        why = f" ({_why_failed(fight, objective)})" if objective.state == "failed" else ""
        return result, f"{title(fight, objective)}: {_state(objective)}{why}"
    if result == "won":
        return result, f"all foes {_how_gone(fight, 'foes')}"
    if result == "lost":
        return result, f"the party {_how_gone(fight, 'party')}"
    return result, _DRAWS[outcome.termination]


def objective_ends(fights: Sequence[Fight]) -> Iterator[tuple[str, str, str]]:
    """From one fight after each round: each title, how it ended, and the cause of a failure."""
    causes: dict[int, str] = {}
    for fight in fights:
        for index, objective in enumerate(_objectives(fight)):
            if objective.state == "failed" and index not in causes:
                causes[index] = _why_failed(fight, objective)
    seen: Counter[str] = Counter()
    for index, objective in enumerate(_objectives(fights[-1])):
        name = title(fights[-1], objective)
        seen[name] += 1
        name += f" ({seen[name]})" if seen[name] > 1 else ""
        yield name, _state(objective), causes.get(index, "")
