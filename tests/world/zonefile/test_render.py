import json
from xml.etree import ElementTree

import pytest
from typer.testing import CliRunner

from combat.board.exits import COMPASS
from combat.board.grid import parse_hex
from server.host.errors import HostError
from tests.support import OURS
from tests.world.zonefile.worlds import FERRY, world_of
from tools.cli.zone import app
from world.zonefile.assembly import load_world
from world.zonefile.render import art, pictures
from world.zonefile.render.battlefields import centre
from world.zonefile.render.layout import arrange, links_of
from world.zonefile.render.svg import document

NASTY = """
name: A & B <i>
rooms:
  a:
    name: "<script>alert(1)</script> 竹 \\a"
    exits: {north: b, "o'er & out": a, portal: b}
    spawns: {who: x, at: B1}
  b: {name: B, exits: {west: {to: yard.yard, door: locked}}}
maps:
  a:
    terrain: "T . ."
    legend: {T: {terrain: cover, name: '"/><a href="x">'}}
    heights: {B1: -3, C1: 12}
    exits: {north: A1}
npcs: {x: {name: "]]><b>"}}
"""


@pytest.fixture(scope="module")
def world():
    return load_world()


def parsed(svg):
    root = ElementTree.fromstring(svg)
    return root, {each.text for each in root.findall(".//{*}text")}


def render(tmp_path, *words):
    words = ["render", *map(str, words), "--data", str(tmp_path / "data")]
    return CliRunner().invoke(app, words, catch_exceptions=False)


def test_every_picture_of_the_world_is_whole(world):
    drawn = pictures(world, list(world.zones))
    positions = [f"{key}.encounter" for key, each in world.encounters.items() if not each.is_plain]
    positions += [f"{key}.lesson" for key in world.lessons]
    positions += [f"{key}.conversation" for key in world.conversations]
    positions += [f"{key}.quest" for key in world.quests]
    assert drawn.keys() == {"all-rooms", *world.zones, *world.maps, *positions}
    assert world.rooms.keys() <= parsed(document([drawn["all-rooms"]]))[1]
    for key, battlefield in world.maps.items():
        root, words = parsed(document([drawn[key]]))
        defined = {f"#{each.get('id')}" for each in root.iter()}
        assert {each.get("href") for each in root.findall(".//{*}use")} <= defined
        field = battlefield.field
        assert {field.labels.get(at) or OURS.word(field.kind(at)) for at in field.terrain} <= words
        assert {f"{level:+}" for level in field.heights.values()} <= words


def test_an_encounter_is_drawn_as_it_begins():
    world = world_of(
        z="""
        rooms: {a: {name: A}}
        npcs: {cart: {name: Cart, thing: yes}, thug: {name: Thug}}
        encounters:
          plain: {foes: thug}
          raid:
            stealth: yes
            starts: A2
            allies: {who: cart, at: A1}
            foes: {who: thug, route: [G1, G3]}
            objectives: [{escort: cart, route: A3}, {reach: C1, name: <The gate>}]
        """
    )
    drawn = pictures(world, ["z"])
    assert drawn.keys() == {"z", "z.raid.encounter"}
    root, words = parsed(document([drawn["z.raid.encounter"]]))
    assert {"Cart", "Thug", "<The gate>", "escort", "a guard's route", "faces this way"} <= words

    def walk(*names):
        return "M" + "L".join("{:g} {:g}".format(*centre(parse_hex(name))) for name in names)

    paths = {each.get("d") for each in root.findall(".//{*}path")}
    assert {walk("A1", "A2", "A3"), walk("G1", "G2", "G3", "G2", "G1")} <= paths
    assert art.hexes([centre(parse_hex("C1"))]) in paths
    assert "rotate(90)" in {each.get("transform") for each in root.iter()}


def test_each_terrain_has_a_shape_of_its_own():
    def shape(kind):
        parts = ElementTree.fromstring(art.definition(kind)).iter()
        return tuple((each.tag, each.get("d"), each.get("r")) for each in parts)

    assert len({shape(kind) for kind in OURS.kinds}) == len(OURS.kinds)


