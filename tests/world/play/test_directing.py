"""A game master's reach, and their changes of ground and objective."""

import pytest

from combat.board.grid import parse_hex
from combat.live.models import StoredFight
from combat.live.store import history
from combat.live.store.fights import decode_bout

STAGE = """
rooms:
  inn: {name: Inn, rule: safe}
  ford: {name: Ford}
maps:
  ford:
    size: 7x5
    hexes: {A5: crate, D1: {terrain: open, name: old bridge}, D2: {terrain: open, name: old bridge}}
npcs:
  robber: {name: Robber, experience: 5}
  cart: {name: Cart, thing: yes}
  ogre: {name: Ogre, hp: 8, phases: [{hp: 4, text: It cracks., do: {tell: Dust falls.}}]}
encounters:
  toll:
    starts: B2
    allies: {who: cart, at: B3}
    foes: [{who: robber, at: G1}, {who: ogre, at: G5}]
    objectives: [{survive: 9, id: first}, {reach: G3, after: first}]
activities:
  trip: {name: The trip, start: inn, rounds: [{fight: toll, room: ford}], reward: {coin: 7}}
"""


@pytest.fixture
def pair(dojo):
    """Ash in an activity's fight, which Mei follows from another zone."""
    dojo.site.load(stage=STAGE)
    ash, mei = dojo.player("Ash", "stage.inn"), dojo.player("Mei", "town.hall", builder=True)
    dojo.ask(ash, "activity start trip")
    dojo.wait(1)
    assert "1. Ash, Cart against Robber, Ogre: activity at Ford" in dojo.ask(mei, "gm fights")
    dojo.ask(mei, "gm fight 1")
    return ash, mei


def objectives(dojo, player):
    return dojo.bout(player).fight.purpose.objectives


def test_a_private_fight_is_heard_seen_and_paused_from_afar(dojo, pair):
    ash, mei = pair
    dojo.ask(ash, "cb defend, done")
    assert "Round 1." in dojo.heard(mei)
    assert "Ogre" in dojo.ask(mei, "gm map")
    dojo.ask(mei, "gm pause")
    dojo.wait(11)
    assert dojo.bout(ash).planning.paused is not None
    dojo.ask(mei, "watch stop")
    dojo.wait(6)
    assert dojo.bout(ash).planning.paused is None
    assert "follow no fight" in dojo.ask(mei, "gm map")


def test_ground_changes_at_once_or_as_announced_and_is_logged_and_undone(dojo, pair):
    ash, mei = pair

    def kinds():
        field = dojo.bout(ash).fight.field
        return [field.kind(parse_hex(name)) for name in ("D1", "D2", "E4")]

    dojo.ask(mei, "gm announce old bridge to shallow water: The |rriver rises.")
    assert "Game master Mei announces" in dojo.heard(ash)
    assert "river rises." in dojo.heard(ash)
    assert kinds() == ["open"] * 3
    dojo.ask(ash, "cb defend, done")
    dojo.ask(mei, "gm ground E4 to fire")
    assert "E4" in dojo.heard(ash)
    assert kinds() == ["shallow_water", "shallow_water", "fire"]
    notes = [entry.note for entry in history.entries(dojo.bout(ash))]
    assert notes[-2] == "Game master Mei changes the ground." and "E4" in notes[-1]
    dojo.ask(mei, "gm undo")
    assert kinds() == ["open"] * 3
    dojo.ask(ash, "cb defend, done")
    assert kinds() == ["shallow_water", "shallow_water", "open"]


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("hold old bridge for 3", "Hold the old bridge: 0 of 3 rounds"),
        ("survive 2 enough", "Survive: 0 of 2 rounds"),
        ("protect cart", "Protect Cart"),
        ("bar A1, A2", "Keep the enemy off A1 and A2"),
        ("escort cart to D3 F3 within 6", "Escort Cart to F3: 4 hexes to go, 6 rounds left"),
        ("reach F1", "Reach F1"),
        ("fell ogre", "Fell Ogre"),
        ("beat all", "Fell every enemy"),
        ("smash A5", "Break what stands at A5"),
        ("oust B2 G1 G5", "Put every enemy off the platform"),
    ],
)
def test_each_kind_of_objective_can_be_typed(dojo, pair, typed, title):
    ash, mei = pair
    dojo.ask(mei, f"gm objective add {typed}")
    assert title.partition(":")[0] in dojo.heard(ash)
    assert f"3. {title}" in dojo.ask(mei, "gm objective")
    assert objectives(dojo, ash)[2].enough == ("enough" in typed)


def test_a_fight_holds_twenty_objectives(dojo, pair):
    ash, mei = pair
    dojo.ask(mei, *(f"gm objective add survive {rounds}" for rounds in range(1, 19)))
    assert "20 objectives at most" in dojo.ask(mei, "gm objective add survive 30")
    assert len(objectives(dojo, ash)) == 20


@pytest.mark.parametrize("act", ["meet 1", "drop 1"])
def test_what_waited_for_an_objective_opens_and_the_last_one_wins(dojo, pair, act):
    ash, mei = pair
    dojo.ask(mei, "gm objective replace 1 hold D1 for 2", f"gm objective {act}")
    assert "Hold the old bridge" in dojo.heard(ash)
    assert [each.kind for each in objectives(dojo, ash) if each.is_open] == ["reach"]
    dojo.ask(mei, "gm place ash G3")
    assert "Victory" in dojo.heard(ash)
    assert (ash.sheet.coin, ash.sheet.experience) == (7, 0)


