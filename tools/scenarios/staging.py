"""From scenario files to fights and orders, with the line of whatever is wrong."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path

from msgspec import structs

from combat.board.field import Field
from combat.board.grid import MAX_SIDE, Hex, hex_name, parse_hex
from combat.board.terrain import PLATE, Terrain
from combat.orders.parser import parse_all
from combat.rulebook.entries import Written, named
from combat.rulebook.style_checks import checked_style
from combat.rules.book import Rulebook, Style, Weapon
from combat.rules.legality import OrderError
from combat.rules.orders import NO_ORDERS, Orders
from combat.rules.state import Affliction, Fight, Fighter, Windup
from combat.rules.targets import current_target
from combat.rules.windups import marked
from combat.words import plain, slug
from combat.yaml.documents import Document, Step, read_all
from combat.yaml.faults import Fault, FaultsError, quoted, unknown
from tools.scenarios import form
from tools.scenarios.case import Case
from tools.scenarios.form import Expected, Scenario, ScenarioFighter, ScenarioWindup

_SIZE = re.compile(r"\s*([0-9]{1,9})\s*(?:[x×*]|by)\s*([0-9]{1,9})\s*", re.IGNORECASE)
_NO_COMPANION = ("no", "false", "off", "none")


class _Stage:
    """Sets up one scenario. What has a fault is left out, so that one run finds them all."""

    def __init__(self, document: Document[Scenario], book: Rulebook) -> None:
        self.document = document
        self.scenario = document.value
        self.book = book
        self.kinds = form.TERRAIN_WORDS | book.kinds_by_word
        self.field = Field(1, 1)
        self.faults: list[Fault] = []
        self.names = [entrant.name for entrant in self.scenario.fighters]

    def _fault(self, cause: str, *path: Step) -> None:
        self.faults.append(self.document.fault(cause, *path))

    def _known(self, kind: str, word: str, names: Iterable[str], *path: Step) -> str:
        name = word if word in names else named(word, names)
        if name is None:
            self._fault(unknown(kind, word, names), *path)
        return name or ""

    def _hex(self, text: str, *path: Step) -> Hex | None:
        at = parse_hex(text)
        if at is None:
            self._fault(f"{quoted(text)} is no hex; give a column and a row, such as C3", *path)
        elif not self.field.has(at):
            self._fault(f"{hex_name(at)} is off the map, which is {self.field.extent}", *path)
            return None
        return at

    def _by_hex[T](self, table: Mapping[str, T], *path: Step) -> dict[Hex, T]:
        found: dict[Hex, T] = {}
        for text, value in table.items():
            at = self._hex(text, *path, text)
            if at in found:
                self._fault(f"the hex {quoted(text)} is given twice", *path, text)
            elif at is not None:
                found[at] = value
        return found

    def _terrain(self, table: Mapping[str, str], *path: Step) -> dict[Hex, str]:
        """Each hex's word, as a key of `kinds`."""
        for text, word in table.items():
            if slug(word) not in self.kinds:
                self._fault(unknown("terrain", word, self.kinds), *path, text)
        words = {at: slug(word) for at, word in self._by_hex(table, *path).items()}
        return {at: word for at, word in words.items() if word in self.kinds}

    def _lay_out(self) -> bool:
        written = self.scenario.map
        size = _SIZE.fullmatch(written.size)
        if not size or not all(1 <= int(side) <= MAX_SIDE for side in size.groups()):
            wanted = f"columns x rows, from 1x1 to the limit of {MAX_SIDE}x{MAX_SIDE}"
            self._fault(f"size must be {wanted}, not {quoted(written.size)}", "map", "size")
            return False
        self.field = Field(int(size[1]), int(size[2]))
        words = self._terrain(written.hexes, "map", "hexes")
        plates = self._by_hex(written.plates, "map", "plates")
        for at, plate in plates.items():
            path = ("map", "plates", hex_name(at))
            words[at] = PLATE
            if plate.raw < 0 or plate.rounds < 1:
                self._fault("a plate's raw is at least 0, and its rounds at least 1", *path)
            name = plate.condition
            name = name and self._known("condition", name, self.book.all_conditions, *path)
            plates[at] = structs.replace(plate, condition=name, text=plain(plate.text))
        exits = {name: self._hex(at, "map", "exits", name) for name, at in written.exits.items()}
        terrain = {at: self.kinds[word] for at, word in words.items()}
        self.field = structs.replace(
            self.field,
            terrain={at: kind for at, kind in terrain.items() if kind != Terrain.OPEN},
            heights={a: h for a, h in self._by_hex(written.heights, "map", "heights").items() if h},
            light=written.light,
            exits={plain(name): at for name, at in exits.items() if at is not None},
            below=plain(written.below),
            plates=plates,
            labels={a: w.replace("_", " ") for a, w in words.items() if w in form.LABELS},
        )
        return True

    def _weapon(self, written: str | Weapon, *path: Step) -> Weapon | None:
        weapons = self.book.weapons
        if isinstance(written, Weapon):
            name = plain(written.name)
            weapon = structs.replace(written, name=name, verbs=tuple(map(plain, written.verbs)))
            for entrant in self.scenario.fighters:
                for other in entrant.weapon:
                    if isinstance(other, Weapon) and other.name == name and other != written:
                        self._fault(f"two different weapons are named {quoted(name)}", *path)
            self.book = structs.replace(self.book, weapons={**weapons, name: weapon})
            return weapon
        if slug(written) in form.BARE_HANDS:
            return None
        word = named(written, weapons) or form.WEAPON_WORDS.get(slug(written), written)
        return weapons.get(self._known("weapon", word, weapons, *path))

    def _style(self, written: str | Style, *path: Step) -> str:
        if isinstance(written, str):
            return self._known("style", written, self.book.styles, *path)
        return written.name

    def _add_styles(self) -> None:
        """First of all, so that any fighter can name a style that another has written out."""
        own: dict[str, Style] = {}
        for index, entrant in enumerate(self.scenario.fighters):
            for n, written in enumerate(entrant.style):
                if isinstance(written, Style):
                    entry = Written(written, self.document, ("fighters", index, "style", n))
                    style = checked_style(entry, self.book, self.faults)
                    if own.setdefault(style.name, style) != style:
                        cause = f"two different styles are named {quoted(style.name)}"
                        self.faults.append(entry.fault(cause))
        if own:
            self.book = structs.replace(self.book, styles=self.book.styles | own)

    def _windup(
        self, fight: Fight, me: Fighter, written: ScenarioWindup, *path: Step
    ) -> Windup | None:
        styles = (fight.book.styles[name] for name in (me.style, *me.styles) if name)
        mine = {each.name: each for style in styles for each in style.abilities if each.windup}
        if not mine:
            self._fault(f"{me.name} has no style with a wind-up", *path)
            return None
        ability = mine.get(self._known("wind-up", written.name, mine, *path, "name"))
        if ability is None:
            return None
        aim: Hex | None
        if who := named(written.at, fight.fighters):
            aim = fight.fighters[who].at
        elif written.at:
            aim = self._hex(written.at, *path, "at")
        elif ability.target in ("self", "ally"):
            aim = me.at
        else:
            aim = (current_target(fight, me, set(fight.fighters)) or me).at
        if aim is None:
            return None
        if not (hexes := marked(fight.field, ability, me.at, aim)):
            self._fault(f'{ability.name} would fall on no hex; give another under "at"', *path)
        return Windup(ability, me.at, hexes)

    def _health(self, entrant: ScenarioFighter, *path: Step) -> int:
        """HP as the engine counts them: in a spar, the touches still to take."""
        name, most = entrant.name, entrant.max_hp
        hp = most if entrant.hp is None else entrant.hp
        if hp > most:
            self._fault(f"{name}'s hp of {hp} is over the max_hp of {most}", *path, "hp")
        if entrant.touches > most:
            self._fault(f"{name} has more touches than the max_hp of {most}", *path, "touches")
        if entrant.touches and not self.scenario.spar:
            self._fault('touches count only with "spar: true"', *path, "touches")
        return most - entrant.touches if self.scenario.spar and hp else hp

    def _fighter(self, index: int, entrant: ScenarioFighter) -> Fighter | None:
        path: tuple[Step, ...] = ("fighters", index)

        def known(kind: str, words: Iterable[str], names: Iterable[str], key: str) -> list[str]:
            return [self._known(kind, word, names, *path, key) for word in words if word]

        held = [each for w in entrant.weapon if (each := self._weapon(w, *path, "weapon"))]
        melee = [weapon.name for weapon in held if weapon.kind == "melee"]
        ranged = [weapon.name for weapon in held if weapon.kind != "melee"]
        if len(melee) > 1 or len(ranged) > 1:
            self._fault("a fighter holds one melee and one ranged weapon at most", *path, "weapon")
        styles = [
            self._style(each, *path, "style", n) for n, each in enumerate(entrant.style) if each
        ]
        book, written = self.book, entrant.conditions
        attacker = "".join(known("fighter", [entrant.attacker], self.names, "attacker"))
        conditions = {
            name: Affliction(written[word] if isinstance(written, dict) else 1, source=attacker)
            for word in written
            for name in known("condition", [word], book.all_conditions, "conditions")
        }
        hp, at = self._health(entrant, *path), self._hex(entrant.at, *path, "at")
        if at is None:
            return None
        if not self.field.has_footing(at):
            word = self.field.labels.get(at) or book.word(self.field.kind(at))
            cause = f"{entrant.name} cannot stand on {hex_name(at)}: {word}"
            self._fault(cause, *path, "at")
        return Fighter(
            entrant.name,
            plain(entrant.name),
            plain(slug(entrant.side)),
            at,
            number=index + 1,
            hp=hp,
            max_hp=entrant.max_hp,
            tally=entrant.tally,
            qi=book.numbers.starting_qi if entrant.qi is None else entrant.qi,
            state="fighting" if hp else "down",
            style="".join(styles[:1]),
            styles=tuple(styles[1:]),
            melee="".join(melee),
            ranged="".join(ranged),
            shooting=not melee and bool(ranged),
            items=dict(Counter(known("item", entrant.items, book.items, "items"))),
            companion=_companion(entrant.companion),
            barred=tuple(known("exit", entrant.barred, self.field.exits, "barred")),
            target="".join(known("fighter", [entrant.target], self.names, "target")),
            attacker=attacker,
            conditions=conditions,
            failed_flights=entrant.failed_flights,
            has_fallen=entrant.has_fallen,
            firm=entrant.firm,
        )

    def _muster(self) -> dict[str, Fighter]:
        fighters: dict[str, Fighter] = {}
        holders: dict[Hex, Fighter] = {}
        firsts: dict[str, int] = {}
        for index, entrant in enumerate(self.scenario.fighters):
            name = entrant.name
            if plain(name) != name or not name:
                cause = f"the name {quoted(name)} has a bar, or a blank or hidden character"
                self._fault(cause, "fighters", index, "name")
            elif firsts.setdefault(slug(name), index) != index:
                self._fault(f"two fighters are named {quoted(name)}", "fighters", index, "name")
            elif fighter := self._fighter(index, entrant):
                fighters[name] = fighter
                holder = holders.setdefault(fighter.at, fighter) if fighter.is_fighting else fighter
                if holder is not fighter:
                    cause = f"{holder.name} and {name} are both on {hex_name(fighter.at)}"
                    self._fault(cause, "fighters", index, "at")
        return fighters

    def _orders(self, fight: Fight, index: int, entrant: ScenarioFighter) -> Orders:
        lines = list(entrant.orders)
        try:
            return parse_all(fight, entrant.name, lines)
        except OrderError as error:
            # Orders are judged together, so the one at fault is the first to bring this refusal.
            for last in range(len(lines)):
                try:
                    parse_all(fight, entrant.name, lines[: last + 1])
                except OrderError as earlier:
                    if str(earlier) == str(error):
                        cause = f"{entrant.name}'s order {quoted(lines[last])}: {error}"
                        self._fault(cause, "fighters", index, "orders", last)
                        break
            return NO_ORDERS

    def _expected(self) -> dict[str, Expected]:
        found = {}
        for word, expected in self.scenario.expect.items():
            path = ("expect", word)
            if expected.at is not None and (at := self._hex(expected.at, *path, "at")) is not None:
                expected = structs.replace(expected, at=hex_name(at))
            if expected.conditions:
                conditions = self.book.all_conditions
                names = (
                    self._known("condition", c, conditions, *path) for c in expected.conditions
                )
                expected = structs.replace(expected, conditions=tuple(sorted(names)))
            if expected.windup:
                hexes = {self._hex(text, *path, "windup") for text in expected.windup}
                marks = sorted(at for at in hexes if at is not None)
                expected = structs.replace(expected, windup=tuple(map(hex_name, marks)))
            who = self._known("fighter", word, self.names, *path)
            if who and who in found:
                self._fault(f"{who} is in expect twice", *path)
            found[who] = expected
        return found

    def case(self, number: int) -> Case | None:
        scenario = self.scenario
        if not self._lay_out():
            return None
        self._add_styles()
        fighters = self._muster()
        sound = not self.faults
        expected = self._expected()
        words = self._terrain(scenario.expect_hexes, "expect_hexes")
        if not sound:
            return None
        fight = Fight(self.field, fighters, self.book, spar=scenario.spar, stealth=scenario.stealth)
        for index, entrant in enumerate(scenario.fighters):
            if entrant.windup and (me := fighters[entrant.name]).is_fighting:
                windup = self._windup(fight, me, entrant.windup, "fighters", index, "windup")
                fight = fight.with_fighter(structs.replace(me, windup=windup))
        orders = {
            entrant.name: self._orders(fight, index, entrant)
            for index, entrant in enumerate(scenario.fighters)
            if fighters[entrant.name].is_fighting
        }
        hexes = {at: self.kinds[word] for at, word in words.items()}
        name = scenario.name or f"scenario {number}"
        return Case(name, self.document, fight, orders, expected, hexes)


def _companion(word: str) -> str:
    if slug(word) in ("yes", "true", "on"):
        return "companion"
    return "" if slug(word) in _NO_COMPANION else plain(word)


def staged(documents: list[Document[Scenario]], book: Rulebook) -> list[Case]:
    """Raises FaultsError."""
    stages = [_Stage(document, book) for document in documents]
    cases = [stage.case(number) for number, stage in enumerate(stages, 1)]
    if faults := [fault for stage in stages for fault in stage.faults]:
        raise FaultsError(faults)
    return [case for case in cases if case]


def read_cases(path: Path, book: Rulebook) -> list[Case]:
    """Every scenario in a file, or FaultsError if any of them is wrong."""
    faults: list[Fault] = []
    documents = read_all(path, Scenario, faults)
    if len(documents) > form.MAX_SCENARIOS:
        cause = f"more than {form.MAX_SCENARIOS:,} scenarios, which is the limit"
        faults.append(documents[form.MAX_SCENARIOS].fault(cause))
    if faults or not documents:
        raise FaultsError(faults or [Fault(str(path), 0, "the file holds no scenario")])
    return staged(documents, book)
