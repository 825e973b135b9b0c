"""Faults that show only when the parts of the world are put together."""

from collections.abc import Iterable, Sequence

from combat.board.exits import exit_name
from combat.board.field import Field
from combat.board.grid import parse_hex
from combat.board.terrain import PLATE, SCENERY
from combat.rules.state import MAX_FIGHTERS
from combat.words import slug
from combat.yaml.faults import unknown
from world.zonefile.activities import Activity
from world.zonefile.activity_checks import check_course, check_effects
from world.zonefile.draft import Draft
from world.zonefile.effect_lists import KeyPath, activity_effects, phase_effects, trigger_effects
from world.zonefile.maps import Complain, hexes_at, not_on, unfit
from world.zonefile.members import Member
from world.zonefile.model import World, zone_of
from world.zonefile.npc_habits import check_habits
from world.zonefile.triggers import IN_FIGHTS, Trigger, TriggerEffect

# Half of a fight's places are left for players.
MOST_FOES = MAX_FIGHTERS // 2
_BREAKS = SCENERY["smash"] | SCENERY["break"] | SCENERY["detonate"]


def check(draft: Draft) -> None:
    world = draft.world
    _exit_marks(draft)
    _reach(draft)
    check_habits(draft)
    for key, room in world.rooms.items():
        fields = _fields(world, [key]) if room.spawns else []
        _members(world, room.spawns, fields, draft.about("rooms", key), ("spawns",), fight=False)
    for key, group in world.groups.items():
        for index, member in enumerate(group.members):
            if member.who in world.groups:
                draft.about("groups", key)("a group holds NPCs, not groups", "members", index)
    met = {post.encounter for post in world.posts.values()}
    for key, encounter in world.encounters.items():
        complain = draft.about("encounters", key)
        _members(world, encounter.foes, _fields(world, [], key), complain, ("foes",))
        is_empty = not encounter.foes and not encounter.objectives and key not in met
        if is_empty and zone_of(key) not in draft.damaged:
            complain('this encounter has no "foes" or "objectives", and no spawn names it')
    for key, trigger in world.triggers.items():
        _trigger(world, trigger, draft.about("triggers", key))
    for key, activity in world.activities.items():
        if zone_of(key) not in draft.damaged or draft.is_whole("activities", key):
            _activity(world, activity, draft.about("activities", key))


def _fields(world: World, rooms: Iterable[str], encounter: str = "") -> list[Field]:
    """The maps that a fight could be on, less any that could not be read."""
    own = world.encounters[encounter].map if encounter in world.encounters else ""
    if own:
        return [world.maps[own].field] if own in world.maps else []
    maps = {room: world.rooms[room].map for room in rooms if room in world.rooms}
    return [
        world.battlefield(room).field for room, key in maps.items() if not key or key in world.maps
    ]


def _exit_marks(draft: Draft) -> None:
    world = draft.world
    exits: dict[str, set[str]] = {}
    for room in world.rooms.values():
        exits.setdefault(room.map, set()).update(room.exits)
    for key, battlefield in world.maps.items():
        if key not in exits:
            continue
        for name in battlefield.field.exits:
            if slug(name) not in map(slug, exits[key]) and not _lost_exit(draft, key, name):
                draft.about("maps", key)(unknown("exit", name, sorted(exits[key])), "exits", name)


def _lost_exit(draft: Draft, key: str, name: str) -> bool:
    """Whether the room of the same id has this exit in its file, but with a fault."""
    origin = draft.origins.get(("rooms", key))
    written = origin.document.written(*origin.path, "exits") if origin else []
    return name in map(exit_name, written)


def _reach(draft: Draft) -> None:
    """A zone that nothing leads into is judged from its entrance, so that it can stand alone."""
    world = draft.world
    leads = {key: [way.to for way in room.exits.values()] for key, room in world.rooms.items()}
    for key in world.rooms:
        leads[key].append(world.battlefield(key).field.below)
    roots = [world.start, *draft.entrances]
    for trigger in world.triggers.values():
        places = [effect.teleport for effect, _ in trigger_effects(trigger) if effect.teleport]
        for room in trigger.room:
            leads.get(room, []).extend(places)
        roots += [] if trigger.room else places
    for npc in world.npcs.values():
        roots += [effect.teleport for effect, _ in phase_effects(npc) if effect.teleport]
    drawn = (world.maps.get(encounter.map) for encounter in world.encounters.values())
    roots += [battlefield.field.below for battlefield in drawn if battlefield]
    for activity in world.activities.values():
        places = [effect.teleport for effect, _ in activity_effects(activity) if effect.teleport]
        leads.get(activity.start, []).extend([*places, *(each.room for each in activity.rounds)])
    reached: set[str] = set()

    def walk(front: list[str]) -> None:
        while front:
            if (room := front.pop()) in leads and room not in reached:
                reached.add(room)
                front += leads[room]

    walk(roots)
    entered = set(map(zone_of, reached))
    walk([zone.entrance for key, zone in world.zones.items() if key not in entered])
    doubtful = _zones_with_lost_ways(draft)
    for key in world.rooms.keys() - reached:
        if zone_of(key) not in doubtful:
            cause = "cannot be reached: no exit, fall, teleport or activity leads there"
            draft.about("rooms", key)(f'the room "{key.partition(".")[2]}" {cause}')


