import pytest
from evennia import DefaultCharacter, DefaultRoom

from combat.live import protocols
from combat.live.mixins import Battleground, Combatant


@pytest.mark.parametrize(
    ("protocol", "mixin", "stock"),
    [
        (protocols.Character, Combatant, DefaultCharacter),
        (protocols.Room, Battleground, DefaultRoom),
    ],
)
def test_a_mixin_gives_evennias_class_all_that_a_fight_asks_of_it(protocol, mixin, stock):
    assert protocol.__protocol_attrs__ <= {*dir(mixin), *dir(stock)}
