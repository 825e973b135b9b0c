"""The best uses of the ground, each in a sentence."""

from collections.abc import Sequence

from combat.board.grid import hex_name
from combat.minds.openings import Opening
from combat.minds.reasons import Why
from combat.orders.phrases import STEP_NAMES
from combat.rules.footwork import step_to
from combat.rules.orders import FOOTWORK
from combat.rules.round_start import completed
from combat.rules.state import Fight, Fighter
from combat.rules.targets import qi_cost
from combat.views.bonus_words import POSITIONS
from combat.views.markup import link, paint, told
from combat.views.reader import Look
from combat.words import capital, counted, listed, plain

# The words that take them.
ORDINALS = ("first", "second", "third")

# What is done beside the move and the action.
_DEEDS: dict[Why, str] = {
    "shove": "shove {him} into the {ground}",
    "spoil": "shove {him} to spoil {name}",
    "detonate": "set off the munitions{at}",
    "windup": "wind up {name}",
    "deny": "stop {him} circling",
}
# What they are all for.
_ENDS: dict[Why, str] = {
    "high ground": "from high ground",
    "cover": "from cover",
    "doorway": "from a narrow place",
    "position": "for your bonus {earned}",
    "corner": "to corner {him}",
    "room": "to gain room",
    "footing": "safe from a shove",
    "off hazard": "clear of the {underfoot}",
    "evade": "clear of {name}",
    "form": "which is hard to step out of",
}
_SAVING = ("cover", "doorway", "room", "footing", "off hazard", "evade")


def _move(fight: Fight, me: Fighter, opening: Opening) -> str:
    move = completed(fight, me, opening.orders, set(fight.fighters)).move
    if move is None or move.kind == "stand":
        return ""
    if move.kind in FOOTWORK:
        to = step_to(me.at, fight.fighters[move.who].at, move.kind)
        return f"{STEP_NAMES[move.kind].lower()} to {hex_name(to)}"
    if move.at is not None:
        return f"{plain(move.name) or 'go'} to {hex_name(move.at)}"
    return {"toward": "close in", "away": "back away"}.get(move.kind, "make for the exit")


def _gain(fight: Fight, opening: Opening) -> str:
    saves, halves = opening.reason.why in _SAVING, round(2 * opening.gain)
    if halves < 1:
        return "a little safer" if saves else "a small edge"
    if halves == 1:
        amount = "half a touch" if fight.spar else "half an HP"
    else:
        whole = max(1, round(opening.gain))
        amount = counted(whole, "touch", "touches") if fight.spar else f"{whole} HP"
    return f"about {amount} {'saved' if saves else 'more'}"


def opening_words(look: Look, opening: Opening) -> str:
    """`Circle left to D4 and shove him into the fire: about 1 HP more.`"""
    fight, me, reason = look.fight, look.fighting(), opening.reason
    foe = fight.fighters.get(reason.who or opening.target)
    him = plain(foe.name) if foe else "them"
    if foe and len(fight.standing) == 2:
        him = {"he": "him", "she": "her"}.get(foe.pronoun, him)
    words = {
        "him": him,
        "name": plain(reason.name) or "the wind-up",
        "at": "" if reason.at is None else f" at {hex_name(reason.at)}",
        "ground": "hazard" if reason.at is None else fight.kind_word(reason.at),
        "underfoot": fight.kind_word(me.at),
        "earned": POSITIONS[reason.name].earned if reason.why == "position" else "",
    }
    deed, action = _DEEDS.get(reason.why, ""), opening.orders.action
    if reason.why == "shove" and (reason.at is None or reason.at not in fight.field.terrain):
        deed = "shove {him} back" if reason.at is None else "shove {him} to " + hex_name(reason.at)
    if action is None or action.kind == "attack":
        act = "" if deed else "attack" if len(fight.enemies(me)) < 2 else f"attack {him}"
    else:
        act = f"use {plain(action.name)}" if action.name and action.kind != "flee" else action.kind
    tactic = opening.orders.tactic
    extra = plain(tactic.name) if tactic and reason.why != "windup" else ""
    if extra:
        act = f"{act} with {extra}" if act else f"use {extra}"
    steps = listed([*filter(None, (_move(fight, me, opening), act, deed.format_map(words)))])
    qi = qi_cost(fight, me, opening.orders)
    price = f", for {qi} qi" if qi else ""
    end = _ENDS.get(reason.why, "").format_map(words)
    return f"{capital(steps)}{end and ', '}{end}: {_gain(fight, opening)}{price}."


def openings_text(look: Look, openings: Sequence[Opening]) -> str:
    if not openings:
        return "The ground offers you nothing just now. Try 'combat recommend'."
    reader = look.reader
    lines = [
        f"{link(reader, paint(reader, f'{n}.', 'key'), f'take {n}')} {opening_words(look, each)}"
        for n, each in enumerate(openings, 1)
    ]
    return told(reader, [*lines, f"Type {listed(ORDINALS[: len(openings)], 'or')}."])
