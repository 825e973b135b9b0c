"""`zone export` of what was dug."""

import pytest
from evennia import create_object
from evennia.objects.models import ObjectDB

from combat.board.grid import parse_hex
from combat.live.errors import NotStored
from world.runtime import digging, loading, renaming
from world.zonefile.assembly import load_world

HUT = """\
rule: safe
rooms:
  hut:  # where it begins
    name: Hut
    exits:
      north: {to: loft, back: south}  # a ladder
  # above
  loft: {name: Loft}
maps:
  shed: {size: 2x2}
"""


@pytest.fixture
def ash(site):
    site.load(hut=HUT)
    builder = site.player("Ash", "hut.hut", builder=True)
    builder.types = lambda *lines: [site.ask(builder, line) for line in lines][-1]
    return builder


def ways(site, room):
    """As a fresh game would have them."""
    return {name: way.to for name, way in load_world(site.data).rooms[room].exits.items()}


def objects():
    return set(ObjectDB.objects.values_list("id", "db_location", "db_destination"))


@pytest.mark.storage
def test_dug_rooms_and_exits_are_written_and_stay_the_same_objects(site, ash):
    ash.types("@dig Shed = Low gate;gate, out;o", "@desc gate = It sags: mind it.", "gate")
    ash.types("@desc Dusty.", "@tunnel e = Zhū's well", "paint B2 mud", "paint exit east C3")
    create_object(key="broom", location=ash.location)
    shed, field, before = ash.location, ash.location.field, objects()
    bo = site.player("Bo", "hut.hut")
    bo.location = shed
    before |= {(bo.id, shed.id, None)}

    told = ash.types("zone export hut")
    assert "Dug rooms that are now the zone's: hut.shed_2 and hut.zhu_s_well." in told
    assert "Stays in this game, but is in no file: broom in hut.shed_2." in told
    assert "Bo" not in told and "Not written" not in told
    text = (site.data / "zones/hut/zone.yaml").read_text()
    assert text.startswith("""\
rule: safe
rooms:
  hut:  # where it begins
    name: Hut
    exits:
      north: {to: loft, back: south}  # a ladder
      low gate: {to: shed_2, aliases: [gate], description: 'It sags: mind it.'}
  # above
  loft: {name: Loft}
  shed_2:
    name: Shed
    description: Dusty.
    rule: open
    exits:
      out: {to: hut, aliases: [o]}
      east: {to: zhu_s_well, back: west}
  zhu_s_well:
    name: Zhū's well
    rule: open
""")
    assert load_world(site.data).battlefield("hut.shed_2").field.exits == {"east": parse_hex("C3")}
    loading.start()
    assert objects() == before
    assert (site.room("hut.shed_2"), shed.field.terrain) == (shed, field.terrain)
    assert "It sags: mind it." in ash.types("o", "look gate")
    assert "Zhū's well" in ash.types("gate", "e")
    assert "no zone's files" not in ash.types("zone list")
    assert ash.types("zone export") == "There is nothing to export."

    site.write("hut", text.replace("Dusty.", "Swept.").replace("It sags", "It is new"))
    assert "Swept." in ash.types("zone reload now", "w")
    assert "It is new" in ash.types("o", "look gate")


def test_a_way_from_one_of_our_rooms_to_a_builders_needs_no_copy_of_our_zone(site, ash):
    ash.types("zone visit yard", f"@open lane, yard = #{site.room('hut.loft').id}", "zone export")
    assert ways(site, "yard.yard") == {"lane": "hut.loft"}
    assert ways(site, "hut.loft") == {"south": "hut.hut", "yard": "yard.yard"}
    assert not (site.data / "zones/yard").exists()
    assert not digging.dug_exits()


def test_a_way_back_that_needs_another_zones_file_waits_for_that_zone(site, ash):
    ash.types(f"@open yard, lane;la = #{site.room('yard.yard').id}")
    assert "lane from yard.yard, because it belongs in" in ash.types("zone export hut")
    assert ways(site, "yard.yard") == {}
    assert "takes the place" in ash.types("zone export")
    assert load_world(site.data).rooms["yard.yard"].exits["lane"].aliases == ("la",)


def test_what_a_file_cannot_hold_is_said_and_stays_in_the_game(site, ash):
    loft, yard = site.room("hut.loft"), site.room("yard.yard")
    ash.types("@dig Vault;safe = down;no.1", "@lock down = traverse:perm(Builder)")
    ash.types("@dig Attic = St. Stairs, out", f"@dig {'Long' * 16} = west", "@open void = #2")
    ash.types("@dig Twin = N")
    ash.location = loft
    ash.types(f"@open south = #{yard.id}")
    before, told = objects(), ash.types("zone export")
    for words in (
        "in no file: the lock traverse:perm(Builder) on down from hut.hut.",
        "in no file: the alias safe of hut.vault.",
        "down from hut.hut loses no.1.",
        "St. Stairs from hut.hut, because an exit's name",
        "out from Attic",
        "west from hut.hut, because the name of LongLong",
        "void from hut.hut, because it leads to Limbo",
        "N from hut.hut, because its room has another exit of that name",
        "the new destination of south from hut.loft.",
    ):
        assert words in told
    assert ways(site, "hut.hut") == {"north": "hut.loft", "down": "hut.vault"}
    assert objects() == before
    bo = site.player("Bo", "hut.hut")
    site.ask(bo, "down")
    assert bo.location == site.room("hut.hut")


def test_a_way_back_that_comes_to_share_a_door_is_named(site, ash):
    site.load(hut="rooms: {hut: {name: Hut, exits: {up: {to: loft, door: shut}}}, loft: {name: L}}")
    told = ash.types("zone visit hut.loft", f"@open down = #{ash.location.id}", "zone export")
    assert "down from hut.loft now shares the door" in told


@pytest.mark.storage
def test_an_export_that_is_cut_short_loses_nothing_and_doubles_nothing(site, ash, monkeypatch):
    def refuse(*_):
        raise NotStored

    ash.types("@dig Cellar = down, up", "down")
    before = objects()
    with monkeypatch.context() as busy:
        busy.setattr(renaming, "carry_over", refuse)
        assert "database is busy" in ash.types("zone export")
    assert (objects(), site.room("hut.cellar")) == (before, None)
    loading.start()
    assert (objects(), site.room("hut.cellar")) == (before, ash.location)
    assert not digging.dug_exits()


def test_a_zone_that_cannot_be_written_does_not_hide_one_that_was(site, ash):
    site.load(
        lane="rooms:\n  a: {name: A, exits: &x {up: b}}\n  b: {name: B, exits: *x}",
    )
    told = ash.types("@tunnel s", "zone visit lane", "@tunnel s", "zone export")
    assert "Wrote hut.hut" in told and "Nothing more was done" in told
    assert ways(site, "lane.a") == {"up": "lane.b"}


def test_scripts_are_no_part_of_a_zone(site, ash):
    site.write("hut", "> look\nHut: [", "tests/first.txt")
    assert "changed" not in ash.types("zone list")
    assert "Wrote hut.hut" in ash.types("@tunnel s", "zone export")
