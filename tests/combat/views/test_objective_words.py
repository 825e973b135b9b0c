import pytest

from combat.rules.purpose import Objective
from combat.views.objective_words import with_progress
from tests.combat.views.story.stages import foe, hexes, ours, stage

BRIDGE = hexes("E3 E4")
CART = {"who": "cart", "label": "Cart"}


def worded(objective, **how):
    fighters = (ours("Ash", "C3"), ours("Cart", "C2", part="thing", hp=4), foe("Bo", "K9"))
    labels = {"E3 E4": "bridge", "G2": "the old gate"}
    fight = stage(*fighters, objectives=[objective], labels=labels, terrain={"H8": "crate"})
    return with_progress(fight, objective, **how)


@pytest.mark.parametrize(
    ("objective", "words"),
    [
        (Objective("hold", hexes=BRIDGE, rounds=5, done=2), "Hold the bridge: 2 of 5 rounds"),
        (Objective("hold", hexes=hexes("E3 E5"), state="met"), "Hold E3 and E5: met"),
        (Objective("survive", name="last |rout.", rounds=1), "Last ¦rout: 0 of 1 round"),
        (Objective("protect", **CART), "Protect Cart: HP 4/6"),
        (Objective("bar", hexes=BRIDGE), "Keep the enemy off the bridge"),
        (
            Objective("escort", hexes=hexes("C1 G2"), within=5, age=2, **CART),
            "Escort Cart to the old gate: 5 hexes to go, 3 rounds left",
        ),
        (Objective("reach", hexes=BRIDGE), "Reach the bridge: 2 hexes away"),
        (Objective("fell", who="bo", label="Bo", state="waiting"), "Fell Bo: waiting"),
        (Objective("fell"), "Fell every enemy: 1 to go"),
        (Objective("break", hexes=hexes("H8 H9")), "Break what stands at H8 and H9: 1 to break"),
        (Objective("oust", hexes=hexes("C2 C3 K9")), "Put every enemy off the platform: 1 to go"),
    ],
)
def test_by_eye(objective, words):
    assert worded(objective) == words


def test_by_ear():
    assert worded(Objective("protect", **CART), spoken=True) == "Protect Cart: HP 4 of 6"
