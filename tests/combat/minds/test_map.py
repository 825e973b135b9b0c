"""Minds use the map. Their orders are put through the engine wherever the result can be seen."""

from msgspec import structs

from combat.board.grid import distance, hex_name
from combat.minds.memory import Memory, remember
from combat.minds.scouting import ambush_hex
from combat.minds.self_play import play
from combat.rules import events as ev
from combat.rules.orders import Action, Move, Orders, Tactic
from combat.rules.secrecy import witnessed
from combat.rules.state import Affliction
from tests.combat.minds.positions import (
    BOOK,
    blue,
    choices,
    field,
    orders_of,
    played,
    position,
    red,
)

ATTACK, WAIT = Orders(Action("attack")), Orders(Action("wait"))
PRICED = tuple(each.name for each in BOOK.styles["Crane"].abilities if each.price)
WALL_WITH_GAP = "A5 B5 C5 D5 F5 G5 H5 I5"


def after(fight, temperament="tactician", others=ATTACK):
    """One round in which Npc thinks, and everybody else does `others`."""
    orders = dict.fromkeys(fight.fighters, others) | {"Npc": orders_of(fight, "Npc", temperament)}
    return played(fight, orders)


def where(transcript, who="Npc"):
    return hex_name(transcript.after.fighters[who].at)


def happened(transcript, kind, **fields):
    events = (event for event in transcript.events if isinstance(event, kind))
    return any(all(getattr(e, key) == value for key, value in fields.items()) for e in events)


def test_it_shoves_into_fire_and_not_onto_bare_ground():
    pair = red("Npc", "C3"), blue("Bo", "C4")
    assert happened(after(position(*pair, on=field(fire="C5"))), ev.Harmed, who="Bo", cause="fire")
    assert not happened(after(position(*pair)), ev.Pushed)


def test_it_steps_round_to_shove_off_a_ledge():
    fight = position(red("Npc", "B3"), blue("Bo", "C4"), on=field(long_fall="C5"))
    rounds = [played(fight, {"Npc": each, "Bo": ATTACK}) for each in choices(fight)]
    assert sum(happened(each, ev.Fell, who="Bo") for each in rounds) > len(rounds) / 2


def test_it_stops_shoving_one_who_will_not_be_moved():
    fight = position(red("Npc", "C3"), blue("Bo", "C4", style="Mountain"), on=field(fire="C5"))
    first = after(fight, others=WAIT)
    assert happened(first, ev.Unmoved, cause="steadfast")
    memory = remember(Memory(), witnessed(first, "Npc"), "Npc")
    tactic = orders_of(first.after, "Npc", memory=memory).tactic
    assert tactic is None or tactic.kind != "shove"


def test_it_gets_out_of_the_fire():
    fight = position(red("Npc", "C5"), blue("Bo", "C4"), on=field(fire="C5"))
    for each in choices(fight):
        assert not happened(played(fight, {"Npc": each, "Bo": ATTACK}), ev.Harmed, who="Npc")


def test_a_protector_holds_the_doorway_and_a_brute_runs_through_it():
    fight = position(
        red("Npc", "E7"),
        red("Ward", "E9", hp=1),
        *(blue(name, at) for name, at in (("Bo", "D1"), ("Cy", "E1"), ("Di", "F1"))),
        on=field(wall=WALL_WITH_GAP, doorway="E5"),
    )
    raiders = Orders(Action("attack", who="Ward"))
    orders = dict.fromkeys(fight.fighters, raiders) | {"Ward": WAIT}
    held = played(fight, orders | {"Npc": orders_of(fight, "Npc", "protector")})
    assert where(held) in ("E5", "E6")
    assert not happened(held, ev.Engaged, target="Ward")
    assert where(after(fight, "brute", WAIT)) not in ("E5", "E6", "E7")


def test_it_takes_the_high_ground_and_a_brute_does_not():
    fight = position(red("Npc", "C3", style="Crane"), blue("Bo", "H4"), on=field(heights={"D2": 2}))
    climbed = after(fight)
    assert where(climbed) == "D2"
    blow = next(e for e in climbed.events if isinstance(e, ev.Engaged) and e.who == "Npc")
    assert blow.terms["height"] == 2 and blow.terms["above"] > 0
    assert (
        where(after(position(red("Npc", "C3"), fight.fighters["Bo"], on=fight.field), "brute"))
        != "D2"
    )


def test_a_skirmisher_keeps_a_bows_distance():
    fight = position(red("Npc", "J5", ranged="bow"), blue("Bo", "O5"), on=field((19, 9)))
    round_ = after(fight, "skirmisher")
    assert distance(*(each.at for each in round_.after.standing)) >= 4
    assert happened(round_, ev.Struck, who="Npc")
    assert not happened(round_, ev.Struck, who="Bo")


