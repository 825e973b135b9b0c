# Objectives. Each ruling is numbered within its rule in docs/objectives.md.
name: O1.1 one of two is not enough
objectives: [{reach: E4}, {survive: 3}]
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait, move E4]}
  - {name: Tan, side: blue, at: A1, orders: [action wait]}
expect_objectives: [met, {state: open, done: 1}]
expect_outcome: none
---
name: O1.2 the last of them wins
objectives: [{reach: E4}, {survive: 3, done: 2}]
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait, move E4]}
  - {name: Tan, side: blue, at: A1, orders: [action wait]}
expect_objectives: [met, met]
expect_outcome: red
---
name: O1.3 with every enemy down the fight goes on
objectives: {reach: A1}
fighters:
  - {name: Mei, side: red, at: E5, dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, hp: 1, orders: [action wait]}
expect: {Tan: {state: down}}
expect_outcome: none
---
name: O1.4 a short cut wins alone
objectives: [{beat: all}, {reach: E4, enough: yes}]
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait, move E4]}
  - {name: Tan, side: blue, at: A1, orders: [action wait]}
expect_objectives: [open, met]
expect_outcome: red
---
name: O1.5 and is not needed
objectives: {reach: A1, enough: yes}
fighters:
  - {name: Mei, side: red, at: E5, dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, hp: 1, orders: [action wait]}
expect_objectives: open
expect_outcome: red
---
name: O1.6 and costs nothing if it fails
objectives: [{beat: all}, {reach: A1, enough: yes, within: 1}]
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait]}
  - {name: Tan, side: blue, at: I9, orders: [action wait]}
expect_objectives: [open, failed]
expect_outcome: none
---
name: O1.7 a failure counts before a win
objectives: [{reach: E4}, {bar: A1}]
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait, move E4]}
  - {name: Tan, side: blue, at: A2, orders: [action wait, move A1]}
expect_objectives: [met, failed]
expect_outcome: blue
---
name: O1.8 time runs out
objectives: {reach: A1, within: 3, age: 2}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait]}
  - {name: Tan, side: blue, at: I9, orders: [action wait]}
expect_outcome: blue
---
name: O1.9 the last round is in time
objectives: {reach: E4, within: 3, age: 2}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait, move E4]}
  - {name: Tan, side: blue, at: I9, orders: [action wait]}
expect_outcome: red
---
name: O1.10 one that can only fail is lifted, and wins nothing
objectives: {bar: A1, within: 1}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action defend]}
  - {name: Tan, side: blue, at: I9, orders: [action wait]}
expect_objectives: met
expect_outcome: none
---
name: O1.11 one that waits is not met by standing there
objectives: [{survive: 3, id: first}, {reach: E5, after: first}]
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait]}
  - {name: Tan, side: blue, at: I9, orders: [action wait]}
expect_objectives: [open, waiting]
---
name: O1.12 it opens as the other is met, and counts from the next round
objectives: [{reach: E5, id: first}, {hold: E5, rounds: 1, after: first}]
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait]}
  - {name: Tan, side: blue, at: I9, orders: [action wait]}
expect_objectives: [met, {state: open, done: 0}]
expect_outcome: none
---
name: O1.13 it fails if what it waits for fails, short cut or not
objectives: [{reach: A1, id: first, enough: yes, within: 1}, {beat: all, after: first}]
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait]}
  - {name: Tan, side: blue, at: I9, orders: [action wait]}
expect_objectives: [failed, failed]
expect_outcome: blue
---
name: O1.14 nobody flees in the round in which the last enemy falls
objectives: {beat: all}
fighters:
  - {name: Mei, side: red, at: E5, dice: [5, 5]}
  - {name: Lu, side: red, at: A1, orders: [action flee], luck: 0}
  - {name: Tan, side: blue, at: E6, hp: 1, orders: [action wait]}
expect: {Lu: {state: fighting}}
expect_outcome: red
---
name: O1.15 but one can leave an empty field, and lose by it
objectives: {reach: A1}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action flee], luck: 0}
  - {name: Tan, side: blue, at: E6, hp: 0}
expect: {Mei: {state: fled}}
expect_outcome: blue
---
name: O2.1 an ally does not keep you in the fight
fighters:
  - {name: Mei, side: red, at: E5, hp: 1, orders: [action wait]}
  - {name: Miller, side: red, at: A1, ally: yes, orders: [action wait]}
  - {name: Tan, side: blue, at: E6, dice: [5, 5]}
