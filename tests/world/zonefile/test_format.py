import re

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from combat.board.exits import COMPASS, DEFAULT_FIELD, fitted
from combat.board.field import Field, Plate
from combat.board.grid import hex_name, parse_hex
from combat.board.terrain import Terrain
from combat.yaml.documents import read_text
from tests.support import OURS
from tests.world.zonefile.worlds import EXAMPLES, REFERENCE, world_of
from world.zonefile.assembly import load_world
from world.zonefile.map_text import map_text
from world.zonefile.maps import SYMBOLS, Battlefield, light_at, survey
from world.zonefile.model import ZoneFile


def named(exits):
    return {name: hex_name(at) for name, at in exits.items()}


def test_the_reference_examples_make_one_sound_zone():
    world = world_of(z={f"{number}.yaml": text for number, text in enumerate(EXAMPLES)})
    road = world.field("z.road")
    assert (road.labels[parse_hex("D1")], road.height(parse_hex("C3"))) == ("old pine", 1)
    assert [npc for npc, _ in world.muster(world.encounters["z.toll"].foes)] == [
        "z.chief",
        "z.robber",
        "z.robber",
    ]
    assert world.doors["z.gate", "guardhouse"] == world.doors["z.guardhouse", "out"]
    assert world.doors["z.guardhouse", "out"].key == "brass key"
    assert named(world.field("z.guardhouse").exits) == {"out": "E9"}
    assert world.wandering["z.road"].rooms == ("z.guardhouse", "z.road", "z.shrine", "z.lair")
    assert world.lessons["z.shove"].solution
    mission = world.activities["z.salt_thieves"]
    assert [mission.after(0, "camp"), mission.after(0), mission.after(3)] == [2, 1, "end"]


def test_the_reference_has_every_symbol():
    table = dict(re.findall(r"\| `(.)` \| (\w+) ", REFERENCE))
    assert table == SYMBOLS
    assert set(SYMBOLS.values()) == set(OURS.kinds)


def test_odd_names_and_any_letter_case():
    world = world_of(
        z="""
        Rule: SAFE
        rooms:
          no: {name: no, exits: {N: 1E3, 竹门: {to: ZHUWAN gate, back: Out}}}
          1e3: {name: 1e3, map: 茶馆}
          Zhūwān-Gate: {name: 竹湾}
        maps:
          茶馆: {terrain: ".竹.", legend: {竹: Low Wall}, hexes: {c1: FIRE}}
        """
    )
    assert [room.name for room in world.rooms.values()] == ["no", "1e3", "竹湾"]
    assert {name: way.to for name, way in world.rooms["z.no"].exits.items()} == {
        "north": "z.1e3",
        "竹门": "z.zhuwan_gate",
    }
    assert list(world.field("z.1e3").terrain.values()) == [Terrain.LOW_WALL, "fire"]


def test_zones_refer_to_each_other_and_bring_weapons():
    forge = {"content/weapons.yaml": "- name: Meteor Hammer", "a.yaml": "npcs: {smith: {name: S}}"}
    world = world_of(
        z="rooms: {a: {name: A, spawns: Forge.smith}}\nnpcs: {b: {name: B, weapon: meteor hammer}}",
        forge=forge,
    )
    assert world.npcs["z.b"].weapon == "Meteor Hammer"
    assert [post.npc for post in world.posts.values()] == ["forge.smith"]


def test_the_default_map_has_its_exits_by_direction():
    exits = named(fitted(DEFAULT_FIELD, dict.fromkeys((*COMPASS, "up", "hatch"))).exits)
    assert [exits[way] for way in COMPASS] == ["E1", "I1", "I5", "I9", "E9", "A9", "A5", "A1"]
    assert len(set(exits.values())) == 10


def test_an_unmarked_exit_goes_where_it_can_be_walked_to():
    world = world_of(
        z="rooms: {a: {name: A, exits: {west: a}}}\nmaps: {a: {terrain: '.#F...', starts: F1}}"
    )
    assert named(world.field("z.a").exits) == {"west": "D1"}


def test_light_by_the_hour():
    assert [light_at(hour) for hour in (4, 5, 7, 17, 18, 20)] == [
        "dark",
        "dim",
        "bright",
        "bright",
        "dim",
        "dark",
    ]


@st.composite
def fields(draw):
    bare = Field(draw(st.integers(1, 30)), draw(st.integers(1, 5)))
    hexes = st.sampled_from(bare.hexes)
    words = st.sampled_from(["no", "1e3", "old pine", "竹", "a: b, #c", "it's"])
    return structs.replace(
        bare,
        terrain=draw(st.dictionaries(hexes, st.sampled_from(list(OURS.kinds)[1:]))),
        heights=draw(st.dictionaries(hexes, st.integers(-99, 99).filter(bool))),
        labels=draw(st.dictionaries(hexes, words)),
        exits=draw(st.dictionaries(st.sampled_from(["north", "no", "竹门"]), hexes)),
        starts=tuple(draw(st.lists(hexes, max_size=3))),
        plates=draw(
            st.dictionaries(hexes, st.builds(Plate, st.just(3), text=words | st.just("a\nb")))
        ),
        light=draw(st.sampled_from(["bright", "dim", "dark"])),
    )


@settings(max_examples=60, derandomize=True, deadline=None)
@given(fields())
def test_a_field_written_out_reads_back_the_same(field):
    faults = []
    [page] = read_text(map_text(field, "no"), ZoneFile, faults, "f")
    assert faults == []
    assert survey(page.value.maps["no"], lambda *a, **k: None) == Battlefield(field)


def test_the_shipped_world_starts_in_a_safe_yard_with_a_trainer():
    world = load_world()
    yard = world.rooms[world.start]
    assert (yard.rule, "yard" in yard.mark) == ("safe", True)
    assert any(
        world.npcs[post.npc].trainer for post in world.posts.values() if post.room == world.start
    )


def test_no_text_in_a_zone_or_its_content_stays_markup(tmp_path):
    forged = '"a|/b\\e\\u202e\\nc"'
    zone = tmp_path / "den"
    (zone / "content").mkdir(parents=True)
    (zone / "content/weapons.yaml").write_text(f"- {{name: {forged}}}")
    (zone / "zone.yaml").write_text(
        f"rooms: {{den: {{name: {forged}, description: {forged}}}}}\n"
        f"maps: {{den: {{terrain: '.|.', legend: {{'|': {{terrain: cover, name: {forged}}}}}}}}}\n"
        f"npcs: {{cat: {{name: Cat, companion: {forged}, weapon: {forged}}}}}"
    )
    world = load_world(extra=[zone])
    room, cat = world.rooms["den.den"], world.npcs["den.cat"]
    cover = world.field("den.den").labels[parse_hex("B1")]
    assert {room.name, cover, cat.companion, cat.weapon} == {"a¦/b c"}
    assert room.description == "a¦/b\nc"
