"""How often an encounter was won, in each setting that makes it a different fight."""

from statistics import median
from typing import Any

from msgspec import Struct, structs
from rich.table import Table
from rich.text import Text

from combat.words import abridged
from tools.simulation import reports
from tools.simulation.accounts import Account, Score, Trial

_MOST_NAMED = 2  # places in a row


class Row(Struct):
    places: list[str]
    stealth: bool
    score: Score


def rows(trial: Trial, account: Account) -> list[Row]:
    """Homes that were fought in, together where they have the same map and the same stealth."""
    kinds = [(each.stealth, structs.replace(each.field, exits={})) for each in trial.setups]
    firsts = [kinds.index(kind) for kind in kinds]
    found: dict[int, Row] = {}
    for home, score in account.scores:
        row = found.setdefault(firsts[home], Row([], trial.setups[home].stealth, Score()))
        row.score += score
        if (place := trial.places[home]) and place not in row.places:
            row.places.append(place)
    return list(found.values())


def figures(score: Score) -> dict[str, Any]:
    unfinished = round(score.unfinished / score.fights, 4)
    return {**reports.summary(score), "unfinished": unfinished, **reports.cost(score)}


def table(trial: Trial, found: list[Row]) -> Table:
    title = f"Against {trial.key}"
    if found[1:]:
        title += (
            f", in {len(found)} settings that differ in stealth or map. The tables after this one"
            " count them together; --map ROOM plays one."
        )
    shares = "Won", "95% range", "Drawn", "Unfinished"
    made = reports.table_of(title, "", "Fights", *shares, "Rounds", "HP lost", "Down")
    made.columns[0].overflow = "fold"
    for column in made.columns[1:]:
        column.no_wrap = True
    for row in found:
        score, name = row.score, abridged(row.places, _MOST_NAMED) or "Party"
        made.add_row(
            Text(f"{name}, in stealth" if row.stealth else name),
            str(score.fights),
            f"{score.rate:.0%}",
            reports.between(score),
            *(f"{count / score.fights:.0%}" for count in (score.draws, score.unfinished)),
            f"{median(score.rounds):g}",
            *(f"{each:.1f}" for each in reports.cost(score).values()),
        )
    return made
