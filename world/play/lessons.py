"""Lessons: positions that one player solves, with fixed dice and lent kit."""

from functools import partial

from msgspec import Struct, structs

from combat.live import rounds, store
from combat.live.bout import Attachment, Bout
from combat.live.errors import Refused
from combat.live.starting import entrant, start
from combat.live.store import Change
from combat.live.telling import missed
from combat.orders.names import pick
from combat.words import counted, plain
from world import runtime
from world.play.availability import must_be_free
from world.play.encounters import setting_of
from world.play.sides import PLAYERS
from world.protocols import Character, Room, room_of
from world.runtime.prose import narrate, prose
from world.zonefile.encounters import Lesson
from world.zonefile.staging.lessons import lesson_field, set_lesson
from world.zonefile.staging.records import LessonProgress, lesson_progress, lessons_record


class FromLesson(Attachment, frozen=True):
    """The lesson that a fight is, with its words as they were when it began."""

    stored_as = "lesson"
    key: str = ""
    hint: str = ""
    moral: str = ""


class Offer(Struct, frozen=True):
    """One of a room's lessons, for one player."""

    number: int
    key: str
    name: str
    solved: bool


def _progress(character: int, change: Change | None = None) -> LessonProgress:
    return lesson_progress(change or Change(), character)


def _offers(room: str, solved: tuple[str, ...]) -> list[Offer]:
    here = (each for each in runtime.current().lessons.items() if each[1].room == room)
    return [
        Offer(number, key, lesson.name or key.partition(".")[2], key in solved)
        for number, (key, lesson) in enumerate(here, 1)
    ]


def offered(room: Room, character: Character) -> list[Offer]:
    return _offers(room.zone_key, _progress(character.id).solved)


def current(character: Character) -> Bout | None:
    """The lesson that they are in."""
    bout = store.bout_of(character.id)
    return bout if bout and bout.attached(FromLesson).key else None


def notice(room: Room, character: Character) -> str:
    """For the room's description."""
    count = len(offered(room, character))
    return f"{counted(count, 'lesson')} to try here: type 'lesson'." if count else ""


def _offers_here(character: Character) -> list[Offer]:
    if offers := offered(room_of(character), character):
        return offers
    world = runtime.current()
    rooms = dict.fromkeys(world.rooms[each.room].name for each in world.lessons.values())
    where = f" There are some at {plain(next(iter(rooms)))}." if rooms else ""
    raise Refused(f"No lesson is taught here.{where}")


def listing(character: Character) -> str:
    offers = _offers_here(character)
    lines = [f"{o.number}. {plain(o.name)}{', solved' if o.solved else ''}." for o in offers]
    solved = f"You have solved {sum(o.solved for o in offers)} of {counted(len(offers), 'lesson')}."
    if current(character):
        return "\n".join([solved, *lines, "'lesson hint', 'lesson retry' or 'lesson leave'."])
    return "\n".join([solved, *lines, "'lesson NUMBER' begins one. Nothing can be lost in it."])


def _staging(lesson: Lesson, bout: Bout) -> Bout:
    return bout.with_fight(set_lesson(setting_of(bout), lesson, bout.fight))


def _begin(character: Character, offer: Offer) -> None:
    if bout := current(character):
        rounds.call_off(Change(), bout, "")
    must_be_free(character)
    world, change = runtime.current(), Change()
    lesson, progress = world.lessons[offer.key], _progress(character.id)
    change.put_record(lessons_record(character.id), structs.replace(progress, last=offer.key))
    change.then(partial(narrate, character, f"Lesson {offer.number}: {offer.name}.\n{lesson.text}"))
    start(
        room_of(character),
        [structs.replace(entrant(character, PLAYERS), came_by="")],
        spar=True,
        field=lesson_field(world, lesson),
        apart=True,
        attached=[FromLesson(offer.key, lesson.hint, lesson.moral)],
        staging=partial(_staging, lesson),
        change=change,
    )


def begin(character: Character, text: str) -> None:
    """The one here with that number or name."""
    offers = _offers_here(character)
    numbers = {str(each.number): each for each in offers}
    if text.isdigit() and text not in numbers:
        raise Refused(f"The lessons here run from 1 to {len(offers)}. 'lesson' lists them.")
    names = {plain(each.name): each for each in offers}
    _begin(character, numbers.get(text) or pick(text, names, "lesson"))


def _last(character: Character) -> str:
    key = _progress(character.id).last
    if not key:
        raise Refused("You have tried no lesson yet. 'lesson' lists them.")
    if key not in runtime.current().lessons:
        raise Refused("That lesson is no longer taught. 'lesson' lists those that are.")
    return key


def retry(character: Character) -> None:
    key, world = _last(character), runtime.current()
    offer = next((o for o in offered(room_of(character), character) if o.key == key), None)
    if offer is None:
        room = world.rooms[world.lessons[key].room]
        raise Refused(f"That lesson is taught at {plain(room.name)}. Go there first.")
    _begin(character, offer)


def _following(offers: list[Offer], last: str) -> Offer | None:
    """The first that is unsolved after the last one tried, and then from the top again."""
    place = next((each.number for each in offers if each.key == last), 0)
    return next((each for each in offers[place:] + offers[:place] if not each.solved), None)


def begin_next(character: Character) -> None:
    offer = _following(_offers_here(character), _progress(character.id).last)
    if offer is None:
        raise Refused("You have solved every lesson here. 'lesson NUMBER' takes one again.")
    _begin(character, offer)


def hint(character: Character) -> str:
    bout = current(character)
    told = bout.attached(FromLesson) if bout else runtime.current().lessons[_last(character)]
    return prose(f"Hint: {told.hint}")


def leave(character: Character) -> None:
    if not (bout := current(character)):
        raise Refused("You are not in a lesson. 'lesson' lists them.")
    rounds.call_off(Change(), bout, "You leave the lesson.")


def mark(change: Change, before: Bout, bout: Bout) -> None:
    """As one ends."""
    lesson, outcome = bout.attached(FromLesson), bout.fight.outcome
    if not (lesson.key and outcome) or outcome.termination == "called":
        return
    pupil = bout.bodies[bout.players[0].id]
    if outcome.winner != PLAYERS:
        missed.inform(change, pupil, "Not yet. 'lesson retry' begins again; 'lesson hint' helps.")
        return
    solved = tuple(dict.fromkeys((*_progress(pupil, change).solved, lesson.key)))
    change.put_record(lessons_record(pupil), LessonProgress(solved, lesson.key))
    following = _following(_offers(setting_of(bout).room, solved), lesson.key)
    onward = "You have solved every lesson here."
    if following:
        onward = f"'lesson next' begins lesson {following.number}: {following.name}."
    missed.inform(change, pupil, prose(f"{f'Solved. {lesson.moral}'.strip()}\n{onward}"))
