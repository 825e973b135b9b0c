"""The game and the simulator, given the same orders and dice, come to the same fight."""

from combat.live import rounds
from combat.orders.parser import parse_all
from combat.rules.round import resolve
from combat.rules.secrecy import whole_transcript
from combat.rules.state import Fighter
from tools.simulation.encounters import mustered, setting_of, venues
from tools.simulation.matches import OURS
from tools.simulation.triggering import Triggers
from world import runtime

CAVE = """
rooms: {cave: {name: Cave}}
maps: {cave: {size: 9x7, hexes: {A1: fire}, starts: [E6, E2]}}
flags: {angry: player}
npcs:
  rat: {name: Rat, hp: 1}
  idol: {name: Idol, thing: yes, hp: 1}
  ogre:
    name: Ogre
    hp: 5
    phases:
      - hp: 3
        traits: {armour: -8}
        do: [{set: angry}, {spawn: {who: rat, at: I1, warning: Squeaks.}}, {harm: 1}]
encounters:
  lair:
    foes: [{who: ogre, at: E2}, {who: idol, at: I7}]
    objectives: [{id: ogre, fell: ogre}]
triggers:
  way_in: {when: say, room: cave, words: hello, do: {battle: lair}}
  fire:
    {when: round, encounter: lair, round: 1, every: 2,
     do: {change: {beside: fire, to: fire, warning: Hot.}}}
  mercy:
    {when: round, room: cave, round: 1, every: 1, if: {flag: angry}, once: player, do: {heal: 1}}
  idol:
    {when: met, encounter: lair, objective: ogre, do: [{objective: {break: idol}}, {remove: rat}]}
"""


def state(fight):
    fighters = [(f.origin, f.at, f.hp, f.state, f.phase, f.qi) for f in fight.fighters.values()]
    omens = [(omen.hexes, omen.terrain) for omen in fight.omens]
    return fighters, fight.field.terrain, omens, fight.purpose.objectives


def test_round_for_round(dojo):
    dojo.site.load(cave=CAVE)
    dojo.face = 7
    world, ash = runtime.current(), dojo.player("Ash", "cave.cave")
    dojo.wait(15)
    dojo.ask(ash, "say hello")
    dojo.wait(1)
    (venue,) = venues(world, "cave.lair")
    triggers = Triggers(setting_of(world, "cave.lair", venue), "seed")
    party = [Fighter("f1", "Ash", OURS, 0)]
    fight = triggers.opening(mustered(world, "cave.lair", venue, party)).fight
    while ash.in_fight:
        assert state(dojo.bout(ash).fight) == state(fight)
        orders = {f.id: parse_all(fight, f.id, [dojo.npc_orders]) for f in fight.standing if f.mind}
        after, events = resolve(fight, orders, rounds.Dice("", 0))
        fight = triggers.sequel(whole_transcript(fight, after, events)).after
        dojo.ask(ash, "done")
    assert fight.outcome.winner == OURS
    assert triggers.gone_off == {"cave.fire", "cave.mercy", "cave.idol", "cave.ogre phase 2"}
