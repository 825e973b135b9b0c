"""The trainer's lessons after a bout, in words."""

from collections.abc import Sequence

from combat.minds.lessons import Lesson, Topic
from combat.rules.state import Fight
from combat.views.reader import Look
from combat.words import counted

_LESSONS: dict[Topic, str] = {
    "shield": "you set no tactic. {name} would have saved you {lost}.",
    "defend": "Defend, with the very roll that you made, would have saved you {lost}.",
    "dodge": "Dodge, with the very roll that you made, would have saved you {lost}.",
    "idle guard": "you guarded against a blow that never came. That round was free for an attack.",
    "full qi": "your qi was full and you spent none, so you could gather no more.",
    "near miss": "you were {amount} short of costing {name} {more}, with a qi die still in hand.",
    "no contact": "your attack never reached{wasted}. 'combat enemies' gives the distance.",
    "low ground": "you struck from lower ground, which took {amount} off your attack.",
    "hazard": "you took {amount} raw damage from the {name}. A careful route goes round.",
    "shoved": "you had {name} at your back, and being shoved there cost you {amount} raw damage.",
    "hampered shot": "moving, or an enemy beside you, took {amount} off your shot.",
    "abilities": "You used none of your style's abilities. Try {name}; 'combat actions' has all.",
    "stood still": (
        "You stood still, and forms such as {name} caught you {times}. "
        "'move circle left', 'move circle right' or 'move back' takes you off that hex."
    ),
    "habit": "{name} {step} {times}. The form {form} catches that{own_step}.",
    "windup": (
        "you were still under {name} when it fell, for {amount} raw damage. "
        "Step off its hexes, or shove its user."
    ),
    "forms": "You never tried a form. It costs nothing: guess their step, as with {name}.",
}
_STEPS = {
    "stand": "stood still",
    "circle left": "circled left",
    "circle right": "circled right",
    "back": "stepped back",
    "in": "stepped in",
}


def _lesson(fight: Fight, lesson: Lesson) -> str:
    dice = counted(lesson.amount, "qi die", "qi dice")
    text = _LESSONS[lesson.topic].format(
        amount=lesson.amount,
        name=lesson.name,
        times="twice" if lesson.amount == 2 else f"{lesson.amount} times",
        step=_STEPS.get(lesson.step),
        form=lesson.form,
        own_step=f", with 'move {lesson.own_step}'" if lesson.own_step else "",
        lost=counted(lesson.amount, "touch", "touches") if fight.spar else f"{lesson.amount} HP",
        more="one more touch" if fight.spar else "one more HP",
        wasted=f", and {dice} went with it" if lesson.amount else "",
    )
    return f"In round {lesson.round}, {text}" if lesson.round else text


def lessons_text(look: Look, lessons: Sequence[Lesson], teacher: str) -> str:
    if not lessons:
        return f'{teacher} says, "I saw nothing there to correct."'
    bullet = "" if look.reader.spoken else "- "
    said = [bullet + _lesson(look.fight, lesson) for lesson in lessons]
    return "\n".join([f"{teacher} goes over the bout with you.", *said])
