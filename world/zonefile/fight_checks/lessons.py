"""Whether a lesson can be solved, and needs solving."""

from collections.abc import Sequence

from combat.rules.legality import OrderError
from combat.rules.state import Fight
from combat.words import counted
from world.zonefile.encounters import Lesson
from world.zonefile.fight_checks.setups import Faults
from world.zonefile.members import LONGEST_SCRIPT
from world.zonefile.model import World
from world.zonefile.staging.lessons import PUPIL, played


def _is_won(fight: Fight) -> bool:
    return bool(fight.outcome and fight.outcome.winner == PUPIL)


def _why_not_won(lesson: Lesson, fight: Fight, rounds: int) -> str:
    states = [each.state for each in fight.purpose.objectives] if fight.purpose else []
    verbs = [(spec.verb, state) for spec, state in zip(lesson.objectives, states, strict=True)]
    if not fight.fighters[PUPIL].is_fighting:
        return f"the pupil is out in round {rounds}"
    if failed := next((verb for verb, state in verbs if state == "failed"), ""):
        return f'"{failed}" fails in round {rounds}'
    if fight.outcome:
        return f"it is drawn in round {rounds}"
    unmet = (verb for verb, state in verbs if state != "met" and verb not in ("protect", "bar"))
    if verb := next(unmet, ""):
        return f'after {counted(rounds, "round")}, "{verb}" is not met'
    foe = next(each for each in fight.standing if each.side != PUPIL and not each.is_thing)
    return f"after {counted(rounds, 'round')}, {foe.name} stands with {foe.hp} HP"


def _end_of(world: World, lesson: Lesson, lines: Sequence[str]) -> tuple[list[Fight], str]:
    """The fight after each round, and the refusal that stopped it, if any."""
    fights = []
    try:
        for transcript in played(world, lesson, lines):
            fights.append(transcript.after)  # noqa: PERF401 (those before an error are wanted)
    except OrderError as error:
        return fights, str(error)
    return fights, ""


def _as_read(world: World, lesson: Lesson) -> str:
    """Inside `[ ]`, a comma ends a line of orders that has no quotes."""
    lines = lesson.solution
    if not lines[1:]:
        return ""
    read, joined = f". It was read as {len(lines)} rounds", ", ".join(lines)
    fights, refusal = _end_of(world, lesson, [joined])
    if refusal or not _is_won(fights[-1]):
        return read
    return f'{read}, and would win as one: write "{joined}", in quotes'


def solution_faults(world: World, lesson: Lesson) -> Faults:
    fights, refusal = _end_of(world, lesson, lesson.solution)
    if refusal:
        cause = f"the solution is refused in round {len(fights) + 1}: {refusal}"
        yield cause.removesuffix(".") + _as_read(world, lesson), ("solution", len(fights))
    elif not _is_won(fights[-1]):
        cause = f"the solution does not win: {_why_not_won(lesson, fights[-1], len(fights))}"
        yield cause + _as_read(world, lesson), ("solution", len(fights) - 1)
    fights, _ = _end_of(world, lesson, ["done"] * LONGEST_SCRIPT)
    if fights and _is_won(fights[-1]):
        rounds = counted(len(fights), "round")
        yield f'a bare "done" wins this lesson in {rounds}, so it teaches nothing', ()
