"""Triggers within a fight. What they do is part of the round that set them off."""

from msgspec import structs

from combat.live.bout import Bout
from combat.live.store import Change
from combat.rules.events import Transcript
from combat.rules.interludes import Interlude
from world.play import spoils
from world.play.encounters import setting_of
from world.protocols import Character, find_character, find_room
from world.triggers import fights
from world.triggers.firing import act, judge
from world.triggers.scene import Scene
from world.zonefile.staging.occasions import Met, Occasion, Occasions


def _concerned(bout: Bout, who: str) -> list[Character]:
    """The player whom an occasion is about, or else the party."""
    standing = [each for each in bout.players if each.is_fighting] or bout.players
    fighters = [who] if who in bout.planning.seats else [each.id for each in standing]
    return [player for each in fighters if (player := find_character(bout.bodies[each]))]


def _occasions(change: Change, bout: Bout, met: Met) -> Occasions:
    room = find_room(bout.room)

    def fire(interlude: Interlude, occasion: Occasion) -> None:
        if room is None:
            return
        triggers, who = occasion
        now = structs.replace(bout, fight=interlude.fight, untold=())
        scene = Scene(room, now)
        verdicts = judge(triggers, scene, _concerned(now, who), change)
        done = act(verdicts, scene, change, spoils.unpaid_in(bout)) or now
        interlude.fight = done.fight
        interlude.events += done.untold

    return Occasions(setting_of(bout), met, fire)


def _met(change: Change, bout: Bout) -> Met:
    return change.record(f"met:{bout.id}", list[tuple[str, str]]) or []


def _keep(change: Change, bout: Bout, met: Met) -> Bout:
    met = [] if bout.is_over else met
    if met != _met(change, bout):
        change.put_record(f"met:{bout.id}", met or None)
    return bout


def opening(change: Change, bout: Bout) -> Bout:
    if bout.fight.spar:
        return bout
    bout, interlude = fights.with_newcomers_judged(change, bout), Interlude(bout.fight)
    occasions = _occasions(change, bout, [])
    occasions.begin_round(interlude)
    return _keep(change, bout.after(interlude), occasions.met)


def sequel(change: Change, before: Bout, bout: Bout, transcript: Transcript | None) -> Bout:
    if bout.fight.spar:
        return bout
    if bout.planning.seats.keys() != before.planning.seats.keys():
        bout = fights.with_newcomers_judged(change, bout)
    interlude, occasions = Interlude(bout.fight), _occasions(change, bout, _met(change, bout))
    events = [*(transcript.events if transcript else ()), *bout.untold]
    occasions.follow(interlude, before.fight, events)
    if transcript:
        occasions.begin_round(interlude)
    return _keep(change, bout.after(interlude), occasions.met)
