"""A list of effects, done whole or not at all.

What is kept (flags, items, coin, doors, the fight) goes into one Change. What is seen follows the
commit, in the order that it was written.
"""

from collections.abc import Sequence
from functools import partial

from msgspec import structs

from combat.board.exits import exit_name
from combat.live import map_damage, rounds, store
from combat.live.bout import Bout
from combat.live.errors import Refused
from combat.live.sheet import Sheet
from combat.live.store import Change
from combat.live.telling import missed
from combat.live.telling.readers import tell
from combat.rules.interludes import Interlude
from combat.rules.placement import NoRoom
from combat.words import listed, plain
from world import runtime
from world.play import encounters
from world.play.availability import refuse_if
from world.play.coin_names import money
from world.protocols import Character
from world.runtime import doors, zone_objects
from world.runtime.prose import prose
from world.triggers import delayed, fights
from world.triggers.fights import Cause
from world.triggers.hook_scene import HookScene
from world.triggers.scene import Scene, flag_record, players_in
from world.zonefile import triggers
from world.zonefile.rooms import DoorState
from world.zonefile.staging.fight_effects import changed_hexes, perform_in

_DOOR_STATES: dict[str, DoorState] = {"open": "open", "shut": "shut", "lock": "locked"}
_NO_CAUSE = Cause()


def why_unaffordable(effects: Sequence[triggers.TriggerEffect], sheet: Sheet) -> str | None:
    for effect in effects:
        if effect.give:
            sheet = _given(effect.give, sheet)
        elif cost := effect.take:
            if sheet.coin < cost.coin or (cost.item and sheet.items.get(cost.item, 0) < cost.count):
                return f"You need {_named(cost)}."
            sheet = _taken(cost, sheet)
    return None


def can_pay(effects: Sequence[triggers.TriggerEffect], player: Character, change: Change) -> bool:
    """Whether they have all that the list takes. If not, they are told what they need."""
    if lack := why_unaffordable(effects, change.sheet(player.id)):
        missed.inform(change, player.id, lack)
    return not lack


def perform(
    effects: Sequence[triggers.TriggerEffect],
    scene: Scene,
    players: Sequence[Character],
    change: Change,
    cause: Cause = _NO_CAUSE,
) -> Bout | None:
    """Adds the effects to `change`, for players who `can_pay`. Gives the fight as they leave it.

    Raises Refused, with nothing added, if the fight can take no spawn.
    """
    with change.attempt():
        for effect in effects:
            scene = structs.replace(scene, bout=_do_once(effect, scene, players, change))
            for player in players:
                _do_for(player, effect, scene, change, cause)
    return scene.bout


def _do_once(
    effect: triggers.TriggerEffect, scene: Scene, players: Sequence[Character], change: Change
) -> Bout | None:
    if effect.tell:
        return _tell(effect.tell, scene, players, change)
    if way := effect.open or effect.shut or effect.lock:
        _swing(way, _DOOR_STATES[effect.verb], scene, change)
    elif scene.bout:
        return _in_fight(effect, scene.bout, players)
    elif effect.spawn:
        delayed.delay(change, scene, players[0], effect, _NO_CAUSE)
    elif effect.change:
        field = map_damage.field_of(scene.room, change)
        # A hex that has changed is still the place that the builder named.
        hexes = changed_hexes(effect.change, structs.replace(field, labels=scene.room.field.labels))
        map_damage.mark(change, scene.room, dict.fromkeys(hexes, effect.change.to))
    return scene.bout


def _do_for(
    player: Character, effect: triggers.TriggerEffect, scene: Scene, change: Change, cause: Cause
) -> None:
    if effect.give:
        change.put_sheet(player.id, _given(effect.give, change.sheet(player.id)))
        missed.inform(change, player.id, f"You receive {_named(effect.give)}.")
    elif effect.take:
        change.put_sheet(player.id, _taken(effect.take, change.sheet(player.id)))
        missed.inform(change, player.id, f"You part with {_named(effect.take)}.")
    elif flag := effect.set or effect.clear:
        change.put_record(flag_record(flag, player), True if effect.set else None)
    elif effect.teleport or effect.battle:
        delayed.delay(change, scene, player, effect, cause)
    elif effect.hook:
        delayed.afterwards(change, scene, partial(_call, effect.hook, scene, player))


