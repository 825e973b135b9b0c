"""Each case marks the line of its every fault with `#!` and part of the cause."""

import pytest

from tests.world.zonefile.worlds import assert_marked_faults, faults_of

CASES = {
    "references": """
        rooms:
          gate:
            name: Gate
            exits:
              north: hal  #! unknown room "hal"; did you mean "hall"?
              south: inn  #! did you mean "town.inn"?
            spawns:
              - gaurd  #! unknown NPC or group "gaurd"; did you mean "guard"?
          hall: {nmae: Hall}  #! unknown key "nmae"; did you mean "name"?
        npcs:
          guard:
            name: Guard
            weapon: sord  #! did you mean "sword"?
            temperament: bruit  #! did you mean "brute"?
            ranged: spear  #! spear is a melee weapon
    """,
    "habits and styles": """
        rooms: {gate: {name: Gate}}
        npcs:
          a:
            name: A
            habits:
              - rooted
              - rootde  #! unknown habit "rootde"; did you mean "rooted"?
              - sweeper  #! A has no "style"
          b: {name: B, skill: 3, habits: rooted}  #! a master has no habits
          c: {name: C, roleplay: yes, habits: rooted}  #! role-play only
          d: {name: D, styles: Tiger}  #! no "style" to start in
          e: {name: E, style: Crane, styles: [Tigre]}  #! did you mean "Tiger"?
          f: {name: F, skill: 5}  #! at most 4
          g: {name: G, skill: 4, habits: []}
          h: {name: H, skill: 3, trainer: yes, habits: rooted}
    """,
    "duplicates": """
        rooms:
          gate:
            name: Gate
            exits:
              north: gate
              N: gate  #! duplicate exit "north"
          Gate: {name: Again}  #! duplicate key "Gate"
        npcs: {gang: {name: Gang}}
        groups: {gang: [gang]}  #! duplicate id "gang"
        items: {blade: Sword}  #! already called "Sword"
    """,
    "an unreachable room, beside another fault": """
        rooms:
          gate: {name: Gate, spawns: nobody}  #! unknown NPC
          cell: {name: Cell, exits: {up: gate}}  #! the room "cell" cannot be reached
    """,
    "marks": """
        rooms:
          gate: {name: Gate, exits: {north: gate, south: gate, east: gate, west: gate}}
        maps:
          gate:
            terrain: |
              ..#...D.
              ..#...#.
              ..#...#.
            heights: {F1: 0, D3: 9}
            exits:
              north: A1  #! the exit "north" at A1 cannot be walked to
              east: H1
              west: d3  #! the exit "west" at D3 cannot be walked to
              south: J9  #! J9 is off the map, which runs from A1 to H3
              nroth: E2  #! unknown exit "nroth"; did you mean "north"?
            starts:
              - E1
              - C2  #! the starting place at C2 is in a wall hex
            plates: {E3: {raw: 3}}  #! E3 has a plate's effect, but is open ground
    """,
    "drawings": """
        maps:
          ragged:
            terrain: |
              . . .

              . t .  #! the symbol "t" at B2 is not in the legend; did you mean "T" (cover)?
              . .  #! row 3 has 2 hexes, where others have 3
          steps:
            size: 2x2
            heights: |
              0 x  #! "x" is not a height
              1 2 3  #! row 2 has 3 heights
          folded:
            terrain: >  #! write "terrain: |"
              . .
              . .
          huge: {size: 100x3}  #! up to 99x99
          solid: {terrain: "##"}  #! no hex on this map
    """,
    "doors": """
        rooms:
          a:
            name: A
            exits:
              east: {to: b, door: shut}
              up: {to: town.inn, back: loop}  #! already has an exit "loop"
          b:
            name: B
            exits: {west: {to: a, door: open}}  #! described differently
    """,
    "triggers": """
        rooms: {a: {name: A, exits: {up: a}}}
        npcs: {monk: {name: Monk, roleplay: yes}, thug: {name: Thug}}
        encounters:
          riot: {foes: monk}  #! Monk never fights in earnest
          horde: {foes: [{who: thug, count: 50}, {who: thug, count: 50}, thug]}  #! the limit is 100
        triggers:
          one: {when: say, room: a, do: {tell: Hush.}}  #! needs the key "words"
          two:
            when: round
            round: 2
            room: a
            if: {flag: seen}  #! unknown flag "seen"
            do:
              - battle: riot  #! a fight is already on
              - {tell: Boo., teleport: a}  #! put a dash before each of tell and teleport
              - open: up  #! has no door
              - change: {hex: Z1, to: fire}  #! Z1 is off the map
              - hook: os.system  #! unknown effect in hooks.py
          three: {when: pressure, room: a, hex: b2, do: []}  #! B2 is open ground
    """,
    "activities": """
        rooms: {a: {name: A}}
        activities:
          walk:
            name: Walk
            start: a
            rounds:
              - {id: camp, rest: yes}
              - vote: {name: Back, next: cmap}  #! unknown round "cmap"; did you mean "camp"?
          maze:
            name: Maze
            start: a
            rounds:  #! can never be completed
              - {id: camp, vote: [Left, Right], next: camp}
              - rest: yes  #! never reached
          swim:
            name: Swim
            start: a
            rounds:
              - vote:
                  - {name: Dive, do: {teleport: a}}  #! stays together
                  - {name: Leave, next: fail, do: {teleport: a}}
                  - {name: Call, do: {spawn: eel}}  #! does nothing in an activity
              - rest: yes
        npcs:
          eel: {name: Eel, coin: 2-5}  #! write it [2, 5]
    """,
}


@pytest.mark.parametrize("case", CASES)
def test_every_fault_has_its_line_and_cause(case):
    assert_marked_faults(CASES[case], town="rooms: {inn: {name: Inn, exits: {loop: inn}}}")


def test_an_id_in_two_files():
    room = "rooms: {a: {name: A}}"
    [fault] = faults_of(z={"one.yaml": room, "two.yaml": room})
    assert str(fault) == 'z/two.yaml:1: duplicate id "a"; it is already at z/one.yaml:1'


def test_an_unreadable_file_brings_no_false_faults():
    [fault] = faults_of(z={"a.yaml": "rooms: {a: {name: A, spawns: x}}", "b.yaml": "npcs:\n\tx:"})
    assert "a tab" in fault.cause
