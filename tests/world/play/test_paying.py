"""A purse is never overdrawn."""

import pytest

from combat.live.errors import Refused
from combat.live.store import Change
from world.play import shops


def test_a_second_payment_in_one_change_counts_the_first(dojo):
    dojo.site.load(port="rooms: {quay: {name: Quay}}")
    ash, change = dojo.player("Ash", "port.quay", coin=5), Change()
    shops._pay(change, ash, 3)
    with pytest.raises(Refused, match="and you have 2"):
        shops._pay(change, ash, 3)
