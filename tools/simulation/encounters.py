"""Where the zones start an encounter, and the fight that a party meets there."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct, structs

from combat.board.field import Field
from combat.rules.placement import enlist
from combat.rules.state import Fight, Fighter
from combat.rules.watch import Alarm
from tools.simulation.matches import OURS, THEIRS
from world.zonefile.activities import Activity
from world.zonefile.homes import Home, home_field, homes
from world.zonefile.model import Post, World
from world.zonefile.staging.cast import npc_fighter
from world.zonefile.staging.positions import Setting, lurking, staged
from world.zonefile.triggers import StartFight, TriggerEffect


class Venue(Struct, frozen=True):
    """One of the ways in which an encounter begins."""

    room: str = ""
    band: tuple[Post, ...] = ()  # those who stand in the room, and lead it
    activity: Activity | None = None
    map: Field | None = None  # in place of its own

    @property
    def mission(self) -> Activity | None:
        return self.activity if self.activity and self.activity.stealth else None


def battles_in(effects: Iterable[TriggerEffect]) -> Iterator[StartFight]:
    """With those that follow from them."""
    for battle in filter(None, (effect.battle for effect in effects)):
        yield battle
        yield from battles_in((*battle.won, *battle.lost, *battle.fled))


def venues(world: World, key: str) -> list[Venue]:
    """If nothing starts it, one with no room."""
    found = homes(world).get(key, [])
    return [Venue(h.room, h.band, world.activities.get(h.activity)) for h in found] or [Venue()]


def is_stealth_piece(world: World, key: str) -> bool:
    return world.encounters[key].stealth or any(each.mission for each in venues(world, key))


def setting_of(world: World, key: str, venue: Venue) -> Setting:
    """An activity is played in a copy of the room, which has none of its triggers."""
    return Setting(world, OURS, THEIRS, "" if venue.activity else venue.room, key)


def field_of(world: World, key: str, venue: Venue) -> Field:
    return venue.map or home_field(world, world.encounters[key].map, Home(venue.room))


def mustered(world: World, key: str, venue: Venue, party: Sequence[Fighter]) -> Fight:
    """Before any trigger has gone off. Raises NoRoom."""
    encounter, field, mission = world.encounters[key], field_of(world, key, venue), venue.mission
    fight = Fight(
        field,
        {},
        world.book,
        stealth=bool(mission),
        escape=encounter.escape and bool(field.exits or venue.activity),
        alarm=Alarm(mission.alarm.after_rounds if mission else 0),
    )
    for fighter in party:
        fight = enlist(fight, fighter)
    band = {f"{THEIRS} {number}": post for number, post in enumerate(venue.band, 1)}
    for who, post in band.items():
        fight = enlist(
            fight, structs.replace(npc_fighter(world, post.npc, THEIRS), id=who), post.at
        )
    for who, post in band.items():
        if encounter.ambush or world.npcs[post.npc].ambusher:
            fight = lurking(fight, fight.fighters[who], chooses=post.at is None)
    return staged(setting_of(world, key, venue), encounter, fight, ambush=encounter.ambush)
