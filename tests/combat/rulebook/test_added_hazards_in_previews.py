import pytest

from combat.board.field import Field
from combat.board.grid import parse_hex
from combat.rulebook.loading import load_rulebook
from combat.rules.dice import Dice
from combat.rules.orders import Action, Move, Orders
from combat.rules.preview import sure_reach
from combat.rules.round import resolve
from combat.rules.state import Fight, Fighter


@pytest.mark.parametrize("under_foot", ["open", "oil"])
@pytest.mark.parametrize("after", ["", ", after: oil"])
@pytest.mark.parametrize("effect", ["do: slip", "do: inflict, condition: prone"])
def test_a_walk_is_offered_just_where_the_engine_gets_there(tmp_path, effect, after, under_foot):
    (tmp_path / "content").mkdir()
    moss = f"- {{name: moss, about: slick, avoided: false, enter: [{{{effect}{after}}}]}}"
    (tmp_path / "content/hazards.yaml").write_text(moss)
    start = parse_hex("B5")
    ground = {parse_hex(f"C{row}"): "moss" for row in range(1, 10)} | {start: under_foot}
    fighters = {
        "a": Fighter("a", "Ash", "red", start),
        "b": Fighter("b", "Bo", "blue", parse_hex("I9")),
    }
    fight = Fight(Field(9, 9).changed(ground), fighters, load_rulebook(tmp_path))
    offered = sure_reach(fight, "a", Orders(Action("defend")))
    for goal in map(parse_hex, ("C5", "D5")):
        orders = {
            "a": Orders(Action("defend"), move=Move("to", at=goal)),
            "b": Orders(Action("wait")),
        }
        walked, _ = resolve(fight, orders, Dice("seed", 1))
        assert (goal in offered) == (walked.fighters["a"].at == goal)
