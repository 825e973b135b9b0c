"""`combat sneak`, Advice and the browser's marks: one reading of the guards, and a true one."""

import re
from random import Random

import pytest
from msgspec import structs

from combat.board.grid import DIRECTIONS, distance, hex_name
from combat.minds import quiet_walks
from combat.minds.deciding import recommend
from combat.minds.notice import notice_of, without_partners
from combat.minds.openings import openings
from combat.orders.parser import parse
from combat.rules import events as ev
from combat.rules.dry_run import trial_of_move
from combat.rules.orders import NO_ORDERS
from combat.rules.preview import sure_reach
from combat.rules.purpose import Objective
from combat.rules.secrecy import seen_by
from combat.views.messages.previews import plan_of
from combat.views.queries import QUERIES
from combat.views.reader import Look, Reader
from combat.views.stealth_words import guards_against
from tests.combat.orders.fights import field, fight_of, fighter, look_at
from tests.combat.orders.pieces import aiming, guard, hexes, post, warehouse
from tests.combat.views.test_set_pieces import ask, played, preview
from tests.set_pieces import played_pieces

WALL = "A6 B6 C6 D6 F6 G6 H6 I6"


def crossing(ground, start, goal, *guards):
    fight = fight_of(ground, fighter("Ash", "red", start), *guards, stealth=True)
    return aiming(fight, Objective("reach", hexes=hexes(goal)))


def gallery(door=""):
    """A lane along row 1, which a sentry looks into from a side passage three rounds in five."""
    walls = " ".join(f"{c}{r}" for c in "ABCDEFGHIJK" for r in range(2, 8) if c != "E")
    sentry = guard("Sentry", "E7", "n", "n n n s s")
    return crossing(field(11, 7, wall=walls, door=door), "A1", "K1", sentry)


def crowd(seed, guards, side):
    luck = Random(seed)
    ground = field(side, side, light="dim", crate="D4 F7", mud="C5 E3", cover="G4")
    spots = [at for at in ground.hexes if ground.has_footing(at)]
    posts = luck.sample([at for at in spots if distance(at, hexes("B2")[0]) > 3], guards)
    routes = (f"{hex_name(at)} {hex_name(luck.choice(spots))}" for at in posts)
    ways = list(DIRECTIONS)
    band = [guard(f"Guard {n}", route, luck.choice(ways)) for n, route in enumerate(routes)]
    return crossing(ground, "B2", hex_name(spots[-1]), *band)


def followed(fight):
    """The orders of one who does as `combat sneak` says, which is also what Advice says."""
    given = []
    while not fight.outcome:
        said = ask(fight, "sneak")
        given.append(order := re.search(r"by '([^']+)'", said)[1])
        left = int(re.search(r"to the objective takes (\d+) round", said)[1])
        if len(given) == 1:
            promised = left
        assert left == promised - len(given) + 1
        advice, typed = recommend(fight, "Ash").orders, parse(fight, "Ash", order).orders
        assert openings(fight, "Ash")[0].orders == advice
        assert typed.tactic == advice.tactic
        assert (typed.move and typed.move.at) == (advice.move and advice.move.at)
        assert "You would go unnoticed." in preview(fight, order)
        fight, events = played(fight, order)
        assert not any(isinstance(event, ev.Noticed) for event in events)
    assert fight.outcome.winner == "red" and len(given) == promised
    return given


def test_a_quiet_crossing_can_be_made_by_ear():
    assert len(followed(warehouse())) > 1


def test_a_way_says_when_to_wait():
    assert "takes 5 rounds: D1, wait 2 rounds, J1, K1." in ask(gallery(), "sneak")
    assert followed(gallery()).count("move stand") == 2


def test_a_way_dashes_out_of_earshot_and_no_nearer():
    dark = field(11, 7, light="dark")
    assert followed(crossing(dark, "A1", "G1", guard("Bo", "G7", "s"))) == ["move G1"]
    assert len(followed(crossing(dark, "A1", "G1", guard("Bo", "G3", "s")))) == 2


