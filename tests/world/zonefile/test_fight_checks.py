"""Each case marks the line of its every fault with `#!`. What is not marked must pass."""

from pathlib import Path
from textwrap import dedent

import pytest
from msgspec import structs

from combat.yaml.faults import FaultsError
from combat.yaml.folders import Folder
from tests.world.zonefile.worlds import assert_marked_faults, faults_of, sources, world_of
from world.zonefile.assembly import SHIPPED_ZONES, build, rebuild
from world.zonefile.homes import homes
from world.zonefile.hooks import Hooks

# Behind the wall in `cell` lie F1 to G3.
KIT = """
    rooms:
      yard: {name: Yard, exits: {up: cell}}
      cell: {name: Cell}
    maps:
      yard:
        terrain: |
          . . . b . . .
          . . . b . C .
          . . # b . . .
        legend: {b: {terrain: open, name: bridge}}
      cell: {terrain: "....#..", starts: A1}
      door: {terrain: "....D.."}
      crate: {terrain: "....C.."}
      window: {terrain: "....W.."}
      cliff: {size: 7x1, heights: {F1: 20, G1: 20}}
      gap: {terrain: "...XX.."}
      gulf: {terrain: ".XXXXX."}
      fire: {terrain: "...FF.."}
      shrine: {terrain: "....#.S"}
    npcs:
      thug: {name: Thug}
      chief: {name: Chief}
      girl: {name: Girl, temperament: bystander}
      cart: {name: Cart, thing: yes}
      monk: {name: Monk, roleplay: yes}
"""

