"""What the reader's orders would do if nobody else moved, in words."""

from functools import cached_property

from msgspec import structs

from combat.menu.compass import direction
from combat.rules import preview
from combat.rules.damage import flight_chance
from combat.rules.grid import Hex, distance, hex_name
from combat.rules.opening import completed
from combat.rules.orders import Action, Orders, Tactic
from combat.rules.preview import Path
from combat.rules.sight import obstacle
from combat.rules.state import Fighter
from combat.rules.targets import ability_in, range_of
from combat.rules.terrain import Terrain
from combat.rules.traits import weapon_of
from combat.views import people
from combat.views.places import fate, hexes, named, sentence, whereabouts
from combat.views.reader import Look
from combat.words import counted, listed

_MOST_STEPS = 11
_MOST_CAUGHT = 8

_SHORT = {
    "points": "your movement runs out",
    "fighters": "fighters are in the way",
    "denial": "Area Denial bars the way",
    "hazard": "the only way crosses a hazard, which 'options reckless on' allows",
    "no_way": "there is no way there",
    "fear": "you dare go no nearer",
    "kicked": "you are kicked back down",
    "prone": "you fall",
    "held": "you cannot move",
}


def _why_short(look: Look, path: Path, goal: Hex | None) -> str:
    assert path.short
    fight = look.fight
    if goal is not None and distance(path.end, goal) <= 1:
        if not fight.field.has_footing(goal):
            return f"nobody can stand on the {fight.field.kind(goal).word} at {hex_name(goal)}"
        if other := fight.occupant(goal):
            return f"{people.name_of(look, other)} stands at {hex_name(goal)}"
    return _SHORT[path.short]


def _dangers(path: Path) -> str:
    crossed: dict[Terrain, list[Hex]] = {}
    for at, kind in path.crosses:
        crossed.setdefault(kind, []).append(at)
    entered = listed([f"{kind.word} at {named(places)}" for kind, places in crossed.items()])
    damage = f"{path.raw} damage" * bool(path.raw)
    if entered:
        return sentence(f"Warning: you enter {entered}", damage and f"for {damage}")
    return f"Warning: you would take {damage} there." if damage else ""


def walk_words(look: Look, path: Path, goal: Hex | None = None, verb: str = "go to") -> str:
    """The path, its cost, where it stops, why it falls short, and what it crosses."""
    if path.hexes and not path.cost:
        parts = [f"You land on {hex_name(path.end)}."]
    elif path.hexes:
        through = list(path.hexes[:-1]) if look.reader.detail != "brief" else []
        way = f" by {named(through, _MOST_STEPS)}" if through else ""
        cost = f"{path.cost} of {counted(path.points, 'point')}"
        parts = [f"You {verb} {hex_name(path.end)}{way}, for {cost}."]
    else:
        parts = [f"You stay at {hex_name(path.end)}."]
    if path.short:
        parts.append(f"You stop short: {_why_short(look, path, goal)}.")
    return " ".join(filter(None, [*parts, _dangers(path)]))