def _zones_with_lost_ways(draft: Draft) -> set[str]:
    """Where a fault took away something that may have led to a room."""
    world = draft.world
    lost = set(draft.unreadable)
    for (section, key), origin in draft.origins.items():
        if section in ("rooms", "maps", "triggers", "activities") and zone_of(key) in draft.damaged:
            part = getattr(world, section).get(key)
            if part and section == "rooms":
                sound = sum(way.to in world.rooms for way in part.exits.values())
                part = sound >= len(origin.document.written(*origin.path, "exits"))
            if not part:
                lost.add(zone_of(key))
    return lost


def _members(
    world: World,
    members: Sequence[Member],
    fields: list[Field],
    complain: Complain,
    path: KeyPath,
    fight: bool = True,
) -> None:
    total = 0
    for index, member in enumerate(members):
        mustered = world.muster([member])
        total += len(mustered)
        if len(member.at) > len(mustered):
            complain(f"{len(member.at)} hexes are given for {len(mustered)} NPCs", *path, index)
        for key, at in mustered[:MOST_FOES]:
            npc = world.npcs.get(key)
            if fight and npc and (npc.roleplay or npc.trainer):
                complain(f"{npc.name} never fights in earnest, so cannot be a foe", *path, index)
            for field in fields:
                if at is not None and (cause := unfit("the starting place", at, field)):
                    complain(cause, *path, index, "at")
    if total > MOST_FOES:
        complain(f"this makes {total:,} NPCs; the limit is {MOST_FOES}", *path)


def _trigger(world: World, trigger: Trigger, complain: Complain) -> None:
    fields = _fields(world, trigger.room, trigger.encounter)
    wanted = {PLATE} if trigger.when == "pressure" else _BREAKS
    changes = [effect for effect, _ in trigger_effects(trigger) if effect.change]
    for field in fields:
        for place in trigger.hex:
            kinds = [field.kind(at) for at in hexes_at([place], field)]
            if cause := not_on(place, field):
                complain(cause, "hex")
            elif trigger.when != "reached" and wanted.isdisjoint(kinds) and not changes:
                what = "stepped on as a plate" if trigger.when == "pressure" else "broken"
                name = place if parse_hex(place) is None else place.upper()
                complain(f"{name} is {world.book.word(kinds[0])}, and cannot be {what}", "hex")
    in_fight = trigger.when in IN_FIGHTS
    for effect, path in trigger_effects(trigger):
        if effect.battle and in_fight:
            complain('a fight is already on; use "spawn" to bring more foes into it', *path)
        _effect(world, effect, trigger.room, fields, complain, path, in_fight)


def _effect(
    world: World,
    effect: TriggerEffect,
    rooms: Sequence[str],
    fields: list[Field],
    complain: Complain,
    path: KeyPath,
    in_fight: bool = False,
) -> None:
    if way := effect.open or effect.shut or effect.lock:
        places = [way.room] if way.room else rooms
        for room in places:
            if room not in world.rooms:
                continue
            if exit_name(way.exit) not in world.rooms[room].exits:
                complain(unknown(f"exit of {room}", way.exit, world.rooms[room].exits), *path)
            elif (room, exit_name(way.exit)) not in world.doors:
                complain(f'the exit "{way.exit}" of {room} has no door; add "door: shut"', *path)
    if effect.change:
        for field in fields:
            for place in effect.change.hex:
                if cause := not_on(place, field):
                    complain(cause, *path, "hex")
    if effect.spawn:
        _members(world, [effect.spawn], fields, complain, path, fight=in_fight)
    encounter = world.encounters.get(effect.battle.encounter) if effect.battle else None
    if encounter and not encounter.map:
        _members(world, encounter.foes, _fields(world, rooms), complain, path, fight=False)


def _activity(world: World, activity: Activity, complain: Complain) -> None:
    check_course(activity, complain)
    check_effects(activity, complain)
    room = activity.start
    _members(world, activity.alarm.reinforcements, [], complain, ("alarm", "reinforcements"))
    for index, stage in enumerate(activity.rounds):
        room = stage.room or room
        if (encounter := world.encounters.get(stage.fight)) and not encounter.map:
            path = ("rounds", index, "fight")
            _members(world, encounter.foes, _fields(world, [room]), complain, path, fight=False)
    for effect, where in activity_effects(activity):
        _effect(world, effect, [], [], complain, where)
