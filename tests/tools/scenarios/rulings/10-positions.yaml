# Bonuses from position. Each ruling is numbered within its rule in docs/rules.md.
name: F3.1 charging, from 3 hexes off
fighters:
  - {name: Mei, side: red, at: E7, orders: [action attack Tan], dice: [4, 4],
     style: {name: Mantis, traits: {bonuses: [{when: charging, attack: 5}]}}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Tan: {raw: 13}}
---
name: F3.2 not from 2
fighters:
  - {name: Mei, side: red, at: E6, orders: [action attack Tan], dice: [4, 4],
     style: {name: Mantis, traits: {bonuses: [{when: charging, attack: 5}]}}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Tan: {raw: 8}}
---
name: F3.3 nor when the foe has come half the way
fighters:
  - {name: Mei, side: red, at: E7, orders: [action attack Tan], dice: [4, 4],
     style: {name: Mantis, traits: {bonuses: [{when: charging, attack: 5}]}}}
  - {name: Tan, side: blue, at: E4, orders: [action wait, move toward Mei]}
expect: {Tan: {raw: 8}}
---
name: F3.4 nor by running round a foe who was beside you
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan, move E3], dice: [4, 4],
     style: {name: Mantis, traits: {bonuses: [{when: charging, attack: 5}]}}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Tan: {raw: 8}}
---
name: F3.5 a hop in place is neither a charge nor firm
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan, move Hop D4], dice: [4, 4], firm: true,
     style: {name: Mantis, traits: {bonuses: [{when: charging, attack: 5}, {when: firm, attack: 5}]},
       abilities: [{name: Hop, slot: move, range: 3, effects: {do: leap}}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Mei: {at: D4, firm: false}, Tan: {raw: 8}}
---
name: F3.6 a leap from afar is a charge
fighters:
  - {name: Mei, side: red, at: E8, orders: [action attack Tan, move Hop E5], dice: [4, 4],
     style: {name: Mantis, traits: {bonuses: [{when: charging, attack: 5}, {when: firm, attack: 5}]},
       abilities: [{name: Hop, slot: move, range: 3, effects: {do: leap}}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Tan: {raw: 13}}
---
name: F3.7 charged, as armour against one who charges
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait],
     style: {name: Mantis, traits: {bonuses: [{when: charged, armour: 5}]}}}
  - {name: Tan, side: blue, at: E2, orders: [action attack Mei], dice: [4, 4]}
expect: {Mei: {raw: 3}}
---
name: F3.8 and not against one who began beside you
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait],
     style: {name: Mantis, traits: {bonuses: [{when: charged, armour: 5}]}}}
  - {name: Tan, side: blue, at: E4, orders: [action attack Mei], dice: [4, 4]}
expect: {Mei: {raw: 8}}
---
name: F3.9 a piercing strike ignores armour from position
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait], firm: true,
     style: {name: Mantis, traits: {bonuses: [{when: firm, armour: 5}]}}}
  - {name: Tan, side: blue, at: E4, orders: [action Needle Mei], dice: [4, 4],
     style: {name: Heron, abilities: [{name: Needle, effects: {do: strike, pierce: true}}]}}
expect: {Mei: {raw: 8}}
---
name: F3.10 firm, after a round on one hex
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [4, 4], firm: true,
     style: {name: Mantis, traits: {bonuses: [{when: firm, attack: 5}]}}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Tan: {raw: 13}}
---
name: F3.11 not in the first round of standing, which earns it for the next
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [4, 4],
     style: {name: Mantis, traits: {bonuses: [{when: firm, attack: 5}]}}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Mei: {firm: true}, Tan: {raw: 8}}
---
name: F3.12 not with a step ordered, even one that fails
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan, move in], dice: [4, 4], firm: true,
     style: {name: Mantis, traits: {bonuses: [{when: firm, attack: 5}]}}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Tan: {raw: 8}}
---
name: F3.13 not after a step to reach the foe
fighters:
  - {name: Mei, side: red, at: E6, orders: [action attack Tan], dice: [4, 4], firm: true,
     style: {name: Mantis, traits: {bonuses: [{when: firm, attack: 5}]}}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Tan: {raw: 8}}
---
name: F3.14 a shove takes it away before a form falls
fighters:
  - {name: Mei, side: red, at: E5, orders: [action form Spike], dice: [4, 4], firm: true,
     style: {name: Mantis, traits: {bonuses: [{when: firm, attack: 5}]},
       forms: [{name: Spike, falls: front, bonus: 8}]}}
  - {name: Tan, side: blue, at: E4, orders: [action attack Mei, tactic shove], dice: [3, 3]}
expect: {Mei: {firm: false}, Tan: {raw: 16}}
---
name: F3.15 above, on top of what height gives anybody
map: {heights: {E5: 1}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [4, 4],
     style: {name: Mantis, traits: {bonuses: [{when: above, attack: 5}]}}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Tan: {raw: 14}}
---
name: F3.16 not on the level
map: {heights: {E5: 1, E4: 1}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [4, 4],
     style: {name: Mantis, traits: {bonuses: [{when: above, attack: 5}]}}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Tan: {raw: 8}}
---
name: F3.17 cornered by a wall
map: {hexes: {E3: wall}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [4, 4],
     style: {name: Mantis, traits: {bonuses: [{when: cornered, attack: 5}]}}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Tan: {raw: 13}}