def test_a_way_leads_through_doors():
    given = followed(gallery("C1 H1"))
    assert [each for each in given if "open" in each] == ["tactic open C1", "tactic open H1"]


def test_a_sentry_in_the_only_gap_is_drawn_off():
    said = ask(post("E7", "s", field(light="dark", wall=WALL)), "sneak E1")
    assert "Now draw Guard off, by 'tactic distract" in said
    assert "No whole quiet way to E1 is in sight." in said


def test_a_door_that_would_be_heard_is_told():
    said = ask(post(ground=field(light="dark", door="E6", wall=WALL)), "sneak E1")
    assert "'tactic open E6' would be noticed now" in said


def test_orders_that_would_spoil_the_way_are_told():
    fight = crossing(field(11, 7, light="dark"), "E1", "G1", guard("Bo", "G3", "s"))
    assert "Clear your other orders" not in ask(fight, "sneak")
    sprinting = structs.replace(look_at(fight), orders=parse(fight, "Ash", "sprint").orders)
    assert "Clear your other orders" in QUERIES["sneak"].answer(sprinting, "")


def test_a_partner_who_would_be_seen_first_hides_nothing():
    fight = crossing(field(11, 9), "E9", "A9", guard("Bo", "E1 E8", "s"))
    fight = fight.with_fighter(fighter("Mei", "red", "F4"))
    # Were Mei to stay, Bo would stop on seeing her. She may not.
    assert "Warning: Bo would" in preview(fight, "move E7")
    assert "be alarmed" in preview(fight, "move E7")
    assert plan_of(look_at(fight), "Ash").noticed["E7"] == "alarmed"
    hidden = crossing(field(11, 9), "E9", "A9", guard("Bo", "E4", "n"))
    said = preview(hidden.with_fighter(fighter("Mei", "red", "E2")), "move E8")
    assert "You would go unnoticed. Mei would be noticed without moving" in said


def test_the_menu_does_not_call_the_walk_of_an_attack_staying():
    fight = post("E9").with_fighter(guard("Cook", "C6", "s", alert="alarmed"))
    fight = fight.with_fighter(guard("Porter", "C5", "s"))
    assert "If you go to attack, as Done would," in ask(fight, "menu")


def assert_marks_are_true(fight, who, orders):
    alerts = {}
    for at in sure_reach(fight, who, orders):
        events = trial_of_move(without_partners(fight, who), who, orders, at).events
        bodiless = [e for e in events if not (isinstance(e, ev.Noticed) and e.clue == "body")]
        alerts[hex_name(at)] = notice_of(bodiless, who).worst
    marks = plan_of(Look(Reader(who), fight, orders), who).noticed
    assert marks == {at: alert for at, alert in alerts.items() if alert != "unaware"}
    return len(marks)


@pytest.mark.parametrize(("seed", "line"), [(1, ""), (2, ""), (3, "sprint")])
def test_the_marks_are_those_of_a_trial_with_every_guard(seed, line):
    fight = crowd(seed, 7, 12)
    orders = parse(fight, "Ash", line).orders if line else NO_ORDERS
    assert assert_marks_are_true(fight, "Ash", orders)


def test_the_marks_are_true_among_friends_escorts_and_hazards():
    fights = [each.whole.before for each in played_pieces(200)]
    sneaks = [
        (seen_by(fight, me.id), me.id)
        for fight in fights
        for me in fight.standing
        if not me.part and not me.watch and guards_against(fight, me)
    ]
    assert sum(assert_marks_are_true(fight, who, NO_ORDERS) for fight, who in sneaks[2::9]) > 50


def test_the_work_is_bounded_and_done_once(monkeypatch):
    played_out, resolve = [], quiet_walks.resolve

    def counting(fight, *rest):
        played_out.append(len(fight.standing))
        return resolve(fight, *rest)

    monkeypatch.setattr(quiet_walks, "resolve", counting)
    quiet_walks._recent.clear()
    fight = crowd(4, 100, 26)
    said = ask(fight, "sneak")
    assert 0 < sum(played_out) < 3000  # a trial of each hex with every guard would be 6,000
    played_out.clear()
    assert ask(fight, "sneak") == said and not played_out
