"""Which styles the yard offers, and what a trade may cost."""

import pytest

from tests.world.display.test_panels import offered, press
from world import runtime

DEN = """
rooms:
  yard: {name: Yard, mark: yard, spawns: [boss, hermit]}
npcs:
  boss: {name: Boss, style: Demon}
  hermit: {name: Hermit, teaches: Willow}
"""


@pytest.fixture
def pupil(dojo):
    for name in ("Demon", "Willow"):
        text = f"{{name: {name}, about: Secret {name} ways., price: 5}}"
        dojo.site.write("den", text, f"content/styles/{name}.yaml")
    own = dojo.site.data / "content/styles/ox.yaml"
    own.parent.mkdir(parents=True)
    own.write_text("name: Ox")
    dojo.site.load(den=DEN)
    return lambda style, **more: dojo.player(
        "Ash", "den.yard", style=style, styles=(style,), **more
    )


def test_the_yard_offers_no_style_that_a_zone_brings(dojo, pupil):
    ash = pupil("Crane")
    assert {"Ox", "Tiger", "Willow", "Demon"} & offered(ash).keys() == {"Ox", "Tiger"}
    assert "Secret" not in dojo.ask(ash, "stance")
    for line in ("stance about dem", "stance dem", "stance demn", "stance dem anyway", "stance x"):
        assert "Demon" not in dojo.ask(ash, line)
    assert "Secret Willow" in dojo.ask(ash, "stance about willow")
    assert "Learn it from a teacher." in dojo.ask(ash, "stance willow anyway")
    assert "1 of 8 styles" in dojo.ask(ash, "score")
    assert ash.sheet.styles == ("Crane",)
    press(dojo, ash, "Ox")
    assert ash.sheet.styles == ("Ox",)


def test_one_who_holds_such_a_style_keeps_it_until_they_insist(dojo, pupil):
    ash = pupil("Demon")
    assert offered(ash)["Demon"].chosen
    assert "Secret Demon" in dojo.ask(ash, "stance about demon")
    assert "cannot be undone" in dojo.ask(ash, "stance tiger")
    assert "cannot be undone" in offered(ash)["Tiger"].sure
    assert ash.sheet.styles == ("Demon",)


def test_a_style_with_paid_abilities_is_not_traded_unasked(dojo, pupil):
    paid = next(each.name for each in runtime.rulebook().styles["Crane"].abilities if each.price)
    ash = pupil("Crane", learned=(paid,))
    refusal = dojo.ask(ash, "stance tiger")
    assert paid in refusal and paid in offered(ash)["Tiger"].sure
    assert ash.sheet.styles == ("Crane",)
    dojo.ask(ash, refusal.partition("type: ")[2])
    assert ash.sheet.styles == ("Tiger",)
    assert not offered(ash)["Crane"].sure
    press(dojo, ash, "Crane")
    assert "a teacher asks" not in dojo.ask(ash, "stance").partition(paid)[2].splitlines()[0]
    press(dojo, ash, "Tiger")
    assert ash.sheet.styles == ("Tiger",)


def test_a_weapon_and_a_style_say_why_one_would_choose_them(dojo):
    hook = "- {name: hook, about: Good in doorways., bonuses: [{when: narrow, attack: 4}]}"
    ox = """
        name: Ox
        forms: [{name: Gore, falls: front, bonus: 7}]
        traits: {bonuses: [{when: firm, armour: 2}]}
    """
    dojo.site.write("farm", hook, "content/weapons.yaml")
    dojo.site.write("farm", ox, "content/styles/ox.yaml")
    dojo.site.load()
    ash = dojo.player("Ash", items={"hook": 1}, style="Ox", styles=("Ox",))
    for line in ("inventory", "look hook"):
        told = dojo.ask(ash, line)
        assert "Good in doorways." in told and "4 in a narrow place" in told
    told = dojo.ask(ash, "stance")
    assert "Gore" in told and "+7" in told and "2 for standing firm" in told
