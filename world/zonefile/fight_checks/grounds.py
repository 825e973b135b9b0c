"""Which setups each encounter, lesson and trigger is to be judged in."""

from collections.abc import Iterable, Iterator

from world.zonefile.draft import Draft
from world.zonefile.effect_lists import effects_of
from world.zonefile.effects import TriggerEffect
from world.zonefile.encounters import Encounter, Position
from world.zonefile.fight_checks.setups import Setup
from world.zonefile.fight_checks.terrain import Prospect
from world.zonefile.homes import Home, Whereabouts, rounds_of
from world.zonefile.members import Arrival
from world.zonefile.model import World, zone_of
from world.zonefile.triggers import Trigger

# Whatever fight may break out in a room.
_BRAWL = Encounter()


def _visits(world: World, whereabouts: Whereabouts) -> Iterator[tuple[str, TriggerEffect]]:
    for key, conversation in world.conversations.items():
        for each in effects_of(conversation):
            if each.effect.change:
                yield from ((room, each.effect) for room in whereabouts.rooms("conversations", key))
    for post in world.posts.values():
        if post.npc in world.npcs and world.npcs[post.npc].hears_fights:
            for room in rounds_of(post)[1:]:
                yield room, TriggerEffect(spawn=Arrival(post.npc))


class Grounds:
    """Each is made once. One whose map could not be read is left out."""

    def __init__(self, draft: Draft, flawed: set[tuple[str, str]]) -> None:
        self.draft, self.world = draft, draft.world
        self.flawed = flawed
        self.whereabouts = draft.whereabouts
        self.homes = self.whereabouts.homes
        self._visits: dict[str, list[TriggerEffect]] = {}
        for room, effect in _visits(self.world, self.whereabouts):
            self._visits.setdefault(room, []).append(effect)
        self.made: dict[tuple[str, Home], list[Prospect]] = {}
        self._guests: dict[str, list[tuple[str, Home]]] = {}
        self._in_room: dict[tuple[str, str], list[Home]] = {}
        for key, places in self.homes.items():
            for home in places:
                self._guests.setdefault(home.room, []).append((key, home))
                self._in_room.setdefault((key, home.room), []).append(home)
        lost = (key for section, key in self.flawed if section in ("triggers", "groups"))
        self._doubtful = {*draft.unreadable, *map(zone_of, lost)}

    def has_own_rules(self, key: str) -> bool:
        """Our zones must load whatever an operator's numbers and styles make of them."""
        return not (self.world.zones[zone_of(key)].shipped and self.world.sources.own.files)

    def _make(self, section: str, key: str, position: Position, home: Home) -> list[Prospect]:
        owner, room = key or home.room, self.world.rooms.get(home.room)
        drawn = position.map or (room.map if room else "")
        may_have_lost_home = not home.room and zone_of(owner) in self.draft.damaged
        if drawn not in self.world.maps and (drawn or may_have_lost_home):
            return []
        is_read = (
            self.draft.asks_rules
            and self.has_own_rules(owner)
            and not may_have_lost_home
            and zone_of(owner) not in self._doubtful
            and self.flawed.isdisjoint([(section, key), ("maps", drawn)])
        )
        flawed = self.flawed if is_read else None
        return [
            Prospect(
                Setup(self.world, position, home, key, flawed, self._visits.get(home.room, ()))
            )
        ]

    def at(self, key: str, home: Home) -> list[Prospect]:
        """`key` is an encounter's, or empty."""
        if (key, home) not in self.made:
            position = self.world.encounters.get(key) if key else _BRAWL
            self.made[key, home] = self._make("encounters", key, position, home) if position else []
        return self.made[key, home]

    def _each(self, key: str, places: Iterable[Home]) -> list[Prospect]:
        return [ground for home in places for ground in self.at(key, home)]

    def of_encounter(self, key: str) -> list[Prospect]:
        return self._each(key, self.homes.get(key) or [Home()])

    def of_lesson(self, key: str) -> list[Prospect]:
        lesson = self.world.lessons[key]
        is_housed = lesson.room in self.world.rooms
        return self._make("lessons", key, lesson, Home(lesson.room)) if is_housed else []

    def of_trigger(self, trigger: Trigger) -> list[Prospect]:
        key = trigger.encounter
        if not trigger.room:
            return self.of_encounter(key) if key in self.world.encounters else []
        return self.of_rooms(trigger.room, key)

    def of_rooms(self, rooms: Iterable[str], key: str = "") -> list[Prospect]:
        """`key` is an encounter's, or empty."""
        rooms = filter(self.world.rooms.__contains__, rooms)
        places = (home for room in rooms for home in self._in_room.get((key, room), [Home(room)]))
        return self._each(key, places)

    def guests(self, ground: Prospect) -> list[Prospect]:
        """For a room's own, those of every encounter there."""
        setting = ground.setup.setting
        guests = [] if setting.encounter else self._guests.get(setting.room, [])
        return [each for guest in guests for each in self.at(*guest)]

    def alongside(self, ground: Prospect) -> list[Setup]:
        """The setups that one stands for. A room's stands for every encounter there too."""
        return [each.setup for each in (ground, *self.guests(ground))]
