"""Adventures and stealth missions."""

import re

import pytest
from msgspec import structs

from combat.live.store import Change
from combat.rules.watch import Alarm
from world.activities import private_rooms
from world.activities.run import run_of

QUESTS = """
rooms:
  inn: {name: Inn, rule: safe, exits: {north: {to: store, back: south}}}
  store: {name: Storehouse, rule: safe, description: Crates to the roof.}
maps: {store: {size: 5x5, hexes: {A2: crate}, starts: [A1, E5]}}
npcs: {guard: {name: Guard, hp: 1}, captain: {name: Captain, hp: 1}}
encounters:
  watch: {foes: guard}
  post: {starts: B2, foes: {who: guard, at: B3, faces: south}}
activities:
  hunt:
    name: The hunt
    start: inn
    again_after: 3600
    rounds:
      - vote: [{name: Press on}, {name: Go home, next: fail}]
      - {fight: watch, room: store}
      - rest: yes
    reward: {coin: 12, experience: 6}
  heist:
    name: The heist
    start: inn
    stealth: yes
    rounds: [{fight: post, room: store}]
    alarm: {reinforcements: captain, forfeit: 50, after_rounds: 3}
    reward: {coin: 20}
"""


@pytest.fixture
def inn(dojo):
    dojo.site.load(quests=QUESTS)
    return lambda *names, **sheet: [dojo.player(name, "quests.inn", **sheet) for name in names]


def win(dojo, *party):
    dojo.wait(1)
    assert party[0].in_fight
    while party[0].in_fight:
        for member in party:
            dojo.ask(member, "done")


@pytest.mark.parametrize("verb", ["heal", "continue", "status", "leave", "vote 1"])
def test_outside_one_the_commands_say_so(dojo, inn, verb):
    assert "not in an activity" in dojo.ask(*inn("Ash"), f"activity {verb}")


@pytest.mark.storage
def test_a_party_goes_on_at_a_majority_over_restarts_and_a_members_leaving(dojo, inn):
    ash, bo, cai = inn("Ash", "Bo", "Cai", hp=3, healing_since=1e6, hurt_at=1e6)
    dojo.party(ash, bo, cai)
    dojo.ask(ash, "activity start hunt")
    assert "not a rest round" in dojo.ask(ash, "activity heal")
    dojo.ask(ash, "activity vote press", "activity vote 1")
    dojo.restart()
    assert "1 vote so far" in dojo.ask(bo, "activity status")
    assert "about to begin" in dojo.ask(bo, "activity vote 1", "activity status")
    dojo.restart()
    win(dojo, ash, bo, cai)
    dojo.ask(ash, "activity heal", "activity continue")
    assert (ash.sheet.hp, bo.sheet.hp) == (6, 3)
    assert "first type: activity leave" in dojo.ask(cai, "party leave")
    assert cai.location == ash.location
    assert "You leave the party" in dojo.ask(cai, "activity leave", "party leave")
    assert cai.location.key == "Inn" != ash.location.key
    dojo.ask(bo, "activity continue", "activity continue")
    assert [(each.location.key, each.sheet.coin) for each in (ash, bo, cai)] == [
        ("Inn", 6),
        ("Inn", 6),
        ("Inn", 0),
    ]
    assert "can again in" in dojo.ask(ash, "activity start hunt")
    dojo.wait(2)
    assert private_rooms.all_rooms() == []


def test_two_parties_run_the_same_one_without_meeting(dojo, inn):
    ash, bo = inn("Ash", "Bo")
    for each in (ash, bo):
        told = dojo.ask(each, "activity start hunt", "activity vote 1")
        assert "Storehouse\nCrates to the roof" in told
    dojo.wait(1)
    assert dojo.bout(ash).id != dojo.bout(bo).id
    assert "Bo" not in dojo.ask(ash, "look")
    dojo.ask(ash, "say anyone?")
    assert dojo.heard(bo) == ""
    dojo.ask(bo, "cb surrender, done")
    assert (bo.location.key, bo.sheet.coin) == ("Inn", 0)
    assert ash.in_fight


