"""A resolved scenario for a person to read: enough to settle an argument with."""

from combat.rules.state import Fight
from combat.scenarios.case import Ruling
from combat.views.reader import Look, Reader
from combat.views.story import arithmetic, tell
from combat.views.textmap import map_text
from combat.words import plain

_UMPIRE = Reader(detail="full", colour=False)


def _map(fight: Fight) -> str:
    return map_text(Look(_UMPIRE, fight), whole=True)


def _results(ruling: Ruling) -> str:
    lines = []
    score, label = ("touches", "touches") if ruling.account.after.spar else ("hp", "HP")
    for who, got in ruling.results.items():
        health = f"{label} {got[score]}/{got['max_hp']}"
        facts = (health, f"raw {got['raw']}", f"qi {got['qi']}", got["state"], *got["conditions"])
        lines.append(f"{who} at {got['at']}: {', '.join(facts)}")
    return "\n".join(lines)


def report(ruling: Ruling) -> str:
    account = ruling.account
    parts = {
        "Before": _map(account.before),
        "Story": tell(account, _UMPIRE),
        "Arithmetic": arithmetic(account, _UMPIRE),
        "After": _map(account.after),
        "Result": _results(ruling),
    }
    sections = (f"{title}\n{text}" for title, text in parts.items())
    return "\n\n".join([f"== {plain(ruling.name)} ==", *sections])
