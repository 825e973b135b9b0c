import pytest

from world import runtime
from world.runtime.namesakes import are_alike, new_namesakes, npc_like

TOWN = (
    "rooms: {hall: {name: Hall, spawns: [lei]}}\nnpcs: {lei: {name: Champion Lei, aliases: [%s]}}"
)


@pytest.mark.parametrize(
    "name",
    [
        *("Champion Lei", "championlei", "Chámpion-Léi", "The Champion Lei", "Champ"),
        *("Champi0n Lei", "Charnpion Lei", "ChampIon Le1", "Champıon Łei", "ᴄhampion Lei"),  # noqa: RUF001
    ],
)
def test_a_name_that_would_pass_for_an_npc_is_known(site, name):
    site.load(town=TOWN % "champ")
    assert npc_like(runtime.current(), name) == "Champion Lei"


def test_a_shared_surname_is_no_likeness(site):
    site.load(town=TOWN % "champ")
    assert [npc_like(runtime.current(), name) for name in ("Lei", "Lei Feng")] == ["", ""]


def test_players_are_alike_by_looks_but_not_by_one_plain_letter():
    assert are_alike("Elm", "EIm")
    assert are_alike("Coco", "\u0421\u043e\u0441\u043e")
    assert not are_alike("Mei", "Mel")


def test_a_load_can_name_the_players_whose_names_it_gives_to_npcs(site):
    site.load(town=TOWN % "champ")
    old = runtime.current()
    site.load(town=TOWN % "champ, ash")
    assert new_namesakes(old, runtime.current(), ["Champ", "Ash", "Bo"]) == ["Ash"]
