"""The one parser of orders: typed lines, menu numbers, clicks and scenario files all end here."""

import re
from collections.abc import Callable, Mapping
from typing import Any, cast

from msgspec import Struct, structs

from combat.menu import intents
from combat.menu.names import MalformedOrder, leading, matches, pick, quoted
from combat.rules.grid import DIRECTION_WORDS, DIRECTIONS, MAX_SIDE, Hex, parse_hex
from combat.rules.legality import IllegalOrder, Judge, OrderError, why_off_map
from combat.rules.orders import (
    NO_ORDERS,
    STANCES,
    Action,
    ActionKind,
    Move,
    Orders,
    Tactic,
    TacticKind,
)
from combat.rules.state import Fight, Fighter
from combat.rules.terrain import SCENERY
from combat.words import fold, listed, plain

MAX_LINE = 1000

SLOTS = ("action", "tactic", "flavor", "move", "qi", "options", "style")
ACTIONS = ("attack", "defend", "dodge", "sprint", "ability", "flee", "surrender", "item", "wait")

_FIRST_WORDS = {word: word for word in (*SLOTS, "done")}
_SYNONYMS = {"flavour": "flavor", "movement": "move"}
_DIRECTIONS = DIRECTIONS | {word: DIRECTIONS[short] for short, word in DIRECTION_WORDS.items()}
_COMMA = re.compile("[,，]")

Changes = dict[str, Any]


class Parsed(Struct, frozen=True):
    orders: Orders
    slots: tuple[str, ...] = ()  # those that the line set, in its order
    done: bool = False
    error: OrderError | None = None  # what stopped the line; the orders before it stand


def first_word(word: str) -> str:
    """The slot that `word` names, or `done`."""
    return pick(word, _FIRST_WORDS | _SYNONYMS, "order", hidden=_SYNONYMS)


def _split(text: str) -> tuple[str, str]:
    head, *rest = text.split(maxsplit=1) or [""]
    return head, "".join(rest)


def _nothing_more(rest: str, order: str) -> None:
    if rest:
        raise MalformedOrder(
            f"'{order}' takes nothing after it, not {quoted(rest)}. Put a comma between orders."
        )


def _number(text: str, example: str) -> int:
    if not (text.isascii() and text.isdigit()) or len(text) > 6:
        raise MalformedOrder(f"That needs a whole number, as in '{example}'.")
    return int(text)


def find_fighter(
    fight: Fight, me: Fighter, text: str, likely: list[Fighter] | None = None
) -> Fighter:
    """By name or by number. A name that fits several means the one among `likely`, if just one."""
    everyone = {fighter.name: fighter for fighter in fight.fighters.values()}
    typed = fold(text)
    for fighter in everyone.values():
        if fighter.number and typed == str(fighter.number):
            return fighter
    found = matches(text, everyone)
    if typed in ("me", "self", "myself") and typed not in map(fold, found):
        return me
    names = [fighter.name for fighter in (fight.standing if likely is None else likely)]
    if len(found) == 1 and found[0] not in names:
        # With Bandit down and Bandit 2 still up, `bandit` means the one who is up.
        others = matches(text, names) if not everyone[found[0]].is_fighting else []
        return everyone[others[0] if len(others) == 1 else found[0]]
    fitting = [name for name in found if name in names] or found
    choices = fitting or names or list(everyone)
    return pick(text, {name: everyone[name] for name in choices}, "fighter")


def find_hex(fight: Fight, text: str) -> Hex:
    at = parse_hex(fold(text))
    if at is None:
        lead = f"{quoted(text)} is no hex. " if text else ""
        raise MalformedOrder(f"{lead}Name one by column and row, from {fight.field.extent}.")
    if refusal := why_off_map(fight.field, at):
        raise IllegalOrder(refusal)
    return at


