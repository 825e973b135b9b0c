"""Triggers: when something happens, if it should, and what is then done."""

from typing import ClassVar, Literal

from msgspec import field

from combat.rules.effects import Data
from world.zonefile import values as w
from world.zonefile.members import Arrival
from world.zonefile.objectives import ObjectiveSpec

When = Literal[
    "enter",
    "leave",
    "say",
    "timer",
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
    "who": (("pressure", "hp_under", "down", "reached"), False),
    "objective": (("met", "failed"), True),
}


class TestHook(Data, frozen=True):
    """A condition from the operator's hooks.py."""

    shorthand: ClassVar[str] = "name"
    name: w.HookTestRef
    given: dict[str, str] = field(default_factory=dict, name="with")


class EffectHook(Data, frozen=True):
    """An effect from the operator's hooks.py."""

    shorthand: ClassVar[str] = "name"
    name: w.HookEffectRef
    given: dict[str, str] = field(default_factory=dict, name="with")


class Test(Data, frozen=True):
    """All that is given here must hold."""

    flag: tuple[w.FlagRef, ...] = ()
    not_flag: tuple[w.FlagRef, ...] = ()
    has: tuple[w.ItemRef, ...] = ()
    lacks: tuple[w.ItemRef, ...] = ()
    present: tuple[w.NpcRef, ...] = ()
    absent: tuple[w.NpcRef, ...] = ()
    players: w.Amount = 0  # at least this many in the room
    chance: w.Percent = 100  # in a hundred
    hook: tuple[TestHook, ...] = ()


class Tell(Data, frozen=True):
    """Words for players. {player} stands for the one who set the trigger off."""

    shorthand: ClassVar[str] = "text"
    text: w.Text
    to: Literal["room", "player"] = "room"


class Way(Data, frozen=True):
    """An exit with a door."""

    shorthand: ClassVar[str] = "exit"
    exit: w.ExitName
    room: w.RoomRef = ""  # by default where the trigger went off


class MapChange(Data, frozen=True):
    """New terrain for the hexes that fit all of `hex`, `beside` and `only`."""

    to: w.TerrainRef
    hex: w.Places = ()
    beside: tuple[w.TerrainRef, ...] = ()
    only: tuple[w.TerrainRef, ...] = ()  # what they are now; with `beside`, by default open
    warning: w.Text = ""  # in a fight, this is told now and the ground changes a round later

    def __post_init__(self) -> None:
        if not (self.hex or self.beside or self.only):
            raise ValueError('say which hexes change, with "hex", "beside" or "only"')


class Whom(Data, frozen=True, kw_only=True):
    """Those in the fight who fit both `who` and `hex`. With neither, the player."""

    shorthand: ClassVar[str] = "who"
    who: w.NpcRef = ""
    hex: w.Places = ()


class Dose(Whom, frozen=True):
    """HP to take or to give back."""

    shorthand: ClassVar[str] = "hp"
    hp: w.Hp


class Gift(Data, frozen=True):
    """Items, coin or both."""

    shorthand: ClassVar[str] = "item"
    item: w.ItemRef = ""
    count: w.Count = 1
    coin: w.Amount = 0

    def __post_init__(self) -> None:
        if not self.item and not self.coin:
            raise ValueError('this needs an "item" or some "coin"')

    @property
    def items(self) -> dict[str, int]:
        return {self.item: self.count} if self.item else {}


class StartFight(Data, frozen=True):
    """Starts an encounter. One branch is then done for each player in it."""

    shorthand: ClassVar[str] = "encounter"
    encounter: w.EncounterRef
    won: tuple["TriggerEffect", ...] = ()
    lost: tuple["TriggerEffect", ...] = ()
    fled: tuple["TriggerEffect", ...] = ()


class TriggerEffect(Data, frozen=True):
    """One effect."""

    tell: Tell | None = None
    spawn: Arrival | None = None  # into the fight if there is one, else into the room
    battle: StartFight | None = None
    open: Way | None = None
    shut: Way | None = None
    lock: Way | None = None
    change: MapChange | None = None
    give: Gift | None = None
    take: Gift | None = None  # if the player has too little, the rest of the list is not done
    teleport: w.RoomRef | None = None
    set: w.FlagRef | None = None
    clear: w.FlagRef | None = None
    hook: EffectHook | None = None
    # These are for a fight alone.
    harm: Dose | None = None
    heal: Dose | None = None
    remove: Whom | None = None
    objective: ObjectiveSpec | None = None  # one more
    end: Literal["won", "lost", "draw"] | None = None

    def __post_init__(self) -> None:
        given = self._given()
        if not given:
            raise ValueError("this effect is empty")
        if given[1:]:
            raise ValueError(f"put a dash before each of {' and '.join(given)}, to say their order")

    @property
    def verb(self) -> str:
        return self._given()[0]

    @property
    def needs_fight(self) -> str:
        """The key, if any, that means nothing outside a fight."""
        if self.verb in ("harm", "heal", "remove", "objective", "end"):
            return self.verb
        part, keys = self.spawn or self.change, ("warning", "ally", "route", "faces", "orders")
        return next((key for key in keys if getattr(part, key, None)), "")

    def _given(self) -> list[str]:
        return [verb for verb in self.__struct_fields__ if getattr(self, verb) is not None]


class Trigger(Data, frozen=True):
    """When something happens in a room or an encounter, and `if` holds, `do` is done."""

    when: When
    do: tuple[TriggerEffect, ...]
    room: tuple[w.RoomRef, ...] = ()
    encounter: w.EncounterRef = ""  # only in this encounter's fights
    test: Test = field(default=Test(), name="if")
    otherwise: tuple[TriggerEffect, ...] = field(default=(), name="else")
    once: Literal["player", "world"] | None = None  # once for each player, or once ever

    words: tuple[w.Name, ...] = ()  # for say: any of these
    seconds: w.Seconds | None = None  # for timer
    round: w.Rounds | None = None  # for round: as it begins
    every: w.Rounds | None = None  # for round: and again after this many
    until: w.Rounds | None = None  # with every: the last
    hp: w.Hp | None = None  # for hp_under
    hex: w.Places = ()  # for pressure and broken, by default any; and for reached
    who: w.NpcRef = ""  # for pressure, hp_under, down and reached; by default any player
    objective: w.Id = ""  # for met and failed

    def __post_init__(self) -> None:
        for detail, (events, needed) in DETAILS.items():
            if getattr(self, detail) and self.when not in events:
                raise ValueError(f'"{detail}" goes with "when: {events[0]}", not with {self.when}')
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
        if not self.room and not self.encounter:
            raise ValueError('a trigger needs a "room" or an "encounter"')

    def comes_in(self, number: int) -> bool:
        """Whether a `round` trigger goes off as that round begins."""
        if self.round is None or not self.every:
            return number == self.round
        return number in range(self.round, (self.until or number) + 1, self.every)