def test_rooms_lie_where_their_exits_say_and_never_on_each_other(world):
    links = links_of(world, list(world.rooms))
    spots = arrange([world.start], links)
    assert len(set(spots.values())) == len(world.rooms)
    for link in (each for each in links if each.name in COMPASS):
        (x, y), there = spots[link.source], spots[link.target]
        assert there == (x + link.step[0], y + link.step[1]), link


def test_a_builder_s_text_stays_text(tmp_path):
    (zone := tmp_path / "odd.yaml").write_text(NASTY, "utf-8")
    assert render(tmp_path, zone, "--out", tmp_path / "odd.svg").exit_code == 0
    root, words = parsed((tmp_path / "odd.svg").read_text("utf-8"))
    assert {"A & B <i>", '"/><a href="x">', "]]><b>", "locked door", "yard.yard"} <= words
    assert any(word.startswith("<script>alert(1)</script> 竹") for word in words)
    assert not [
        each for name in ("script", "a", "b", "i") for each in root.iterfind(f".//{{*}}{name}")
    ]


def test_the_command_writes_a_folder_or_says_what_is_wrong(tmp_path):
    done = render(tmp_path, "arena", "--out", tmp_path / "out")
    names = ["arena.svg", "arena.platform.svg", "arena.posts.svg"]
    assert done.stdout.splitlines()[:3] == [str(tmp_path / "out" / name) for name in names]
    assert render(tmp_path, "--map", "Posts", "-o", tmp_path / "out").stdout.count("\n") == 1
    with pytest.raises(HostError, match='did you mean "arena.posts"'):
        render(tmp_path, "--map", "arena.post")
    with pytest.raises(HostError, match="cannot write"):
        render(tmp_path, "arena", "--out", tmp_path / "out/arena.svg/more")
    done = render(tmp_path, "arean")
    assert done.exit_code == 1 and 'did you mean "arena"' in done.stderr


def test_a_conversation_is_drawn_with_an_arrow_for_each_next_and_told_in_words(tmp_path):
    assert render(tmp_path, FERRY, "--conversation", "Pedlar", "-o", tmp_path).exit_code == 0
    root, words = parsed((tmp_path / "ferry.pedlar.conversation.svg").read_text("utf-8"))
    assert {"Talking with Pedlar", "thanks", "hello", "robbers", "secret", "curse", "tide"} <= words
    arrows = [each for each in root.findall(".//{*}path") if each.get("fill") == "none"]
    assert sorted(each.get("stroke-dasharray") for each in arrows) == ["5 4"] * 2 + ["none"] * 4
    told = root.find("{*}desc").text
    assert told + "\n" == render(tmp_path, FERRY, "--conversation", "pedlar", "--text").stdout
    assert (
        "3. Here is something for your loss.\n"
        "If (they have at least 5 coin or (they have bone flute and they know Crane))"
        " and not (warned is set).\n"
        "Once for each player.\n"
        "Do: take 5 coin; set warned; Dog follows.\n"
        "Then on to secret, or else robbers.\n"
        "4. The salt is mine now.\nIf quest salt is at choose.\n"
    ) in told


def test_a_quest_s_step_leads_wherever_an_advance_can_send_it(tmp_path):
    told = render(tmp_path, FERRY, "--quest", "salt", "--text").stdout
    assert told.count("Advanced") == 2
    assert (
        "choose:\nTell the pedlar what you mean to do.\n"
        "Advanced to report by the conversation pedlar.\n"
        "Advanced to flee by the conversation pedlar.\n\n"
        "report:\nHand it over.\nGoal: deliver bag of salt (2) to Pedlar.\n"
    ) in told
    with pytest.raises(HostError, match='did you mean "ferry.salt"'):
        render(tmp_path, FERRY, "--quest", "ferry.slat")


def test_a_speech_stays_text_and_loses_its_markup():
    speech = {"a": {"text": "*Go* </desc><b>", "next": "a"}, "lost": "x" * 3000}
    zone = {"markup": True, "rooms": {"a": {"name": "A"}}, "conversations": {"c": speech}}
    picture = pictures(world_of(z=json.dumps(zone)), ["z"])["z.c.conversation"]
    root, words = parsed(document([picture]))
    assert {"Go </desc><b>", "lost", "…"} <= words
    assert "x" * 3000 in root.find("{*}desc").text