class Foresight:
    """Each slot's method gives what follows the slot's own words; it starts with punctuation."""

    def __init__(self, look: Look, me: Fighter) -> None:
        self.look, self.fight, self.me = look, look.fight, me
        self.orders: Orders = completed(self.fight, me, look.orders, set(self.fight.fighters))

    @cached_property
    def path(self) -> preview.Path:
        return preview.path(self.fight, self.me.id, self.look.orders)

    @property
    def foe(self) -> Fighter | None:
        """Whom the action aims at."""
        action = self.orders.action
        other = self.fight.fighters.get(action.who) if action else None
        return other if other and other.side != self.me.side else None

    @property
    def _closes(self) -> bool:
        """Whether the walk is what brings the action's target in range."""
        foe = self.foe
        if foe is None or self._status(foe, self.me.at) == "in range":
            return False
        return self._status(foe, self.path.end) == "in range"

    def _status(self, other: Fighter, at: Hex, choice: Action | Tactic | None = None) -> str:
        fight, shooting = self.fight, self.orders.shooting
        choice = choice or self.orders.action
        ability = ability_in(fight, self.me, choice)
        if ability is None:
            return preview.aim(fight, self.me.id, other.id, shooting=shooting, at=at).status
        reach = range_of(fight, ability, weapon_of(fight.book, self.me, shooting))
        cause = obstacle(fight.field, at, other.at, reach)
        return {None: "in range", "range": "out of range", "sight": "blocked"}[cause]

    def _target(self, choice: Action | Tactic, said: Action | Tactic | None) -> str:
        """`said` is the choice as it was given, which may have left its target to the rules."""
        look, me = self.look, self.me
        other = self.fight.fighters.get(choice.who)
        if other is None or other.id == me.id:
            return "."
        name = "" if said and said.who else f"aimed at {people.name_of(look, other)}"
        place = whereabouts(me.at, other.at)
        status = self._status(other, me.at, choice)
        if choice is self.orders.action and self._closes:
            status += " now"
        return ", " + sentence(name, place, *people.footing(look, other), status)

    def _area(self, slot: str) -> str:
        alone = {"tactic": None} if slot == "action" else {"action": Action("wait")}
        orders = structs.replace(self.orders, **alone)
        # An action waits until the walk has brought its target in range; a tactic does not.
        walks = slot == "action" and self._closes
        fight = (
            self.fight.with_fighter(structs.replace(self.me, at=self.path.end))
            if walks
            else self.fight
        )
        area = preview.covered(fight, self.me.id, orders)
        if not area:
            return ""
        caught = [f for f in fight.standing if f.at in area]
        ours = [f for f in caught if f.side == self.me.side]
        names = [
            "you"
            if f.id == self.me.id
            else "your ally " * (f in ours) + people.name_of(self.look, f)
            for f in ours + [f for f in caught if f not in ours]
        ]
        if len(names) > _MOST_CAUGHT:
            names[_MOST_CAUGHT - 1 :] = [f"{len(names) - _MOST_CAUGHT + 1} more"]
        return f" It covers {hexes(len(area))} and would catch {listed(names) or 'nobody'}."

    def _then(self) -> str:
        """How the target of the action stands once the walk is over."""
        foe = self.foe
        if foe is None:
            return ""
        now, then = (self._status(foe, at) for at in (self.me.at, self.path.end))
        if now == then and (then == "in range" or not self.path.hexes):
            return ""
        return f" From there {people.name_of(self.look, foe)} is {then}."

    def action(self) -> str:
        action, foe, at = self.orders.action, self.foe, self.me.at
        if action is None:
            return "."
        text = self._target(action, self.look.orders.action)
        stands = not self.orders.move and at not in self.fight.field.terrain
        if action.kind == "attack" and stands and foe and self._status(foe, at) == "in range":
            return text  # the commonest order of all has no walk to foresee
        path = self.path
        if action.kind == "sprint":
            advice = "" if self.orders.move else " Give a move to use them."
            text = f", with {counted(path.points, 'point')} of movement.{advice}"
        if self.orders.move is None and (path.hexes or path.short or path.raw):
            verb = "get in range at" if self._closes else "go to"
            text += f" {walk_words(self.look, path, verb=verb)}"
        if self.orders.move:
            text += self._then()
        return text + self._area("action") + self._escape() * (action.kind == "flee")

    def _escape(self) -> str:
        gaps = [distance(self.path.end, enemy.at) for enemy in self.fight.enemies(self.me)]
        if not gaps:
            return ""
        numbers, failures = self.fight.book.numbers, self.me.failed_flights
        clear, chased = (flight_chance(numbers, failures, gap, 0) for gap in (min(gaps), 1))
        worse = f", or {chased:.0%} if an enemy keeps up" * (chased < clear)
        return f" If you lose no HP, your chance to escape is {clear:.0%}{worse}."

    def _shove(self) -> str:
        foe = self.foe
        if foe is None or distance(self.path.end, foe.at) != 1:
            return "."
        landing = preview.landing(self.fight, self.path.end, foe.id)
        name = people.name_of(self.look, foe)
        way = direction(self.path.end, foe.at)
        return f". Pushing {name} {way} from {hex_name(self.path.end)} {fate(self.fight, landing)}."

    def tactic(self) -> str:
        tactic = self.orders.tactic
        if tactic is None:
            return "."
        if tactic.kind == "shove":
            return self._shove()
        if tactic.kind == "lightness":
            return f", with {counted(self.path.points, 'point')} of movement."
        if tactic.kind == "ability":
            return self._target(tactic, self.look.orders.tactic) + self._area("tactic")
        if tactic.who:
            return f", {whereabouts(self.me.at, self.fight.fighters[tactic.who].at)}."
        if tactic.at is not None:
            return f", the {self.fight.field.kind(tactic.at).word}.{self._area('tactic')}"
        return "."

    def move(self) -> str:
        move, field, at = self.orders.move, self.fight.field, self.me.at
        if move is None:
            return "."
        lead = "."
        if move.at is not None and move.at != at:
            kind, up = field.kind(move.at), field.height(move.at) - field.height(at)
            lead = ", " + sentence(
                f"{hexes(distance(at, move.at))} {direction(at, move.at)}",
                kind.word * (kind is not Terrain.OPEN),
                f"{counted(abs(up), 'level')} {'up' if up > 0 else 'down'}" * bool(up),
            )
        strikes = self.look.orders.action is not None
        return f"{lead} {walk_words(self.look, self.path, move.at)}{self._then() * strikes}"

    def options(self) -> str:
        """A change of weapon or of care can change the walk and the aim."""
        given = self.look.orders
        if not given.move and not given.action:
            return "."
        if given.reckless is not None and (self.path.hexes or self.path.short):
            goal = given.move.at if given.move else None
            return f". {walk_words(self.look, self.path, goal)}"
        foe = self.foe
        return (
            f". {people.name_of(self.look, foe)} is {self._status(foe, self.me.at)}."
            if foe
            else "."
        )