def test_a_floor_that_was_announced_gives_way_under_whoever_stays(dojo, pair):
    ash, mei = pair
    dojo.ask(mei, "gm announce B2 to long fall: The boards groan.")
    dojo.ask(ash, "cb defend, done")
    assert decode_bout(StoredFight.objects.get()).players[0].has_fallen


@pytest.mark.parametrize(("room", "bodies"), [("den.den", 2), ("town.hall", 1)])
def test_an_encounter_that_a_spawn_leads_is_started_with_its_leader(dojo, room, bodies):
    dojo.site.load(
        den="""
        rooms: {den: {name: Den, spawns: {who: chief, encounter: last}}}
        npcs: {chief: {name: Chief, ambusher: yes}}
        encounters: {last: {objectives: {fell: chief}}}
        """
    )
    mei = dojo.player("Mei", room, builder=True)
    dojo.ask(mei, "gm start last")
    bout = dojo.bout(mei)
    assert [(each.name, each.qi) for each in bout.fight.standing] == [("Mei", 1), ("Chief", 2)]
    assert len(bout.bodies) == bodies


def test_an_encounter_is_started_on_its_own_ground(dojo):
    dojo.site.load(
        den="""
        rooms:
          den: {name: Den, exits: {north: cave}}
          cave: {name: Cave, spawns: {who: chief, encounter: last}, exits: {south: den}}
        maps:
          den: {size: 5x5}
          cave: {terrain: "....\\n....\\n...m", legend: {m: {terrain: open, name: mouth}}}
        npcs: {chief: {name: Chief}}
        encounters:
          last: {starts: A1, objectives: {reach: mouth}}
          stray: {foes: chief, objectives: {reach: I9}}
        """
    )
    mei = dojo.player("Mei", "den.den", builder=True)
    for encounter, extent in (("stray", "A1 to I9"), ("last", "A1 to D3")):
        dojo.ask(mei, "gm end", f"gm start {encounter}")
        fight = dojo.bout(mei).fight
        assert fight.field.extent == extent and fight.purpose.objectives[0].hexes


def test_a_foe_who_is_removed_has_not_got_away_and_pays_nothing(dojo, pair):
    ash, mei = pair
    dojo.ask(mei, "gm objective add fell robber enough", "gm remove robber")
    assert "Victory" in dojo.heard(ash)
    assert ash.sheet.experience == 0


def test_setting_a_boss_to_its_threshold_begins_the_phase(dojo, pair):
    ash, mei = pair
    dojo.ask(ash, "cb defend, done")
    dojo.ask(mei, "gm hp ogre 4")
    assert dojo.heard(ash).index("It cracks.") < dojo.heard(ash).index("Dust falls.")
    assert "has begun a phase" in dojo.ask(mei, "gm undo")


@pytest.mark.parametrize(
    ("line", "refusal"),
    [
        ("fight 9", "No fight with that number"),
        ("ground C3", "what they become"),
        ("ground Z9 to fire", "no hex or place called 'Z9'"),
        ("ground C3 to custard", "No terrain is called 'custard'"),
        ("ground B2 to wall", "somebody stands on B2"),
        ("announce C3 to open", "so already"),
        ("objective add", "Which objective?"),
        ("objective add hold C3", "number of rounds"),
        ("objective add reach A5", "Nobody can stand on A5"),
        ("objective add reach C3 within 0", "number of rounds"),
        ("objective add protect robber", "on the players' side"),
        ("objective add fell cart", "against the players' side"),
        ("objective add escort cart", "escort cart to E3 I3"),
        ("objective add smash C3", "nothing to smash"),
        ("objective add oust C3", "on the platform first"),
        ("objective drop 3", "2. Reach G3: waiting."),
        ("hp ogre 1", "begins at 4 HP"),
        ("orders cart defend", "follows a routine"),
    ],
)
def test_a_wrong_act_is_refused_with_its_cause(dojo, pair, line, refusal):
    ash, mei = pair
    before = dojo.bout(ash)
    assert refusal in dojo.ask(mei, f"gm {line}")
    assert dojo.bout(ash) is before


def test_what_is_announced_in_mid_round_names_that_round(dojo, pair):
    ash, mei = pair
    dojo.ask(mei, "gm announce B2 to fire")
    assert "Coming to your hex as round 1 ends: fire" in dojo.heard(ash)


def test_a_place_keeps_its_name_when_its_ground_changes(dojo, pair):
    _, mei = pair
    dojo.ask(mei, "gm ground old bridge to mud", "gm objective add hold old bridge for 2")
    assert "3. Hold D1 and D2" in dojo.ask(mei, "gm objective")
    assert "the ground is so already." in dojo.ask(mei, "gm ground old bridge to mud")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("objective add hold D1 for 2 within 1", "too short: that takes at least 2 rounds"),
        ("objective replace 1 survive 3 within 2", "too short: that takes at least 3 rounds"),
        ("objective add escort cart to G3 within 1", "too short: that takes at least 2 rounds"),
    ],
)
def test_what_cannot_be_is_refused_with_its_cause(dojo, pair, typed, cause):
    assert cause in dojo.ask(pair[1], f"gm {typed}")


def test_an_activitys_fight_has_no_exits_and_can_be_fled(dojo):
    joined = STAGE.replace("{name: Ford}", "{name: Ford, exits: {north: {to: inn, back: south}}}")
    dojo.site.load(stage=joined)
    ash = dojo.player("Ash", "stage.inn")
    dojo.ask(ash, "activity start trip")
    dojo.wait(1)
    assert dojo.site.room("stage.ford").field.exits and not dojo.bout(ash).fight.field.exits
    assert "exit" not in dojo.ask(ash, "cb map", "cb action flee")
    assert dojo.bout(ash).planning.seats["f1"].orders.action.kind == "flee"