expect: {Mei: {state: down}, Miller: {state: fighting}}
expect_outcome: blue
---
name: O2.2 nor does a thing keep the enemy in it
fighters:
  - {name: Mei, side: red, at: E5, dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, hp: 1, orders: [action wait]}
  - {name: Bell, side: blue, at: A1, thing: yes}
expect_outcome: red
---
name: O2.3 a thing is hurt by the table, gathers no qi, and is not shoved
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Bell, tactic shove], dice: [5, 5]}
  - {name: Bell, side: blue, at: E6, thing: yes}
  - {name: Tan, side: blue, at: A1, orders: [action wait]}
expect: {Bell: {at: E6, raw: 10, hp: 5, qi: 0}, Mei: {at: E5}}
---
name: O2.4 it is not poisoned by a cloud, though the cloud hurts it
map: {hexes: {E6: poison_cloud}}
fighters:
  - {name: Mei, side: red, at: A9, orders: [action wait]}
  - {name: Bell, side: blue, at: E6, thing: yes}
  - {name: Tan, side: blue, at: A1, orders: [action wait]}
expect: {Bell: {raw: 5, conditions: []}}
---
name: O2.5 it flanks nobody
fighters:
  - {name: Mei, side: red, at: E4, traits: {bonuses: {when: flanked, attack: 4}}, dice: [3, 4]}
  - {name: Cart, side: red, at: E6, thing: yes}
  - {name: Tan, side: blue, at: E5, orders: [action wait]}
expect: {Tan: {raw: 7}}
---
name: O2.6 where an ally does
fighters:
  - {name: Mei, side: red, at: E4, traits: {bonuses: {when: flanked, attack: 4}}, dice: [3, 4]}
  - {name: Miller, side: red, at: E6, ally: yes, orders: [action wait]}
  - {name: Tan, side: blue, at: E5, orders: [action wait]}
expect: {Tan: {raw: 11}}
---
name: O2.7 it can be named in the dark, from afar
map: {light: dark}
fighters:
  - {name: Mei, side: red, at: E2, orders: [action attack Bell], dice: [5, 5]}
  - {name: Bell, side: blue, at: E7, thing: yes}
  - {name: Tan, side: blue, at: A9, orders: [action wait]}
expect: {Mei: {at: E6}, Bell: {raw: 10}}
---
name: O2.8 to fall with the last enemy is to lose
objectives: {beat: all}
fighters:
  - {name: Mei, side: red, at: E5, hp: 1, max_hp: 1, dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, hp: 1, max_hp: 1, dice: [5, 5]}
expect: {Mei: {state: down}, Tan: {state: down}}
expect_outcome: blue
---
name: O3.1 a round counts for one who ends it there
objectives: {hold: [E4, E5], rounds: 5, done: 2}
fighters:
  - {name: Mei, side: red, at: E7, orders: [action wait, move E5]}
  - {name: Tan, side: blue, at: A1, orders: [action wait]}
expect_objectives: {state: open, done: 3}
---
name: O3.2 with both sides there the count stands
objectives: {hold: [E4, E5], rounds: 5, done: 2}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait]}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect_objectives: {done: 2}
---
name: O3.3 and with nobody there
objectives: {hold: [E4, E5], rounds: 5, done: 2}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait, move E6]}
  - {name: Tan, side: blue, at: A1, orders: [action wait]}
expect_objectives: {done: 2}
---
name: O3.4 shoved off by an enemy who steps in, you start again
objectives: {hold: E5, rounds: 5, done: 4}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait]}
  - {name: Tan, side: blue, at: E4, orders: [action attack, tactic shove], dice: [2, 2]}
expect: {Mei: {at: E6}, Tan: {at: E5}}
expect_objectives: {state: open, done: 0}
---
name: O3.5 an ally holds it, and an enemy's thing does not contest it
objectives: {hold: [E4, E5], rounds: 2, done: 1}
fighters:
  - {name: Mei, side: red, at: A9, orders: [action wait]}
  - {name: Miller, side: red, at: E5, ally: yes, orders: [action wait]}
  - {name: Bell, side: blue, at: E4, thing: yes}
  - {name: Tan, side: blue, at: A1, orders: [action wait]}
