"""Where each fighter is as the events go by, and how they came there: why a guess was right."""

from collections.abc import Collection

from combat.board.grid import Hex
from combat.rules import events as ev
from combat.rules.book import Spot
from combat.rules.orders import Move

_MOTIONS = {
    **dict.fromkeys(("circle left", "circle right"), "circling"),
    **dict.fromkeys(("back", "away"), "retreating"),
    **dict.fromkeys(("in", "toward"), "advancing"),
}
# What a form that falls on each spot waits for. Of a form's spots, the first here speaks for it.
_AWAITED: dict[Spot, str] = {
    "left": "circling",
    "right": "circling",
    "rear": "circling",
    "beyond": "retreating",
    "here": "advancing",
    "front": "standing",
}


class Tracks:
    """Only of those who are in the fight and in sight."""

    def __init__(self, transcript: ev.Transcript) -> None:
        self._began = {fighter.id: fighter.at for fighter in transcript.before.standing}
        self._places = dict(self._began)
        self._moves: dict[str, Move | None] = {}
        self._walked: set[str] = set()
        self.forced: set[str] = set()  # moved by somebody else
        self._trail: list[tuple[str, bool]] = []  # who changed hex, and whether they were forced
        self._contacts: dict[str, int] = {}  # how long the trail was as each made contact
        # One who is blocked, or whose step is yet to come, is not standing still.
        self._restless = {
            e.who
            for e in transcript.events
            if isinstance(e, ev.Halted) or (isinstance(e, ev.Stepped) and (e.cost or e.leap))
        }

    def take(self, event: ev.Event) -> None:
        match event:
            case ev.Declared(orders=orders):
                chases = orders.action and orders.action.who and not orders.move
                chase = Move("toward", who=orders.action.who) if orders.action and chases else None
                self._moves[event.who] = orders.move or chase
            case ev.Stepped():
                self._places[event.who] = event.to
                self._walked.add(event.who)
                self._trail.append((event.who, False))
            case ev.Pushed():
                self._places[event.target] = event.to
                (self._walked if event.who == event.target else self.forced).add(event.target)
                self._trail.append((event.target, event.who != event.target))
            case ev.Engaged():
                self._contacts[event.who] = len(self._trail)
            case ev.Sighted() | ev.Arrived():
                self._places[event.who] = event.at
            case ev.Vanished() | ev.KnockedOut() | ev.Surrendered() | ev.Fell(below=True):
                self._places.pop(event.who, None)
            case ev.Ousted() | ev.Removed():
                self._places.pop(event.who, None)

    def has_moved(self, who: str) -> bool:
        return who in self._walked or who in self.forced

    def on(self, hexes: Collection[Hex]) -> list[str]:
        return [who for who, at in self._places.items() if at in hexes]

    def stepped_off(self, hexes: Collection[Hex]) -> list[str]:
        """Those who began the round on these hexes, and are now on others."""
        here = self._places
        return [
            who
            for who, at in self._began.items()
            if at in hexes and who in here and here[who] not in hexes
        ]

    def motion(self, who: str, foe: str) -> str:
        """`standing`, `circling`, `retreating` or `advancing`, as `foe` sees it; else `moving`."""
        if who in self.forced or who not in self._began:
            return "moving"
        if who not in self._walked:
            return "moving" if who in self._restless else "standing"
        move = self._moves.get(who)
        return _MOTIONS.get(move.kind, "moving") if move and move.who == foe else "moving"

    def why_parted(self, who: str, foe: str) -> str:
        """The end of the key of a blow that fell short: whose move since contact made it so."""
        causes = {
            (foe, False): "evaded",
            (foe, True): "foe_forced",
            (who, False): "left",
            (who, True): "forced",
        }
        since = self._trail[self._contacts[who] :]
        found = {causes[each] for each in since if each in causes}
        return found.pop() if len(found) == 1 else "apart"

    def why_missed(self, swung: ev.Swung) -> str:
        """The end of the key of a `whiff`."""
        target, spots = swung.target, set(swung.spots)
        if target == ev.UNSEEN:
            return "blind"
        if target and target not in self._places:
            return "gone"
        if not spots:
            return "short"
        if target in self.stepped_off(swung.area):
            return "vacated"
        awaited = [motion for spot, motion in _AWAITED.items() if spot in spots]
        motion = self.motion(target, swung.who) if target else ""
        if motion == "moving" and target and not self.has_moved(target):
            motion = "standing"  # whatever they tried
        if motion not in awaited:
            return f"awaiting.{awaited[0]}"
        return "side" if motion == "circling" and not spots >= {"left", "right"} else "wide"
