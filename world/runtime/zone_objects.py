"""From a zone's keys to Evennia's objects, and back."""

from typing import Any

import msgspec
from django.conf import settings

from world import protocols
from world.runtime.models import Piece


class Stamp(msgspec.Struct, frozen=True, omit_defaults=True):
    """All that loading sets on an object. The rest is read from the world when it is needed."""

    name: str
    aliases: tuple[str, ...] = ()
    location: int | None = None
    destination: int | None = None

    @property
    def text(self) -> str:
        return msgspec.json.encode(self).decode()


def typeclass_for(kind: str) -> str:
    return str(getattr(settings, f"BASE_{'NPC' if kind == 'guest' else kind.upper()}_TYPECLASS"))


def find(kind: str, key: str) -> Any:
    number = Piece.objects.filter(kind=kind, key=key).values_list("thing_id", flat=True).first()
    return protocols.find(number) if number else None


def room_for(key: str) -> Any:
    return find("room", key)


def key_of(made: Any) -> str:
    """Empty for an object that no zone made."""
    if made.ndb.zone_key is None:
        key = Piece.objects.filter(thing_id=made.id).values_list("key", flat=True).first()
        made.ndb.zone_key = key or ""
    return str(made.ndb.zone_key)


def npc_key(npc: Any) -> str:
    """The `zone.id` of an NPC's kind. A post's key is `room/npc/number`."""
    return key.split("/")[1] if "/" in (key := key_of(npc)) else ""