expect_outcome: red
---
name: O3.6 a thing of yours holds nothing
objectives: {hold: E5, rounds: 2}
fighters:
  - {name: Mei, side: red, at: A9, orders: [action wait]}
  - {name: Cart, side: red, at: E5, thing: yes}
  - {name: Tan, side: blue, at: A1, orders: [action wait]}
expect_objectives: {done: 0}
---
name: O4.1 one round short
objectives: {survive: 6, done: 4}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait]}
  - {name: Tan, side: blue, at: A1, orders: [action wait]}
expect_objectives: {state: open, done: 5}
expect_outcome: none
---
name: O4.2 to fall in the last round is not to last it
objectives: {survive: 6, done: 5}
fighters:
  - {name: Mei, side: red, at: E5, hp: 1, orders: [action wait]}
  - {name: Tan, side: blue, at: E6, dice: [5, 5]}
expect_outcome: blue
---
name: O4.3 with no enemy left there is nothing to wait for
objectives: [{survive: 6}, {hold: A1, rounds: 4}]
fighters:
  - {name: Mei, side: red, at: E5, dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, hp: 1, orders: [action wait]}
expect_objectives: [met, met]
expect_outcome: red
---
name: O4.4 unless more were announced
objectives: {survive: 6}
fighters:
  - {name: Mei, side: red, at: E5, dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, hp: 1, orders: [action wait]}
  - {name: Wen, side: blue, at: A1, coming: yes}
expect_objectives: open
expect_outcome: none
---
name: O5.1 it fails when any of them falls
objectives: {protect: villager}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action wait]}
  - {name: Lu, side: red, at: A9, ally: yes, kind: villager, orders: [action wait]}
  - {name: Miller, side: red, at: E5, ally: yes, kind: villager, hp: 1, orders: [action wait]}
  - {name: Tan, side: blue, at: E6, dice: [5, 5]}
expect_objectives: failed
expect_outcome: blue
---
name: O5.2 or runs away
objectives: {protect: Miller}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action wait]}
  - {name: Miller, side: red, at: E5, ally: yes, orders: [action flee], luck: 0}
  - {name: Tan, side: blue, at: I9, orders: [action wait]}
expect_outcome: blue
---
name: O5.3 hurt is not out, and beating the enemy wins
objectives: {protect: Miller}
fighters:
  - {name: Mei, side: red, at: E7, dice: [5, 5]}
  - {name: Miller, side: red, at: E5, ally: yes, orders: [action wait]}
  - {name: Tan, side: blue, at: E6, hp: 1, max_hp: 1, orders: [action attack Miller], dice: [5, 5]}
expect: {Miller: {hp: 5}}
expect_objectives: open
expect_outcome: red
---
name: O6.1 an enemy ends the round there
objectives: {bar: [A3, A4]}
fighters:
  - {name: Mei, side: red, at: I9, orders: [action wait]}
  - {name: Tan, side: blue, at: A1, orders: [action wait, move A3]}
expect_outcome: blue
---
name: O6.2 to pass through is nothing
objectives: {bar: A3}
map: {size: 1x9}
fighters:
  - {name: Mei, side: red, at: A9, orders: [action wait]}
  - {name: Tan, side: blue, at: A1, orders: [action wait, move A5]}
expect: {Tan: {at: A5}}
expect_objectives: open
---
name: O6.3 nor is to lie there
objectives: {bar: E6}
fighters:
  - {name: Mei, side: red, at: E5, dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, hp: 1, orders: [action wait]}
  - {name: Wen, side: blue, at: A1, orders: [action wait]}
expect_objectives: open
---
name: O7.1 two hexes, with one of the party beside it
objectives: {escort: Cart, route: [E8]}
fighters:
  - {name: Mei, side: red, at: D2, orders: [action wait]}
  - {name: Cart, side: red, at: E2, thing: yes}
  - {name: Tan, side: blue, at: A9, orders: [action wait]}
expect: {Cart: {at: E4}}
---
name: O7.2 a route may begin where it stands, and the pace is the builder's
objectives: {escort: Cart, route: [E2, E8]}
fighters:
  - {name: Mei, side: red, at: D2, orders: [action wait]}
  - {name: Cart, side: red, at: E2, thing: yes, pace: 3}
  - {name: Tan, side: blue, at: A9, orders: [action wait]}
