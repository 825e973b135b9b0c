"""The manual's example of exits and NPCs, by clicking, with a second player looking on."""

import re

import pytest
from playwright.sync_api import expect

from tests.test_manual import ROOT

pytestmark = pytest.mark.slow


def test_the_scribe_is_led_out_by_one_player_and_waits_for_the_next(open_tab, game):
    page = (ROOT / "docs/ways-and-people.md").read_text("utf-8")
    folder = game.folder.path / "zones" / "yamen"
    folder.mkdir(parents=True, exist_ok=True)
    example = re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1]
    (folder / "zone.yaml").write_text(f"rule: safe\n{example}")
    tab, admin = open_tab().enter(), game.admin()
    admin.ask("zone load yamen", "Loaded|already matches")
    admin.ask("zone visit yamen.cell", "Scribe")
    admin.ask(f"scene move {tab.name} yamen.court", tab.name)
    for label in ("Take: iron key", "Open the door: down", "Down The cell", "Talk: Scribe"):
        tab.press(label)
    expect(tab("#story")).to_contain_text("Scribe now follows you.")
    assert "following" not in admin.ask("look", "Scribe")
    tab.press("Open the door: up")
    tab.press("Up The yamen court")
    expect(tab.button("Open the door: down")).to_be_visible()
    expect(tab.button("Talk: Scribe")).to_be_visible()
    expect(tab.button("Crack The lane")).to_have_count(0)
    tab.type("crack")
    expect(tab("#story")).to_contain_text("Scribe no longer follows you.")
    expect(tab.button("Talk: Scribe")).to_have_count(1)
    assert "Scribe" not in admin.ask("zone visit yamen.lane", "Exits:")
