"""What players hold follows its id, whatever a builder calls it."""

import pytest
from django.db import OperationalError

from combat.live import store
from combat.live.models import Record
from world import runtime
from world.play import attacking, spoils
from world.runtime import loading
from world.runtime.models import Loaded

pytestmark = pytest.mark.storage

VAULT = """
rooms:
  porch:
    name: Porch
    rule: open
    exits: {north: {to: vault, back: south, key: key}}
  vault: {name: Vault}
items:
  key: {name: brass key, kind: key}
  gem: {name: red gem, value: 9}
  flint: {name: flint}
npcs: {rat: {name: Rat, hp: 1}}
encounters: {rat: {foes: rat}}
triggers:
  call: {when: say, words: rat, room: porch, do: {battle: {encounter: rat, won: {give: gem}}}}
activities:
  dig:
    name: The dig
    start: porch
    rounds: {rest: yes}
    reward: {do: {give: gem}}
"""
CONTENT = {
    "content/weapons.yaml": "- {name: hook, speed: 5}",
    "content/items.yaml": "- {name: balm, target: self, effects: {do: heal, hp: 1}}",
    "content/styles/a.yaml": "{name: Mantis,\n"
    " abilities: {name: Snap, price: 5, effects: {do: strike}}}",
}
NEW_NAMES = {
    "name: brass key": "name: Iron Key",
    "name: hook": "id: hook, name: sickle",
    "name: balm": "id: balm, name: salve",
    "name: Mantis": "id: mantis, name: Locust",
    "name: Snap": "id: snap, name: Bite",
}
SWAP = {"gem: {name: red gem": "gem: {name: flint", "flint: {name: flint": "flint: {name: red gem"}
HELD = {
    "items": {"brass key": 1, "hook": 1, "balm": 2, "red gem": 3, "flint": 1},
    "kit": {"hook": 1},
    "melee": "hook",
    "style": "Mantis",
    "styles": ("Mantis", "Crane"),
    "learned": ("Snap",),
    "glimpses": {"Monk": ("Mantis",)},
}
RENAMED = {
    "items": {"Iron Key": 1, "sickle": 1, "salve": 2, "red gem": 3, "flint": 1},
    "kit": {"sickle": 1},
    "melee": "sickle",
    "style": "Locust",
    "styles": ("Locust", "Crane"),
    "learned": ("Bite",),
    "glimpses": {"Monk": ("Locust",)},
}


def write(dojo, edits):
    """The first files, with some edits."""
    for file, text in {"zone.yaml": VAULT, **CONTENT}.items():
        for old, new in edits.items():
            text = text.replace(old, new)
        dojo.site.write("v", text, file)


def reload(dojo, edits):
    write(dojo, edits)
    dojo.site.load()


def start(dojo):
    store.load()
    loading.start()


def held(player):
    return {field: getattr(player.sheet, field) for field in HELD}


def holder(dojo, name):
    player = dojo.player(name, "v.porch", builder=True)
    store.update(player.id, **HELD)
    return player


@pytest.fixture
def ash(dojo):
    reload(dojo, {})
    return holder(dojo, "Ash")


@pytest.mark.parametrize("how", ["reload", "stopped", "stored before ids"])
def test_new_names_reach_every_sheet_and_pile(dojo, ash, how):
    bo = holder(dojo, "Bo")
    spoils.add_to_pile(change := store.Change(), bo.id, {"hook": 2})
    change.commit()
    bo.location, bo.link.connected = None, False
    store.load()  # so that Bo's sheet is only in the database
    write(dojo, NEW_NAMES)
    if how == "reload":
        told = dojo.ask(ash, "zone reload")
        assert "Items changed: v.key." in told
        assert "hook to sickle, balm to salve, brass key to Iron Key, Mantis to Locust" in told
        assert "Lost" not in told
        assert held(ash) == HELD
        dojo.ask(ash, "zone reload now")
    else:
        if how == "stored before ids":
            Record.objects.filter(key="register").delete()
        start(dojo)
    start(dojo)  # a second load renames nothing again
    assert held(ash) == held(bo) == RENAMED
    assert spoils.pile_of(bo.id) == {"sickle": 2}
    dojo.ask(ash, "unlock north", "open north", "north")
    assert ash.location.key == "Vault"


def test_what_we_ship_is_respelt_before_an_older_game_first_starts(dojo, ash):
    store.update(ash.id, items={"Staff": 1}, styles=("CRANE",), learned=("still water",))
    Record.objects.filter(key="register").delete()
    start(dojo)
    sheet = ash.sheet
    assert (sheet.items, sheet.styles, sheet.learned) == (
        {"staff": 1},
        ("Crane",),
        ("Still Water",),
    )


def test_letter_case_needs_no_id(dojo, ash):
    reload(dojo, {"name: hook": "name: Hook", "name: Mantis": "name: MANTIS"})
    assert (ash.sheet.melee, ash.sheet.style, ash.sheet.learned) == ("Hook", "MANTIS", ("Snap",))