expect: {Cart: {at: E5}}
expect_objectives: {state: open, done: 1}
---
name: O7.3 an ally is not of the party, and to come up in mid-round is too late
objectives: {escort: Cart, route: [E8]}
fighters:
  - {name: Mei, side: red, at: C2, orders: [action wait, move D2]}
  - {name: Miller, side: red, at: F2, ally: yes, orders: [action wait]}
  - {name: Cart, side: red, at: E2, thing: yes}
  - {name: Tan, side: blue, at: A9, orders: [action wait]}
expect: {Cart: {at: E2}}
---
name: O7.4 with an enemy beside her she stays, and has no defence
objectives: {escort: Miller, route: [E8]}
fighters:
  - {name: Mei, side: red, at: D2, orders: [action wait]}
  - {name: Miller, side: red, at: E2, ally: yes, dice: [3, 4]}
  - {name: Tan, side: blue, at: E1, orders: [action attack Miller], dice: [5, 5]}
expect: {Miller: {at: E2, raw: 10}}
---
name: O7.5 it stops for the round at a turn
objectives: {escort: Cart, route: [E3, I3]}
fighters:
  - {name: Mei, side: red, at: D2, orders: [action wait]}
  - {name: Cart, side: red, at: E2, thing: yes}
  - {name: Tan, side: blue, at: A9, orders: [action wait]}
expect: {Cart: {at: E3}}
expect_objectives: {state: open, done: 1}
---
name: O7.6 and keeps off hazards
objectives: {escort: Cart, route: [A8]}
map: {size: 1x9, hexes: {A4: fire}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action wait]}
  - {name: Cart, side: red, at: A2, thing: yes}
  - {name: Tan, side: blue, at: A9, orders: [action wait]}
expect: {Cart: {at: A3, raw: 0}}
---
name: O7.7 it is met at the route's end
objectives: {escort: Cart, route: [A2, E4], done: 1}
fighters:
  - {name: Mei, side: red, at: D2, orders: [action wait]}
  - {name: Cart, side: red, at: E2, thing: yes}
  - {name: Tan, side: blue, at: A9, orders: [action wait]}
expect_outcome: red
---
name: O7.8 and fails when it is wrecked
objectives: {escort: Cart, route: [E8]}
fighters:
  - {name: Mei, side: red, at: D2, orders: [action wait]}
  - {name: Cart, side: red, at: E2, thing: yes, hp: 1}
  - {name: Tan, side: blue, at: E1, orders: [action attack Cart], dice: [5, 5]}
expect_outcome: blue
---
name: O7.9 one of the party reaches the place for all
objectives: {reach: [A1, A2]}
fighters:
  - {name: Mei, side: red, at: A3, orders: [action wait, move A2]}
  - {name: Lu, side: red, at: A9, orders: [action wait]}
  - {name: Tan, side: blue, at: I9, orders: [action wait]}
expect_outcome: red
---
name: O7.10 unless it asks for everyone
objectives: {reach: [A1, A2], everyone: yes}
fighters:
  - {name: Mei, side: red, at: A3, orders: [action wait, move A2]}
  - {name: Lu, side: red, at: A9, orders: [action wait]}
  - {name: Tan, side: blue, at: I9, orders: [action wait]}
expect_outcome: none
---
name: O7.11 who stands, allies aside
objectives: {reach: [A1, A2], everyone: yes}
fighters:
  - {name: Mei, side: red, at: A3, orders: [action wait, move A2]}
  - {name: Lu, side: red, at: A9, hp: 0}
  - {name: Miller, side: red, at: E5, ally: yes, orders: [action wait]}
  - {name: Tan, side: blue, at: I9, orders: [action wait]}
expect_outcome: red
---
name: O7.12 a friend who runs on to the route's end does not bring a halted cart there
objectives: {escort: Cart, route: [E3]}
fighters:
  - {name: Mei, side: red, at: E6, orders: [action wait, move E3]}
  - {name: Cart, side: red, at: E2, thing: yes}
  - {name: Tan, side: blue, at: A9, orders: [action wait]}
expect_outcome: none
---
name: O8.1 the leader falls, and the rest do not matter
objectives: {fell: Tan}
fighters:
  - {name: Mei, side: red, at: E5, dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, hp: 1, orders: [action wait]}
  - {name: Wen, side: blue, at: A1, orders: [action wait]}
