"""A form in words that hold for any style: whom it catches, and the step that it needs."""

from collections.abc import Sequence

from combat.rules.book import Form, Spot, Weapon
from combat.rules.orders import Footwork
from combat.words import fold, listed

# What may follow `form` in place of a name. The first of each is the one that is shown.
_WORDS: dict[tuple[Spot, ...], tuple[str, ...]] = {
    ("front",): ("standing", "stand", "front"),
    ("left", "right"): ("circling", "circle"),
    ("beyond",): ("retreat", "retreating", "back", "beyond"),
    ("here",): ("advance", "advancing", "in", "here"),
    ("left",): ("left",),
    ("right",): ("right",),
    ("rear",): ("rear",),
}


def by_word(forms: Sequence[Form]) -> dict[str, Form]:
    """The strongest of `forms` for each word, but for a word that is a form's own name."""
    names = {fold(form.name) for form in forms}
    found: dict[str, Form] = {}
    for spots, words in _WORDS.items():
        if fitting := [form for form in forms if set(spots) <= set(form.falls)]:
            best = max(fitting, key=lambda form: form.bonus)
            found |= {word: best for word in words if word not in names}
    return found


def word_for(form: Form, forms: Sequence[Form]) -> str:
    """Empty if stronger ones of `forms` have taken all its words."""
    return next((word for word, each in by_word(forms).items() if each == form), "")


def needed_step(form: Form) -> Footwork | None:
    """For a form that can catch nobody while its user stands."""
    if set(form.falls) - {"beyond", "here"}:
        return None
    return "in" if "beyond" in form.falls else "back"


def _caught(form: Form) -> list[str]:
    """What those whom it catches do."""
    falls, does = set(form.falls), []
    if "front" in falls:
        does.append("stands")
    if {"left", "right"} <= falls:
        does.append("circles")
    else:
        does += [f"circles to your {side}" for side in ("left", "right") if side in falls]
        if "rear" in falls:
            does.append("gets behind you")
    if "beyond" in falls:
        does.append("steps back")
    if "here" in falls:
        does.append("steps in")
    return does


def catches(form: Form) -> str:
    own_step = {"steps back": " as you step in", "steps in": " as you step away"}
    does = [each + own_step.get(each, "") for each in _caught(form)]
    return f"catches one who {listed(does, 'or')}"


def caption(form: Form) -> str:
    """Short enough for a button."""
    return f"if foe {listed(_caught(form), 'or')}"


def bonus_with(form: Form, weapon: Weapon) -> str:
    """A span, if the weapon adds more on some of its spots than on others."""
    totals = sorted(form.bonus + weapon.forms.get(spot, 0) for spot in form.falls)
    return f"{totals[0]:+}" if totals[0] == totals[-1] else f"{totals[0]:+} to {totals[-1]:+}"
