"""What each condition does, and when it ends. A die that is given no face shows 2."""

import pytest

from combat.rules import events as ev
from combat.rules.legality import OrderError
from combat.rules.secrecy import known
from tests.combat.rules.bout import Bout

HIGH = {"Mei": [7]}


def cursed(ability, at="E7", **keys):
    bout = Bout(Mei="E5, style: Moth", Tan=at, **keys)
    return bout.play(HIGH, Mei=f"action wait, tactic {ability} Tan", Tan="action dodge")


def acted(bout, who):
    return any(each.orders.action for each in bout.told(ev.Declared) if each.who == who)


@pytest.mark.parametrize(
    ("ability", "order", "refusal"),
    [
        ("Stun", "action defend", "stunned"),
        ("Net", "move E9", "restrained"),
        ("Hush", "action ability Gore", "silenced"),
        ("Smile", "action attack Mei", "charmed"),
    ],
)
def test_a_condition_forbids_an_order_for_its_two_rounds(ability, order, refusal):
    bout = cursed(ability, "E7, style: Ox")
    for _ in range(2):
        with pytest.raises(OrderError, match=refusal):
            bout.orders("Tan", order)
        bout.play(Mei="action dodge")
    assert bout["Tan"].conditions == {}
    bout.orders("Tan", order)


@pytest.mark.parametrize("chain", [["Stun"] * 7, ["Stun", "Lull", "Smile"] * 2 + ["Lull"]])
def test_no_chain_holds_a_fighter_for_a_third_round(chain):
    bout, free = Bout(Mei="E5, style: Moth", Tan="E7"), []
    for ability in chain:
        free.append(not bout["Tan"].conditions)
        bout.play(HIGH, Mei=f"action dodge, tactic {ability}")
        assert acted(bout, "Tan") or not free[-1]
    assert free == [True, False, False, True, False, False, True]


def test_a_blow_wakes_a_sleeper():
    bout = cursed("Lull").play(Mei="action attack")
    assert not acted(bout, "Tan") and bout["Tan"].conditions == {}


def test_a_grapple_ends_when_the_two_part():
    bout = cursed("Clinch", "E6").play(Mei="action dodge")
    assert "grappled" in bout["Tan"].conditions
    assert bout.play(Mei="action dodge, move E1")["Tan"].conditions == {}


def test_one_who_is_held_fast_shoves_but_does_not_follow():
    bout = cursed("Net", "E6").play(Tan="action attack, tactic shove")
    assert (bout.at("Mei"), bout.at("Tan")) == ("E4", "E6")


def test_the_frightened_come_no_nearer_but_may_leave():
    bout = cursed("Roar", "E8").play(Tan="action attack")
    assert (bout.at("Tan"), bout.told(ev.Halted)[0].cause) == ("E8", "fear")
    assert bout.play(Tan="action dodge, move E9").at("Tan") == "E9"


def test_the_charmed_turn_on_somebody_else():
    bout = cursed("Smile", "E6", Lu="E9").play(Tan="action attack")
    assert (bout.raw("Mei"), bout.raw("Lu")) == (0, 4)


def test_the_disarmed_use_their_hands():
    bout = cursed("Wrest", "E9, weapon: bow").play(Tan="action attack")
    assert bout.at("Tan") == "E6" and len(bout.told(ev.Struck)) == 3


def test_the_blinded_see_only_what_is_adjacent_and_cannot_shoot_what_a_friend_sees():
    assert known(cursed("Dust").fight, "blue") == {"Tan"}
    assert known(cursed("Dust", "E6").fight, "blue") == {"Tan", "Mei"}
    bout = cursed("Dust", "E8, weapon: bow", Wen="A1")
    assert bout.play(Tan="action attack Mei, move stand").raw("Mei") == 0


def test_the_hidden_cannot_be_named_until_they_attack():
    bout = Bout(Mei="E1, style: Moth, weapon: bow", Tan="E9").play(Mei="action dodge, tactic Fade")
    with pytest.raises(OrderError, match="see nobody"):
        bout.orders("Tan", "action attack Mei")
    assert known(bout.play(Mei="action attack").fight, "blue") == {"Tan", "Mei"}


def test_exhaustion_stacks_to_its_last_level():
    bout, rolls = Bout(Mei="E5, style: Moth", Tan="E7"), []
    for _ in range(5):
        bout.play(Mei="action dodge, tactic Weary")
        rolls += [roll.total for roll in bout.told(ev.Rolled) if roll.who == "Tan"]
    assert rolls == [4, 3, 2, 1, 1]


def test_burning_hurts_in_its_own_round_and_the_next_two():
    bout = cursed("Kindle")
    assert [bout.raw("Tan")] + [bout.play(Mei="action dodge").raw("Tan") for _ in "123"] == [
        5,
        5,
        5,
        0,
    ]


def test_poison_weakens_the_two_rounds_after_the_cloud():
    bout, raws = Bout("hexes: {E5: poison_cloud}", Mei="E5, weapon: bow", Tan="E9"), []
    for move in ("stand", "E4", "stand", "stand"):
        raws.append(bout.play({"Mei": [4]}, Mei=f"action attack, move {move}").raw("Tan"))
    assert raws == [8, 8 - 2 - 3, 8 - 2, 8]


@pytest.mark.parametrize("hazard", ["oil", "sharp"])
def test_a_slip_or_a_cut_halves_the_next_round_alone(hazard):
    bout = Bout(f"size: 1x20, hexes: {{A2: {hazard}}}", Mei="A1", Tan="A20")
    places = [bout.play(Mei=f"action dodge, move {to}").at("Mei") for to in ("A2", "A19", "A19")]
    assert places == ["A2", "A5", "A11"]


def test_in_the_dark_an_attack_with_no_target_meets_the_first_to_come():
    bout = Bout("light: dark", Mei="E1", Tan="E6")
    assert bout.play(Mei="action attack", Tan="action wait, move E2").raw("Tan") == 4
