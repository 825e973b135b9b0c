"""Help on footwork, forms, bonuses and wind-ups, from the rulebook in force."""

from combat.orders.form_words import catches, needed_step, word_for
from combat.rules.book import Form, Rulebook, Spot, Style, Weapon
from combat.views.bonus_words import POSITIONS, offered
from combat.views.pronunciation import say_number
from combat.words import capital, counted, listed

_SPOTS: dict[Spot, str] = {
    "front": "one who stands",
    "left": "one on your left",
    "right": "one on your right",
    "rear": "one behind you",
    "beyond": "one who steps back",
    "here": "one who steps in",
}


def topics(book: Rulebook) -> dict[str, list[str]]:
    stances = book.stances.values()
    deniers, light = ([s.name for s in stances if getattr(s, does)] for does in ("denies", "light"))
    denial = [f"{listed(deniers, 'or')} stops a foe from circling you."] if deniers else []
    if denial and light:
        denial[0] += f" {listed(light, 'or')} gets past that."
    windups = [a.name for style in book.styles.values() for a in style.abilities if a.windup]
    return {
        "footwork": [
            "Footwork is one step, by where you and your target stand as the round begins. It "
            "takes you out of a form's way, and your own blows may then fall short.",
            "move circle left, move circle right: round them, at the same distance.",
            "move back: straight away from them.",
            "move in: straight toward them, and onto their hex if they leave it.",
            "The words left, right, back and in are enough. Add a name for another fighter.",
            "A wall, an edge or a hazard shuts a step, for your foe too. 'combat threats' tells "
            "which, and 'combat openings' what to make of it.",
            *denial,
        ],
        "forms": [
            "A form is one hard blow at hexes beside you, half way through the round. It hits "
            "whichever enemy is there by then, and else misses. Forms come with a style, and cost "
            "nothing.",
            "form standing: catches one who stands, or comes straight at you.",
            "form circling: catches one who circles, if you stand.",
            "form retreat: catches one who steps back. It sets 'move in' for you.",
            "form NAME: any form of yours, by its name. 'form' alone lists them.",
            "With a form you go only where your own move takes you. A plain attack is weaker, but "
            "follows its target if you set no move.",
        ],
        "wind-ups": [
            "A wind-up is a tactic that falls in the round after you order it. Its hexes are fixed "
            "as the first round ends, and all who see you know them. Half way through the next it "
            "falls on everybody there, friend or foe, and no defence helps.",
            "Against one, step off its hexes, or shove its user off theirs before it falls. You "
            "are told which steps get you out.",
            "While yours is due, keep your hex: a step spoils it, and so does following a shove. "
            "Your other orders are free.",
            *([f"The wind-ups are {listed(sorted(windups))}."] if windups else []),
        ],
        "bonuses": [
            "Styles and weapons add to your attack or armour while you stand well. Type help and "
            "the name of yours. 'combat threats' tells which hold now.",
            "Beside a foe, no bonus holds unless the ground leaves you a safe step back.",
            *(f"{capital(name)}: {words.holds}." for name, words in POSITIONS.items()),
        ],
    }


def style_lines(style: Style) -> list[str]:
    lines = [f"{form.name} {catches(form)}, at {form.bonus:+}." for form in style.forms]
    if bonuses := offered(style.traits.bonuses):
        lines.append(f"Bonus: {bonuses}.")
    return lines


def _form(form: Form, style: Style) -> str:
    word, step = word_for(form, style.forms), needed_step(form)
    parts = (
        f"{form.name}, a form of {style.name} style: {catches(form)}, at {form.bonus:+}.",
        form.about,
        f"It needs a step, such as 'move {step}'." if step else "",
        f"Type 'form {word}'." if word else "",
    )
    return " ".join(filter(None, parts))


def weapon_adds(weapon: Weapon) -> str:
    """What it gives to one who has a style; empty if nothing."""
    amounts: dict[int, list[Spot]] = {}
    for spot, amount in weapon.forms.items():
        if amount:
            amounts.setdefault(amount, []).append(spot)
    parts = []
    for amount, spots in amounts.items():
        whom = [_SPOTS[spot] for spot in spots]
        if {"left", "right"} <= set(spots):
            whom = [_SPOTS[spot] for spot in spots if spot not in ("left", "right", "rear")]
            whom.append("one who circles")
        parts.append(f"{say_number(amount)} on a form that catches {listed(whom, 'or')}")
    return "; ".join(filter(None, (*parts, offered(weapon.bonuses))))


def _weapon(book: Rulebook, weapon: Weapon) -> str:
    span = f"reach {weapon.reach}" if weapon.kind == "melee" else f"range {book.range(weapon)}"
    adds = weapon_adds(weapon)
    parts = (
        f"{capital(weapon.name)}, a weapon: {counted(book.speed(weapon), 'blow')} a round, {span}.",
        weapon.about,
        f"If you have a style, it adds {adds}." if adds else "",
    )
    return " ".join(filter(None, parts))


def _position(book: Rulebook, name: str) -> str:
    givers = {f"{each.name} style": each.traits.bonuses for each in book.styles.values()}
    givers |= {f"the {each.name}": each.bonuses for each in book.weapons.values()}
    names = [giver for giver, bonuses in givers.items() if any(b.when == name for b in bonuses)]
    pays = f" It earns a bonus with {listed(names, 'or')}." if names else ""
    return f"{capital(name)}, a position: {POSITIONS[name].holds}.{pays}"


def glossary(book: Rulebook) -> dict[str, str]:
    words = {name: _position(book, name) for name in POSITIONS}
    words |= {name: _weapon(book, weapon) for name, weapon in book.weapons.items()}
    for style in book.styles.values():
        words |= {form.name: _form(form, style) for form in style.forms}
    return words
