"""A lesson as a fight, and played through from typed lines."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from combat.board.field import Field
from combat.rules.events import Transcript
from combat.rules.loaded_dice import SteadyDice
from combat.rules.orders import NO_ORDERS
from combat.rules.placement import enlist
from combat.rules.round import resolve
from combat.rules.secrecy import whole_transcript
from combat.rules.state import Fight, Fighter
from world.zonefile.encounters import Lesson
from world.zonefile.model import World
from world.zonefile.staging.positions import Setting, orders_of, staged

PUPIL = "f1"  # as in the game, since a tie is broken by id


def lesson_field(world: World, lesson: Lesson) -> Field:
    """With no exits, since there is no flight from one."""
    field = world.maps[lesson.map].field if lesson.map else world.field(lesson.room)
    return structs.replace(field, exits={})


def as_pupil(world: World, lesson: Lesson, fighter: Fighter) -> Fighter:
    """With the lesson's kit in place of their own, so that it is the same for everybody."""
    weapon = world.book.weapons.get(lesson.weapon)
    shoots = weapon is not None and weapon.kind != "melee"
    return Fighter(
        fighter.id,
        fighter.name,
        fighter.side,
        fighter.at,
        number=fighter.number,
        pronoun=fighter.pronoun,
        hp=lesson.hp,
        max_hp=lesson.hp,
        qi=lesson.qi,
        style=lesson.style,
        melee="" if shoots else lesson.weapon,
        ranged=lesson.weapon if shoots else "",
        shooting=shoots,
    )


def set_lesson(setting: Setting, lesson: Lesson, fight: Fight) -> Fight:
    """`fight` has the pupil alone. Raises NoRoom."""
    (pupil,) = fight.standing
    fight = fight.with_fighter(as_pupil(setting.world, lesson, pupil))
    fight = staged(setting, lesson, structs.replace(fight, spar=True, lesson=True, escape=False))
    for npc in fight.standing:
        if npc.origin and not npc.script:  # A mind might not answer twice alike.
            fight = fight.with_fighter(structs.replace(npc, script=(NO_ORDERS,)))
    known = tuple(each.id for each in fight.enemies(pupil))  # so that no preview is in doubt
    return fight.with_fighter(structs.replace(fight.fighters[pupil.id], studied=known))


def played(world: World, lesson: Lesson, lines: Sequence[str]) -> Iterator[Transcript]:
    """A round for each line, until the fight ends. Raises OrderError for one that is refused."""
    empty = Fight(lesson_field(world, lesson), {}, world.book)
    alone = enlist(empty, Fighter(PUPIL, "Pupil", PUPIL, 0))
    fight = set_lesson(Setting(world, PUPIL, "teachers"), lesson, alone)
    for line in lines:
        if fight.outcome:
            return
        orders = orders_of(fight, PUPIL, line)
        after, events = resolve(fight, {PUPIL: orders}, SteadyDice())
        yield whole_transcript(fight, after, events)
        fight = after
