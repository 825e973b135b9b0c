"""What a game in data format 1 left in a state that no game is left in now. Each start looks."""

from combat.board.exits import exit_name
from combat.live import store
from combat.live.store import Change
from world import runtime
from world.play import npc_marks, ways
from world.play.people import player_ids
from world.runtime import doors
from world.runtime.models import Piece
from world.runtime.zone_objects import kind_of
from world.zonefile.effect_lists import BRANCHES, effects_of, parts
from world.zonefile.model import Door, World
from world.zonefile.triggers import Trigger


def _may_be_opened_by_an_effect(world: World, door: Door) -> bool:
    """Format 1 had no conversations or quests, and an activity named its door's room."""
    sides = [side for side, each in world.doors.items() if each == door]
    for _, part in parts(world):
        for way in filter(None, (each.effect.open for each in effects_of(part))):
            anywhere = [room for room, _ in sides]
            own = (part.room or anywhere) if isinstance(part, Trigger) else []
            if any(
                (room, exit_name(way.exit)) in sides for room in ([way.room] if way.room else own)
            ):
                return True
    return False


def _lock_doors(world: World, change: Change) -> None:
    """Those that a key left open. Nobody knows who is behind one, so all get a pass to come out."""
    locked = {door for door in world.doors.values() if door.state == "locked"}
    for door in filter(doors.locks_itself, locked):
        is_as_left = not doors.last_turn(door) and doors.state_of(door) != "locked"
        if not is_as_left or _may_be_opened_by_an_effect(world, door):
            continue
        doors.leave(door, "locked", change, None)
        rooms = [room for (room, _), each in world.doors.items() if each == door]
        # A hall with two such doors is behind neither of them alone.
        insides = (r for shut in ({door}, locked) for r in rooms if ways.is_behind(world, shut, r))
        if inside := next(insides, None):
            for character in player_ids():
                ways.put_pass(change, character, door, ways.Pass(inside))


def _only_after_fights(world: World) -> set[str]:
    """The kinds that nothing brings but the end of a fight, with no word of for whom."""
    after: set[str] = set()
    otherwise: set[str] = set()
    for _, part in parts(world):
        is_ending = isinstance(part, Trigger) and part.when in BRANCHES
        for each in effects_of(part):
            if arrival := each.effect.spawn:
                is_after = (is_ending or each.is_branch) and not arrival.seen_by
                (after if is_after else otherwise).update(npc for npc, _ in world.muster([arrival]))
    return after - otherwise


def _share_out_guests(world: World, change: Change) -> None:
    """Those who were left for everybody, and would now be brought for one player.

    Nobody knows who has earned them, so they stay for all the characters that there are.
    """
    keys = Piece.objects.filter(kind="guest").values_list("key", flat=True)
    old = [key for key in keys if not npc_marks.is_settled(change, key)]
    kinds = _only_after_fights(world) if old else set()
    for key in old:
        is_private = kind_of(key) in kinds and world.npcs[kind_of(key)].roleplay
        npc_marks.set_private(change, key, is_private)
        for player in player_ids() if is_private else ():
            npc_marks.add_guest(change, player, key)


def bring_up_to_date() -> None:
    world, change = runtime.current(), Change()
    _lock_doors(world, change)
    _share_out_guests(world, change)
    store.until_stored("upgrading", change.commit)
