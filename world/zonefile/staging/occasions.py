"""Which triggers a round sets off, in what order, and which their effects set off in turn."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence

from combat.board.field import Field
from combat.board.grid import Hex
from combat.board.terrain import LOUD, PLATE
from combat.rules import events as ev
from combat.rules.interludes import Interlude
from combat.rules.state import Fight, Fighter
from world.zonefile.maps import hexes_at
from world.zonefile.staging.positions import Setting
from world.zonefile.triggers import Trigger, When

# Of those that effects set off, in one round.
MOST_FOLLOWING = 100

# The triggers that one thing sets off, and the id of the fighter whom it is about, if any.
type Occasion = tuple[dict[str, Trigger], str]
# Judges an occasion's triggers, and does what they say to the interlude.
type Fire = Callable[[Interlude, Occasion], None]
# The triggers that go off once for each fighter in a fight, each with a fighter for whom it has.
type Met = list[tuple[str, str]]


def _is_about(trigger: Trigger, fighter: Fighter) -> bool:
    return fighter.origin == trigger.who if trigger.who else fighter.is_player


class Occasions:
    """For one fight. `met` is what it has had so far; keep it for the next round."""

    def __init__(self, setting: Setting, met: Met, fire: Fire) -> None:
        self.setting, self.met, self.fire = setting, met, fire

    def _first_time(self, triggers: dict[str, Trigger], fighter: Fighter) -> Occasion:
        fresh = {
            key: each
            for key, each in triggers.items()
            if _is_about(each, fighter) and (key, fighter.id) not in self.met
        }
        self.met += [(key, fighter.id) for key in fresh]
        return fresh, fighter.id

    def _at(self, when: When, field: Field, at: Hex) -> dict[str, Trigger]:
        return {
            key: each
            for key, each in self.setting.triggers(when).items()
            if not each.hex or at in hexes_at(each.hex, self.setting.named(field))
        }

    def _entering(self, before: Fight, fighter: Fighter, at: Hex) -> Iterator[Occasion]:
        if before.field.kind(at) == PLATE:
            plates = self._at("pressure", before.field, at).items()
            yield {key: each for key, each in plates if _is_about(each, fighter)}, fighter.id
        yield self._first_time(self._at("reached", before.field, at), fighter)

    def _of_events(self, before: Fight, events: Sequence[ev.Event]) -> Iterator[Occasion]:
        find = self.setting.triggers
        for event in events:
            match event:
                case ev.Stepped():
                    yield from self._entering(before, before.fighters[event.who], event.to)
                case ev.Pushed():
                    yield from self._entering(before, before.fighters[event.target], event.to)
                case ev.Reshaped() if event.cause in LOUD:
                    yield self._at("broken", before.field, event.at), event.who
                case ev.AlarmRaised():
                    yield find("alarm"), ""
                case ev.Progressed(objective=now) if now.state == "met" or now.state == "failed":
                    yield {k: t for k, t in find(now.state).items() if t.objective == now.id}, ""

    def _of_wounds(self, before: Fight, after: Fight) -> Iterator[Occasion]:
        find = self.setting.triggers
        for triggers in filter(None, (find("hp_under"), find("down"))):
            for was in before.standing:
                now = after.fighters[was.id]
                met = {
                    key: each
                    for key, each in triggers.items()
                    if (now.hp < each.hp <= was.hp if each.hp else now.state == "down")
                }
                yield self._first_time(met, now)

    def _between(self, before: Fight, after: Fight, events: Sequence[ev.Event]) -> list[Occasion]:
        found = (*self._of_events(before, events), *self._of_wounds(before, after))
        return [occasion for occasion in found if occasion[0]]

    def _work_off(self, interlude: Interlude, occasions: list[Occasion]) -> None:
        waiting, most = deque(occasions), len(occasions) + MOST_FOLLOWING
        while waiting and most:
            before, told = interlude.fight, len(interlude.events)
            self.fire(interlude, waiting.popleft())
            waiting += self._between(before, interlude.fight, interlude.events[told:])
            most -= 1

    def follow(self, interlude: Interlude, before: Fight, events: Sequence[ev.Event]) -> None:
        """All that follows from the change from `before` to the interlude's fight."""
        self._work_off(interlude, self._between(before, interlude.fight, events))

    def begin_round(self, interlude: Interlude) -> None:
        """The one that is about to be ordered, unless the fight is over."""
        fight, triggers = interlude.fight, self.setting.triggers("round").items()
        due = {key: each for key, each in triggers if each.comes_in(fight.round)}
        if due and not fight.outcome:
            self._work_off(interlude, [(due, "")])