class _Reader:
    """Reads one order. Each slot's method gives the changes to the fighter's Orders."""

    def __init__(self, fight: Fight, me: Fighter, orders: Orders) -> None:
        self.fight, self.me, self.orders = fight, me, orders

    def _who(self, text: str, likely: list[Fighter]) -> str:
        if not text and len(likely) == 1:
            return likely[0].id
        if not text and not likely:
            raise IllegalOrder(
                "There is nobody here for that order. 'combat actions' lists others."
            )
        return find_fighter(self.fight, self.me, text, likely).id

    def _others(self) -> list[Fighter]:
        return [fighter for fighter in self.fight.standing if fighter.id != self.me.id]

    def _aim(self, text: str, target: str) -> Changes:
        if not text:
            return {}
        named = any(fold(text) == fold(fighter.name) for fighter in self.fight.fighters.values())
        if not named and parse_hex(fold(text)) is not None and not self._is_short_name(text):
            return {"at": find_hex(self.fight, text)}
        friends = [self.me, *self.fight.allies(self.me)]
        likely = {"enemy": self.fight.enemies(self.me), "ally": friends}.get(target)
        return {"who": find_fighter(self.fight, self.me, text, likely).id}

    def _is_short_name(self, text: str) -> bool:
        """`ba 2` could be a hex, but with its space it is Bandit 2."""
        return " " in text and bool(matches(text, (f.name for f in self.fight.fighters.values())))

    def _abilities(self, slot: str | None = None) -> dict[str, str]:
        """Each one's target, by its name."""
        mine = self.fight.abilities(self.me)
        return {each.name: each.target for each in mine if slot in (None, each.slot)}

    def _exit(self, text: str) -> str:
        exits = {name: name for name in self.fight.field.exits}
        word = DIRECTION_WORDS.get(fold(text), text)
        return pick(word if matches(word, exits) else text, exits, "exit") if text else ""

    def action(self, text: str) -> Changes:
        head, rest = _split(text)
        abilities = self._abilities()
        if not matches(head, ACTIONS) and matches(head, abilities):
            head, rest = "ability", text
        kind = cast(ActionKind, pick(head, {kind: kind for kind in ACTIONS}, "action"))
        if kind == "attack":
            who = self._who(rest, self.fight.enemies(self.me)) if rest else ""
            return {"action": Action(kind, who=who)}
        if kind == "flee":
            return {"action": Action(kind, name=self._exit(rest))}
        if kind == "ability":
            own = self._abilities("action")
            name, rest = leading(
                rest, abilities if matches(_split(rest)[0], abilities) else own, "ability"
            )
            return {"action": Action(kind, name=name, **self._aim(rest, abilities[name]))}
        if kind == "item":
            items = self.fight.book.items
            name, rest = leading(rest, [each for each in self.me.items if each in items], "item")
            return {"action": Action(kind, name=name, **self._aim(rest, items[name].target))}
        _nothing_more(rest, f"action {kind}")
        return {"action": Action(kind)}

    def tactic(self, text: str) -> Changes:
        abilities = self._abilities("tactic")
        kinds: dict[str, str] = {kind: kind for kind in (*STANCES, *SCENERY)}
        titles = {title: kind for kind, title in STANCES.items() if " " in title} | {
            "close": "shut"
        }
        head, rest = _split(text)
        if fold(head) == "ability":
            name, rest = leading(rest, abilities, "tactical ability")
        elif any(
            matches(" ".join(text.split()[:n]), [*titles, *abilities]) for n in (2, 3) if rest
        ):
            name, rest = leading(text, [*titles, *abilities], "tactic")
        elif matches(head, kinds) or not matches(head, [*titles, *abilities]):
            name = pick(
                head, kinds if matches(head, kinds) else kinds | {a: a for a in abilities}, "tactic"
            )
        else:
            name, rest = leading(text, [*titles, *abilities], "tactic")
        if name in abilities:
            return {"tactic": Tactic("ability", name=name, **self._aim(rest, abilities[name]))}
        kind = cast(TacticKind, titles.get(name, name))
        if kind in SCENERY:
            return {"tactic": Tactic(kind, at=find_hex(self.fight, rest))}
        if kind in ("guard", "back", "assist"):
            return {"tactic": Tactic(kind, who=self._who(rest, self.fight.allies(self.me)))}
        _nothing_more(rest, f"tactic {kind}")
        return {"tactic": Tactic(kind)}

    def flavor(self, text: str) -> Changes:
        return {"flavor": "" if fold(text) == "clear" else plain(text)}

    def _by_direction(self, step: int, count: str) -> Move:
        hexes = _number(count or "1", "move ne 3")
        if hexes > MAX_SIDE or not self.fight.field.has(self.me.at + step * hexes):
            room = next(
                n for n in range(MAX_SIDE) if not self.fight.field.has(self.me.at + step * (n + 1))
            )
            raise IllegalOrder(f"That is off the map: there is room for {room} that way.")
        return Move("to", at=self.me.at + step * hexes)

    def _by_word(self, word: str, rest: str) -> Move:
        fight, me, orders = self.fight, self.me, self.orders
        if word == "flee":
            return Move("flee", name=self._exit(rest))
        if word in ("toward", "away", "behind", "range"):
            head, name = _split(rest)
            name = name if name and fold(head) in ("from", "of") else rest
            who = self._who(name, self._others() if name else fight.enemies(me))
            if word in ("toward", "away"):
                return Move("toward" if word == "toward" else "away", who=who)
            choose = intents.behind if word == "behind" else intents.in_range
            return Move("to", at=choose(fight, me, orders, fight.fighters[who]))
        _nothing_more("" if fold(rest) in ("ground", "still") else rest, f"move {word}")
        if word == "stand":
            return Move("stand")
        pickers = {"cover": intents.cover, "high ground": intents.high_ground, "safe": intents.safe}
        return Move("to", at=pickers[word](fight, me, orders))

    def move(self, text: str) -> Changes:
        head, rest = _split(text)
        if fold(head) == "to" and parse_hex(fold(rest)) is not None:
            text = rest
        elif (step := _DIRECTIONS.get(fold(head).replace("-", ""))) is not None:
            return {"move": self._by_direction(step, fold(rest))}
        elif head.isdigit() and (step := _DIRECTIONS.get(fold(rest))) is not None:
            return {"move": self._by_direction(step, fold(head))}
        if parse_hex(fold(text)) is not None:
            return {"move": Move("to", at=find_hex(self.fight, text))}
        names = (
            "toward",
            "away",
            "stand",
            "flee",
            "cover",
            "high ground",
            "safe",
            "behind",
            "range",
        )
        words = {word: word for word in names} | {"towards": "toward"}
        if matches(head, words):
            return {"move": self._by_word(pick(head, words, "move"), rest)}
        if matches(head, leaps := self._abilities("move")):
            name, rest = leading(text, leaps, "move")
            return {"move": Move("ability", name=name, at=find_hex(self.fight, rest))}
        lead = f"{quoted(text)} is no move. " if text else ""
        ways = listed([*names, *leaps], "or")
        raise MalformedOrder(
            f"{lead}Give a hex (C5), a direction (n, ne, se, s, sw or nw) and a count, or {ways}."
        )

    def qi(self, text: str) -> Changes:
        head, rest = _split(fold(text))
        if head in ("none", "clear", "0") and not rest:
            return {"qi_attack": 0, "qi_defence": 0}
        if head.isdigit():
            head, rest = rest, head
        uses = {"attack": "qi_attack", "defence": "qi_defence", "defense": "qi_defence"}
        use = pick(head, uses | {"defend": "qi_defence"}, "use of qi", hidden=("defense", "defend"))
        return {use: _number(rest, "qi attack 1")}

    def options(self, text: str) -> Changes:
        head, rest = _split(text)
        if pick(head, {"weapon": True, "reckless": False}, "option"):
            held: Mapping[str, bool] = {self.me.melee: False, self.me.ranged: True}
            weapons = {"melee": False, "ranged": True} | {k: v for k, v in held.items() if k}
            return {"shooting": pick(rest, weapons, "weapon", hidden=held)}
        return {"reckless": pick(rest, {"on": True, "off": False}, "setting of reckless")}

    def style(self, text: str) -> Changes:
        known = {name: name for name in (self.me.style, *self.me.styles) if name}
        return {"style": pick(text, known, "style that you know")}