CASES = {
    "own abilities and phases": """
        npcs:
          ogre:
            name: Ogre
            style: Tiger
            forms:
              - {name: Stamp, falls: left}
              - {name: Form, falls: left}  #! pick another name
            abilities:
              - {name: Howl, effects: {do: inflict, condition: stuned}}  #! did you mean "stunned"?
              - {name: Spit, effects: {do: lay, terrain: fier}}  #! did you mean "fire"?
              - {name: Heave, windup: yes, effects: {do: harm, raw: 9}}  #! "slot: tactic"
              - {name: Pounce, effects: {do: heal}}  #! the Tiger style has "Pounce" already
            phases:
              - hp: 4
                abilities: {name: stamp, effects: {do: heal}}  #! duplicate name "stamp"
              - hp: 4  #! under the 4 that the phase above begins at
                forms: {name: Howl, falls: left}
                do: {battle: brawl}  #! a fight is already on
          bell: {name: Bell, thing: yes, hostile: yes}  #! take out "hostile"
          gong: {name: Gong, thing: yes, weapon: sabre}  #! take out "weapon"
          a: {name: A, habits: sweeper, forms: {name: Sweep, falls: [left, right]}}
          b: {name: B, habits: sweeper, forms: {name: Jab, falls: front}}  #! B has none
        encounters: {brawl: {foes: a}}
    """,
    "places": """
        encounters:
          a:
            map: k.yard
            foes: k.thug
            starts:
              - A1
              - A1  #! A1 is given twice
              - C3  #! is in a wall hex
            objectives:
              - {hold: Bridge, rounds: 2}
              - {hold: brigde, rounds: 2}  #! unknown place "brigde"; did you mean "bridge"?
              - reach: Z9  #! Z9 is off the map
              - bar:
                  - B1
                  - c3  #! C3 is wall, where nobody can stand
              - smash: F2
              - smash: bridge  #! "bridge" is open ground, and only
          b: {objectives: {reach: gate}}  #! nothing starts it in a room
    """,
    "reach": """
        encounters:
          wall: {map: k.cell, objectives: {reach: G1}}  #! nobody can reach G1
          held: {map: k.cell, foes: k.thug, objectives: {hold: G1, rounds: 1}}  #! nobody can reach
          gulf: {map: k.gulf, starts: A1, objectives: {reach: G1}}  #! nobody can reach G1
          inside: {map: k.cell, starts: F1, objectives: {reach: G1}}
          door: {map: k.door, starts: A1, objectives: {reach: G1}}
          crate: {map: k.crate, starts: A1, objectives: {reach: E1}}
          window: {map: k.window, starts: A1, objectives: {reach: G1}}
          climb: {map: k.cliff, starts: A1, objectives: {reach: G1}}
          leap: {map: k.gap, starts: A1, objectives: {reach: G1}}
          fire: {map: k.fire, starts: A1, objectives: {reach: G1}}
          breach: {map: k.cell, objectives: {reach: G1}}
          by_phase: {map: k.cell, foes: ogre, objectives: {reach: G1}}
          no_help: {map: k.cell, objectives: {reach: G1}}  #! nobody can reach G1
          by_ally:
            map: k.cell
            allies: {who: k.girl, at: F1}
            objectives: {reach: G1, who: k.girl}
          statue: {map: k.shrine, starts: A1, objectives: {smash: G1}}  #! get beside G1
          sealed:
            map: k.cell
            foes: {who: k.chief, at: G1}
            objectives: {fell: k.chief}  #! walls seal Chief at G1 off
          crush:
            map: k.door
            meant_for: Tiger, Crane+staff
            objectives: {reach: G1, everyone: yes}  #! a party of 2 cannot all stand on 1 hex
        npcs:
          ogre: {name: Ogre, phases: {hp: 3, do: {change: {only: wall, to: rubble}}}}
        triggers:
          a: {when: round, round: 2, encounter: breach, do: {change: {hex: E1, to: open}}}
          b: {when: round, round: 2, encounter: no_help, do: {change: {beside: wall, to: mud}}}
    """,
    "every map": """
        rooms:
          hall: {name: Hall, map: k.door, exits: {up: vault}}
          vault: {name: Vault, map: k.cell, spawns: {who: k.chief, encounter: led}}
        encounters:
          run: {starts: A1, objectives: {reach: G1}}  #! (in the room z.vault)
          led: {objectives: {fell: k.chief}}
          sequel: {starts: A1, objectives: {reach: G1}}  #! nobody can reach G1
          plain: {foes: k.thug}
        wandering: {all: {encounters: {run: 1, plain: 1}}}
        triggers:
          next: {when: won, encounter: led, do: {battle: sequel}}
          old: {when: round, round: 1, encounter: plain, do: {change: {hex: Z9, to: fire}}}
          new:
            when: round
            round: 1
            encounter: plain
            do: {change: {hex: ford, to: fire}}  #! unknown place "ford"
    """,
    "who": """
        encounters:
          a:
            foes: [k.thug, k.cart]
            allies: {who: k.girl, count: 2}
            objectives:
              - protect: k.thug  #! Thug is not among the "allies"
              - fell: k.girl  #! Girl is not among the "foes"
              - {escort: k.girl, route: A1}  #! an escort leads one, and there are 2 of Girl
              - break: k.thug  #! Thug is not a thing
              - break: k.cart
              - fell: k.chief
          b: {foes: k.thug, objectives: {fell: k.chief}}  #! nor spawned as a foe
          c: {foes: k.thug, allies: k.monk}  #! so cannot be an ally
          d: {allies: k.cart, objectives: {reach: A1, who: k.cart}}  #! moves only under "escort"
          e: {foes: k.thug, meant_for: "Tigre+staff"}  #! did you mean "Tiger"?
          f: {foes: k.thug, meant_for: "crane + Staff + untaught, none+brute:2"}
          g: {name: G}  #! no "foes" or "objectives"
        triggers:
          a: {when: down, who: k.thug, encounter: a, do: {spawn: k.chief}}
          b: {when: won, encounter: b, do: {spawn: k.chief}}
    """,
    "time and order": """
        encounters:
          a:
            map: k.door
            starts: B1
            foes: k.thug
            allies: {who: k.cart, at: A1}
            objectives:
              - {hold: C1, rounds: 4, within: 3}  #! too short to hold for 4 rounds
              - {survive: 4, within: 3, id: last}  #! too short to survive for 4 rounds
              - {survive: 4, within: 4, id: last}  #! duplicate id "last"
              - {escort: k.cart, route: G1, within: 2}  #! takes at least 3 rounds
              - {escort: k.cart, route: G1, within: 3}
              - {reach: G1, after: lats}  #! did you mean "last"?
              - {reach: G1, after: safe}  #! must name an objective above
              - {protect: k.cart, id: safe}
              - {reach: G1, after: safe}  #! would wait for ever
        triggers:
          a: {when: met, objective: lsat, encounter: a, do: []}  #! did you mean "last"?
          b: {when: failed, objective: more, encounter: a, do: []}
          c: {when: met, objective: last, encounter: a, do: {objective: {reach: G1, id: more}}}
          d: {when: round, round: 2, encounter: a, do: {objective: {reach: Z1}}}  #! off the map
          e: {when: alarm, encounter: a, do: []}  #! only a fight with "stealth: yes"
          f:
            {when: met, objective: more, encounter: a,
             do: {objective: {reach: G1, id: more}}}  #! would add nothing
    """,
    "routes": """
        encounters:
          burnt:
            map: k.fire
            allies: {who: k.cart, at: A1}
            objectives:
              escort: k.cart
              route:
                - C1
                - G1  #! Cart cannot be led from C1 to G1
          watch:
            map: k.door
            stealth: yes
            starts: A1
            allies: {who: k.girl, faces: north}  #! an ally is led by an "escort"
            foes:
              - {who: k.thug, route: [C1, D1], faces: sw}
              - {who: k.thug, route: [G1, B1]}  #! a guard cannot walk from G1 to B1
              - {who: k.thug, at: F1, route: B1}  #! a guard cannot walk from F1 to B1
              - {who: k.thug, route: [B1, B7]}  #! B7 is off the map
          open: {foes: {who: k.thug, route: [A1, A3]}}  #! has no "stealth: yes"
          mission: {foes: {who: k.thug, route: [A1, A3]}}
        activities:
          raid: {name: Raid, start: k.yard, stealth: yes, rounds: {fight: mission}}
        triggers:
          a: {when: alarm, encounter: mission, do: {spawn: {who: k.thug, route: C3}}}  #! C3 is wall
    """,
    "orders": """
        encounters:
          a:
            starts: A1
            foes:
              - who: k.thug
                orders:
                  - action defend, move B2
                  - action dance  #! Thug cannot be given "action dance"
              - {who: k.cart, orders: action defend}  #! is a thing
        triggers:
          a:
            when: round
            round: 2
            encounter: a
            do:
              - spawn: {who: k.chief, orders: "action attack, tactic guard thug"}
              - spawn: {who: k.chief, orders: mvoe north}  #! Chief cannot be given
    """,
    "platforms and openings": """
        encounters:
          a:
            starts: A1  #! A1 is off the platform
            foes: {who: k.thug, at: E5}  #! Thug starts at E5, off the platform
            objectives:
              - oust: [C2, C3, C4]
              - oust: [C2, C3]  #! a fight has one platform
              - reach: G1  #! it is off the platform
          b: {foes: k.thug, objectives: {oust: C2}}  #! no room
          c: {foes: {who: k.thug, at: G1}, objectives: {bar: G1}}  #! Thug starts on G1
          d: {starts: [A1, B1], objectives: {reach: B1}}  #! B1 is a start
          e: {objectives: {survive: 3}}  #! met before the first round
          f: {objectives: {survive: 3}}
          g: {allies: k.girl, objectives: {protect: k.girl}}  #! won before it begins
          h: {foes: k.cart}  #! won before it begins
        triggers:
          f: {when: round, round: 2, encounter: f, do: {spawn: k.thug}}
    """,
    "effects": """
        rooms: {hall: {name: Hall, map: k.yard, spawns: ogre}}
        npcs:
          ogre:
            name: Ogre
            phases:
              - {hp: 4, do: {change: {hex: bridge, to: fire}}}
              - {hp: 2, do: {harm: {hp: 1, hex: brige}}}  #! did you mean "bridge"?
        encounters: {a: {foes: k.thug}}
        triggers:
          a: {when: enter, room: hall, do: {harm: {hp: 1, who: ogre}}}  #! "who" works only in
          b: {when: won, room: hall, do: {spawn: {who: ogre, warning: Boo.}}}  #! "warning" works
          c:
            when: say
            words: ho
            room: hall
            do: {battle: {encounter: a, won: {end: won}}}  #! "end" works only in a fight
          d: {when: say, words: hi, room: hall, do: [{heal: 1}, {change: {hex: bridge, to: mud}}]}
          e: {when: reached, hex: bridge, room: hall, do: {battle: a}}  #! a fight is already on
          f: {when: reached, hex: C3, room: hall, do: []}  #! C3 is wall
          g: {when: broken, hex: bridge, room: hall, do: []}  #! "bridge" is open ground
          h: {when: timer, seconds: 9, room: hall, do: {objective: {reach: ford}}}  #! unknown place
        activities:
          walk:
            name: Walk
            start: hall
            rounds: {rest: yes}
            reward: {do: {heal: {hp: 2, hex: A1}}}  #! "hex" works only in a fight
    """,
    "a room's triggers, in the encounters there": """
        rooms: {hub: {name: Hub}, den: {name: Den}}
        flags: {brawl: world}
        encounters:
          tiny: {map: k.cell, foes: k.thug}
          raid: {map: k.cell, foes: k.thug}
        activities: {raid: {name: Raid, start: hub, rounds: {fight: raid, room: den}}}
        triggers:
          start: {when: say, room: hub, words: go, do: {battle: tiny}}
          a: &a {when: round, round: 2, room: hub, do: {objective: {reach: C1}}}
          b: {<<: *a, do: {objective: {reach: I9}}}  #! (in the encounter z.tiny, which is fought
          c: {<<: *a, do: {objective: {reach: G1}}}  #! nobody can reach G1
          d: {<<: *a, do: {harm: {hp: 1, hex: I9}}}  #! I9 is off the map
          e: {<<: *a, do: {spawn: {who: k.thug, at: I9, warning: Boo.}}}  #! off the map
          f: {when: say, words: ho, room: hub, do: {objective: {reach: I9}}}  #! I9 is off the map
          old: {<<: *a, do: [{change: {hex: I9, to: mud}}, {spawn: {who: k.thug, at: I9}}]}
          copy: {<<: *a, room: den, do: {objective: {reach: I9}}}
          flag: {<<: *a, if: {flag: brawl}, do: {objective: {reach: I9}}}
          who: {when: down, who: k.chief, room: hub, do: {objective: {reach: I9}}}
          far: {when: reached, hex: I8, room: hub, do: {objective: {reach: I9}}}
    """,
    "settled before anybody moves": """
        encounters:
          shut: &run {map: k.door, starts: A1, objectives: {reach: G1}}  #! has changed the ground
          warned: *run
          later: *run
          chancy: *run
          opened: *run
          taken:
            foes: k.thug
            allies: k.girl
            objectives: {protect: k.girl}  #! a trigger removes Girl as round 1 begins
          deadline: {foes: k.thug, allies: k.girl, objectives: {protect: k.girl}}
        triggers:
          a: &a {when: round, round: 1, encounter: shut, do: {change: {hex: E1, to: wall}}}
          b: {<<: *a, encounter: warned, do: {change: {hex: E1, to: wall, warning: Run.}}}
          c: {<<: *a, encounter: later, round: 5}
          d: {<<: *a, encounter: chancy, if: {chance: 10}}
          e: {<<: *a, encounter: opened}
          f: {<<: *a, encounter: opened, round: 3, do: {change: {hex: E1, to: open}}}
          g: {<<: *a, encounter: taken, do: {remove: k.girl}}
          h: {<<: *a, encounter: deadline, round: 8, do: {remove: k.girl}}
    """,
    "two on one hex": """
        encounters:
          a:
            starts:
              - D3  #! Thug starts at D3 too
              - C3  #! Girl starts at C3 too
            foes: {who: k.thug, count: 2, at: [D3, E3]}
            allies:
              - {who: k.girl, at: C3}
              - {who: k.cart, at: E3}  #! Thug starts at E3 too
          old: {foes: {who: k.thug, count: 2, at: [D3, D3]}}
    """,
    "what could do nothing": """
        maps: {keg: {terrain: "....M.."}}
        npcs:
          ogre:
            name: Ogre
            phases:
              - {hp: 4, do: {change: {only: mud, to: open}}}  #! the map has no mud
              - {hp: 2, do: [{end: won}, {end: draw}]}  #! an "end" above
          imp: {name: Imp, abilities: {name: Spit, effects: {do: lay, terrain: fire}}}
        encounters:
          dry: {map: k.yard, foes: ogre}
          lit: {map: k.fire, foes: k.thug}
          torch: {map: k.yard, foes: k.thug}
          keg: {map: keg, foes: k.thug}
          imp: {map: k.yard, foes: imp}
        triggers:
          a: &a {when: round, round: 2, encounter: lit, do: {change: {beside: fire, to: fire}}}
          b: {<<: *a, encounter: dry, do: {change: {beside: fire, to: fire}}}  #! has no fire
          c: {<<: *a, encounter: torch}
          d: {<<: *a, encounter: torch, do: {change: {hex: A1, to: fire}}}
          e: {<<: *a, encounter: keg}
          f: {<<: *a, encounter: imp}
          g: {<<: *a, do: {change: {beside: smoke, to: smoke}}}
          h: {<<: *a, do: [{end: won}, {tell: Oh.}, {end: lost}]}  #! an "end" above
          i: {<<: *a, do: {end: won}, else: {end: lost}}
          j: {<<: *a, do: {remove: k.chief}}  #! Chief is not in this fight
          k: {when: reached, hex: A1, who: k.chief, encounter: lit, do: []}  #! Chief is not in
          old: {when: down, who: k.chief, encounter: lit, do: []}
          older: {when: hp_under, hp: 20, who: k.thug, encounter: lit, do: []}
    """,
    "what a builder is told": """
        encounters: {a: {foes: k.thug}}
        triggers:
          a: {when: round, round: 6, every: 2, until: 4, encounter: a, do: []}  #! before "round: 6"
          b: {when: round, round: 6, every: 2, until: 6, encounter: a, do: []}
          c: {when: won, room: k.yard, encounter: [a, b], do: []}  #! a single name, not a list
          d: {when: won, encounter: a, do: {change: {hex: A1, to: qqq}}}  #! ice_zone
          e: {when: won, encounter: a, do: {give: qqq}}  #!  more
    """,
    "an escort is spared a step by a friend on the hex": """
        lessons:
          a:
            room: k.yard
            map: road
            starts: B2
            allies: {who: k.cart, at: B3}
            objectives: {escort: k.cart, route: [E3, I3], within: 3}
            hint: Go ahead.
            solution: [move E3, move G2, move I3]
        maps: {road: {size: 9x5}}
    """,
    "lessons": """
        lessons:
          sound: &edge
            room: k.yard
            starts: E2
            foes: {who: k.thug, at: E1, orders: action defend}
            objectives: {reach: G1, within: 1}
            hint: Walk.
            solution: move G1
          wrong:
            <<: *edge
            solution: move A1  #! the solution does not win: "reach" fails in round 1
          refused:
            <<: *edge
            objectives: {reach: G1}
            solution:
              - move A1
              - tactic open A2  #! the solution is refused in round 2: A2 is open ground
          short:
            <<: *edge
            objectives: []
            solution: action attack  #! after 1 round, Thug stands with 6 HP
          unquoted:
            <<: *edge
            solution: [action defend, move G1]  #! read as 2 rounds, and would win as one
          idle:  #! a bare "done" wins this lesson in 2 rounds
            <<: *edge
            objectives: {survive: 2}
            solution: [action defend, action defend]
    """,
    "a lost trigger brings no false faults": """
        encounters:
          a: {map: k.cell, objectives: [{reach: G1}, {fell: k.chief}]}
          b: {map: k.cell, objectives: {reach: Z1}}  #! off the map
        triggers:
          a: {when: rund, encounter: a, do: {change: {hex: E1, to: open}}}  #! did you mean "round"?
    """,
    "a lost NPC brings no false faults": """
        npcs: {ogre: {name: Ogre, weapon: sord}}  #! did you mean "sword"?
        lessons:
          a: {room: k.yard, foes: ogre, hint: Hit., solution: done}
          b: {room: k.yard, foes: troll, hint: Hit., solution: done}  #! unknown NPC
          c: {room: k.yrad, foes: k.thug, hint: Hit., solution: done}  #! unknown room
    """,
}


