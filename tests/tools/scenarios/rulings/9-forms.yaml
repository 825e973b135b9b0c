# Forms. Each ruling is numbered within its rule in docs/rules.md.
name: F2.1 the front catches one who stands, with the whole attack value and the bonus
fighters:
  - {name: Mei, side: red, at: E5, orders: [action form Spike, qi attack 1], dice: [4, 4], qi_dice: [3],
     style: {name: Mantis, forms: [{name: Spike, falls: front, bonus: 8}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Mei: {qi: 0.5}, Tan: {raw: 19}}
---
name: F2.2 it misses a circler, and the qi is gone all the same
fighters:
  - {name: Mei, side: red, at: E5, orders: [action form Spike, qi attack 1], dice: [4, 4],
     style: {name: Mantis, forms: [{name: Spike, falls: front, bonus: 8}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait, move circle left]}
expect: {Mei: {qi: 0.5}, Tan: {raw: 0}}
---
name: F2.3 it misses a retreat, and its user does not follow
fighters:
  - {name: Mei, side: red, at: E5, orders: [action form Spike], dice: [4, 4],
     style: {name: Mantis, forms: [{name: Spike, falls: front, bonus: 8}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait, move back]}
expect: {Mei: {at: E5}, Tan: {raw: 0}}
---
name: F2.4 it catches one who comes straight on
fighters:
  - {name: Mei, side: red, at: E5, orders: [action form Spike], dice: [4, 4],
     style: {name: Mantis, forms: [{name: Spike, falls: front, bonus: 8}]}}
  - {name: Tan, side: blue, at: E1, orders: [action attack Mei], dice: [3, 3]}
expect: {Mei: {at: E5}, Tan: {at: E4, raw: 16}}
---
name: F2.5 but not one who arrives after segment 30
fighters:
  - {name: Mei, side: red, at: E6, orders: [action form Spike], dice: [4, 4],
     style: {name: Mantis, forms: [{name: Spike, falls: front, bonus: 8}]}}
  - {name: Tan, side: blue, at: E1, orders: [action attack Mei], dice: [3, 3]}
expect: {Tan: {at: E5, raw: 0}}
---
name: F2.6 its user may circle, and it still falls where it was aimed
fighters:
  - {name: Mei, side: red, at: E5, orders: [action form Spike, move circle left], dice: [4, 4],
     style: {name: Mantis, forms: [{name: Spike, falls: front, bonus: 8}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Mei: {at: D4}, Tan: {raw: 16}}
---
name: F2.7 its user cannot step back and still reach
fighters:
  - {name: Mei, side: red, at: E5, orders: [action form Spike, move back], dice: [4, 4],
     style: {name: Mantis, forms: [{name: Spike, falls: front, bonus: 8}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Tan: {raw: 0}}
---
name: F2.8 a sweep catches a circler
fighters:
  - {name: Mei, side: red, at: E5, orders: [action form Scythe], dice: [4, 4],
     style: {name: Mantis, forms: [{name: Scythe, falls: [left, right, rear], bonus: 8}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait, move circle right]}
expect: {Tan: {at: D4, raw: 16}}
---
name: F2.9 and misses one who stands
fighters:
  - {name: Mei, side: red, at: E5, orders: [action form Scythe], dice: [4, 4],
     style: {name: Mantis, forms: [{name: Scythe, falls: [left, right, rear], bonus: 8}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Tan: {raw: 0}}
---
name: F2.10 left is the user's left, where the foe's circle to the right ends
fighters:
  - {name: Mei, side: red, at: E5, orders: [action form Sickle], dice: [4, 4],
     style: {name: Mantis, forms: [{name: Sickle, falls: left, bonus: 8}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait, move circle right]}
expect: {Tan: {raw: 16}}
---
name: F2.11 so a circle to the left escapes it
fighters:
  - {name: Mei, side: red, at: E5, orders: [action form Sickle], dice: [4, 4],
     style: {name: Mantis, forms: [{name: Sickle, falls: left, bonus: 8}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait, move circle left]}
expect: {Tan: {raw: 0}}
---
name: F2.12 a sweep lands whole on each enemy, and passes over a friend
fighters:
  - {name: Mei, side: red, at: E5, orders: [action form Scythe Tan], dice: [4, 4],
     style: {name: Mantis, forms: [{name: Scythe, falls: [left, right, rear], bonus: 8}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait, move circle left]}
  - {name: Wen, side: blue, at: E6, orders: [action wait]}
  - {name: Lu, side: red, at: D5, orders: [action wait]}
expect: {Tan: {raw: 16}, Wen: {raw: 16}, Lu: {raw: 0}}
---
name: F2.13 a sweep whose user circles the other way cannot reach
fighters:
  - {name: Mei, side: red, at: E5, orders: [action form Scythe, move circle left], dice: [4, 4],
     style: {name: Mantis, forms: [{name: Scythe, falls: [left, right, rear], bonus: 8}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait, move circle left]}
expect: {Tan: {at: F4, raw: 0}}
---
name: F2.14 beyond catches a retreat, with a step in
fighters:
  - {name: Mei, side: red, at: E5, orders: [action form Lunge, move in], dice: [4, 4],
     style: {name: Mantis, forms: [{name: Lunge, falls: beyond, bonus: 8}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait, move back]}
expect: {Mei: {at: E4}, Tan: {raw: 16}}
---
name: F2.15 and not without
fighters:
  - {name: Mei, side: red, at: E5, orders: [action form Lunge, move stand], dice: [4, 4],
     style: {name: Mantis, forms: [{name: Lunge, falls: beyond, bonus: 8}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait, move back]}
expect: {Tan: {raw: 0}}
---
name: F2.16 here catches one who steps in as its user steps off
fighters:
  - {name: Mei, side: red, at: E5, orders: [action form Trap, move back], dice: [4, 4],
     style: {name: Mantis, forms: [{name: Trap, falls: here, bonus: 8}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait, move in]}
expect: {Tan: {at: E5, raw: 16}}
---
name: F2.17 a circler whom Area Denial holds is caught in front
fighters:
  - {name: Mei, side: red, at: E5, orders: [action form Spike, tactic denial], dice: [4, 4],
     style: {name: Mantis, forms: [{name: Spike, falls: front, bonus: 8}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait, move circle left]}
expect: {Tan: {at: E4, raw: 16}}
---
name: F2.18 one with Qi Lightness is not
fighters:
  - {name: Mei, side: red, at: E5, orders: [action form Spike, tactic denial], dice: [4, 4],
     style: {name: Mantis, forms: [{name: Spike, falls: front, bonus: 8}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait, move circle left, tactic lightness]}
expect: {Tan: {at: F4, raw: 0}}
---
name: F2.19 a step into mud comes in segment 20, which is in time
map: {hexes: {F4: mud}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action form Spike], dice: [4, 4],
     style: {name: Mantis, forms: [{name: Spike, falls: front, bonus: 8}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait, move circle left]}
expect: {Tan: {at: F4, raw: 0}}
---
name: F2.20 so does a Slowed step
fighters:
  - {name: Mei, side: red, at: E5, orders: [action form Spike], dice: [4, 4],
     style: {name: Mantis, forms: [{name: Spike, falls: front, bonus: 8}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait, move circle left], conditions: slowed}
expect: {Tan: {at: F4, raw: 0}}
---
name: F2.21 a Slowed step into mud comes in 40, which is not
map: {hexes: {F4: mud}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action form Spike], dice: [4, 4],
     style: {name: Mantis, forms: [{name: Spike, falls: front, bonus: 8}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait, move circle left], conditions: slowed}
expect: {Tan: {at: F4, raw: 16}}
---
name: F2.22 a shove carries the form along, and it falls on the shover who follows
fighters:
  - {name: Mei, side: red, at: E5, orders: [action form Spike], dice: [4, 4],
     style: {name: Mantis, forms: [{name: Spike, falls: front, bonus: 8}]}}
  - {name: Tan, side: blue, at: E4, orders: [action attack Mei, tactic shove], dice: [3, 3]}
expect: {Mei: {at: E6}, Tan: {at: E5, raw: 16}}
---
name: F2.23 a form that lands can shove
fighters:
  - {name: Mei, side: red, at: E5, orders: [action form Spike, tactic shove], dice: [4, 4],
     style: {name: Mantis, forms: [{name: Spike, falls: front, bonus: 8}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Mei: {at: E4}, Tan: {at: E3, raw: 16}}
---
name: F2.24 one that misses cannot
fighters:
  - {name: Mei, side: red, at: E5, orders: [action form Spike, tactic shove], dice: [4, 4],
     style: {name: Mantis, forms: [{name: Spike, falls: front, bonus: 8}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait, move circle left]}
expect: {Mei: {at: E5}, Tan: {at: F4}}
---
name: F2.25 a sweep on two shoves only its target
fighters:
  - {name: Mei, side: red, at: E5, orders: [action form Scythe Tan, tactic shove], dice: [4, 4],
     style: {name: Mantis, forms: [{name: Scythe, falls: [left, right, rear], bonus: 8}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait, move circle left]}
  - {name: Wen, side: blue, at: E6, orders: [action wait]}
expect: {Mei: {at: F4}, Tan: {at: G4}, Wen: {at: E6, raw: 16}}
---
name: F2.26 a Guard takes a form, at 2 more
fighters:
  - {name: Mei, side: red, at: E5, orders: [action form Spike Tan], dice: [4, 4],
     style: {name: Mantis, forms: [{name: Spike, falls: front, bonus: 8}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
  - {name: Wen, side: blue, at: E3, orders: [action wait, tactic guard Tan], luck: 0}
expect: {Tan: {raw: 0}, Wen: {raw: 18}}
---
name: F2.27 and has nothing to take from one that misses
fighters:
  - {name: Mei, side: red, at: E5, orders: [action form Scythe Tan], dice: [4, 4],
     style: {name: Mantis, forms: [{name: Scythe, falls: [left, right, rear], bonus: 8}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
  - {name: Wen, side: blue, at: E3, orders: [action wait, tactic guard Tan], luck: 0}
expect: {Tan: {raw: 0}, Wen: {raw: 0}}
---
name: F2.28 Defend and Qi Aura count as against any blow
fighters:
  - {name: Mei, side: red, at: E5, orders: [action form Spike], dice: [4, 4],
     style: {name: Mantis, forms: [{name: Spike, falls: front, bonus: 8}]}}
  - {name: Tan, side: blue, at: E4, orders: [action defend, tactic aura], dice: [3, 3]}
expect: {Tan: {raw: 5}}
---
name: F2.29 two forms fall together, and can fell both
fighters:
  - {name: Mei, side: red, at: E5, orders: [action form Spike], dice: [4, 4], hp: 1,
     style: {name: Mantis, forms: [{name: Spike, falls: front, bonus: 8}]}}
  - {name: Tan, side: blue, at: E4, orders: [action form Spike], dice: [4, 4], hp: 1, style: Mantis}
expect: {Mei: {state: down}, Tan: {state: down}}
---
name: F2.30 one who is knocked out before segment 30 makes none
fighters:
  - {name: Mei, side: red, at: E5, orders: [action form Spike], dice: [4, 4], hp: 1,
     style: {name: Mantis, forms: [{name: Spike, falls: front, bonus: 8}]}}
  - {name: Tan, side: blue, at: E4, orders: [action attack Mei], dice: [8, 7, 7]}
expect: {Mei: {state: down}, Tan: {raw: 0}}
---
name: F2.31 it works in silence and in stealth
fighters:
  - {name: Mei, side: red, at: E5, orders: [action form Spike], dice: [4, 4], conditions: silenced,
     style: {name: Mantis, forms: [{name: Spike, falls: front, bonus: 8}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Tan: {raw: 16}}
stealth: true
---
name: F2.32 a weapon adds by the spot on which it lands
fighters:
  - {name: Mei, side: red, at: E5, orders: [action form Scythe Tan], dice: [4, 4],
     weapon: {name: hook, forms: {right: 3}},
     style: {name: Mantis, forms: [{name: Scythe, falls: [left, right, rear], bonus: 8}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait, move circle left]}
  - {name: Wen, side: blue, at: E6, orders: [action wait]}
expect: {Tan: {raw: 19}, Wen: {raw: 16}}
---
name: F2.33 a form can face a hex
fighters:
  - {name: Mei, side: red, at: E5, orders: [action form Spike D5], dice: [4, 4],
     style: {name: Mantis, forms: [{name: Spike, falls: front, bonus: 8}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
  - {name: Wen, side: blue, at: D5, orders: [action wait]}
expect: {Tan: {raw: 0}, Wen: {raw: 16}}
---
name: F2.34 it cannot reach up a cliff
map: {heights: {E4: 6}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action form Spike], dice: [4, 4],
     style: {name: Mantis, forms: [{name: Spike, falls: front, bonus: 8}]}}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Tan: {raw: 0}}