def _call(hook: triggers.EffectHook, scene: Scene, player: Character) -> None:
    """A hook's own effects are a list too, in a Change of their own."""
    before = store.bouts.get(scene.bout.id) if scene.bout else None
    scene, change = structs.replace(scene, bout=before), Change()

    def do(effect: triggers.TriggerEffect) -> None:
        nonlocal scene
        refuse_if(why_unaffordable([effect], change.sheet(player.id)))
        if effect.teleport and player.in_fight:
            raise Refused("Not in the middle of a fight.")
        if effect.battle and not fights.can_begin(effect.battle, player, _NO_CAUSE.once):
            raise Refused("No fight can begin for you just now.")
        scene = structs.replace(scene, bout=perform([effect], scene, [player], change))

    try:
        function = runtime.current().hooks.effects[hook.name]
        function(HookScene(scene, player, change, do), **hook.given)
        commit(change, before, scene.bout)
    except Refused as refusal:
        tell(player, str(refusal))


def _tell(
    told: triggers.Tell, scene: Scene, players: Sequence[Character], change: Change
) -> Bout | None:
    """In a fight it is part of the story, for all who follow that."""

    def text(about: Sequence[Character]) -> str:
        return told.text.replace("{player}", listed([each.key for each in about])).strip()

    is_private = told.to == "player" or scene.private
    if not (bout := scene.bout):
        for hearer in dict.fromkeys((*players, *(() if is_private else players_in(scene.room)))):
            missed.inform(change, hearer.id, prose(text([hearer] if is_private else players)))
        return None
    interlude = Interlude(bout.fight)
    for player in players if is_private else ():
        who = bout.who_is(player.id)
        if who and bout.fight.fighters[who].is_fighting:
            interlude.tell(text([player]), who)
        else:
            missed.inform(change, player.id, prose(text([player])))
    if not is_private:
        interlude.tell(text(players))
    return bout.after(interlude)


def _items(gift: triggers.Gift) -> dict[str, int]:
    return {gift.item: gift.count} if gift.item else {}


def _given(gift: triggers.Gift, sheet: Sheet) -> Sheet:
    return structs.replace(sheet.with_items(_items(gift)), coin=sheet.coin + gift.coin)


def _taken(cost: triggers.Gift, sheet: Sheet) -> Sheet:
    return structs.replace(sheet.without_items(_items(cost)), coin=sheet.coin - cost.coin)


def _named(gift: triggers.Gift) -> str:
    parts = []
    if gift.item:
        several = f" ({gift.count} of them)" if gift.count > 1 else ""
        parts.append(f"the {plain(gift.item)}{several}")
    if gift.coin:
        parts.append(money(gift.coin))
    return listed(parts)


def _swing(way: triggers.Way, state: DoorState, scene: Scene, change: Change) -> None:
    found = zone_objects.made_for(
        "exit", f"{way.room or scene.room.zone_key}/{exit_name(way.exit)}"
    )
    if found and found.door:
        doors.swing(found, found.door, state, change)


def _in_fight(effect: triggers.TriggerEffect, bout: Bout, players: Sequence[Character]) -> Bout:
    if effect.spawn and not any(each.is_fighting for each in bout.players):
        raise Refused("Nobody is left for them to come to.")
    interlude, fighters = Interlude(bout.fight), [bout.who_is(each.id) or "" for each in players]
    try:
        perform_in(encounters.setting_of(bout), interlude, effect, fighters)
    except NoRoom as error:
        raise Refused(str(error)) from error
    return encounters.reinforced(bout, interlude) if interlude.fight is not bout.fight else bout


def commit(change: Change, before: Bout | None, bout: Bout | None) -> None:
    """With what effects have made of a fight between its rounds."""
    if before and bout and bout is not before:
        rounds.alter(change, before, bout)
    else:
        change.commit()