expect_outcome: red
---
name: O8.2 a surrender will do
objectives: {fell: Tan}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait]}
  - {name: Tan, side: blue, at: E6, orders: [action surrender]}
  - {name: Wen, side: blue, at: A1, orders: [action wait]}
expect_outcome: red
---
name: O8.3 it fails if he gets away
objectives: {fell: Tan}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait]}
  - {name: Tan, side: blue, at: A1, orders: [action flee], luck: 0}
expect_outcome: blue
---
name: O8.4 but not if nobody was named
objectives: {beat: all}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait]}
  - {name: Tan, side: blue, at: A1, orders: [action flee], luck: 0}
expect_outcome: red
---
name: O8.5 a fall into the room below is no getting away
objectives: {fell: Tan}
map: {hexes: {E7: long_fall}, below: cellar}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack, tactic shove], dice: [2, 2]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
expect: {Tan: {state: fled}}
expect_outcome: red
---
name: O8.6 a thing is broken
objectives: {break: Bell}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Bell], dice: [5, 5]}
  - {name: Bell, side: blue, at: E6, thing: yes, hp: 1}
  - {name: Tan, side: blue, at: A1, orders: [action wait]}
expect_outcome: red
---
name: O8.7 all of the scenery must go
objectives: [{smash: E4}, {smash: [E4, A1]}]
map: {hexes: {E4: crate, A1: window}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait, tactic break E4]}
  - {name: Tan, side: blue, at: I9, orders: [action wait]}
expect_objectives: [met, open]
---
name: O9.1 off the platform he is out, unharmed by what lies there
objectives: {oust: [E4, E5, E6]}
map: {hexes: {E7: fire}, heights: {E4: 7, E5: 7, E6: 7}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack, tactic shove], dice: [2, 2]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
expect: {Tan: {state: out, at: E7, hp: 6, raw: 2}, Mei: {at: E5}}
expect_outcome: red
---
name: O9.2 and so are you
objectives: {oust: [E4, E5, E6]}
fighters:
  - {name: Mei, side: red, at: E4, orders: [action wait]}
  - {name: Tan, side: blue, at: E5, orders: [action attack, tactic shove], dice: [2, 2]}
expect: {Mei: {state: out}}
expect_outcome: blue
---
name: O9.3 two shoves at each other cancel out
objectives: {oust: [E4, E5]}
fighters:
  - {name: Mei, side: red, at: E4, orders: [action attack, tactic shove], dice: [2, 2]}
  - {name: Tan, side: blue, at: E5, orders: [action attack, tactic shove], dice: [2, 2]}
expect: {Mei: {at: E4}, Tan: {at: E5}}
expect_outcome: none
---
name: O9.4 two pushes from afar put both off, and you have lost
objectives: {oust: [E3, E4, E5, E6]}
fighters:
  - name: Mei
    side: red
    at: E3
    dice: [2, 2]
    orders: [action wait, tactic Gust]
    style: {name: Wind, abilities: {name: Gust, slot: tactic, range: 3, effects: {do: push}}}
  - {name: Tan, side: blue, at: E6, style: Wind, dice: [2, 2], orders: [action wait, tactic Gust]}
expect: {Mei: {state: out}, Tan: {state: out}}
expect_outcome: blue
---
name: O9.5 a shove that takes his last HP knocks him out
objectives: {oust: [E4, E5, E6]}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack, tactic shove], dice: [7, 7]}
  - {name: Tan, side: blue, at: E6, hp: 1, orders: [action wait]}
expect: {Tan: {state: down, hp: 0, raw: 5}}
expect_outcome: red
---
name: O9.6 a chase keeps to the platform
objectives: {oust: [E4, E6]}
fighters:
  - {name: Mei, side: red, at: E4, dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
expect: {Mei: {at: E4}, Tan: {raw: 0}}
---
name: O9.7 one who is left on it keeps it open
objectives: {oust: [E4, E5, E6]}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan, tactic shove], dice: [2, 2]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
  - {name: Wen, side: blue, at: E4, orders: [action wait]}
expect: {Tan: {state: out}}
expect_objectives: open
---
name: O9.8 one who was never on it does not
objectives: {oust: [E4, E5, E6]}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan, tactic shove], dice: [2, 2]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
  - {name: Wen, side: blue, at: A1, orders: [action wait]}
expect_outcome: red
