"""Set pieces laid out by hand, for the tests of orders and views."""

from msgspec import structs

from combat.board.grid import DIRECTIONS
from combat.rules.interludes import with_purpose
from combat.rules.purpose import Objective, Purpose
from combat.rules.watch import Route, Watch
from tests.combat.orders.fights import at, field, fight_of, fighter


def hexes(names):
    return tuple(map(at, names.split()))


def guard(name, route, facing, looks="", **watch):
    """They stand at the first hex of `route`."""
    turns = hexes(route)
    ways = tuple(DIRECTIONS[way] for way in looks.split())
    return fighter(
        name,
        "blue",
        route.split()[0],
        mind="brute",
        watch=Watch(DIRECTIONS[facing], ways, **watch),
        route=Route(turns, leg=1 % len(turns)),
    )


def thing(name, side, place):
    return fighter(name, side, place, part="thing", pronoun="it", origin=name.lower(), qi=0)


def aiming(fight, *objectives):
    return with_purpose(fight, Purpose("red", "blue", objectives))


def changed(fight, who, **changes):
    return fight.with_fighter(structs.replace(fight.fighters[who], **changes))


def post(ash="E7", facing="n", ground=None, **more):
    """One guard at E4, in daylight."""
    ash = fighter("Ash", "red", ash, **more)
    return fight_of(ground or field(), ash, guard("Guard", "E4", facing), stealth=True)


def warehouse():
    """In the dark, past a sentry by a lamp and a guard on a round, to K2."""
    ground = field(11, 8, light="dark", lamp="F3", crate="D4 D5 H5 H6", cover="F7")
    fight = fight_of(
        ground,
        fighter("Ash", "red", "A7"),
        guard("Sentry", "F2", "s", "s sw"),
        guard("Watchman", "I3 I8", "s"),
        stealth=True,
    )
    return aiming(fight, Objective("reach", hexes=hexes("K2")))


def bridge(ash="E7", bo="E1", **more):
    fight = fight_of(field(), fighter("Ash", "red", ash), fighter("Bo", "blue", bo, mind="brute"))
    return aiming(fight, Objective("hold", hexes=hexes("E5 F5"), rounds=3, **more))


def road(ash="B6", bo="H2"):
    fight = fight_of(
        field(),
        fighter("Ash", "red", ash),
        fighter("Bo", "blue", bo, mind="brute"),
        thing("Cart", "red", "B5"),
    )
    return aiming(fight, Objective("escort", who="cart", label="Cart", hexes=hexes("F5 F8")))


def arena(ash="E5", bo="E4"):
    fight = fight_of(field(), fighter("Ash", "red", ash), fighter("Bo", "blue", bo, mind="brute"))
    return aiming(fight, Objective("oust", hexes=hexes("E4 E5 E6 D4 D5 F4 F5")))
