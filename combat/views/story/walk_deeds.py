"""A fighter's steps, gathered into one movement, and whatever stopped it."""

from combat.rules import events as ev
from combat.rules.orders import FOOTWORK, Move, Orders
from combat.views.story.deeds import MINOR, NOTABLE, TRIFLE, Deed, DeedList
from combat.views.story.tracks import Tracks
from combat.words import listed

_STEPS = {
    "circle left": "circle left",
    "circle right": "circle right",
    "back": "step back",
    "in": "step in",
}
# What may come before anybody's first blow.
_PRELUDE = ("footwork", "balk", "step", "move", "short", "leap", "sighted", "vanished")


class Walks:
    def __init__(self, transcript: ev.Transcript, deeds: DeedList, tracks: Tracks) -> None:
        self._book, self._cast = transcript.before.book, transcript.cast
        self._list, self._tracks = deeds, tracks
        self._things = {each.id for each in transcript.before.fighters.values() if each.is_thing}
        self._orders = {e.who: e.orders for e in transcript.events if isinstance(e, ev.Declared)}
        self._journeys: dict[str, Deed] = {}
        self.short: set[str] = set()  # whose move stopped short
        self.found: set[str] = set()  # whom a form or a wind-up has caught, so that a step is late

    def break_off(self, who: str) -> None:
        """Their next step begins another movement."""
        self._journeys.pop(who, None)

    def _heading(self, who: str) -> tuple[str, str]:
        """What kind of move a fighter is making, and toward or away from whom."""
        orders = self._orders.get(who, Orders())
        action, move = orders.action, orders.move
        doing = action.kind if action else ""
        pace = ".sprint" if doing == "sprint" else ""
        if move and move.kind in ("toward", "away"):
            return f"move.{move.kind}{pace}", move.who
        if (move.kind if move else doing) == "flee":
            return "move.flee", ""
        if not move and action and action.who and action.who != who:
            return "move.toward", action.who
        return f"move.to{pace}", ""

    def _footwork(self, who: str) -> Move | None:
        move = self._orders.get(who, Orders()).move
        return move if move and move.kind in FOOTWORK else None

    def stepped(self, event: ev.Stepped) -> None:
        if event.leap:
            self._list.add(event, "leap", NOTABLE, at=event.to, name=event.leap)
        elif not event.cost and (shove := self._list.open.get((event.who, "push", event.segment))):
            shove.key, shove.values["there"] = "push.follow", event.to
        elif event.cost and (move := self._footwork(event.who)):
            kind, _, side = move.kind.partition(" ")
            key = "footwork.late" if event.who in self.found else f"footwork.{kind}"
            values = {"side": side, "step": _STEPS[move.kind]}
            self._list.add(event, key, MINOR, move.who, at=event.to, **values)
        elif journey := self._journeys.get(event.who):
            journey.values["at"] = event.to
            journey.key = journey.key.replace("step", "move")
        else:
            key, other = self._heading(event.who)
            key = key.replace("move", "step") if key in ("move.to", "move.toward") else key
            self._journeys[event.who] = self._list.add(event, key, TRIFLE, other, at=event.to)

    def _denial(self, who: str) -> str:
        """The stance that barred the way: one that a foe was seen to take, else any that could."""
        cast = self._cast
        foes = (each for each in self._orders if cast[each].side != cast[who].side)
        taken = [self._book.stance_in(self._orders[foe].tactic) for foe in foes]
        barring = [stance for stance in self._book.stances.values() if stance.denies]
        seen = [stance for stance in barring if stance in taken]
        return listed([stance.name for stance in seen or barring], "or")

    def _blocker(self, who: str) -> str:
        """Who stands on the hex that a fighter made for, if anybody in sight does."""
        move = self._orders.get(who, Orders()).move
        holders = self._tracks.on([move.at]) if move and move.at is not None else []
        return next((each for each in holders if each != who), "")

    def _balked(self, event: ev.Halted, move: Move) -> None:
        """The engine explains at the round's end; a reader wants it before the blows."""
        key, other = f"balk.{event.cause}", event.by or move.who
        stood = event.by == move.who and not self._tracks.has_moved(event.by)
        if (
            event.cause == "fighters"
            and move.kind == "in"
            and stood
            and event.by not in self._things
        ):
            key += ".in"
        index = 0
        while index < len(self._list.deeds) and (
            not self._list.deeds[index].segment or self._list.deeds[index].kind in _PRELUDE
        ):
            index += 1
        segment = self._list.deeds[index - 1].segment if index else 0
        deed = Deed(segment, key, NOTABLE, event.who, other, {"step": _STEPS[move.kind]})
        if event.cause == "denial":
            deed.values["stance"] = self._denial(event.who)
        self._list.deeds.insert(index, deed)

    def halted(self, event: ev.Halted) -> None:
        if event.cause != "kicked" and (move := self._footwork(event.who)):
            self._balked(event, move)
            return
        journey = self._journeys.get(event.who)
        self.short.add(event.who)
        if journey and event.cause == "points":
            journey.key = "short.toward" if journey.b else "short.to"
            journey.weight = MINOR
            return
        halt = self._list.add(event, f"halt.{event.cause}", NOTABLE, event.by, at=event.at)
        if event.cause == "fighters" and (blocker := self._blocker(event.who)):
            halt.key, halt.b = "halt.fighters.known", blocker
        if event.cause == "denial":
            halt.values["stance"] = self._denial(event.who)
        if journey and event.cause not in ("kicked", "prone", "held"):
            # The engine explains at the round's end; a reader wants it as the move stops.
            halt.segment = journey.segment
            self._list.deeds.insert(self._list.deeds.index(journey) + 1, self._list.deeds.pop())
