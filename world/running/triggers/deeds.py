"""A list of effects, done.

What is kept (flags, items, coin, doors) goes into one Change, so that it happens wholly and once.
What is seen (words, moves, fights) follows the commit, in the order that it was written.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from msgspec import structs

from combat.live import clock, rounds, scars, starting, store
from combat.live.errors import Refused
from combat.live.readers import Character, Room, tell
from combat.live.store import Change
from combat.rules.grid import Hex
from combat.rules.terrain import BLOCKS_FEET, Terrain
from combat.words import listed
from world import running
from world.life import encounters, npcs
from world.life.sides import foes_side
from world.life.spoils import dollars
from world.life.standing import why_protected
from world.running import doors, guests, pieces
from world.running.showing import narrate, prose
from world.running.triggers import owing
from world.running.triggers.scene import Scene, flag_record, players_in
from world.zoning import scripts
from world.zoning.fields import exit_name
from world.zoning.maps import hex_of
from world.zoning.people import Member
from world.zoning.places import DoorState

_DOOR_STATES: dict[str, DoorState] = {"open": "open", "shut": "shut", "lock": "locked"}


def perform(
    deeds: Sequence[scripts.Deed],
    scene: Scene,
    players: Sequence[Character],
    change: Change,
    once: str = "",
) -> None:
    """Adds the effects to `change`, which the caller commits.

    `once` is the trigger, if each player may set it off only once.
    """
    for deed in deeds:
        if deed.take:
            players = [each for each in players if _take(deed.take, each, change)]
        if not players:
            return
        if deed.tell:
            change.then(partial(_tell, deed.tell, scene, players))
        elif deed.spawn:
            change.then(partial(_spawn, deed.spawn, scene, players))
        elif deed.change:
            change.then(partial(_reshape, deed.change, scene))
        elif way := deed.open or deed.shut or deed.lock:
            _swing(way, _DOOR_STATES[deed.verb], scene, change)
        for player in players:
            if deed.give:
                _hand_over(deed.give, 1, player, change)
            elif flag := deed.set or deed.clear:
                change.put_record(flag_record(flag, player), True if deed.set else None)
            elif deed.teleport or deed.battle:
                owing.owe(change, player, deed, once)
            elif deed.hook:
                change.then(partial(_call, deed.hook, structs.replace(scene, player=player)))


def _call(hook: scripts.DeedHook, scene: Scene) -> None:
    running.current().hooks.effects[hook.name](scene, **hook.given)


def _tell(told: scripts.Tell, scene: Scene, players: Sequence[Character]) -> None:
    def text(about: Sequence[Character]) -> str:
        return prose(told.text.replace("{player}", listed([each.key for each in about])))

    if told.to == "player" or scene.private:
        for player in players:
            narrate(player, text([player]))
    elif bout := scene.bout:
        rounds.alter(Change(), bout, bout, text(players))
    else:
        for hearer in dict.fromkeys((*players, *players_in(scene.room))):
            narrate(hearer, text(players))


def _take(gift: scripts.Gift, player: Character, change: Change) -> bool:
    sheet = change.sheet(player.id)
    if sheet.coin < gift.coin or (gift.item and sheet.items.get(gift.item, 0) < gift.count):
        change.then(partial(tell, player, f"You need {_named(gift)}."))
        return False
    _hand_over(gift, -1, player, change)
    return True


def _hand_over(gift: scripts.Gift, sign: int, player: Character, change: Change) -> None:
    sheet = change.sheet(player.id).with_items({gift.item: sign * gift.count} if gift.item else {})
    change.put_sheet(player.id, structs.replace(sheet, coin=sheet.coin + sign * gift.coin))
    verb = "receive" if sign > 0 else "part with"
    change.then(partial(tell, player, f"You {verb} {_named(gift)}."))


def _named(gift: scripts.Gift) -> str:
    item = f"the {gift.item}" + f" ({gift.count} of them)" * (gift.count > 1)
    return listed([item] * bool(gift.item) + [dollars(gift.coin)] * bool(gift.coin))


def _swing(way: scripts.Way, state: DoorState, scene: Scene, change: Change) -> None:
    found = pieces.find("exit", f"{way.room or scene.room.zone_key}/{exit_name(way.exit)}")
    if found and found.door:
        doors.swing(found, state, change)


def _reshape(deed: scripts.Change, scene: Scene) -> None:
    bout = scene.bout
    field = bout.fight.field if bout else scene.room.field
    hexes = {at: deed.to for at in map(hex_of, deed.hex) if field.has(at)}
    if not bout:
        _scar(scene.room, hexes)
        return
    fight = bout.fight
    if deed.to in BLOCKS_FEET:
        hexes = {at: kind for at, kind in hexes.items() if not fight.occupant(at)}
    lingering = {at: each for at, each in fight.lingering.items() if at not in hexes}
    changed = structs.replace(fight, field=field.changed(hexes), lingering=lingering)
    rounds.alter(Change(), bout, bout.with_fight(changed))


def _scar(room: Room, hexes: dict[Hex, Terrain]) -> None:
    """Kept as a fight's damage is, and mended as soon."""
    built, now = room.field, scars.field_of(room).changed(hexes)
    marks = {at: (built.kind(at), now.kind(at)) for at in (*built.terrain, *now.terrain)}
    until = clock.now() + running.rulebook().numbers.scenery_seconds
    change = Change()
    change.put_record(
        f"scars:{room.id}",
        scars.Scars(until, {at: pair for at, pair in marks.items() if pair[0] != pair[1]}),
    )
    change.commit()


def _spawn(member: Member, scene: Scene, players: Sequence[Character]) -> None:
    mustered = running.current().muster([member])
    if not scene.fight:
        guests.bring(scene.room, mustered)
        return
    # A field that is full takes no more.
    with suppress(Refused):
        if bout := scene.bout:
            side = foes_side(bout)
            starting.join(bout, [npcs.foe(npc, side=side, near=at) for npc, at in mustered])
        elif victim := next((each for each in players if _is_free(each, scene)), None):
            # The round that called for them also ended the fight, so they begin another.
            encounters.ambush(victim, [npcs.foe(npc, near=at) for npc, at in mustered])


def _is_free(player: Character, scene: Scene) -> bool:
    return (
        player.location == scene.room and not store.bout_of(player.id) and not why_protected(player)
    )
