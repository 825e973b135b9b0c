"""Faults of conversations, quests, things and those who roam."""

import pytest

from tests.world.zonefile.worlds import assert_marked_faults, world_of
from world.zonefile.differences import differences
from world.zonefile.homes import homes
from world.zonefile.zone_folders import summary

CASES = {
    "words": """
        rooms:
          a:
            name: A
            exits:
              up: {to: a, if: {quest: {q: [open, frist]}}}  #! did you mean "first"?
            spawns: {who: monk, if: {not: {quest: {q: over}}}}  #! unknown step "over"
            things:
              box: {coin: 1, opens_if: {quest: {q: shut}}}  #! unknown step "shut"
        npcs: {monk: {name: Monk}}
        conversations:
          monk:
            hello:
              next: [by, Bye]  #! did you mean "bye"?
              choices:
                - {say: Yes, next: nowhere}  #! unknown speech "nowhere"
                - {say: Once, once: player}
                - {say: once, once: player}  #! a choice above has the same
                - {say: Go, do: {advance: {quest: q, to: open}}}  #! unknown step "open"
                - {say: End, do: {advance: {quest: q, to: done}}, next: broken}
            bye: Go.
            broken: {greeting: yes}  #! a speech needs
        quests:
          q:
            name: Q
            steps:
              first: {text: Go., next: secnd}  #! did you mean "second"?
              second:
                text: Come.
                next: done
                do:
                  - after: 3
                    do: {if: {quest: {q: third}}, do: {tell: Hm.}}  #! unknown step "third"
    """,
    "things": """
        rooms:
          a:
            name: A
            details: {Old Pine: Tall., bell: Green.}
            exits: {up: b}
          b:
            name: B
            details: {bell: Green.}
            things:
              Bell: Another.  #! another detail or thing called "Bell"
        triggers:
          a: {when: look, room: a, thing: old_pine, do: {tell: Hm.}}
          b: {when: look, room: a, thing: bel, do: {tell: Hm.}}  #! did you mean "bell"?
          c: {when: open, room: a, thing: bell, do: {tell: Hm.}}  #! cannot be opened
          d: {when: take, room: a, thing: bell, do: {tell: Hm.}}  #! cannot be taken
    """,
    "roaming": """
        rooms:
          a:
            name: A
            exits: {east: {to: b, back: west}}
            spawns:
              - {who: guard, patrol: [a, b, c, b]}
              - {who: guard, patrol: [b, c]}
              - {who: guard, wander: [c, b]}
              - {who: guard, patrol: [a, b, c]}  #! no exit leads from z.c to z.a
              - {who: guard, wander: c}  #! no exits lead from z.a to z.c
              - {who: guard, patrol: a}  #! names no room but
              - {who: guard, patrol: [a, b], at: H8}
          b: {name: B, exits: {east: {to: c, back: west}}}
          c: {name: C}
        maps: {b: {size: 4x4}}
        npcs: {guard: {name: Guard}}
    """,
    "effects": """
        rooms:
          a: {name: A, spawns: [monk, dog], exits: {up: {to: b, door: shut}}}
          b: {name: B}
          cell: {name: Cell}
          loft: {name: Loft}
        npcs: {monk: {name: Monk}, dog: {name: Dog}}
        items: {flute: flute}
        encounters:
          far: {foes: {who: dog, at: K2}}
          near: {foes: dog}
        conversations:
          monk:
            hello:
              do:
                - open: up
                - harm: 1
                - follow: dog
                - teleport: cell
                - open: down  #! unknown exit of z.a "down"
                - end: won  #! "end" works only in a fight
                - battle: far  #! K2 is off the map
                - change: {to: fire, hex: K2}  #! K2 is off the map
          dog:
            woof: {do: {open: up}}  #! can be in any room, so say which "room"
        quests:
          q:
            name: Q
            steps:
              one:
                text: Go.
                do:
                  - open: {exit: up, room: a}
                  - open: up  #! wherever the player is, so say which "room"
                  - remove: dog  #! "remove" works only in a fight
            reward:
              do:
                - teleport: loft
                - change: {to: fire, hex: A1}  #! no map is known
        triggers:
          tune: {when: use, item: flute, do: {shut: up}}  #! this can go off in any room
          gift: {when: give, item: flute, who: monk, do: {shut: up}}
          late:
            when: round
            round: 1
            encounter: near
            do:
              - {after: 5, do: {battle: near}}
              - {after: 5, do: {end: won}}  #! "end" works only in a fight
              - {if: {chance: 50}, do: {battle: near}}  #! a fight is already on
        activities:
          trip:
            name: Trip
            start: a
            rounds: {rest: yes}
            reward: {do: {if: {coin: 1}, do: {spawn: dog}}}  #! does nothing in an activity
    """,
}

HOMES = """
    rooms:
      a:
        name: A
        exits: {east: {to: b, back: west}}
        spawns: [{who: monk, patrol: [a, b]}, {who: wolf, encounter: pack, wander: b}]
      b: {name: B, exits: {east: c}}
      c: {name: C}
    npcs: {monk: {name: Monk}, wolf: {name: Wolf}, ghost: {name: Ghost}}
    encounters: {pack: {}, duel: {foes: wolf}, haunt: {foes: wolf}, omen: {foes: wolf}}
    conversations:
      monk: {hello: {choices: {say: Fight, do: {battle: duel}}}}
      ghost: {boo: {do: {after: 3, do: {battle: haunt}}}}
    quests: {q: {name: Q, steps: {one: {text: Wait., do: {battle: omen}}}}}
    triggers:
      rise: {when: enter, room: c, do: {spawn: ghost}}
"""


@pytest.mark.parametrize("case", CASES)
def test_every_fault_has_its_line_and_cause(case):
    assert_marked_faults(CASES[case])


def test_a_battle_is_at_home_wherever_its_talker_or_its_band_can_be():
    found = homes(world_of(z=HOMES))
    assert {key: [home.room for home in each] for key, each in found.items()} == {
        "z.pack": ["z.a", "z.b"],
        "z.duel": ["z.a", "z.b"],
        "z.haunt": ["z.c"],
    }


def test_a_summary_and_a_preview_name_conversations_and_quests():
    old, new = world_of(z=HOMES), world_of(z=HOMES.replace("Wait.", "Stay.").replace("Fight", "Go"))
    assert "2 conversations, 1 quest, 1 trigger" in summary(old, "z")
    assert differences(old, new) == ["Conversations changed: z.monk.", "Quests changed: z.q."]


def test_a_preview_sees_a_change_of_order_alone():
    zone = "rooms: {a: {name: A}}\nquests: {q: {name: Q, steps: {%s: Go., %s: Go.}}}\n"
    zone += "conversations: {c: {%s: Hm., %s: Hm.}}"
    old, new = world_of(z=zone % tuple("abab")), world_of(z=zone % tuple("baba"))
    assert differences(old, new) == ["Conversations changed: z.c.", "Quests changed: z.q."]
