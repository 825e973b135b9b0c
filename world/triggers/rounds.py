"""Triggers within a fight. What they do is part of the round that set them off."""

from collections.abc import Iterator

from combat.board.grid import Hex
from combat.board.terrain import LOUD, PLATE
from combat.live.bout import Bout
from combat.live.store import Change
from combat.rules.events import Pushed, Reshaped, Stepped, Transcript
from world import runtime
from world.play import spoils
from world.play.encounters import FromEncounter
from world.protocols import find_character, find_room
from world.triggers import fights
from world.triggers.firing import act, judge
from world.triggers.scene import Scene
from world.zonefile.maps import hex_of
from world.zonefile.triggers import Trigger

# The triggers that one thing sets off, and the fighter whom it is about.
type Event = tuple[dict[str, Trigger], str]


def triggers_in(bout: Bout, when: str) -> dict[str, Trigger]:
    room = getattr(find_room(bout.room), "zone_key", "")
    return runtime.current().triggers_for(when, room, bout.attached(FromEncounter).key)


def _is_about(trigger: Trigger, bout: Bout, who: str) -> bool:
    return bout.origins.get(who) == trigger.who if trigger.who else who in bout.planning.seats


def _at(triggers: dict[str, Trigger], at: Hex) -> dict[str, Trigger]:
    return {key: t for key, t in triggers.items() if not t.hex or at in map(hex_of, t.hex)}


def _on_the_field(bout: Bout, transcript: Transcript | None) -> Iterator[Event]:
    plates, breakages = triggers_in(bout, "pressure"), triggers_in(bout, "broken")
    if transcript is None or not (plates or breakages):
        return
    for event in transcript.events:
        if isinstance(event, Stepped | Pushed):
            who = event.target if isinstance(event, Pushed) else event.who
            if transcript.before.field.kind(event.to) == PLATE:
                here = _at(plates, event.to).items()
                yield {key: each for key, each in here if _is_about(each, bout, who)}, who
        elif isinstance(event, Reshaped) and event.cause in LOUD:
            yield _at(breakages, event.at), event.who


def _met(change: Change, bout: Bout) -> list[tuple[str, str]]:
    """The triggers about wounds that have gone off, each with its fighter."""
    return change.record(f"met:{bout.id}", list[tuple[str, str]]) or []


def _wounds(change: Change, before: Bout, bout: Bout) -> Iterator[Event]:
    """Each is met once by a fighter in a fight, though they are healed or revived."""
    for triggers in filter(None, (triggers_in(bout, "hp_under"), triggers_in(bout, "down"))):
        for was in before.fight.standing:
            now = bout.fight.fighters[was.id]
            earlier = _met(change, bout)
            met = {
                key: trigger
                for key, trigger in triggers.items()
                if (now.hp < trigger.hp <= was.hp if trigger.hp else now.state == "down")
                and _is_about(trigger, bout, was.id)
                and (key, was.id) not in earlier
            }
            if met:
                change.put_record(f"met:{bout.id}", [*earlier, *((key, was.id) for key in met)])
                yield met, was.id


def _after(change: Change, bout: Bout, triggers: dict[str, Trigger], who: str = "") -> Bout:
    room = find_room(bout.room)
    if not triggers or room is None:
        return bout
    if who in bout.planning.seats:
        concerned = [who]
    else:
        standing = [each for each in bout.players if each.is_fighting] or bout.players
        concerned = [each.id for each in standing]
    players = [player for each in concerned if (player := find_character(bout.bodies[each]))]
    scene = Scene(room, bout)
    verdicts = judge(triggers, scene, players, change)
    return act(verdicts, scene, change, spoils.unpaid_in(bout)) or bout


def _round_begins(change: Change, bout: Bout) -> Bout:
    triggers = triggers_in(bout, "round").items()
    return _after(change, bout, {key: t for key, t in triggers if t.round == bout.fight.round})


def opening(change: Change, bout: Bout) -> Bout:
    if bout.fight.spar:
        return bout
    return _round_begins(change, fights.with_newcomers_judged(change, bout))


def sequel(change: Change, before: Bout, bout: Bout, transcript: Transcript | None) -> Bout:
    if bout.fight.spar:
        return bout
    if bout.planning.seats.keys() != before.planning.seats.keys():
        bout = fights.with_newcomers_judged(change, bout)
    for triggers, who in [*_on_the_field(bout, transcript), *_wounds(change, before, bout)]:
        bout = _after(change, bout, triggers, who)
    if transcript and not bout.is_over:
        bout = _round_begins(change, bout)
    if bout.is_over and _met(change, bout):
        change.put_record(f"met:{bout.id}", None)
    return bout