def test_an_archer_stands_to_shoot_at_a_distant_foe_and_draws_a_blade_on_a_near_one():
    archer = red("Npc", "A1", ranged="bow", melee="sword")
    far = orders_of(position(archer, blue("Bo", "J3"), on=field((12, 5))), "Npc")
    assert (far.shooting, far.move) == (True, Move("stand"))
    cornered = position(structs.replace(archer, shooting=True), blue("Bo", "A2"), on=field((2, 3)))
    assert orders_of(cornered, "Npc").shooting is False


def test_an_archer_takes_cover_from_an_archer():
    pair = red("Npc", "B5", ranged="bow"), blue("Bo", "I5", ranged="bow", shooting=True)
    assert where(after(position(*pair, on=field(cover="B4")), "skirmisher")) == "B4"


def test_it_opens_a_door_to_get_at_its_enemy():
    fight = position(red("Npc", "E7"), blue("Bo", "E3"), on=field(wall=WALL_WITH_GAP, door="E5"))
    assert happened(after(fight, others=WAIT), ev.Reshaped, cause="open")


def test_it_leaps_a_chasm():
    gap = field(chasm=f"{WALL_WITH_GAP} E5")
    fight = position(red("Npc", "E6", style="Crane", untaught=PRICED), blue("Bo", "E2"), on=gap)
    assert happened(after(fight, others=WAIT), ev.Struck, who="Npc")


def test_it_climbs_a_cliff_with_qi_lightness():
    cliff = field(heights=dict.fromkeys(("E2", "E3", "D2"), 9))
    fight = position(red("Npc", "E6"), blue("Bo", "E2"), on=cliff)
    assert where(after(fight, others=WAIT)) == "E3"


def test_with_no_careful_route_it_weighs_the_reckless_one():
    def crosses(hazard, hp, temperament):
        moat = field(**{hazard: f"{WALL_WITH_GAP} E5"})
        fight = position(red("Npc", "E7", hp=hp), blue("Bo", "E3"), on=moat, spar=True)
        return happened(after(fight, temperament, WAIT), ev.Harmed, who="Npc")

    assert crosses("fire_hazard", 6, "skirmisher")
    assert crosses("fire", 6, "brute")
    assert not crosses("fire", 6, "skirmisher")
    assert not crosses("fire", 1, "brute")


def test_it_shoots_munitions_beside_its_enemies_but_not_beside_its_friend():
    crowd = red("Npc", "A1", ranged="bow"), blue("Bo", "H8"), blue("Cy", "G8")
    store = field(munitions="H7")
    assert orders_of(position(*crowd, on=store), "Npc").tactic.kind == "detonate"
    friends = red("Al", "H6"), red("Ed", "G7")
    tactic = orders_of(position(*crowd, *friends, on=store), "Npc").tactic
    assert tactic is None or tactic.kind != "detonate"


def test_an_area_is_not_used_through_a_friend():
    def shakes(*others):
        held = {"restrained": Affliction(3)}
        foes = blue("Bo", "C4", conditions=held), blue("Cy", "D3", conditions=held)
        fight = position(
            red("Npc", "C3", style="Mountain", cooldowns={"Iron Shirt": 3}), *foes, *others
        )
        return sum(each.tactic == Tactic("ability", name="Earthshaker") for each in choices(fight))

    assert shakes() > 10
    assert not shakes(
        *(red(at, at, conditions={"restrained": Affliction(3)}) for at in ("C2", "B2"))
    )


def test_in_the_dark_it_searches_until_it_finds():
    for seed in "abc":
        fight = position(
            red("Npc", "A1", mind="brute"),
            blue("Bo", "L11", mind="charge"),
            on=field((12, 11), light="dark"),
        )
        assert any(happened(transcript, ev.Struck, who="Npc") for transcript in play(fight, seed))


def test_it_goes_to_where_it_last_saw_its_enemy():
    fight = position(red("Npc", "E5"), blue("Bo", "E3"), on=field((9, 9), light="dark"))
    slipped = played(
        fight,
        {"Npc": WAIT, "Bo": Orders(Action("dodge"), move=Move("to", at=fight.field.hexes[0]))},
    )
    memory = remember(Memory(), witnessed(slipped, "Npc"), "Npc")
    assert orders_of(slipped.after, "Npc", memory=memory).move.at == memory.last_seen["Bo"]


def test_an_ambusher_starts_where_its_weapon_is_at_its_best():
    ground = field(cover="H2", fire="C6", heights={"H2": 2})
    archer = position(red("Npc", "A1", ranged="bow"), blue("Bo", "C5"), on=ground)
    assert hex_name(ambush_hex(archer, "Npc")) == "H2"
    assert (
        hex_name(ambush_hex(position(red("Npc", "A1"), blue("Bo", "C5"), on=ground), "Npc")) == "C4"
    )
