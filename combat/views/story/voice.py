"""Grammar for one reader: who is "you", when a name gives way to a pronoun, how verbs agree.

In a template, `{a}` is a fighter as subject, `{a.o}` as object and `{a.p}` as owner; `{a.their}`
is always a pronoun and `{a.name}` never. `[strike]` agrees with the last subject, and so does
`[$verb]`, which is taken from the values. `{at}` and `{there}` are hexes, and any other `{name}`
is a value. Values are never read as templates.
"""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from zlib import crc32

from combat.board.grid import Hex, distance, hex_name
from combat.rules.events import Role, Rolled, Transcript
from combat.views.markup import voiced
from combat.views.objective_words import landmark
from combat.views.reader import Reader
from combat.views.story.deeds import Deed
from combat.words import PRONOUNS, Pronouns, abridged, capital, listed, plain

Values = Mapping[str, str | int]

_CASES = {"": 0, "o": 1, "p": 2, "their": 2, "name": 1}
_IRREGULAR = {"are": "is", "have": "has", "were": "was"}
_MOST_NAMED = 3
_FEW = 3  # choices: among so few, a stride of two could bring one twice running
_NAMING = ("all", "named")  # the values that hold names
_STRANGER = Role("someone", "", "they")
_SLOT = re.compile(r"(\{[\w.]+\}|\[\$?\w+\])")


def third_person(verb: str) -> str:
    """`lashes out` from `lash out`."""
    word, space, rest = verb.partition(" ")
    if word in _IRREGULAR:
        word = _IRREGULAR[word]
    elif word.endswith(("s", "sh", "ch", "x", "z", "go", "do")):
        word += "es"
    elif re.search("[^aeiou]y$", word):
        word = word[:-1] + "ies"
    else:
        word += "s"
    return word + space + rest


def lookup[T](book: Mapping[str, T], key: str) -> T:
    """The entry for `harm.fire`, or failing that for `harm`."""
    while key not in book and "." in key:
        key = key.rpartition(".")[0]
    return book[key]


