# Wind-ups. Each ruling is numbered within its rule in docs/rules.md.
name: F4.1 it is paid for now, does nothing yet, and leaves the action free
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan, tactic Reap], dice: [4, 4],
     style: {name: Mantis, abilities: [{name: Reap, slot: tactic, windup: true,
       area: {shape: cone, size: 2}, qi: 1, effects: {do: harm, raw: 20}}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Mei: {qi: 0.5, windup: [D3, E3, E4, F3]}, Tan: {raw: 8}}
---
name: F4.2 its hexes go by where both stand as the round ends
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait, move back, tactic Pin],
     style: {name: Mantis, abilities: [{name: Pin, slot: tactic, windup: true,
       range: 3, effects: {do: harm, raw: 12}}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait, move circle left]}
expect: {Mei: {at: E6, windup: [F4]}}
---
name: F4.3 it comes to nothing if its target is by then out of range
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait, tactic Pin],
     style: {name: Mantis, abilities: [{name: Pin, slot: tactic, windup: true,
       range: 3, effects: {do: harm, raw: 12}}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait, move E1]}
expect: {Mei: {windup: []}}
---
name: F4.4 a cone needs only a direction
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait, tactic Reap],
     style: {name: Mantis, abilities: [{name: Reap, slot: tactic, windup: true,
       area: {shape: cone, size: 2}, qi: 1, effects: {do: harm, raw: 20}}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait, move E1]}
expect: {Mei: {windup: [D3, E3, E4, F3]}}
---
name: F4.5 but none is had from a target who is lost in the dark
map: {light: dark}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait, tactic Reap],
     style: {name: Mantis, abilities: [{name: Reap, slot: tactic, windup: true,
       area: {shape: cone, size: 2}, qi: 1, effects: {do: harm, raw: 20}}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait, move E1]}
expect: {Mei: {windup: []}}
---
name: F4.6 it falls on one who stays, whatever their roll or their defence
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait], windup: Reap, dice: [1, 1],
     style: {name: Mantis, abilities: [{name: Reap, slot: tactic, windup: true,
       area: {shape: cone, size: 2}, qi: 1, effects: {do: harm, raw: 20}}]}}
  - {name: Tan, side: blue, at: E4, orders: [action defend, tactic aura], dice: [7, 7]}
expect: {Mei: {windup: []}, Tan: {raw: 20}}
---
name: F4.7 a circle steps out of a cone
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait], windup: Reap,
     style: {name: Mantis, abilities: [{name: Reap, slot: tactic, windup: true,
       area: {shape: cone, size: 2}, qi: 1, effects: {do: harm, raw: 20}}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait, move circle left]}
expect: {Tan: {at: F4, raw: 0}}
---
name: F4.8 a step back does not
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait], windup: Reap,
     style: {name: Mantis, abilities: [{name: Reap, slot: tactic, windup: true,
       area: {shape: cone, size: 2}, qi: 1, effects: {do: harm, raw: 20}}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait, move back]}
expect: {Tan: {at: E3, raw: 20}}
---
name: F4.9 nor does a step that comes after segment 30
map: {hexes: {F4: mud}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait], windup: Reap,
     style: {name: Mantis, abilities: [{name: Reap, slot: tactic, windup: true,
       area: {shape: cone, size: 2}, qi: 1, effects: {do: harm, raw: 20}}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait, move circle left], conditions: slowed}
expect: {Tan: {at: F4, raw: 20}}
---
name: F4.10 its user may attack as well, and catch the step out with a form
fighters:
  - {name: Mei, side: red, at: E5, orders: [action form Scythe], windup: Reap, dice: [4, 4],
     style: {name: Mantis, abilities: [{name: Reap, slot: tactic, windup: true,
       area: {shape: cone, size: 2}, qi: 1, effects: {do: harm, raw: 20}}],
       forms: [{name: Scythe, falls: [left, right, rear], bonus: 8}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait, move circle left]}
expect: {Tan: {raw: 16}}
---
name: F4.11 with no move ordered its user stands, and does not chase
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], windup: Reap, dice: [4, 4],
     style: {name: Mantis, abilities: [{name: Reap, slot: tactic, windup: true,
       area: {shape: cone, size: 2}, qi: 1, effects: {do: harm, raw: 20}}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait, move back]}