def test_an_operator_renames_a_weapon_that_zones_refer_to(dojo, ash):
    store.update(ash.id, items={"staff": 1})
    (dojo.site.data / "content").mkdir()
    (dojo.site.data / "content/weapons.yaml").write_text("- {id: staff, name: pole}")
    reload(dojo, {"name: Rat": "name: Rat, weapon: staff"})
    assert (ash.sheet.items, runtime.current().npcs["v.rat"].weapon) == ({"pole": 1}, "pole")


def test_two_names_change_places(dojo, ash):
    reload(dojo, SWAP)
    assert (ash.sheet.items["flint"], ash.sheet.items["red gem"]) == (3, 1)


def test_the_preview_says_who_loses_what_and_the_cure_gives_it_back(dojo, ash):
    dojo.player("Bo", "v.porch", items={"hook": 1})
    spoils.add_to_pile(change := store.Change(), dojo.player("Cai").id, {"flint": 1})
    change.commit()
    write(dojo, {"hook": "sickle", "Snap": "Bite", "flint: {name: flint": "slate: {name: slate"})
    told = dojo.ask(ash, "zone reload").replace(" until it is put back", "")
    cure = "If you only meant to rename it,"
    assert f'Lost to Ash and Bo: hook. {cure} give it "id: hook".' in told
    assert f'Lost to Ash: Snap. {cure} give it "id: snap".' in told
    assert f"Lost to Ash and Cai: flint. {cure} keep its id, v.flint." in told
    dojo.ask(ash, "zone reload now")
    store.update(ash.id, items=ash.sheet.items | {"sickle": 1})
    reload(dojo, NEW_NAMES)
    assert held(ash) == RENAMED | {"items": RENAMED["items"] | {"sickle": 2}}


def test_what_is_removed_does_not_pass_for_another_and_can_be_put_back(dojo, ash):
    reload(dojo, {"  flint: {name: flint}": "", "name: red gem": "name: flint"})
    assert (ash.sheet.items["flint"], ash.sheet.items["old flint"]) == (3, 1)
    reload(dojo, {})
    assert held(ash) == HELD


def test_a_new_id_for_the_same_name_keeps_it(dojo, ash):
    write(dojo, {"flint: {": "stone: {"})
    assert "their holders keep them: flint." in dojo.ask(ash, "zone reload now")
    reload(dojo, {"flint: {name: flint": "stone: {name: stone"})
    assert ash.sheet.items["stone"] == 1


def test_a_load_that_is_not_stored_renames_nothing(dojo, ash, monkeypatch):
    def refuse(**_):
        raise OperationalError

    write(dojo, SWAP)
    with monkeypatch.context() as patch:
        patch.setattr(Loaded.objects, "update_or_create", refuse)
        assert "Nothing was done" in dojo.ask(ash, "zone reload now")
    store.load()
    assert (held(ash), runtime.current().items["red gem"].value) == (HELD, 9)
    start(dojo)
    assert ash.sheet.items["flint"] == 3


def test_a_crash_after_the_load_took_effect_does_not_swap_twice(dojo, ash, monkeypatch):
    write(dojo, SWAP)
    with monkeypatch.context() as patch:
        patch.setattr(loading.Placer, "rest", lambda _: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            dojo.site.load()
    start(dojo)
    assert ash.sheet.items["flint"] == 3


def test_a_battle_under_way_pays_the_same_thing(dojo, ash):
    dojo.ask(ash, "say rat")
    assert ash.in_fight
    reload(dojo, SWAP)
    dojo.restart()
    for _ in range(10):
        if ash.in_fight:
            dojo.ask(ash, "cb action attack, done")
    dojo.wait(5)
    assert (ash.sheet.items["flint"], ash.sheet.items["red gem"]) == (4, 1)


def test_an_activity_under_way_pays_the_same_thing(dojo, ash):
    dojo.ask(ash, "activity start dig")
    reload(dojo, SWAP)
    dojo.ask(ash, "activity continue")
    assert (ash.sheet.items["flint"], ash.sheet.items["red gem"]) == (4, 1)


def test_a_fight_under_way_uses_up_and_takes_up_the_same_things(dojo, ash):
    store.update(ash.id, style="Crane", hp=3)
    bo = holder(dojo, "Bo")
    dojo.party(ash, bo)
    bo.location = dojo.site.room("v.vault")
    dojo.ask(ash, "say rat")
    reload(dojo, {"name: balm": "id: balm, name: ointment"})
    reload(dojo, NEW_NAMES)
    dojo.restart()
    dojo.ask(ash, "cb action item balm, style Mantis, done")
    assert (ash.sheet.items["salve"], ash.sheet.style) == (1, "Locust")
    bo.location = ash.location
    attacking.stand_with_party(bo)
    joiner = dojo.fighter(bo)
    assert (joiner.melee, joiner.style, joiner.items) == ("hook", "Mantis", {"balm": 2})
    assert "Snap" not in joiner.untaught
