"""Triggers: when something happens, if it should, and what is then done."""

from typing import Literal

from msgspec import field

from combat.rules.effects import Data
from combat.words import listed
from world.zonefile import values as w
from world.zonefile.conditions import ALWAYS, Test
from world.zonefile.effects import TriggerEffect

When = Literal[
    "enter",
    "leave",
    "say",
    "timer",
    "look",
    "read",
    "use",
    "open",
    "take",
    "give",
    "pressure",
    "round",
    "hp_under",
    "down",
    "broken",
    "reached",
    "met",
    "failed",
    "alarm",
    "won",
    "lost",
    "fled",
]
OUT_OF_FIGHTS = ("enter", "leave", "say", "timer")
HANDLING = ("look", "read", "use", "open", "take", "give")
IN_FIGHTS = ("pressure", "round", "hp_under", "down", "broken", "reached", "met", "failed", "alarm")
# A word or a timer may come in a fight as well.
WHILE_FIGHTING = (*IN_FIGHTS, "say", "timer")

# For each detail of a trigger: the events that it narrows, and whether they need it.
DETAILS = {
    "words": (("say",), True),
    "seconds": (("timer",), True),
    "round": (("round",), True),
    "every": (("round",), False),
    "until": (("round",), False),
    "hp": (("hp_under",), True),
    "hex": (("pressure", "broken", "reached"), False),
    "who": (("pressure", "hp_under", "down", "reached", "give", "use"), False),
    "thing": (("use", "look", "read", "open", "take"), False),
    "item": (("use", "look", "read", "give"), False),
    "objective": (("met", "failed"), True),
}


class Trigger(Data, frozen=True):
    """When something happens in a room or an encounter, and `if` holds, `do` is done."""

    when: When
    do: tuple[TriggerEffect, ...]
    room: tuple[w.RoomRef, ...] = ()
    encounter: w.EncounterRef = ""  # only in this encounter's fights
    test: Test = field(default=ALWAYS, name="if")
    otherwise: tuple[TriggerEffect, ...] = field(default=(), name="else")
    once: Literal["player", "world"] | None = None  # once for each player, or once ever

    words: tuple[w.Name, ...] = ()  # for say: any of these
    seconds: w.Seconds | None = None  # for timer
    round: w.Rounds | None = None  # for round: as it begins
    every: w.Rounds | None = None  # for round: and again after this many
    until: w.Rounds | None = None  # with every: the last
    hp: w.Hp | None = None  # for hp_under
    hex: w.Places = ()  # for pressure and broken, by default any; and for reached
    who: w.NpcRef = ""  # in a fight, by default any player; for give and use, who receives it
    objective: w.Id = ""  # for met and failed
    thing: w.Name = ""  # one of the room's details or things
    item: w.ItemRef = ""  # one that the player carries

    def __post_init__(self) -> None:
        for detail, (events, needed) in DETAILS.items():
            if getattr(self, detail) and self.when not in events:
                whens = listed(events, "or")
                raise ValueError(f'"{detail}" goes with "when: {whens}", not with {self.when}')
            if needed and self.when in events and not getattr(self, detail):
                raise ValueError(f'"when: {self.when}" needs the key "{detail}"')
        if self.when == "reached" and not self.hex:
            raise ValueError('"when: reached" needs the key "hex"')
        if self.until and not self.every:
            raise ValueError('"until" needs the key "every"')
        if self.until and self.round and self.until < self.round:
            raise ValueError(f'"until: {self.until}" is before "round: {self.round}", the first')
        if self.when in OUT_OF_FIGHTS and (self.encounter or not self.room):
            raise ValueError(f'"when: {self.when}" needs a "room", and takes no "encounter"')
        if self.when in HANDLING:
            self._check_handling()
        elif not self.room and not self.encounter:
            raise ValueError('a trigger needs a "room" or an "encounter"')

    def _check_handling(self) -> None:
        when = f'"when: {self.when}"'
        if self.encounter:
            raise ValueError(f'{when} takes no "encounter"')
        if self.when == "give" and not (self.item and self.who):
            raise ValueError(f'{when} needs the keys "item" and "who"')
        if not (self.thing or self.item):
            keys = '"thing"' if self.when in ("open", "take") else '"thing" or "item"'
            raise ValueError(f"{when} needs the key {keys}")
        if self.thing and not self.room:
            raise ValueError('a trigger with a "thing" needs the "room" that has it')
        if self.thing and (self.who or (self.item and self.when != "use")):
            raise ValueError(f'with {when}, "thing" goes with no "{"who" if self.who else "item"}"')

    def comes_in(self, number: int) -> bool:
        """Whether a `round` trigger goes off as that round begins."""
        if self.round is None or not self.every:
            return number == self.round
        return number in range(self.round, (self.until or number) + 1, self.every)