expect: {Mei: {at: E5}, Tan: {raw: 20}}
---
name: F4.12 its user's own step spoils it
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait, move circle left], windup: Reap,
     style: {name: Mantis, abilities: [{name: Reap, slot: tactic, windup: true,
       area: {shape: cone, size: 2}, qi: 1, effects: {do: harm, raw: 20}}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Tan: {raw: 0}}
---
name: F4.13 so does following their own shove
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan, tactic shove], windup: Reap, dice: [4, 4],
     style: {name: Mantis, abilities: [{name: Reap, slot: tactic, windup: true,
       area: {shape: cone, size: 2}, qi: 1, effects: {do: harm, raw: 20}}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Mei: {at: E4}, Tan: {at: E3, raw: 8}}
---
name: F4.14 a shove in segment 20 spoils it
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait], windup: Reap,
     style: {name: Mantis, abilities: [{name: Reap, slot: tactic, windup: true,
       area: {shape: cone, size: 2}, qi: 1, effects: {do: harm, raw: 20}}]}}
  - {name: Tan, side: blue, at: E4, orders: [action attack Mei, tactic shove], dice: [3, 3]}
  - {name: Wen, side: blue, at: E3, orders: [action wait]}
expect: {Mei: {at: E6}, Tan: {raw: 0}, Wen: {raw: 0}}
---
name: F4.15 a shove that fails does not
map: {hexes: {E6: wall}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait], windup: Reap,
     style: {name: Mantis, abilities: [{name: Reap, slot: tactic, windup: true,
       area: {shape: cone, size: 2}, qi: 1, effects: {do: harm, raw: 20}}]}}
  - {name: Tan, side: blue, at: E4, orders: [action attack Mei, tactic shove], dice: [3, 3]}
expect: {Tan: {raw: 20}}
---
name: F4.16 nor does a form's shove, which comes after the blows of segment 30
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait], windup: Reap,
     style: {name: Mantis, abilities: [{name: Reap, slot: tactic, windup: true,
       area: {shape: cone, size: 2}, qi: 1, effects: {do: harm, raw: 20}}]}}
  - {name: Tan, side: blue, at: E4, orders: [action form Spike, tactic shove], dice: [3, 3],
     style: {name: Fox, forms: [{name: Spike, falls: front, bonus: 8}]}}
expect: {Mei: {at: E6}, Tan: {raw: 20}}
---
name: F4.17 it falls on a friend
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait], windup: Reap,
     style: {name: Mantis, abilities: [{name: Reap, slot: tactic, windup: true,
       area: {shape: cone, size: 2}, qi: 1, effects: {do: harm, raw: 20}}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait, move circle left]}
  - {name: Lu, side: red, at: D3, orders: [action wait]}
expect: {Tan: {raw: 0}, Lu: {raw: 20}}
---
name: F4.18 and on whoever walks in
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait], windup: Reap,
     style: {name: Mantis, abilities: [{name: Reap, slot: tactic, windup: true,
       area: {shape: cone, size: 2}, qi: 1, effects: {do: harm, raw: 20}}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait, move circle left]}
  - {name: Wen, side: blue, at: E1, orders: [action wait, move E3]}
