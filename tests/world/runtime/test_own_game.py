"""A game with its own currency, kit and typeclasses, and none of our zones."""

import pytest
from django.core.exceptions import ImproperlyConfigured
from evennia import ObjectDB, create_object

from typeclasses import characters, exits, objects, rooms
from typeclasses.changed_settings import follow_settings
from world import protocols
from world.play import newcomers

KINDS = ("Character", "Npc", "Room", "Exit")
INN = """
rooms:
  hall: {name: Hall, spawns: [{who: cook, count: 2}], exits: {up: {to: loft, back: down}}}
  loft: {name: Loft}
npcs: {cook: {name: Cook, roleplay: yes, shop: bar}}
items: {tea: green tea}
shops: {bar: {sells: {tea: 1}}}
"""
deleted = []


class Marked:
    def at_object_creation(self):
        self.db.mark = "new"

    def at_object_delete(self):
        deleted.append(self.key)
        return super().at_object_delete()


class OwnCharacter(Marked, characters.Character):
    pass


class OwnNpc(Marked, characters.NPC):
    pass


class OwnRoom(Marked, rooms.Room):
    pass


class OwnExit(Marked, exits.Exit):
    pass


class OwnObject(Marked, objects.Object):
    pass


def test_a_thing_follows_a_changed_setting(dojo, settings):
    thing = create_object(objects.Object, key="bell", nohome=True)
    settings.BASE_OBJECT_TYPECLASS = OwnObject.path
    follow_settings()
    assert (type(thing), thing.db.mark) == (OwnObject, "new")


def choose_own(settings):
    for kind in KINDS:
        setattr(settings, f"BASE_{kind.upper()}_TYPECLASS", f"{__name__}.Own{kind}")
    follow_settings()


def marks(dojo):
    hall = dojo.site.room("inn.hall")
    return {(type(each).__name__, each.db.mark) for each in (hall, *hall.contents)}


def test_a_zone_is_made_and_deleted_through_the_operators_classes(dojo, settings):
    choose_own(settings)
    dojo.site.load(inn=INN)
    ash, bo = dojo.player("Ash", "inn.hall"), dojo.player("Bo")
    assert marks(dojo) == {(f"Own{kind}", "new") for kind in KINDS}
    bo.swap_typeclass(characters.Character, run_start_hooks=None)
    dojo.ask(ash, "page Bo = Tea?")
    assert "Tea?" in dojo.heard(bo)
    ObjectDB.flush_cached_instance(dojo.site.room("inn.loft"))
    dojo.site.load(inn="rooms: {hall: {name: Hall}}")
    assert {"Loft", "Cook", "up", "down"} <= set(deleted)


@pytest.mark.storage
def test_what_exists_follows_a_changed_setting_and_keeps_its_attributes(dojo, settings):
    dojo.site.load(inn=INN)
    ash = dojo.player("Ash", "inn.hall")
    ash.db.mark = "old"
    choose_own(settings)
    assert marks(dojo) == {("OwnCharacter", "old"), *((f"Own{k}", "new") for k in KINDS[1:])}
    settings.BASE_NPC_TYPECLASS = characters.NPC.path
    follow_settings()
    assert ("NPC", "new") in marks(dojo)


def test_coin_goes_by_the_operators_name(dojo, settings):
    settings.CURRENCY = ["Spirit Stone", "Spirit Stones"]
    dojo.site.load(inn=INN)
    ash, bo = dojo.player("Ash", "inn.hall", coin=9), dojo.player("Bo", "inn.hall")
    assert "green tea for 1 Spirit Stone." in dojo.ask(ash, "buy green tea")
    for word in ("stones", "spirit stones", "coin"):
        assert "You give 2 Spirit Stones to Bo" in dojo.ask(ash, f"give 2 {word} to Bo")
    assert "Coin: 6 Spirit Stones." in dojo.ask(bo, "score")
    assert "yard" not in dojo.ask(bo, "stance tiger")


@pytest.mark.parametrize(
    ("setting", "value", "cause"),
    [
        ("STARTING_STYLE", "Crame", "Crame"),
        ("STARTING_ITEMS", {"stuff": 1}, "stuff"),
        ("STARTING_ITEMS", {"staff": "1"}, "whole number"),
        ("STARTING_COIN", -1, "whole number"),
        ("CURRENCY", ["tael"], "one and several"),
    ],
)
def test_a_setting_that_names_nothing_stops_the_start(dojo, settings, setting, value, cause):
    newcomers.check_settings()
    setattr(settings, setting, value)
    with pytest.raises(ImproperlyConfigured, match=f"{setting}.*{cause}"):
        newcomers.check_settings()


def test_the_kit_may_hold_a_zones_item(dojo, settings):
    dojo.site.load(inn=INN)
    settings.STARTING_ITEMS = {"green tea": 2}
    newcomers.check_settings()
    assert dojo.player("Ash").sheet.items == {"green tea": 2}


def test_the_typeclasses_meet_the_worlds_protocols(dojo):
    dojo.site.load(inn=INN)
    hall = dojo.site.room("inn.hall")
    made = {
        protocols.Room: hall,
        protocols.Exit: hall.exits[0],
        protocols.Npc: hall.characters[0],
        protocols.Character: dojo.player("Ash"),
    }
    for protocol, each in made.items():
        assert [name for name in protocol.__protocol_attrs__ if not hasattr(each, name)] == []
