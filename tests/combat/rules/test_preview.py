"""What is shown before a round is what the round then does."""

import pytest

from combat.rules import events as ev
from combat.rules.preview import aim
from tests.combat.rules.bout import Bout


@pytest.mark.parametrize(("levels", "reaches"), [(5, True), (6, False)])
def test_a_blow_spans_five_levels(levels, reaches):
    bout = Bout(f"heights: {{E5: {levels}}}", Mei="E6", Tan="E5")
    assert (aim(bout.fight, "Mei", "Tan").status == "in range") is reaches
    assert bool(bout.play(Mei="action attack Tan").told(ev.Struck)) is reaches


@pytest.mark.parametrize(("levels", "stops_at"), [(5, "E6"), (6, "D5")])
def test_an_attacker_walks_to_a_hex_from_which_the_blow_spans(levels, stops_at):
    bout = Bout(f"heights: {{E5: {levels}, D5: 1}}", Mei="E7", Tan="E5")
    bout.play(Mei="action attack Tan")
    assert bout.at("Mei") == stops_at and bout.told(ev.Struck)


@pytest.mark.parametrize(("archer", "covered"), [("E6", False), ("E7", True)])
def test_cover_counts_from_two_hexes(archer, covered):
    bout = Bout("hexes: {E5: cover}", Mei=f"{archer}, weapon: bow", Tan="E5")
    assert aim(bout.fight, "Mei", "Tan").cover is covered
    (hit,) = bout.play(Mei="action attack Tan").told(ev.Reckoned)
    assert hit.figures[0].terms == ({"cover": -4} if covered else {})