expect: {Wen: {raw: 20}}
---
name: F4.19 no Guard takes it
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait], windup: Reap,
     style: {name: Mantis, abilities: [{name: Reap, slot: tactic, windup: true,
       area: {shape: cone, size: 2}, qi: 1, effects: {do: harm, raw: 20}}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
  - {name: Wen, side: blue, at: F4, orders: [action wait, tactic guard Tan], luck: 0}
expect: {Tan: {raw: 20}, Wen: {raw: 0}}
---
name: F4.20 it sets off a powder crate, whose blast reaches its user too
map: {hexes: {E3: munitions}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait], windup: Reap,
     style: {name: Mantis, abilities: [{name: Reap, slot: tactic, windup: true,
       area: {shape: cone, size: 2}, qi: 1, effects: {do: harm, raw: 20}}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Mei: {raw: 15}, Tan: {raw: 50}}
expect_hexes: {E3: open}
---
name: F4.21 one that does no harm leaves the crate, and is not resisted
map: {hexes: {E3: munitions}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait], windup: Hush, dice: [1, 1],
     style: {name: Mantis, abilities: [{name: Hush, slot: tactic, windup: true,
       area: {shape: cone, size: 2}, effects: {do: inflict, condition: slowed}}]}}
  - {name: Tan, side: blue, at: E4, orders: [action defend], dice: [7, 7]}
expect: {Tan: {raw: 0, conditions: [slowed]}}
expect_hexes: {E3: munitions}
---
name: F4.22 two fall at once, and can fell both
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait], windup: Reap, hp: 1,
     style: {name: Mantis, abilities: [{name: Reap, slot: tactic, windup: true,
       area: {shape: cone, size: 2}, qi: 1, effects: {do: harm, raw: 20}}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait], hp: 1, windup: Reap, style: Mantis}
expect: {Mei: {state: down}, Tan: {state: down}}
---
name: F4.23 of two that push, neither spoils the other
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait], windup: Gust,
     style: {name: Mantis, abilities: [{name: Gust, slot: tactic, windup: true,
       effects: [{do: harm, raw: 8}, {do: push}]}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait], windup: Gust, style: Mantis}
expect: {Mei: {at: E6, raw: 8}, Tan: {at: E3, raw: 8}}
---
name: F4.24 it never falls if its user is knocked out first
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait], windup: Reap, hp: 1,
     style: {name: Mantis, abilities: [{name: Reap, slot: tactic, windup: true,
       area: {shape: cone, size: 2}, qi: 1, effects: {do: harm, raw: 20}}]}}
  - {name: Tan, side: blue, at: E4, orders: [action attack Mei], dice: [8, 7, 7]}
expect: {Mei: {state: down}, Tan: {raw: 0}}
---
name: F4.25 nor is it left hanging by one who is knocked out as it is announced
map: {hexes: {E5: fire}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait, tactic Reap], hp: 1,
     style: {name: Mantis, abilities: [{name: Reap, slot: tactic, windup: true,
       area: {shape: cone, size: 2}, qi: 1, effects: {do: harm, raw: 20}}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Mei: {state: down, windup: []}}
---
name: F4.26 silence spoils it
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait], windup: Reap, conditions: silenced,
     style: {name: Mantis, abilities: [{name: Reap, slot: tactic, windup: true,
       area: {shape: cone, size: 2}, qi: 1, effects: {do: harm, raw: 20}}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Tan: {raw: 0}}
---
name: F4.27 so does being helpless
fighters:
  - {name: Mei, side: red, at: E5, orders: [], windup: Reap, conditions: stunned,
     style: {name: Mantis, abilities: [{name: Reap, slot: tactic, windup: true,
       area: {shape: cone, size: 2}, qi: 1, effects: {do: harm, raw: 20}}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Tan: {raw: 0}}
---
name: F4.28 it is announced though its user changes style
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait, tactic Reap, style Fox],
     style: [{name: Mantis, abilities: [{name: Reap, slot: tactic, windup: true,
       area: {shape: cone, size: 2}, qi: 1, effects: {do: harm, raw: 20}}]}, {name: Fox}]}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Mei: {windup: [D3, E3, E4, F3]}}
---
name: F4.29 and falls though they have changed
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait], windup: Reap,
     style: [{name: Fox}, {name: Mantis, abilities: [{name: Reap, slot: tactic, windup: true,
       area: {shape: cone, size: 2}, qi: 1, effects: {do: harm, raw: 20}}]}]}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Tan: {raw: 20}}
---
name: F4.30 the next can be wound up as one falls
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait, tactic Pin], windup: Pin,
     style: {name: Mantis, abilities: [{name: Pin, slot: tactic, windup: true,
       range: 3, effects: {do: harm, raw: 12}}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Mei: {windup: [E4]}, Tan: {raw: 12}}
