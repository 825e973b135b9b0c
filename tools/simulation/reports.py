"""Results as tables, as JSON and as a picture."""

from collections.abc import Mapping
from html import escape
from statistics import median
from typing import Any

from rich.table import Table
from rich.text import Text

from combat.rules.book import Rulebook
from tools.simulation.balance import TARGETS, Pair, missed, totals
from tools.simulation.matches import Tally

_CELL, _MARGIN, _TOP = 92, 130, 84


def table_of(title: str, *columns: str) -> Table:
    return Table(
        *columns, title=Text(title) or None, title_justify="left", box=None, pad_edge=False
    )


def between(tally: Tally) -> str:
    low, high = tally.interval
    return f"{low:.0%} to {high:.0%}"


def summary(tally: Tally) -> dict[str, Any]:
    return {
        "fights": tally.fights,
        "win_rate": round(tally.rate, 4),
        "interval": [round(end, 4) for end in tally.interval],
        "draws": round(tally.draws / tally.fights, 4),
        "median_rounds": median(tally.rounds),
    }


def cost(tally: Tally) -> dict[str, float]:
    """To our whole side, in an average fight."""
    return {
        "hp_lost": round(tally.hp_lost / tally.fights, 2),
        "knocked_out": round(tally.downed / tally.fights, 2),
    }


def rates(title: str, tallies: Mapping[str, Tally], *, costs: bool = False) -> Table:
    extra = ("HP lost", "Down") if costs else ()
    table = table_of(title, "", "Fights", "Wins", "95% interval", "Draws", "Rounds", *extra)
    for name, tally in tallies.items():
        cells = [str(tally.fights), f"{tally.rate:.0%}", between(tally)]
        cells += [f"{tally.draws / tally.fights:.0%}", f"{median(tally.rounds):g}"]
        cells += [f"{each:.1f}" for each in cost(tally).values()] if costs else []
        table.add_row(Text(name), *cells)
    return table


def uses(book: Rulebook, duels: Mapping[Pair, Tally]) -> Table:
    """`duels` has each pairing once."""
    table = table_of("Uses of each ability, in an average duel", "Style", "Ability", "Uses")
    used = sum(duels.values(), Tally()).uses
    for style in book.styles.values():
        fights = sum(tally.fights for pair, tally in duels.items() if style.name in pair)
        if not fights:
            continue
        for ability in style.abilities:
            rate = used[style.name, ability.name] / fights
            table.add_row(Text(style.name), Text(ability.name), f"{rate:.2f}")
    return table


def choices(shares: Mapping[str, Mapping[str, Mapping[str, float]]]) -> Table:
    """`shares` are by kind of fight, then kind of choice."""
    table = table_of("The grandmaster's choices, by share of its rounds", "", "", "Duels", "Pairs")
    for kind, names in shares["duels"].items():
        for name in names:
            cells = (f"{shares[fights][kind][name]:.1%}" for fights in ("duels", "pairs"))
            table.add_row(kind, Text(name), *cells)
    return table


def verdicts(measured: Mapping[str, Any]) -> Table:
    table = table_of("Balance", "Figure", "Measured", "Target", "")
    for key, (low, high) in TARGETS.items():
        values = list(measured[key].values()) if key == "styles" else [measured[key]]
        shown = " to ".join(f"{value:.3g}" for value in sorted({min(values), max(values)}))
        table.add_row(
            key, shown, f"{low:g} to {high:g}", "missed" if key in missed(measured) else "met"
        )
    return table


def _shade(rate: float) -> str:
    """Blue for winning and orange for losing, pale enough for black text."""
    lightness = 97 - 35 * min(1, abs(rate - 0.5) / 0.3)
    return f"hsl({210 if rate >= 0.5 else 28}, 75%, {lightness:.0f}%)"


def picture(results: Mapping[Pair, Tally]) -> str:
    """The style-against-style matrix as SVG. `results` has each pairing both ways round."""
    overall = totals(results, 0)
    styles = sorted(overall)
    width, height = _MARGIN + _CELL * (len(styles) + 1) + 20, _TOP + _CELL * len(styles) + 20

    def text(x: float, y: float, words: str, size: int = 15, anchor: str = "middle") -> str:
        place = f'x="{x:g}" y="{y:g}" font-size="{size}" text-anchor="{anchor}"'
        return f"<text {place}>{escape(words)}</text>"

    title = "How often each row's style beats each column's, with 95% intervals"
    parts = [f"<title>{escape(title)}</title>", '<rect width="100%" height="100%" fill="white"/>']
    parts.append(text(20, 32, title if len(styles) > 3 else "Row against column", 17, "start"))
    for column, name in enumerate([*styles, "All"]):
        parts.append(text(_MARGIN + _CELL * (column + 0.5), _TOP - 12, name))
    for row, name in enumerate(styles):
        y = _TOP + _CELL * row
        parts.append(text(_MARGIN - 12, y + _CELL / 2 + 5, name, anchor="end"))
        tallies = [results.get((name, other)) for other in styles] + [overall[name]]
        for column, tally in enumerate(tallies):
            x, middle = _MARGIN + _CELL * column, _MARGIN + _CELL * (column + 0.5)
            if tally:
                box = f'x="{x + 2}" y="{y + 2}" width="{_CELL - 4}" height="{_CELL - 4}" rx="6"'
                parts.append(f'<rect {box} fill="{_shade(tally.rate)}" stroke="#ccc"/>')
                parts.append(text(middle, y + _CELL / 2, f"{tally.rate:.0%}", 22))
                parts.append(text(middle, y + _CELL / 2 + 20, between(tally), 12))
    size = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" role="img">'
    return "\n".join([opening, *parts, "</svg>", ""])
