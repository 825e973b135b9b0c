"""A fighter's steps, gathered into one movement, and whatever stopped it."""

from itertools import takewhile

from combat.board.grid import Hex
from combat.rules import events as ev
from combat.rules.orders import FOOTWORK, Move, Orders
from combat.views.story.deeds import MINOR, MOVEMENTS, NOTABLE, TRIFLE, Deed, DeedList
from combat.views.story.tracks import Tracks
from combat.words import listed

_STEPS = {
    "circle left": "circle left",
    "circle right": "circle right",
    "back": "step back",
    "in": "step in",
}
# What may come before anybody's first blow.
_PRELUDE = (*MOVEMENTS, "balk", "sighted", "vanished")
# What befalls a walker because of where they have come to.
_ON_THE_WAY = ("blow", "harm", "down", "push", "withdraw", "sighted", "vanished")
_BY_GROUND: tuple[ev.HaltCause, ...] = ("hazard", "no_way")
_BY_CONDITION: tuple[ev.HaltCause, ...] = ("points", "fear", "prone", "held")


def _may_have_stopped(deed: Deed, halt: Deed, cause: ev.HaltCause) -> bool:
    if deed.kind == "sighted":
        return deed.a in (halt.a, halt.b)
    if cause in _BY_GROUND:
        return deed.kind == "scene"
    if cause in _BY_CONDITION:
        return deed.kind in ("afflicted", "down") and deed.a == halt.a
    moved = deed.b if deed.kind == "push" else deed.a if deed.kind in MOVEMENTS else None
    return moved == halt.b


class Walks:
    def __init__(self, transcript: ev.Transcript, deeds: DeedList, tracks: Tracks) -> None:
        self._book, self._cast = transcript.before.book, transcript.cast
        self._list, self._tracks = deeds, tracks
        self._things = {each.id for each in transcript.before.fighters.values() if each.is_thing}
        self._orders = {e.who: e.orders for e in transcript.events if isinstance(e, ev.Declared)}
        self._journeys: dict[str, Deed] = {}  # each walker's latest stretch
        self._left: dict[Deed, int | str] = {}  # by stretch, where the story last had its walker
        self._cleared: dict[Hex, int] = {}  # by hex, the segment in which a way through it opened
        self.short: set[str] = set()  # whose move stopped short
        self.found: set[str] = set()  # whom a form or a wind-up has caught, so that a step is late

    def cleared(self, at: Hex, segment: int) -> None:
        """A door has opened there, say, or whoever stood there has been put aside."""
        self._cleared[at] = segment

    def _goes_on(self, event: ev.Stepped) -> Deed | None:
        """The stretch that this step is part of.

        A stretch is told as it begins, so it ends at anything that must be told before the step.
        """
        journey = self._journeys.get(event.who)
        if journey is None or self._cleared.get(event.to, -1) >= journey.segment:
            return None
        turned = (deed for deed in self._list.history[journey.b] if deed.kind == "leap")
        if any(journey.segment <= deed.segment < event.segment for deed in turned):
            return None  # whom they were making for has leapt elsewhere
        history = self._list.history[event.who]
        since = history[history.index(journey) + 1 :]
        return None if any(deed.kind in _ON_THE_WAY for deed in since) else journey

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
        elif journey := self._goes_on(event):
            journey.values["at"] = event.to
            journey.key = journey.key.replace("step", "move")
        else:
            self._set_out(event)

    def _set_out(self, event: ev.Stepped) -> None:
        key, other = self._heading(event.who)
        if earlier := self._journeys.get(event.who):
            key, has_not_stopped = "move.on", key != "move.toward"
            if has_not_stopped and earlier.values["at"] == event.origin:
                earlier.key = "move.past"
        elif key in ("move.to", "move.toward"):
            key = key.replace("move", "step")
        journey = self._list.add(event, key, TRIFLE, other, at=event.to)
        self._journeys[event.who] = journey
        self._left[journey] = earlier.values["at"] if earlier else event.origin
        # Whoever was already on their way, and comes to this hex, must be told of afterwards.
        self.cleared(event.origin, event.segment - 1)

    def mark_returns(self) -> None:
        """One who ends a stretch where they were last said to be has gone and come back."""
        for journey, start in self._left.items():
            if journey.values["at"] == start and journey.kind == "move":
                journey.key = "move.back"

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

    def _insert(self, halt: Deed, cause: ev.HaltCause, earliest: int) -> None:
        """The engine explains at the round's end; a reader wants it as soon as its cause allows."""
        deeds = self._list.deeds
        causes = (i + 1 for i, each in enumerate(deeds) if _may_have_stopped(each, halt, cause))
        index = max([earliest, *causes])
        halt.segment = deeds[index - 1].segment if index else 0
        deeds.insert(index, halt)

    def _balked(self, event: ev.Halted, move: Move) -> None:
        key, other = f"balk.{event.cause}", event.by or move.who
        stood = event.by == move.who and not self._tracks.has_moved(event.by)
        if (
            event.cause == "fighters"
            and move.kind == "in"
            and stood
            and event.by not in self._things
        ):
            key += ".in"
        deed = Deed(0, key, NOTABLE, event.who, other, {"step": _STEPS[move.kind]})
        if event.cause == "denial":
            deed.values["stance"] = self._denial(event.who)
        prelude = takewhile(
            lambda each: not each.segment or each.kind in _PRELUDE, self._list.deeds
        )
        self._insert(deed, event.cause, len(list(prelude)))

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
        key = f"halt.{event.cause}"
        halt = Deed(event.segment, key, NOTABLE, event.who, event.by, {"at": event.at})
        if event.cause == "fighters" and (blocker := self._blocker(event.who)):
            halt.key, halt.b = "halt.fighters.known", blocker
        if event.cause == "denial":
            halt.values["stance"] = self._denial(event.who)
        if journey and event.cause != "kicked":
            self._insert(halt, event.cause, self._list.deeds.index(journey) + 1)
        else:
            self._list.deeds.append(halt)
