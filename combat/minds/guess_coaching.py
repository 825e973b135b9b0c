"""Lessons on footwork, forms and wind-ups, from what was guessed and what was done."""

from collections import Counter
from collections.abc import Iterator, Sequence

from combat.board.grid import Hex, distance
from combat.minds.estimates import POINT
from combat.minds.lessons import Lesson, events_of
from combat.rules import events as ev
from combat.rules.book import Form
from combat.rules.footwork import step_to
from combat.rules.forms import hexes_of
from combat.rules.orders import FOOTWORK
from combat.rules.state import Fight, Fighter
from combat.rules.traits import traits_of, weapon_of

# A step is a habit once it has been taken this often, and in at least half of the chances.
_HABIT = 3
# Once is bad luck, and no cause for a lesson.
_TWICE = 2


def _stepped_before(transcript: ev.Transcript, who: str, segment: int) -> bool:
    return any(step.segment <= segment for step in events_of(transcript, ev.Stepped, who))


def _chose_to_stay(transcript: ev.Transcript, who: str) -> bool:
    """They were free to step, and ordered none."""
    (declared,) = events_of(transcript, ev.Declared, who)
    me, move = transcript.before.fighters[who], declared.orders.move
    free = not traits_of(transcript.before.book, me).immobile
    pushed = any(isinstance(e, ev.Pushed) and e.target == who for e in transcript.events)
    return free and not pushed and (move is None or move.kind == "stand")


def _stood_still(rounds: Sequence[ev.Transcript], who: str) -> Iterator[Lesson]:
    hits = [
        event
        for transcript in rounds
        for event in transcript.events
        if isinstance(event, ev.Engaged) and event.form and event.target == who
        if _chose_to_stay(transcript, who) and not _stepped_before(transcript, who, event.segment)
    ]
    if len(hits) >= _TWICE:
        ((name, _),) = Counter(hit.form for hit in hits).most_common(1)
        yield Lesson("stood still", POINT * sum(hit.value for hit in hits), 0, len(hits), name)


def _windups(rounds: Sequence[ev.Transcript], who: str) -> Iterator[Lesson]:
    """Only those that they saw coming, and could have stepped out of."""
    for transcript in rounds:
        before = transcript.before
        me = before.fighters[who]
        if traits_of(before.book, me).immobile:
            continue
        harms = events_of(transcript, ev.Harmed, who)
        for other in before.standing:
            if not other.windup or me.at not in other.windup.hexes:
                continue
            name = other.windup.ability.name
            if raw := sum(harm.raw for harm in harms if (harm.by, harm.cause) == (other.id, name)):
                yield Lesson("windup", POINT * raw, before.round, raw, name)


def _beside(fight: Fight, me: Fighter) -> list[Fighter]:
    return [foe for foe in fight.enemies(me) if distance(foe.at, me.at) == 1]


def _usable_forms(fight: Fight, me: Fighter) -> tuple[Form, ...]:
    return fight.forms(me) if weapon_of(fight.book, me).kind == "melee" else ()


def _step_taken(transcript: ev.Transcript, foe: Fighter, me: Fighter) -> str:
    """By where they went before a form would fall, whatever they had ordered. Else empty."""
    segment = transcript.before.book.numbers.form_segment
    if any(isinstance(e, ev.Pushed) and e.segment < segment for e in transcript.events):
        return ""
    steps = [e for e in events_of(transcript, ev.Stepped, foe.id) if e.segment <= segment]
    if not steps:
        pressed = any(halt.by == me.id for halt in events_of(transcript, ev.Halted, foe.id))
        moves = [each.orders.move for each in events_of(transcript, ev.Declared, foe.id)]
        return "in" if pressed and any(move and move.kind == "in" for move in moves) else "stand"
    return next((word for word in FOOTWORK if step_to(foe.at, me.at, word) == steps[-1].to), "")


def _answer(forms: Sequence[Form], me: Hex, foe: Hex, step: str) -> tuple[Form, str] | None:
    """The strongest form that catches a foe's step, and any step that it needs of its user."""
    # One who steps in on a fighter who stands gets nowhere.
    to = next((step_to(foe, me, word) for word in FOOTWORK if word == step != "in"), foe)
    fitting = [form for form in forms if to in hexes_of(form, me, foe)]
    if not fitting:
        return None
    return max(fitting, key=lambda form: form.bonus), "in" if step == "back" else ""


def _habits(rounds: Sequence[ev.Transcript], who: str) -> Iterator[Lesson]:
    chances: Counter[str] = Counter()
    taken: Counter[tuple[str, str]] = Counter()
    punished: Counter[tuple[str, str]] = Counter()
    answers: dict[tuple[str, str], tuple[Form, str]] = {}
    for transcript in rounds:
        before = transcript.before
        me = before.fighters[who]
        caught = {hit.target for hit in events_of(transcript, ev.Engaged, who) if hit.form}
        for foe in _beside(before, me):
            step = _step_taken(transcript, foe, me)
            chances[foe.name] += 1
            taken[foe.name, step] += 1
            if foe.id in caught:
                punished[foe.name, step] += 1
            if step and (answer := _answer(_usable_forms(before, me), me.at, foe.at, step)):
                answers[foe.name, step] = answer
    for (name, step), (form, own_step) in answers.items():
        times, caught_out = taken[name, step], punished[name, step]
        if times >= _HABIT and 2 * times >= chances[name] and 2 * caught_out < times:
            stake = POINT * form.bonus * (times - caught_out)
            yield Lesson("habit", stake, 0, times, name, step, form.name, own_step)


def _untried_forms(rounds: Sequence[ev.Transcript], who: str) -> Iterator[Lesson]:
    ready = []
    for transcript in rounds:
        before, action = transcript.before, events_of(transcript, ev.Declared, who)[0].orders.action
        if action and action.kind == "form":
            return
        me = before.fighters[who]
        if _beside(before, me) and (forms := _usable_forms(before, me)):
            ready.append(next((form for form in forms if "front" in form.falls), forms[0]))
    if len(ready) >= _TWICE:
        yield Lesson("forms", 1.6, name=ready[-1].name)


def guess_lessons(rounds: Sequence[ev.Transcript], who: str) -> list[Lesson]:
    """`rounds` are those in which `who` could act."""
    habits = list(_habits(rounds, who))
    # A habit and its answer say all that the bare advice to try a form would.
    forms = habits or _untried_forms(rounds, who)
    return [*_stood_still(rounds, who), *_windups(rounds, who), *forms]
