"""When a setting names another typeclass, all that was made under the old one follows it."""

from typing import Any

from django.conf import settings
from evennia import ObjectDB
from evennia.utils.utils import class_from_module

from combat.live import store
from typeclasses.characters import NPC, Character
from typeclasses.exits import Exit
from typeclasses.objects import Object
from typeclasses.rooms import Room

_OURS: dict[str, Any] = {
    "BASE_CHARACTER_TYPECLASS": Character,
    "BASE_NPC_TYPECLASS": NPC,
    "BASE_OBJECT_TYPECLASS": Object,
    "BASE_ROOM_TYPECLASS": Room,
    "BASE_EXIT_TYPECLASS": Exit,
}


def follow_settings() -> None:
    for setting, ours in _OURS.items():
        path = getattr(settings, setting)
        chosen = class_from_module(path)
        _follow(f"typeclass:{setting}", path, chosen, ours)


def _follow(key: str, path: str, chosen: Any, ours: Any) -> None:
    was = store.record(key, str) or ours.path
    if was == chosen.path:
        return

    def swap_all() -> None:
        # Evennia has changed the stored path of all but NPCs, and has run no hook. The old class
        # may be gone, so nothing is read under its name.
        ObjectDB.objects.filter(db_typeclass_path__in=(was, path)).update(
            db_typeclass_path=chosen.path
        )
        for made in ObjectDB.objects.filter(db_typeclass_path=chosen.path):
            _swap(made, chosen)

    change = store.Change()
    change.write(swap_all)
    change.put_record(key, chosen.path)
    change.commit()


def _swap(made: Any, chosen: Any) -> None:
    """It gains what the class gives a new object, and keeps the Attributes that it has."""
    kept = [(attribute, attribute.value) for attribute in made.attributes.all()]
    made.swap_typeclass(chosen, run_start_hooks="at_object_creation")
    for attribute, value in kept:
        if attribute.pk and attribute.value != value:
            attribute.value = value
