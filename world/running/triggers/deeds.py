"""A list of effects, done whole or not at all.

What is kept (flags, items, coin, doors, the fight) goes into one Change. What is seen follows the
commit, in the order that it was written.
"""

from collections.abc import Sequence
from functools import partial

from msgspec import structs

from combat.live import missed, rounds, scars, store
from combat.live.bout import Bout
from combat.live.errors import Refused
from combat.live.readers import Character
from combat.live.sheet import Sheet
from combat.live.store import Change
from combat.rules.field import Field
from combat.rules.grid import Hex
from combat.rules.terrain import BLOCKS_FEET, Terrain
from combat.words import listed, plain
from world import running
from world.life import npcs
from world.life.spoils import dollars
from world.running import doors, pieces
from world.running.showing import prose
from world.running.triggers import owing
from world.running.triggers.battles import Cause
from world.running.triggers.scene import Scene, flag_record, players_in
from world.zoning import scripts
from world.zoning.fields import exit_name
from world.zoning.maps import hex_of
from world.zoning.people import Member
from world.zoning.places import DoorState

_DOOR_STATES: dict[str, DoorState] = {"open": "open", "shut": "shut", "lock": "locked"}
_NO_CAUSE = Cause()


def why_unaffordable(deeds: Sequence[scripts.Deed], sheet: Sheet) -> str | None:
    for deed in deeds:
        if deed.give:
            sheet = _given(deed.give, sheet)
        elif cost := deed.take:
            if sheet.coin < cost.coin or (cost.item and sheet.items.get(cost.item, 0) < cost.count):
                return f"You need {_named(cost)}."
            sheet = _taken(cost, sheet)
    return None


def can_pay(deeds: Sequence[scripts.Deed], player: Character, change: Change) -> bool:
    """Whether they have all that the list takes. If not, they are told what they need."""
    if lack := why_unaffordable(deeds, change.sheet(player.id)):
        missed.inform(change, player.id, lack)
    return not lack


def perform(
    deeds: Sequence[scripts.Deed],
    scene: Scene,
    players: Sequence[Character],
    change: Change,
    cause: Cause = _NO_CAUSE,
) -> Bout | None:
    """Adds the effects to `change`, for players who `can_pay`. Gives the fight as they leave it.

    Raises Refused, with nothing added, if the fight can take no spawn.
    """
    with change.attempt():
        for deed in deeds:
            scene = structs.replace(scene, bout=_do_once(deed, scene, players, change))
            for player in players:
                _do_for(player, deed, scene, change, cause)
    return scene.bout


def _do_once(
    deed: scripts.Deed, scene: Scene, players: Sequence[Character], change: Change
) -> Bout | None:
    bout = scene.bout
    if deed.tell:
        _tell(deed.tell, scene, players, change)
    elif way := deed.open or deed.shut or deed.lock:
        _swing(way, _DOOR_STATES[deed.verb], scene, change)
    elif deed.spawn and bout:
        return _reinforced(bout, deed.spawn, change)
    elif deed.spawn:
        owing.owe(change, scene, players[0], deed, _NO_CAUSE)
    elif deed.change and bout:
        return _reshaped(bout, _hexes(deed.change, bout.fight.field))
    elif deed.change:
        scars.mark(change, scene.room, _hexes(deed.change, scene.room.field))
    return bout


def _do_for(
    player: Character, deed: scripts.Deed, scene: Scene, change: Change, cause: Cause
) -> None:
    if deed.give:
        change.put_sheet(player.id, _given(deed.give, change.sheet(player.id)))
        missed.inform(change, player.id, f"You receive {_named(deed.give)}.")
    elif deed.take:
        change.put_sheet(player.id, _taken(deed.take, change.sheet(player.id)))
        missed.inform(change, player.id, f"You part with {_named(deed.take)}.")
    elif flag := deed.set or deed.clear:
        change.put_record(flag_record(flag, player), True if deed.set else None)
    elif deed.teleport or deed.battle:
        owing.owe(change, scene, player, deed, cause)
    elif deed.hook:
        call = partial(_call, deed.hook, structs.replace(scene, player=player))
        owing.afterwards(change, scene, call)


def _call(hook: scripts.DeedHook, scene: Scene) -> None:
    going_on = store.bouts.get(scene.bout.id) if scene.bout else None
    running.current().hooks.effects[hook.name](structs.replace(scene, bout=going_on), **hook.given)


def _tell(told: scripts.Tell, scene: Scene, players: Sequence[Character], change: Change) -> None:
    def text(about: Sequence[Character]) -> str:
        return prose(told.text.replace("{player}", listed([each.key for each in about])))

    if told.to == "player" or scene.private:
        for player in players:
            missed.inform(change, player.id, text([player]))
    elif scene.bout:
        rounds.add_note(change, scene.bout, text(players))
    else:
        for hearer in dict.fromkeys((*players, *players_in(scene.room))):
            missed.inform(change, hearer.id, text(players))


def _items(gift: scripts.Gift) -> dict[str, int]:
    return {gift.item: gift.count} if gift.item else {}


def _given(gift: scripts.Gift, sheet: Sheet) -> Sheet:
    return structs.replace(sheet.with_items(_items(gift)), coin=sheet.coin + gift.coin)


def _taken(cost: scripts.Gift, sheet: Sheet) -> Sheet:
    return structs.replace(sheet.without_items(_items(cost)), coin=sheet.coin - cost.coin)


def _named(gift: scripts.Gift) -> str:
    parts = []
    if gift.item:
        several = f" ({gift.count} of them)" if gift.count > 1 else ""
        parts.append(f"the {plain(gift.item)}{several}")
    if gift.coin:
        parts.append(dollars(gift.coin))
    return listed(parts)


def _swing(way: scripts.Way, state: DoorState, scene: Scene, change: Change) -> None:
    found = pieces.find("exit", f"{way.room or scene.room.zone_key}/{exit_name(way.exit)}")
    if found and found.door:
        doors.swing(found, state, change)


def _hexes(deed: scripts.Change, field: Field) -> dict[Hex, Terrain]:
    return {at: deed.to for at in map(hex_of, deed.hex) if field.has(at)}


def _reshaped(bout: Bout, hexes: dict[Hex, Terrain]) -> Bout:
    fight = bout.fight
    hexes = {
        at: kind for at, kind in hexes.items() if not (kind in BLOCKS_FEET and fight.occupant(at))
    }
    lingering = {at: each for at, each in fight.lingering.items() if at not in hexes}
    return bout.with_fight(
        structs.replace(fight, field=fight.field.changed(hexes), lingering=lingering)
    )


def _reinforced(bout: Bout, member: Member, change: Change) -> Bout:
    foes = [npcs.foe(npc, near=at) for npc, at in running.current().muster([member])]
    larger = npcs.reinforced(change, bout, foes)
    if larger is bout:
        raise Refused("This fight can take no more foes.")
    return larger