---
name: F3.18 by fire
map: {hexes: {E3: fire}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [4, 4],
     style: {name: Mantis, traits: {bonuses: [{when: cornered, attack: 5}]}}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Tan: {raw: 13}}
---
name: F3.19 by the edge of the map
fighters:
  - {name: Mei, side: red, at: E2, orders: [action attack Tan], dice: [4, 4],
     style: {name: Mantis, traits: {bonuses: [{when: cornered, attack: 5}]}}}
  - {name: Tan, side: blue, at: E1, orders: [action wait]}
expect: {Tan: {raw: 13}}
---
name: F3.20 by another fighter
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [4, 4],
     style: {name: Mantis, traits: {bonuses: [{when: cornered, attack: 5}]}}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
  - {name: Wen, side: blue, at: E3, orders: [action wait]}
expect: {Tan: {raw: 13}}
---
name: F3.21 not by mud behind, nor by walls to either side
map: {hexes: {E3: mud, D3: wall, F3: wall}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [4, 4],
     style: {name: Mantis, traits: {bonuses: [{when: cornered, attack: 5}]}}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Tan: {raw: 8}}
---
name: F3.22 narrow, with one circle shut
map: {hexes: {D4: wall}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [4, 4],
     style: {name: Mantis, traits: {bonuses: [{when: narrow, attack: 5}]}}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Tan: {raw: 13}}
---
name: F3.23 not for a wall behind, nor for a fighter in the way
map: {hexes: {E3: wall}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [4, 4],
     style: {name: Mantis, traits: {bonuses: [{when: narrow, attack: 5}]}}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
  - {name: Wen, side: blue, at: D4, orders: [action wait]}
expect: {Tan: {raw: 8}}
---
name: F3.24 flanked, with a friend on the far side
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [4, 4],
     style: {name: Mantis, traits: {bonuses: [{when: flanked, attack: 5}]}}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
  - {name: Lu, side: red, at: F3, orders: [action wait]}
expect: {Tan: {raw: 13}}
---
name: F3.25 not with the friend beside you, nor with an enemy there
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [4, 4],
     style: {name: Mantis, traits: {bonuses: [{when: flanked, attack: 5}]}}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
  - {name: Lu, side: red, at: F4, orders: [action wait]}
  - {name: Wen, side: blue, at: E3, orders: [action wait]}
expect: {Tan: {raw: 8}}
---
name: F3.26 sheltered, beside a crate
map: {hexes: {D5: crate}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [4, 4],
     style: {name: Mantis, traits: {bonuses: [{when: sheltered, attack: 5}]}}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Tan: {raw: 13}}
---
name: F3.27 not by the edge of the map, nor by a wall that is 2 hexes off
map: {size: 9x5, hexes: {E3: wall}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [4, 4],
     style: {name: Mantis, traits: {bonuses: [{when: sheltered, attack: 5}]}}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Tan: {raw: 8}}
---
name: F3.28 rough, beside rubble
map: {hexes: {E6: rubble}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [4, 4],
     style: {name: Mantis, traits: {bonuses: [{when: rough, attack: 5}]}}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Tan: {raw: 13}}
---
name: F3.29 not for rubble that only the foe is beside
map: {hexes: {E3: rubble}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [4, 4],
     style: {name: Mantis, traits: {bonuses: [{when: rough, attack: 5}]}}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Tan: {raw: 8}}
---
name: F3.30 a bonus is read at contact, whatever the foe does next
map: {hexes: {E3: wall}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [4, 4],
     style: {name: Mantis, traits: {bonuses: [{when: cornered, attack: 5}]}}}
  - {name: Tan, side: blue, at: E4, orders: [action wait, move circle left]}
expect: {Tan: {raw: 13}}
---
name: F3.31 a weapon's bonus counts for one with a style
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [4, 4], firm: true,
     weapon: {name: hook, bonuses: [{when: firm, attack: 5}]},
     style: {name: Fox}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Tan: {raw: 13}}
---
name: F3.32 and not for one without
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [4, 4], firm: true,
     weapon: {name: hook, bonuses: [{when: firm, attack: 5}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Tan: {raw: 8}}
---
name: F3.33 a form falls after a leap
fighters:
  - {name: Mei, side: red, at: E5, orders: [action form Spike, move Hop E3], dice: [4, 4],
     style: {name: Mantis, traits: {bonuses: [{when: leaping, attack: 5}]},
       forms: [{name: Spike, falls: front}], abilities: [{name: Hop, slot: move, range: 3, effects: {do: leap}}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Tan: {raw: 13}}
---
name: F3.34 a plain attack on a neighbour makes contact before it
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack, move Hop E3], dice: [4, 4],
     style: {name: Mantis, traits: {bonuses: [{when: leaping, attack: 5}]},
       forms: [{name: Spike, falls: front}], abilities: [{name: Hop, slot: move, range: 3, effects: {do: leap}}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Tan: {raw: 8}}
---
name: F3.35 no bonus for one with no step back
map: {hexes: {E6: wall}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack], dice: [4, 4],
     style: {name: Mantis, traits: {bonuses: [{when: sheltered, attack: 5}]}}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Tan: {raw: 8}}