@pytest.mark.parametrize("case", CASES)
def test_every_fault_has_its_line_and_cause(case):
    assert_marked_faults(CASES[case], k=KIT)


def test_own_abilities_are_spelt_as_the_rulebook_spells_them():
    roar = "{name: Howl, effects: [{do: inflict, condition: STUNNED}, {do: lay, terrain: MUD}]}"
    text = f"npcs: {{a: {{name: A, abilities: {roar}, phases: {{hp: 2, abilities: {roar}}}}}}}"
    npc = world_of(k=KIT, z=text).npcs["z.a"]
    for stage in npc, npc.phases[0]:
        inflict, lay = stage.abilities[0].effects
        assert (inflict.condition, lay.terrain) == ("stunned", "mud")


def test_a_phase_may_be_the_only_way_into_a_room():
    rooms = "rooms: {hall: {name: Hall}, pit: {name: Pit}}\n"
    assert len(faults_of(z=rooms)) == 1
    assert not faults_of(z=rooms + "npcs: {a: {name: A, phases: {hp: 1, do: {teleport: pit}}}}")


DASH = """
    rooms: {yard: {name: Yard}}
    lessons:
      a: {room: yard, starts: A1, objectives: {reach: A7, within: 1}, hint: Go, solution: move A7}
"""
SLOW = Folder("data", {"rules.yaml": b"points: 5"})