def test_a_quiet_mission_offers_only_quiet_abilities_and_kills_nobody(dojo, inn):
    (ash,) = inn("Ash", style="Tiger", styles=("Tiger",))
    dojo.ask(ash, "activity start heist")
    dojo.wait(1)
    fight = dojo.bout(ash).fight
    loud = [
        a.name for a in fight.book.styles["Tiger"].abilities if not (a.non_lethal and a.stealthable)
    ]
    offered = dojo.ask(ash, "combat actions")
    assert loud and not any(name in offered for name in loud)
    assert "headache" in dojo.ask(ash, "cb action attack guard, done")
    assert ash.sheet.coin == 20


def test_the_alarm_brings_guards_costs_reward_and_lifts_the_rule_for_the_mission_alone(dojo, inn):
    ash, bo, _ = inn("Ash", "Bo", "Cai")
    dojo.ask(ash, "activity start heist")
    dojo.wait(1)
    text = dojo.ask(ash, "cb defend, tactic break A2, done")
    assert text.index("Round 1.") < text.index("alarm is raised") < text.index("Captain")
    fight = dojo.bout(ash).fight
    assert not fight.stealth
    assert [each.name for each in fight.standing] == ["Ash", "Guard"]
    assert "spar" in dojo.ask(bo, "attack cai")
    dojo.restart()
    dojo.ask(ash, "cb defend, done")
    assert dojo.bout(ash).fight.standing[-1].name == "Captain"
    win(dojo, ash)
    assert ash.sheet.coin == 10


@pytest.mark.parametrize(
    ("astray", "why"), [("north", "Bo is not here."), ("spar cai", "Bo is in a fight.")]
)
def test_nobody_is_left_behind_unasked(dojo, inn, astray, why):
    ash, bo, cai = inn("Ash", "Bo", "Cai")
    dojo.party(ash, bo)
    dojo.ask(bo, astray)
    dojo.ask(cai, "accept")
    assert dojo.ask(ash, "activity start hunt").startswith(why)
    assert not run_of(ash.id)
    dojo.ask(ash, "activity start hunt anyway")
    assert run_of(ash.id).members == (ash.id,)


@pytest.mark.parametrize("stored_without", [False, True])
def test_the_alarms_limit_is_told_and_kept(dojo, inn, stored_without):
    (ash,) = inn("Ash")
    assert "by the end of round 3" in dojo.ask(ash, "activity start heist")
    dojo.wait(1)
    assert re.search("alarm.* 3 rounds", dojo.heard(ash), re.IGNORECASE)
    assert "by the end of round 3" in dojo.ask(ash, "activity status")
    if stored_without:  # as in format 1
        bout, change = dojo.bout(ash), Change()
        change.put_bout(bout.with_fight(structs.replace(bout.fight, alarm=Alarm())))
        change.commit()
        dojo.restart()
    raised = []
    for _ in range(3):
        dojo.ask(ash, "cb defend, done")
        raised.append(run_of(ash.id).alarm)
    assert raised == [False, False, True]


def test_after_the_alarm_the_next_guards_are_ready_and_reinforced(dojo):
    twice = "rounds: [{fight: post, room: store}, {fight: post}]"
    zone = QUESTS.replace("rounds: [{fight: post, room: store}]", twice)
    dojo.site.load(quests=zone.replace("post: {", "post: {stealth: yes, "))
    ash = dojo.player("Ash", "quests.inn")
    dojo.ask(ash, "activity start heist")
    dojo.wait(1)
    dojo.ask(ash, "cb defend, tactic break A2, done")
    win(dojo, ash)
    dojo.wait(1)
    fight = dojo.bout(ash).fight
    assert not fight.stealth
    assert [(f.name, f.watch) for f in fight.standing[1:]] == [("Guard", None), ("Captain", None)]
