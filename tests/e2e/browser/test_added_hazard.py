import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

FILES = {
    "content/hazards.yaml": "- {name: quicksand, about: it swallows boots}",
    "zones/flats.yaml": """
        rooms: {flats: {name: The flats, mark: [start], spawns: [digger], exits: {out: yard.yard}}}
        maps: {flats: {size: 7x5, hexes: {A1: quicksand, B1: fire}}}
        npcs: {digger: {name: Digger, trainer: yes}}
    """,
}


@pytest.fixture
def game(own_game):
    return own_game(start=False).start_with(FILES)


def test_a_builder_s_hazard_has_a_picture_and_a_name(open_tab):
    tab = open_tab().enter().spar()
    for picture in ("hazard", "fire"):
        expect(tab(f'.terrain use[href="#t-{picture}"]')).to_be_visible()
    tab('[popovertarget="legend"]').first.click()
    expect(tab("#legend-list")).to_contain_text("Quicksandit swallows boots")
