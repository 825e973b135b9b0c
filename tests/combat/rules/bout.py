"""A fight played round by round from a written position, under the test rulebook."""

from itertools import cycle

from combat.board.grid import hex_name, parse_hex
from combat.orders.parser import parse_all
from combat.rules import events as ev
from combat.rules.dice import Dice
from combat.rules.round import resolve
from tests.support import case

RED = ("Mei", "Lu", "Cart")


class Loaded(Dice):
    """Each fighter's faces, round and round; 2 for those who are given none."""

    def __init__(self, faces, luck):
        self._faces, self._luck = faces, luck

    def faces(self, who, purpose):
        return cycle(self._faces.get(who, [2]))

    def luck(self, who, purpose):
        return self._luck


class Bout:
    """Bout(Mei="E5, style: Ox", Tan="E6"). Mei, Lu and Cart are red, and all others blue."""

    def __init__(self, map="", extra="", **fighters):
        entries = ", ".join(
            f"{{name: {name}, side: {'red' if name in RED else 'blue'}, at: {keys}}}"
            for name, keys in fighters.items()
        )
        self.fight = case(f"map: {{{map}}}\nfighters: [{entries}]\n{extra}").fight
        self.events = []

    def orders(self, who, line):
        return parse_all(self.fight, who, line.split(", "))

    def play(self, dice=None, luck=0.99, **lines):
        """One round. Whoever is given no orders, and can act, waits."""
        orders = {}
        for fighter in self.fight.standing:
            if not {"stunned", "asleep"} & set(fighter.conditions):
                orders[fighter.id] = self.orders(fighter.id, lines.get(fighter.id, "action wait"))
        self.fight, self.events = resolve(self.fight, orders, Loaded(dice or {}, luck))
        return self

    def __getitem__(self, who):
        return self.fight.fighters[who]

    def at(self, who):
        return hex_name(self[who].at)

    def ground(self, name):
        return self.fight.field.kind(parse_hex(name))

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def raw(self, who):
        return sum(event.raw for event in self.told(ev.Reckoned) if event.who == who)
