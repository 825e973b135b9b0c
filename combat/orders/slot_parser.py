"""Reading one order. Whatever the menu shows for a choice is read as that choice."""

import re
from collections.abc import Mapping
from typing import Any, cast, get_args

from combat.board.grid import DIRECTION_WORDS, parse_hex
from combat.board.terrain import DISTRACT, SCENERY
from combat.orders import form_words, intents
from combat.orders.compass import ray
from combat.orders.finding import (
    find_fighter,
    find_hex,
    hex_of_place,
    names_hex,
    place_called,
    places_hint,
    read_direction,
)
from combat.orders.names import (
    MalformedOrder,
    leading,
    matches,
    pick,
    quoted,
    widened,
)
from combat.orders.scenery import find_scenery, find_throw
from combat.rules.book import Ability, Form
from combat.rules.legality import IllegalOrder
from combat.rules.orders import FOOTWORK, Action, ActionKind, Footwork, Move, Orders, Tactic
from combat.rules.state import Fight, Fighter
from combat.words import counted, first_and_rest, fold, is_number, listed, plain, slug

ACTIONS: tuple[str, ...] = get_args(ActionKind)
TAKEDOWN = re.compile(r"^\s*take[ -]?down\b", re.IGNORECASE)

_TAKEDOWNS = dict.fromkeys(("takedown", "take down"), "takedown")
# These take no word, and no abbreviation, from a stance or an ability.
_SNEAKING = {word: word for word in ("douse", DISTRACT)}
OTHER_SNEAKING = {"put out": "douse", "snuff": "douse", "throw": DISTRACT, "toss": DISTRACT}

_MOVES = ("toward", "away", "stand", "flee", "cover", "high ground", "safe", "behind", "range")
_OTHER_MOVES = {
    "towards": "toward",
    "stand still": "stand",
    "toward the exit": "flee",
    "safety": "safe",
    "into range": "range",
    "in range": "range",
}
_OTHER_STEPS: dict[str, Footwork] = {
    "left": "circle left",
    "right": "circle right",
    "backward": "back",
    "backwards": "back",
    "forward": "in",
    "forwards": "in",
}
_OTHER_STEPS |= {f"step {word}": step for word, step in _OTHER_STEPS.items()}
_OTHER_STEPS |= {"step back": "back", "step in": "in"}
# Each of these begins a move, with no `move` before it.
STEP_WORDS = ("circle", "step", "left", "right", "back", "in", "stand")
NO_FORMS = "You have no forms here: they come with a style. Use 'attack'."

_QI_USES = dict.fromkeys(("defence", "defense", "defend"), "qi_defence") | {"attack": "qi_attack"}

Changes = dict[str, Any]


def nothing_more(rest: str, order: str) -> None:
    if rest:
        raise MalformedOrder(
            f"'{order}' takes nothing after it, not {quoted(rest)}. Put a comma between orders."
        )


def _without(text: str, *joints: str) -> str:
    """`on Bandit` without its `on`."""
    head, rest = first_and_rest(text)
    return rest if rest and fold(head) in joints else text


def _with_abilities(
    words: Mapping[str, str | Ability], abilities: dict[str, Ability], text: str
) -> dict[str, str | Ability]:
    """An ability may have an order's word for its name. In quotes it is the ability."""
    if text.startswith('"'):
        return dict(abilities)
    return {**words, **{name: each for name, each in abilities.items() if name not in words}}


