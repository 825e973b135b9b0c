"""A resolved scenario for a person to read: enough to settle an argument with."""

from combat.rules.state import Fight
from combat.views.objective_words import with_progress
from combat.views.reader import Look, Reader
from combat.views.story import arithmetic, tell
from combat.views.textmap import map_text
from combat.words import counted, plain
from tools.scenarios.case import Ruling
from tools.scenarios.expectations import alarm_state

_UMPIRE = Reader(detail="full", colour=False)


def _map(fight: Fight) -> str:
    return map_text(Look(_UMPIRE, fight), whole=True)


def _results(ruling: Ruling) -> str:
    lines = []
    score, label = ("touches", "touches") if ruling.transcript.after.spar else ("hp", "HP")
    for who, got in ruling.results.items():
        health = f"{label} {got[score]}/{got['max_hp']}"
        facts = (health, f"raw {got['raw']}", f"qi {got['qi']}", got["state"], *got["conditions"])
        if got["windup"]:
            facts += (f"winding up on {' '.join(got['windup'])}",)
        if got["alert"] and got["state"] == "fighting":
            facts += (got["alert"], f"facing {got['faces']}")
        if got["phase"] > 1:
            facts += (f"phase {got['phase']}",)
        lines.append(f"{who} at {got['at']}: {', '.join(facts)}")
    after = ruling.transcript.after
    if after.purpose:
        lines += (plain(with_progress(after, each)) for each in after.purpose.objectives)
    if ruling.transcript.before.stealth:
        state = alarm_state(after)
        lines.append(
            f"Alarm: in {counted(int(state), 'round')}" if state.isdecimal() else f"Alarm: {state}"
        )
    return "\n".join(lines)


def report(ruling: Ruling) -> str:
    transcript = ruling.transcript
    parts = {
        "Before": _map(transcript.before),
        "Story": tell(transcript, _UMPIRE),
        "Arithmetic": arithmetic(transcript, _UMPIRE),
        "After": _map(transcript.after),
        "Result": _results(ruling),
    }
    sections = (f"{title}\n{text}" for title, text in parts.items())
    return "\n\n".join([f"== {plain(ruling.name)} ==", *sections])
