"""Triggers and encounters: when something happens, if it should, and what is then done."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, field

from combat.rules.effects import Data
from world.zonefile import values as w
from world.zonefile.npcs import Member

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
    "won",
    "lost",
    "fled",
]
OUT_OF_FIGHTS = ("enter", "leave", "say", "timer")

# For each detail of a trigger: the events that it narrows, and whether they need it.
DETAILS = {
    "words": (("say",), True),
    "seconds": (("timer",), True),
    "round": (("round",), True),
    "hp": (("hp_under",), True),
    "hex": (("pressure", "broken"), False),
    "who": (("pressure", "hp_under", "down"), False),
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
    """New terrain for some hexes."""

    hex: Annotated[tuple[w.HexName, ...], Meta(min_length=1)]
    to: w.TerrainRef


class Gift(Data, frozen=True):
    """Items, coin or both."""

    shorthand: ClassVar[str] = "item"
    item: w.ItemRef = ""
    count: w.Count = 1
    coin: w.Amount = 0

    def __post_init__(self) -> None:
        if not self.item and not self.coin:
            raise ValueError('this needs an "item" or some "coin"')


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
    spawn: Member | None = None  # into the fight if there is one, else into the room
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

    def __post_init__(self) -> None:
        given = self._given()
        if not given:
            raise ValueError("this effect is empty")
        if given[1:]:
            raise ValueError(f"put a dash before each of {' and '.join(given)}, to say their order")

    @property
    def verb(self) -> str:
        return self._given()[0]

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
    round: Annotated[int, Meta(ge=1, le=1000)] | None = None  # for round: as it begins
    hp: Annotated[int, Meta(ge=1, le=100)] | None = None  # for hp_under
    hex: tuple[w.HexName, ...] = ()  # for pressure and broken; by default any
    who: w.NpcRef = ""  # for pressure, hp_under and down; by default any player

    def __post_init__(self) -> None:
        for detail, (events, needed) in DETAILS.items():
            if getattr(self, detail) and self.when not in events:
                raise ValueError(f'"{detail}" goes with "when: {events[0]}", not with {self.when}')
            if needed and self.when in events and not getattr(self, detail):
                raise ValueError(f'"when: {self.when}" needs the key "{detail}"')
        if self.when in OUT_OF_FIGHTS and (self.encounter or not self.room):
            raise ValueError(f'"when: {self.when}" needs a "room", and takes no "encounter"')
        if not self.room and not self.encounter:
            raise ValueError('a trigger needs a "room" or an "encounter"')


class Encounter(Data, frozen=True):
    """A fight against NPCs who exist only for its length."""

    foes: tuple[Member, ...] = ()
    name: w.Name = ""
    text: w.Text = ""  # told as it begins
    map: w.MapRef = ""  # by default the room's
    escape: bool = True
    ambush: bool = False  # every foe is an ambusher


class Wandering(Data, frozen=True):
    """Encounters that meet those who walk through the zone."""

    encounters: Annotated[dict[w.EncounterRef, w.Count], Meta(min_length=1)]  # encounter: weight
    rooms: tuple[w.RoomRef, ...] = ()  # by default each open room of the zone
    steps: w.Span = (6, 12)  # rooms walked between two of them
