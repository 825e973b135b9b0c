"""The line that ends a fight: who has won, and why. It begins with a cue of a fixed form."""

from combat.rules.objectives import holders, subjects
from combat.rules.purpose import Objective
from combat.rules.state import Fight, Fighter, Outcome
from combat.views.markup import paint, voiced
from combat.views.objective_words import title
from combat.views.outcomes import ESCAPED, FELL, outcome
from combat.views.reader import Reader
from combat.views.story.voice import stopped
from combat.words import capital, listed, plain

_MOST_WINNERS_NAMED = 3
_DRAWS = {
    "nobody": "Nobody is left standing.",
    "truce": "Nobody lifts a hand, and the {fight} ends there.",
    "stalemate": "Neither side can land a blow, and the {fight} breaks off.",
    "called": "The {fight} is called off.",
}


def fate(fight: Fight, fighter: Fighter, reader: Reader) -> str:
    name, is_reader = capital(plain(fighter.name)), fighter.id == reader.who
    how = outcome(fight, fighter)
    if how in (ESCAPED, FELL, "surrendered"):
        return f"{'You' if is_reader else name} {how}."
    return f"You are {how}." if is_reader else f"{name} is {how}."


def _why_failed(fight: Fight, objective: Objective, reader: Reader) -> str:
    if objective.kind == "bar" and (through := holders(fight, objective)[1]):
        return f"{capital(plain(through[0].name))} got through."
    gone = [each for each in subjects(fight, objective) if not each.is_fighting]
    if objective.kind == "fell" and objective.who:
        gone = [each for each in gone if outcome(fight, each) == ESCAPED]
    if gone and (objective.kind in ("protect", "escort", "reach", "fell") and objective.who):
        return fate(fight, gone[0], reader)
    return "Time ran out." if objective.rounds_left == 0 else ""


def _by_objective(fight: Fight, objective: Objective, reader: Reader) -> str:
    me, purpose = fight.fighters.get(reader.who or ""), fight.purpose
    whose = "Their objective" if me and purpose and me.side != purpose.side else "Objective"
    said = stopped(f"{whose} {objective.state}: {voiced(reader, title(fight, objective))}")
    why = _why_failed(fight, objective, reader) if purpose and objective.state == "failed" else ""
    if objective.state == "met" and objective.kind in ("hold", "survive"):
        why = "No enemy is left." if objective.done < objective.rounds else ""
    return f"{said} {why}".rstrip()


def _winners(fight: Fight, winner: str) -> list[str]:
    side = (each for each in fight.fighters.values() if each.side == winner)
    return [plain(each.name) for each in side if not each.is_thing]


def _who_won(fight: Fight, winner: str) -> str:
    names = _winners(fight, winner)
    verb = "wins" if len(names) < 2 else "win"
    if len(names) > _MOST_WINNERS_NAMED:
        names[1:] = [f"{len(names) - 1} allies"]
    return capital(f"{listed(names) or 'the other side'} {verb}")


def _has_allies_left(fight: Fight, side: str) -> bool:
    return any(each.side == side and each.part == "ally" for each in fight.standing)


def _is_left_over(fight: Fight, me: Fighter, end: Outcome) -> bool:
    """Whether they stand on a third side, and the objectives of others have ended the fight."""
    purpose = fight.purpose
    if purpose is None or not me.is_fighting or end.decreed:
        return False
    return me.side not in (purpose.side, purpose.against, end.winner)


def _for_onlooker(end: Outcome, won: str, why: str) -> str:
    """`won` is empty if none of the winners stands."""
    if end.decreed:
        return f"{won}. It was decided for them." if won else "It was decided against the party."
    if won:
        return f"{won}. {why}".rstrip()
    return why or "None of the party stands to finish the task."


def _victory(fight: Fight, reader: Reader, end: Outcome, word: str) -> tuple[str, str, str]:
    """Its colour's role, its cue and its sentence."""
    me, won = fight.fighters.get(reader.who or ""), _who_won(fight, end.winner)
    why = _by_objective(fight, end.objective, reader) if end.objective else ""
    stands = any(each.side == end.winner for each in fight.standing)
    if me is None or _is_left_over(fight, me, end):
        return "title", f"The {word} is over.", _for_onlooker(end, won if stands else "", why)
    if me.side == end.winner:
        why = f"The {word} is decided in your favour." if end.decreed else why
        is_alone = len(_winners(fight, end.winner)) == 1
        return (
            "good",
            "Victory.",
            why or f"{'You win' if is_alone else 'Your side wins'} the {word}.",
        )
    if me.state == "fled" and not fight.fell_out(me):
        return "warning", "Escape.", f"You live to fight another day. {why}".rstrip()
    if end.decreed:
        why = f"The {word} is decided against you."
    elif fight.purpose and me.side != fight.purpose.side:
        why = why or ("" if stands else "You are out of the fight.")
    elif not why and _has_allies_left(fight, me.side):
        why = "None of your party stands, and allies cannot win without you."
    elif not why and not stands:
        why = "None of your party stands to finish the task."
    return "enemy", "Defeat.", why or f"{won} the {word}."


def _draw(fight: Fight, end: Outcome, word: str) -> str:
    if end.decreed:
        return f"The {word} is brought to an end, with no winner."
    if end.termination == "nobody" and any(each.part == "ally" for each in fight.standing):
        return "Only allies are left standing."
    return _DRAWS[end.termination].format(fight=word)


def ending(fight: Fight, reader: Reader, which: str = "") -> str:
    """How the fight ended for this reader, in one line; empty while it goes on.

    `which` is a sentence that tells it from the other fights in the room.
    """
    end = fight.outcome
    if end is None:
        return ""
    word = "lesson" if fight.lesson else "spar" if fight.spar else "fight"
    if end.termination == "victory":
        role, cue, sentence = _victory(fight, reader, end, word)
    else:
        role, cue = "warning", "Draw." if reader.who else f"The {word} is over."
        sentence = _draw(fight, end, word)
    return " ".join(filter(None, (paint(reader, cue, role), which, sentence)))