class Voice:
    def __init__(self, transcript: Transcript, reader: Reader) -> None:
        self.reader = reader
        self.cast = transcript.cast
        rolls = sum(each.total for each in transcript.events if isinstance(each, Rolled))
        # With the dice in it, one fight does not read as the last did.
        self._round, self._luck = transcript.before.round, rolls % 2
        self._before = transcript.before
        me = transcript.after.fighters.get(reader.who or "")
        self.here = me.at if me and me.is_fighting else None
        self._things = {each.id for each in transcript.after.fighters.values() if each.is_thing}
        self._is_duel = len(self.cast) <= 2 and me is not None
        self._taken: set[str] = set()
        self._named: list[str] = []  # in this sentence
        self._topic = ""  # the only other whom the last sentence named
        self._fresh = False  # and it gave their name
        self._gave_name = False
        self._plural = False

    def name(self, who: str) -> str:
        return "you" if who == self.reader.who else plain(self.cast.get(who, _STRANGER).name)

    def owner(self, who: str) -> str:
        return "your" if who == self.reader.who else f"{self.name(who)}'s"

    def pronouns(self, who: str) -> Pronouns:
        return PRONOUNS[self._pronoun(who)]

    def names(self, fighters: Sequence[str]) -> str:
        """The reader first, and a crowd by its number."""
        ordered = sorted(fighters, key=lambda who: who != self.reader.who)
        return abridged([self.name(who) for who in ordered], _MOST_NAMED, "others")

    def hex(self, at: Hex) -> str:
        return voiced(self.reader, hex_name(at))

    def where(self, hexes: Sequence[Hex]) -> str:
        """A few by name, and many by the one nearest to the reader: `C4 and 9 more hexes`."""
        if len(hexes) <= _MOST_NAMED:
            return listed([self.hex(at) for at in hexes])
        nearest = hexes[0] if self.here is None else min(hexes, key=partial(distance, self.here))
        some = f"{self.hex(nearest)} and {len(hexes) - 1} more hexes"
        return " of ".join(filter(None, (some, landmark(self._before, hexes))))

    def fill(self, deed: Deed) -> None:
        """Adds the values that depend on who is reading."""
        if deed.under:
            others = [who for who in deed.under if who != self.reader.who]
            deed.values["all"] = self.names(deed.under)
            deed.values["only"] = others[0] if len(others) == 1 else ""
        if len(deed.group) > 1:
            deed.values["group"] = self.names(deed.group)
        if deed.hexes:
            deed.values["where"] = self.where(deed.hexes)

    def quoted(self, told: Deed) -> str:
        """A builder's words. Only a whole transcript has those that were for somebody else."""
        to = "" if told.b in ("", self.reader.who) else f"To {self.name(told.b)}: "
        return f"{to}{told.values['text']}"

    def pick(self, choices: Sequence[str], who: str) -> str:
        """Goes round `choices` from one round to the next, and avoids saying one twice."""
        name = self.cast.get(who, _STRANGER).name
        start = crc32(f"{name}{choices[0]}".encode())
        start += 2 * self._round + self._luck if len(choices) > _FEW else self._round
        for turn in range(start, start + len(choices)):
            if (choice := choices[turn % len(choices)]) not in self._taken:
                break
        self._taken.add(choice)
        return choice

    def _pronoun(self, who: str) -> str:
        if who in self._things:
            return "it"
        return "you" if who == self.reader.who else self.cast.get(who, _STRANGER).pronoun

    def _mention(self, who: str, form: str, subject: str) -> str:
        pronoun, case = self._pronoun(who), _CASES[form]
        if form == "o" and who == subject and who in self.cast:
            return PRONOUNS[pronoun].themselves
        if pronoun == "you" or form == "their":
            by_pronoun = True
        else:
            clear = all(self._pronoun(other) != pronoun for other in self._named if other != who)
            known = who in self._named or (who == self._topic and (self._fresh or case > 0))
            by_pronoun = clear and known and form != "name"
            by_pronoun &= pronoun != "it" or self.reader.spoken  # in the prose, it is the blow
            self._gave_name |= not by_pronoun
            self._named.append(who)
        if case == 0:
            self._plural = by_pronoun and pronoun in ("you", "they")
        if by_pronoun:
            return PRONOUNS[pronoun][case]
        return self.owner(who) if case == 2 else self.name(who)

    def begin(self) -> None:
        """Starts a sentence. By ear, a duellist's one foe need be named only once."""
        last = self._named[0] if len(set(self._named)) == 1 else ""
        if self.reader.spoken:
            if self._named or not self._is_duel:
                # Among several, "they" would be heard as a side.
                is_clear = last in self.cast and (self._is_duel or self._pronoun(last) != "they")
                self._topic, self._fresh = last if is_clear else "", True
        else:
            clear = self._pronoun(last) in ("he", "she")
            self._topic, self._fresh = last if clear else "", self._gave_name
        self._named, self._gave_name = [], False

    def forget(self) -> None:
        """So that the next sentence leans on none before it."""
        self._named, self._topic = [], ""

    def as_it_is(self, text: str, *named: str) -> str:
        """A sentence that was made elsewhere. A pronoun may lean on it if it has `named` one."""
        self.begin()
        self._named = [who for who in named if who != self.reader.who]
        return text

    def clause(self, template: str, a: str, b: str, values: Values) -> str:
        parts = _SLOT.split(template)
        for i in range(1, len(parts), 2):
            slot = parts[i][1:-1]
            role, _, form = slot.partition(".")
            if parts[i][0] == "[":
                verb = plain(str(values[slot[1:]])) if slot[0] == "$" else slot
                parts[i] = verb if self._plural else third_person(verb)
            elif slot == "a" and "group" in values:
                parts[i], self._plural = str(values["group"]), True
                self._named.append("")  # so that no pronoun leans on this sentence
            elif role == "a":
                parts[i] = self._mention(a, form, "")
            elif role == "b":
                parts[i] = self._mention(b, form, a)
            elif role == "c":
                parts[i] = self._mention(str(values["c"]), form, "")
            elif role in ("at", "there"):
                parts[i] = self.hex(int(values[role]))
            else:
                parts[i] = plain(str(values[slot]))
                if slot in _NAMING and parts[i] != "you":
                    self._named.append(str(values.get("only", "")))
        return "".join(parts)

    def line(self, template: str, a: str = "", b: str = "", **values: str | int) -> str:
        """One whole sentence."""
        self.begin()
        return stopped(capital(self.clause(template, a, b, values)))


def stopped(text: str) -> str:
    """With a full stop, unless it ends in one of any script."""
    return text if text.rstrip("\"')”’」』）").endswith(tuple(".!?…。！？؟।")) else text + "."
