"""A resolved scenario for a person to read."""

from combat.scenarios.case import Ruling
from combat.words import plain


def _standing(ruling: Ruling) -> list[str]:
    lines = []
    for who, got in ruling.results.items():
        score = "touches" if ruling.account.after.spar else "hp"
        health = f"{'HP' if score == 'hp' else score} {got[score]}/{got['max_hp']}"
        facts = (health, f"raw {got['raw']}", f"qi {got['qi']}", got["state"], *got["conditions"])
        lines.append(f"{who} at {got['at']}: {', '.join(facts)}")
    return lines


def report(ruling: Ruling) -> str:
    return "\n".join([plain(ruling.name), *_standing(ruling)])
