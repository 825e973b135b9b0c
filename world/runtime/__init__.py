"""The zones in the running game.

This is a Django app, imported before any model can be, so its functions import theirs when called.
"""

from typing import Any

from django.conf import settings

from combat.rules.book import Rulebook
from world.zonefile.assembly import load_world
from world.zonefile.model import Post, World
from world.zonefile.npcs import Npc

_world: World | None = None


def current() -> World:
    """The world as it was last loaded. Outside a server, as its files stand."""
    return _world or adopt(load_world(settings.DATA_DIR))


def adopt(world: World) -> World:
    global _world
    _world = world
    return world


def rulebook() -> Rulebook:
    return current().book


def start_room() -> Any:
    """None only before the world has been loaded into the database."""
    from world.runtime.zone_objects import room_for

    return room_for(current().start)


def npc_spec(npc: Any) -> Npc:
    """An NPC that no zone describes, or describes any longer, is a plain fighter."""
    from world.runtime.zone_objects import npc_key

    return current().npcs.get(npc_key(npc)) or Npc(npc.key)


def post_of(npc: Any) -> Post | None:
    """None for an NPC that no zone places, or places any longer."""
    from combat.live.store import record
    from world.runtime.zone_objects import key_of, npc_key

    key = key_of(npc)
    if "/guest " in key and npc_key(npc) in current().npcs:
        room = key.partition("/")[0]
        return Post(npc_key(npc), room, f"{room}/guests", record(f"guest:{npc.id}", int))
    return current().posts.get(key)
