"""The deeds of things, and of those under escort, who are not told of as fighters are."""

from combat.rules.events import Transcript
from combat.rules.routines import escort_of, why_halted
from combat.views.story.deeds import NOTABLE, Deed

_WALKS = ("step", "move", "short")
# Their usual words are for flesh and blood.
_BODILY = ("harm", "afflicted", "heal", "down", "resist")
_FIT_FOR_THINGS = ("harm.collapse", "afflicted.burning")


def _of_a_thing(deed: Deed) -> None:
    if deed.key.startswith("gone.out"):
        deed.key = "gone.out.thing"
    elif deed.kind in _BODILY and deed.key not in _FIT_FOR_THINGS:
        deed.key, deed.wording = f"{deed.kind}.thing", None


def impersonal(deeds: list[Deed], transcript: Transcript, things: set[str]) -> list[Deed]:
    """Neither a thing nor one who is led chooses to wait or to defend, so that goes untold."""
    before = transcript.before
    led = {each.id: why_halted(before, each) for each in before.standing if escort_of(before, each)}
    if not led and not things:
        return deeds
    held = {deed.a for deed in deeds if deed.kind == "halt"}
    kept = []
    for deed in deeds:
        if deed.kind == "act" and deed.key != "act.helpless" and deed.a in {*led, *things}:
            if not led.get(deed.a):
                continue
            deed.key, deed.weight = f"led.{led[deed.a]}", NOTABLE
        elif deed.a in led and deed.a in held and deed.kind in _WALKS:
            continue  # the halt says how far they came
        elif deed.a in led and deed.kind in (*_WALKS, "halt"):
            deed.key, deed.weight = "led.held" if deed.kind == "halt" else "led", NOTABLE
        elif deed.a in things:
            _of_a_thing(deed)
        elif deed.kind == "blow" and deed.b in things:
            deed.wording, deed.values["motion"] = None, "moving"
            deed.key = "blow.stopped.thing" if "stopped" in deed.key else f"{deed.key}.thing"
        kept.append(deed)
    return kept
