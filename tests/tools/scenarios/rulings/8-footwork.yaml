# Footwork. Each ruling is numbered within its rule in docs/rules.md.
name: F1.1 left is the fighter's own left, so two who circle left part
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait, move circle left]}
  - {name: Tan, side: blue, at: E4, orders: [action wait, move circle left]}
expect: {Mei: {at: D4}, Tan: {at: F4}}
---
name: F1.2 each steps back one hex, and no more
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait, move back]}
  - {name: Tan, side: blue, at: E4, orders: [action wait, move back]}
expect: {Mei: {at: E6}, Tan: {at: E3}}
---
name: F1.3 from afar a circle keeps the distance, and in is one hex
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait, move circle right]}
  - {name: Tan, side: blue, at: E1, orders: [action wait, move in]}
expect: {Mei: {at: F4}, Tan: {at: E2}}
---
name: F1.4 when both circle into one hex the better roll has it, and the other stays
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait, move circle left], dice: [4, 4]}
  - {name: Tan, side: blue, at: E4, orders: [action wait, move circle right], dice: [3, 3]}
expect: {Mei: {at: D4}, Tan: {at: E4}}
---
name: F1.5 in against one who stands goes nowhere, and takes no way round
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait, move in]}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Mei: {at: E5}, Tan: {at: E4}}
---
name: F1.6 in against a circler takes the hex that they left
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait, move in]}
  - {name: Tan, side: blue, at: E4, orders: [action wait, move circle left]}
expect: {Mei: {at: E4}, Tan: {at: F4}}
---
name: F1.7 in against a retreat keeps beside them
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait, move in]}
  - {name: Tan, side: blue, at: E4, orders: [action wait, move back]}
expect: {Mei: {at: E4}, Tan: {at: E3}}
---
name: F1.8 two who step in do not swap
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait, move in]}
  - {name: Tan, side: blue, at: E4, orders: [action wait, move in]}
expect: {Mei: {at: E5}, Tan: {at: E4}}
---
name: F1.9 Area Denial stops a circle
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait, move circle left]}
  - {name: Tan, side: blue, at: E4, orders: [action wait, tactic denial]}
expect: {Mei: {at: E5}}
---
name: F1.10 it does not stop a step back
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait, move back]}
  - {name: Tan, side: blue, at: E4, orders: [action wait, tactic denial]}
expect: {Mei: {at: E6}}
---
name: F1.11 nor a circle with Qi Lightness
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait, move circle left, tactic lightness]}
  - {name: Tan, side: blue, at: E4, orders: [action wait, tactic denial]}
expect: {Mei: {at: D4}}
---
name: F1.12 footwork can go by another fighter than the target
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait, move back Wen]}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
  - {name: Wen, side: blue, at: G6, orders: [action wait]}
expect: {Mei: {at: D4}}
---
name: F1.13 one who is shoved before they step takes no step
map: {hexes: {D4: mud}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait, move circle left], conditions: slowed}
  - {name: Tan, side: blue, at: E4, orders: [action attack Mei, tactic shove], dice: [3, 3]}
expect: {Mei: {at: E6}, Tan: {at: E5}}
---
name: F1.14 a reckless step goes into the fire
map: {hexes: {E6: fire}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait, move back, options reckless]}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Mei: {at: E6, raw: 20}}
---
name: F1.15 a careful step is not taken into a hazard that comes while waiting for the hex
map: {hexes: {E7: mud}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait, move back]}
  - {name: Tan, side: blue, at: E4, orders: [action wait, tactic Kindle E6],
     style: {name: Moth, abilities: [{name: Kindle, slot: tactic, target: place, range: 3,
       effects: {do: lay, terrain: sharp}}]}}
  - {name: Lu, side: red, at: E6, orders: [action wait, move E7], conditions: slowed}
expect: {Mei: {at: E5, raw: 0}, Lu: {at: E7}}
expect_hexes: {E6: sharp}
---
name: F1.16 a plain attack follows a circler, blow for blow
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [4, 4]}
  - {name: Tan, side: blue, at: E4, orders: [action wait, move circle left]}
expect: {Mei: {at: E5}, Tan: {at: F4, raw: 8}}
---
name: F1.17 an attacker's own footwork takes the place of the chase
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan, move back], dice: [4, 4]}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
expect: {Mei: {at: E6}, Tan: {raw: 0}}