def test_a_lesson_that_new_rules_have_spoilt_is_refused_but_keeps_no_game_from_starting():
    assert world_of(z=DASH).lessons
    spoilt = structs.replace(sources(z=DASH), own=SLOW)
    with pytest.raises(FaultsError, match="does not win"):
        build(spoilt, Hooks())
    assert rebuild(spoilt, Hooks()).lessons


def test_our_lessons_load_under_any_rules():
    ours = Folder(str(Path(SHIPPED_ZONES, "z")), {"zone.yaml": dedent(DASH).encode()})
    assert build(structs.replace(sources(), zones={"z": ours}, own=SLOW), Hooks()).lessons


def test_homes():
    world = world_of(
        z="""
        rooms:
          a: {name: A, exits: {up: b, down: c}, spawns: {who: thug, count: 2, encounter: led}}
          b: {name: B}
          c: {name: C}
        npcs: {thug: {name: Thug}}
        encounters: {led: {}, stray: {foes: thug}, unused: {foes: thug}}
        wandering: {all: {encounters: {stray: 1}, rooms: [b, c]}}
        activities: {raid: {name: Raid, start: a, rounds: {fight: stray, room: c}}}
        """
    )
    found = homes(world)
    assert {key: [(h.room, len(h.band), h.activity) for h in found[key]] for key in found} == {
        "z.led": [("z.a", 2, "")],
        "z.stray": [("z.c", 0, "z.raid"), ("z.b", 0, "")],
    }
