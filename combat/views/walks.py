"""A walk that has been tried out, and what may upset a trial, in words."""

from combat.board.grid import Hex, distance, hex_name
from combat.board.terrain import OPENED
from combat.orders.menu_hub import whose
from combat.rules.dry_run import Trial
from combat.rules.events import Ousted
from combat.rules.order_outcome import Leg
from combat.rules.routines import path_through
from combat.views import people
from combat.views.outcomes import beaten
from combat.views.places import named, sentence
from combat.views.reader import Look
from combat.words import capital, counted, listed

_MOST_STEPS = 11
_MOST_DOUBTED = 3

_SHORT = {
    "points": "your movement runs out",
    "fighters": "fighters are in the way",
    "denial": "a foe bars the way",
    "hazard": "the only way crosses a hazard, which 'options reckless on' allows",
    "no_way": "there is no way there",
    "fear": "you dare go no nearer",
    "kicked": "you are kicked back down",
    "prone": "you fall",
    "held": "you cannot move",
}

_DOUBTS = {
    "slip": "you may slip",
    "roll": "your roll may be too low",
    "style": "{names} may stand firm{why}",
    "knock-out": "{names} may be {out} first",
    "unseen": "somebody unseen may be in the way",
}


def _door_in_the_way(trial: Trial) -> Hex | None:
    """The first on the way that there would be if all were open."""
    field, aim = trial.end.field, trial.orders.move or trial.orders.action
    other = trial.fight.fighters.get(aim.who) if aim else None
    goal = other.at if other else aim.at if aim else None
    if goal is None:
        return None
    doors = {at: OPENED[kind] for at, kind in field.terrain.items() if kind in OPENED}
    way = path_through(trial.fight.book, field.changed(doors), [trial.course.path.end, goal])
    return next((at for at in way if at in doors), None)


def _why_short(look: Look, trial: Trial) -> str:
    path, move, fight = trial.course.path, trial.orders.move, trial.end
    assert path.short
    goal = move.at if move else None
    if goal is not None and distance(path.end, goal) == 1:
        if not fight.field.has_footing(goal):
            return f"nobody can stand on the {fight.kind_word(goal)} at {hex_name(goal)}"
        if other := fight.occupant(goal):
            return f"{people.name_of(look, other)} stands at {hex_name(goal)}"
    if path.short == "no_way" and (door := _door_in_the_way(trial)) is not None:
        name = hex_name(door)
        return f"the {fight.kind_word(door)} at {name} needs 'tactic open {name}' first"
    return _SHORT[path.short]


def _stop(look: Look, trial: Trial) -> str:
    return f"You stop short: {_why_short(look, trial)}." if trial.course.path.short else ""


def _walks_again(trial: Trial) -> bool:
    return any(leg.how == "walk" for leg in trial.course.path.after_walk)


def _later_leg(look: Look, trial: Trial, leg: Leg, been: set[Hex]) -> str:
    to = hex_name(leg.hexes[-1])
    if leg.how == "follow":
        return f"You follow to {to}."
    if leg.how == "walk":
        way = "walk back" if leg.hexes[-1] in been else "walk on"
        return f"Then you {way if leg.cost else 'leap'} to {to}."
    pusher = look.fight.fighters.get(leg.by)
    if pusher and pusher.windup and pusher.id in trial.course.under:
        return f"{capital(whose(pusher))} throws you to {to}."
    return f"You {'recoil' if leg.by == trial.me.id else 'are thrown'} to {to}."


def after_walk_words(look: Look, trial: Trial) -> str:
    """From the first push on, whether it is the reader's or falls on them."""
    path, parts = trial.course.path, []
    been = {trial.me.at, *(path.walk.hexes if path.walk else ())}
    for leg in path.after_walk:
        parts.append(_later_leg(look, trial, leg, been))
        been.update(leg.hexes)
    if _walks_again(trial):
        parts.append(_stop(look, trial))
    return " ".join(filter(None, parts))


def walk_words(look: Look, trial: Trial, verb: str = "go to") -> str:
    """The path, its cost, and why it falls short. What comes of a shove is told with the shove."""
    path, parts = trial.course.path, []
    walk = path.walk
    if walk and not walk.cost:
        parts.append(f"You land on {hex_name(walk.hexes[-1])}.")
    elif walk:
        through = list(walk.hexes[:-1]) if look.reader.detail != "brief" else []
        way = f" by {named(through, _MOST_STEPS)}" if through else ""
        cost = f"{walk.cost} of {counted(trial.points, 'point')}"
        parts.append(f"You {verb} {hex_name(walk.hexes[-1])}{way}, for {cost}.")
    elif not path.hexes:
        parts.append(f"You stay at {hex_name(path.end)}.")
    if not path.follows:
        parts.append(after_walk_words(look, trial))
    if not _walks_again(trial):
        parts.append(_stop(look, trial))
    return " ".join(filter(None, parts))


def danger_words(trial: Trial) -> str:
    """What the orders do to the one who gives them."""
    course, word = trial.course, trial.fight.book.word
    path, parts = course.path, []
    crossed: dict[str, list[Hex]] = {}
    for at, kind in path.crosses:
        crossed.setdefault(kind, []).append(at)
    entered = listed([f"{word(kind)} at {named(places)}" for kind, places in crossed.items()])
    if entered:
        damage = f"for {path.raw} damage" if path.raw else ""
        parts.append(sentence(f"Warning: you enter {entered}", damage))
    elif path.raw:
        parts.append(f"Warning: you would take {path.raw} damage there.")
    if course.blast:
        parts.append(f"Warning: the blast deals you {course.blast} damage.")
    if any(isinstance(event, Ousted) and event.who == trial.me.id for event in trial.events):
        parts.append("Warning: you would go off the platform, and be out.")
    if course.knocked_out:
        parts.append(f"You would be {beaten(trial.fight.spar)}.")
    return " ".join(parts)


def doubt_of(look: Look, cause: str, who: tuple[str, ...] = ()) -> str:
    names = [people.name_of(look, look.fight.fighters[each]) for each in who]
    if len(names) > _MOST_DOUBTED:
        names[_MOST_DOUBTED - 1 :] = ["others"]
    why = "" if look.reader.is_terse else ", in a style that you have not studied"
    return _DOUBTS[cause].format(names=listed(names, "or"), out=beaten(look.fight.spar), why=why)


def doubt_words(look: Look, trial: Trial) -> str:
    doubts = [doubt_of(look, doubt.cause, doubt.who) for doubt in trial.doubts]
    return f"But {'; and '.join(doubts)}." if doubts else ""
