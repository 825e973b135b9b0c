"""The footwork that the ground leaves the reader and their target, and what it earns."""

from combat.board.grid import distance
from combat.orders.form_words import word_for
from combat.orders.phrases import STEP_NAMES
from combat.rules.bonuses import Standing, bonus_terms
from combat.rules.foe_steps import NEAR, open_steps
from combat.rules.footwork import step_to
from combat.rules.orders import FOOTWORK, Footwork
from combat.rules.routines import is_bound
from combat.rules.state import Fight, Fighter
from combat.rules.targets import faced
from combat.rules.traits import condition_with, traits_of, weapon_of, weapon_traits
from combat.views.bonus_words import earned
from combat.views.markup import link, paint
from combat.views.reader import Look
from combat.views.step_forecast import subject
from combat.words import capital, listed, plain


def near_foe(look: Look) -> Fighter | None:
    """The reader's target, if footwork is worth a thought."""
    me = look.me
    if me is None or not me.is_fighting:
        return None
    foe = faced(look.fight, me, look.orders, set(look.fight.fighters))
    is_free = foe is not None and not is_bound(look.fight, foe)
    return foe if foe and is_free and distance(me.at, foe.at) <= NEAR else None


def _cause(fight: Fight, one: Fighter, other: Fighter, step: Footwork) -> str:
    to = step_to(one.at, other.at, step)
    if not fight.field.has(to):
        return "the map's edge"
    if fight.field.is_out_of_bounds(to):
        return "the platform's edge"
    # Whoever is faced may leave their hex, so it is the ground there that shuts the step.
    if (holder := fight.occupant(to)) and holder.id != other.id:
        return plain(holder.name)
    if fight.field.has_footing(to) and fight.field.kind(to) not in fight.book.harmful:
        return "a climb" if fight.field.height(to) > fight.field.height(one.at) else "a drop"
    return fight.kind_word(to)


def _hold(fight: Fight, one: Fighter) -> str | None:
    book = fight.book
    return condition_with(book, one, "helpless") or condition_with(book, one, "immobile")


def _shut(fight: Fight, one: Fighter, other: Fighter) -> list[Footwork]:
    left = open_steps(fight, one, other)
    return [step for step in FOOTWORK if step not in left]


def _step_words(steps: list[Footwork]) -> str:
    """`circle left or step back`"""
    if len(steps) == len(FOOTWORK):
        return "step"
    names = [STEP_NAMES[step].lower() for step in steps]
    if "circle left" in steps and "circle right" in steps:
        names = ["circle", *(name for name in names if not name.startswith("circle"))]
    return listed(names, "or")


def shut_steps(look: Look, one: Fighter, other: Fighter, *, why: bool = True) -> str:
    """`He cannot step back: wall.` Empty for one who has every step."""
    fight, is_me = look.fight, one.id == look.reader.who
    who = "You" if is_me else capital(subject(look, one))
    if hold := _hold(fight, one):
        return f"{who} cannot step: {plain(hold)}."
    shut = _shut(fight, one, other)
    if not shut:
        return ""
    causes = dict.fromkeys(_cause(fight, one, other, step) for step in shut if why)
    return f"{who} cannot {_step_words(shut)}{': ' if why else ''}{listed([*causes])}."


def _news_of_steps(
    look: Look, was: Look | None, one: Fighter, other: Fighter
) -> list[Footwork] | None:
    """The steps now shut to `one`, or None if the listener has heard so already."""
    if _hold(look.fight, one):
        return None if was else list(FOOTWORK)  # the story told of the condition
    now, old = _shut(look.fight, one, other), []
    old_foe = near_foe(was) if was else None
    if was and old_foe and old_foe.id in (one.id, other.id):
        pair = was.fight.fighters[one.id], was.fight.fighters[other.id]
        if _hold(was.fight, pair[0]):
            return now  # what they last heard of it was before the hold
        old = _shut(was.fight, *pair)
    return None if now == old else now


def change_of_steps(look: Look, was: Look | None) -> str:
    """The steps that are shut, for whichever of the two they are not as they were."""
    me, foe = look.me, near_foe(look)
    if me is None or foe is None:
        return ""
    mine, theirs = _news_of_steps(look, was, me, foe), _news_of_steps(look, was, foe, me)
    why = look.reader.detail == "full"
    if mine == theirs == []:
        return "Both have every step."
    if mine and mine == theirs and not (_hold(look.fight, me) or _hold(look.fight, foe)):
        pairs = ((me, foe), (foe, me))
        causes = {_cause(look.fight, *pair, step): None for pair in pairs for step in mine if why}
        return f"Neither of you can {_step_words(mine)}{': ' if why else ''}{listed([*causes])}."
    lines = []
    if mine is not None:
        lines.append(shut_steps(look, me, foe, why=why) or "You have every step.")
    if theirs is not None:
        free = f"{capital(subject(look, foe))} has every step."
        lines.append(shut_steps(look, foe, me, why=why) or free)
    return " ".join(lines)


def _bonuses_now(look: Look, me: Fighter, foe: Fighter) -> str:
    fight, book = look.fight, look.fight.book
    weapon = weapon_of(book, me, look.orders.shooting)
    bonuses = traits_of(book, me, [weapon_traits(me, weapon)]).bonuses
    if not bonuses:
        return ""
    places = [Standing(each.at, each.at, each.side, each.firm) for each in (me, foe)]
    sides = {each.at: each.side for each in fight.standing}
    attack = bonus_terms(bonuses, "attack", book, fight.field, places[0], places[1], sides)
    armour = bonus_terms(bonuses, "armour", book, fight.field, places[0], places[1], sides)
    if holding := earned(attack, armour):
        return f"Your bonus as you both stand: {'; '.join(holding)}."
    return "None of your bonuses holds as you both stand."


def footing_lines(look: Look) -> list[str]:
    me, foe = look.me, near_foe(look)
    if me is None or foe is None:
        return []
    mine, theirs = shut_steps(look, me, foe), shut_steps(look, foe, me)
    steps = [mine or "You have every step.", theirs or f"{plain(foe.name)} has every step."]
    if not mine and not theirs:
        steps = [f"You and {plain(foe.name)} have every step."]
    return [*filter(None, (" ".join(steps), _bonuses_now(look, me, foe)))]


def shortcuts(look: Look) -> str:
    """The words that give this round's footwork and forms, for under the menu."""
    me, foe, reader = look.me, near_foe(look), look.reader
    if me is None or foe is None or condition_with(look.fight.book, me, "helpless"):
        return ""
    forms = look.fight.forms(me)
    choices = {
        "step": [step.removeprefix("circle ") for step in open_steps(look.fight, me, foe)],
        "form": [word for form in forms if (word := word_for(form, forms))],
    }
    return " ".join(
        f"{capital(lead)}: "
        + ", ".join(link(reader, paint(reader, word, "key"), f"{lead} {word}") for word in words)
        + "."
        for lead, words in choices.items()
        if words
    )