class SlotReader:
    """Each slot's method gives the changes to the fighter's Orders."""

    def __init__(self, fight: Fight, me: Fighter, orders: Orders) -> None:
        self.fight, self.me, self.orders = fight, me, orders
        self.enemies = fight.enemies(me)
        self.forms = {form.name: form for form in fight.forms(me)}

    def _target(self, text: str, *joints: str) -> str:
        """`text` without a word that leads to a name, unless the name itself starts so."""
        rest, names = _without(text, *joints), (each.name for each in self.fight.fighters.values())
        return rest if rest == text or fold(text) not in map(fold, names) else text

    def _who(self, text: str, likely: list[Fighter], lack: str) -> str:
        if not text and len(likely) == 1:
            return likely[0].id
        if not text and not likely:
            raise IllegalOrder(f"{lack} 'combat actions' lists what you can do.")
        return find_fighter(self.fight, self.me, text, likely).id

    def _aim(self, text: str, ability: Ability) -> Changes:
        text = self._target(text, "on", "at")
        if not text:
            return {"name": ability.name}
        if names_hex(self.fight, text):
            return {"name": ability.name, "at": find_hex(self.fight, text)}
        friends = [self.me, *self.fight.allies(self.me)]
        likely = {"enemy": self.enemies, "ally": friends}.get(ability.target)
        return {"name": ability.name, "who": find_fighter(self.fight, self.me, text, likely).id}

    def _abilities(self, slot: str, text: str) -> dict[str, Ability]:
        """Those of a slot; all, if `text` names one of another, so that the rules can say which."""
        every = {each.name: each for each in self.fight.abilities(self.me)}
        own = {name: each for name, each in every.items() if each.slot == slot}
        text = text.lstrip('"')
        elsewhere = any(fold(text).startswith(fold(name)) for name in every if name not in own)
        return every if elsewhere else own

    def _exit(self, text: str) -> str:
        exits = {name: name for name in self.fight.field.exits}
        word = DIRECTION_WORDS.get(fold(text), text)
        return pick(word if matches(word, exits) else text, exits, "exit") if text else ""

    def _facing(self, form: Form, text: str) -> Changes:
        text = self._target(text, "on", "at", "toward")
        if text and names_hex(self.fight, text):
            return {"action": Action("form", name=form.name, at=find_hex(self.fight, text))}
        who = find_fighter(self.fight, self.me, text, self.enemies).id if text else ""
        return {"action": Action("form", name=form.name, who=who)}

    def _form(self, text: str) -> Changes:
        if not self.forms:
            raise IllegalOrder(NO_FORMS)
        words = {} if text.startswith('"') else form_words.by_word([*self.forms.values()])
        return self._facing(*leading(text, self.forms | words, "form of yours", hidden=words))

    def _attack(self, text: str) -> Changes:
        is_someone = matches(text, (each.name for each in self.fight.fighters.values()))
        head = text if text.startswith('"') else first_and_rest(text)[0]
        if not is_someone and len(head) > 2 and matches(head, self.forms):
            return self._form(text)
        who = find_fighter(self.fight, self.me, text, self.enemies).id if text else ""
        return {"action": Action("attack", who=who)}

    def action(self, text: str) -> Changes:
        kinds: dict[str, str | Ability] = {kind: kind for kind in ACTIONS if kind != "form"}
        head, abilities = first_and_rest(text)[0], self._abilities("action", text)
        named = any(fold(text).startswith(fold(name)) for name in abilities)
        items = {
            name: item for name, item in self.fight.book.items.items() if name in self.me.items
        }
        # A player's `action d` is never made ambiguous by an ability that they learn.
        choices = kinds if matches(head, kinds) and not named else {**abilities, **items, **kinds}
        if text.startswith('"'):
            choices = {**abilities, **items}
        later: dict[str, str | Ability | Form] = {"form": "form", **_TAKEDOWNS, **self.forms}
        hidden = [*items, *(["take down"] if self.fight.stealth else _TAKEDOWNS)]
        kind, rest = leading(text, widened(text, choices, later), "action", hidden=hidden)
        if kind == "ability":
            kind, rest = leading(rest, self._abilities("action", rest), "ability of yours")
        elif kind == "item":
            item, rest = leading(rest, items, "item of yours")
            return {"action": Action("item", **self._aim(rest, item))}
        if isinstance(kind, Ability):
            is_item = kind is items.get(kind.name)
            return {"action": Action("item" if is_item else "ability", **self._aim(rest, kind))}
        if isinstance(kind, Form):
            return self._facing(kind, rest)
        if kind == "form":
            return self._form(rest)
        if kind == "attack":
            return self._attack(rest)
        if kind == "takedown":
            who = find_fighter(self.fight, self.me, rest, self.enemies).id if rest else ""
            return {"action": Action("attack", who=who), "takedown": True}
        if kind == "flee":
            return {"action": Action("flee", name=self._exit(rest))}
        nothing_more(rest, f"action {kind}")
        return {"action": Action(cast(ActionKind, kind))}

    def tactic(self, text: str) -> Changes:
        text = _without(text, "ability")
        book = self.fight.book
        words = {stance.word: key for key, stance in book.stances.items()}
        words |= {word: word for word in ("none", *SCENERY) if word not in _SNEAKING}
        names = {each.name: key for key, each in book.stances.items() if slug(each.name) != key}
        others = names | {"close": "shut"}
        choices = _with_abilities(words | others, self._abilities("tactic", text), text)
        if not text.startswith('"'):
            choices = dict(widened(text, choices, _SNEAKING | OTHER_SNEAKING))
        hidden = [*others, *(word for word in OTHER_SNEAKING if choices.get(word) in _SNEAKING)]
        chosen, rest = leading(text, choices, "tactic", hidden=hidden)
        if isinstance(chosen, Ability):
            return {"tactic": Tactic("ability", **self._aim(rest, chosen))}
        if chosen == DISTRACT and chosen not in book.stances:
            return {"tactic": Tactic(chosen, at=find_throw(self.fight, self.me, rest))}
        if chosen in SCENERY and chosen not in book.stances:
            return {"tactic": Tactic(chosen, at=find_scenery(self.fight, self.me, chosen, rest))}
        if book.stance(chosen).takes_ally:
            name, allies = self._target(rest, "with", "for"), self.fight.allies(self.me)
            return {"tactic": Tactic(chosen, who=self._who(name, allies, "You have no ally here."))}
        nothing_more(rest, f"tactic {book.stance(chosen).word or chosen}")
        return {"tactic": Tactic(chosen)}

    def flavor(self, text: str) -> Changes:
        return {"flavor": plain(text)}

    def _by_direction(self, way: str, count: int) -> Move:
        line = [self.me.at, *ray(self.fight.field, self.me.at, way)]
        room = len(line) - 1
        if count > room:
            edge = f"there is room for {counted(room, 'hex', 'hexes')} that way"
            raise IllegalOrder(f"That is off the map: {edge}.")
        return Move("to", at=line[count])

    def _by_word(self, word: str, rest: str) -> Move:
        fight, me, orders = self.fight, self.me, self.orders
        if word == "flee":
            return Move("flee", name=self._exit(rest))
        if word in FOOTWORK:
            name = self._target(rest, "round", "around", "from", "toward", "on")
            return Move(word, who=find_fighter(fight, me, name, self.enemies).id if name else "")
        if word == "toward" and names_hex(fight, rest):
            return Move("to", at=find_hex(fight, rest))
        if word == "toward" and (place := place_called(fight, rest)):
            return Move("to", at=hex_of_place(fight, me, place))
        if word in ("toward", "away", "behind", "range"):
            name = self._target(rest, "from", "of")
            others = [fighter for fighter in fight.standing if fighter.id != me.id]
            who = self._who(name, others if name else self.enemies, "You see no enemy.")
            if word in ("toward", "away"):
                return Move("toward" if word == "toward" else "away", who=who)
            if fight.fighters[who] not in others:
                raise IllegalOrder("Name somebody else, who is still standing.")
            choose = intents.behind if word == "behind" else intents.in_range
            return Move("to", at=choose(fight, me, orders, fight.fighters[who]))
        nothing_more(rest, f"move {word}")
        if word == "stand":
            return Move("stand")
        pickers = {"cover": intents.cover, "high ground": intents.high_ground, "safe": intents.safe}
        return Move("to", at=pickers[word](fight, me, orders))

    def move(self, text: str) -> Changes:
        if heading := read_direction(text):
            return {"move": self._by_direction(*heading)}
        text = _without(text, "to")
        if parse_hex(fold(text)) is not None and not fold(text).startswith("to "):
            return {"move": Move("to", at=find_hex(self.fight, text))}
        leaps = self._abilities("move", text)
        moves = _with_abilities({word: word for word in _MOVES} | _OTHER_MOVES, leaps, text)
        steps = {word: word for word in FOOTWORK} | _OTHER_STEPS
        if place := place_called(self.fight, text, rivals=[*moves, *steps]):
            return {"move": Move("to", at=hex_of_place(self.fight, self.me, place))}
        choices = moves if text.startswith('"') else widened(text, moves, steps)
        if not text.startswith('"') and not matches(first_and_rest(text)[0], choices):
            lead = f"{quoted(text)} is no move. " if text else ""
            ways = listed([*FOOTWORK, *_MOVES, *leaps], "or")
            raise MalformedOrder(
                f"{lead}Give a hex (C5), a direction (n, ne, se, s, sw, nw) and a count, or {ways}."
                + places_hint(self.fight)
            )
        chosen, rest = leading(text, choices, "move", hidden=_OTHER_MOVES | _OTHER_STEPS)
        *head, last = text.split()
        if chosen in FOOTWORK and head and names_hex(self.fight, last):
            # No step takes a hex, so this is a leap whose name starts with a step's word.
            name = " ".join(head).removesuffix(" to")
            if not matches(name, leaps):
                raise MalformedOrder(f"A step takes no hex. To go there, 'move {plain(last)}'.")
            chosen, rest = pick(name, leaps, "move"), last
        if isinstance(chosen, Ability):
            at = find_hex(self.fight, _without(rest, "to")) if chosen.slot == "move" else None
            return {"move": Move("ability", name=chosen.name, at=at)}
        return {"move": self._by_word(chosen, rest)}

    def qi(self, text: str) -> Changes:
        words = [word for word in fold(text).split() if word not in ("die", "dice", "on", "and")]
        if words in (["none"], ["0"]):
            return {"qi_attack": 0, "qi_defence": 0}
        counts = [word for word in words if not word.isalpha()]
        uses = [
            pick(word, _QI_USES, "use of qi", hidden=("defense", "defend"))
            for word in words
            if word.isalpha()
        ]
        whole = all(is_number(count, 6) for count in counts)
        if not uses or len(uses) != len(counts) or not whole:
            raise MalformedOrder("Give a use and a whole number: 'qi attack 1' or 'qi defence 1'.")
        return {use: int(count) for use, count in zip(uses, counts, strict=True)}

    def options(self, text: str) -> Changes:
        changes: Changes = {}
        for part in fold(text).split(" and "):
            changes |= self._option(part.removesuffix(" weapon").removesuffix(" moves"))
        return changes

    def _option(self, text: str) -> Changes:
        others = ("melee", "ranged", "careful")
        head, rest = first_and_rest(text)
        named = {word: word for word in ("weapon", "reckless")}
        if not matches(head, named):
            named |= {word: word for word in others}
        option = pick(head, named, "option", hidden=others)
        if option == "reckless":
            return {
                "reckless": pick(rest or "on", {"on": True, "off": False}, "setting of reckless")
            }
        if option == "weapon":
            held: Mapping[str, bool] = {self.me.melee: False, self.me.ranged: True}
            weapons = {"melee": False, "ranged": True}
            if not matches(rest, weapons):
                weapons |= {name: shoots for name, shoots in held.items() if name}
            return {"shooting": pick(rest, weapons, "weapon", hidden=held)}
        nothing_more(rest, f"options {option}")
        return {"reckless": False} if option == "careful" else {"shooting": option == "ranged"}

    def style(self, text: str) -> Changes:
        known = {name: name for name in (self.me.style, *self.me.styles) if name}
        name = re.sub(r"(?i)\s+from\s+next\s+round$", "", text)
        return {"style": pick(name, known, "style of yours")}