def _read(fight: Fight, me: Fighter, line: str, start: Parsed) -> list[Parsed]:
    """The state after each order of the line in turn. It ends at the first that cannot be read."""
    steps = [start]
    while line.strip(", ，"):
        last = steps[-1]
        order, *others = _COMMA.split(line, maxsplit=1)
        if not order.strip():
            line = "".join(others)
            continue
        try:
            word, rest = _split(order)
            slot = first_word(word)
            if slot == "flavor" and rest:
                rest, others = _split(line)[1], []
            if slot == "done":
                _nothing_more(rest, "done")
                steps.append(structs.replace(last, done=True))
            else:
                read: Callable[[str], Changes] = getattr(_Reader(fight, me, last.orders), slot)
                orders = structs.replace(last.orders, **read(rest.strip()))
                steps.append(Parsed(orders, (*last.slots, slot), last.done))
        except OrderError as error:
            return [*steps, structs.replace(last, done=False, error=error)]
        line = "".join(others)
    return steps


def parse(fight: Fight, who: str, line: str, orders: Orders = NO_ORDERS) -> Parsed:
    """Applies a line of orders, split by commas, to those that the fighter has already set.

    The line is judged as a whole, so `tactic open C5, move C4` is as good as the reverse.
    """
    if len(line) > MAX_LINE:
        return Parsed(
            orders, error=MalformedOrder(f"A line of orders is {MAX_LINE} characters at most.")
        )
    judge = Judge(fight, who)
    steps = _read(fight, judge.me, line, Parsed(orders))
    if len(steps) == 1:
        example = "Give an order, such as 'action attack' or 'done'."
        return Parsed(orders, error=MalformedOrder(example))
    if not judge.why_not(steps[-1].orders):
        return steps[-1]
    good = steps[0]
    for step in steps[1:]:
        if refusal := judge.why_not(step.orders):
            return structs.replace(good, done=False, error=IllegalOrder(refusal))
        good = step
    return good


def parse_all(fight: Fight, who: str, lines: list[str]) -> Orders:
    """A whole round's orders, judged together. Raises OrderError."""
    parsed = Parsed(NO_ORDERS)
    judge = Judge(fight, who)
    for line in lines:
        parsed = _read(fight, judge.me, line, parsed)[-1]
        if parsed.error:
            raise parsed.error
    if refusal := judge.why_not(parsed.orders):
        raise IllegalOrder(refusal)
    return parsed.orders
