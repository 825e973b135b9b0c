# Movement. Each ruling is numbered within its rule in docs/rules.md.
name: M1.1 six hexes, eleven at a sprint, nine with Qi Lightness and fourteen with both
map: {size: 7x20}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge, move A20]}
  - {name: Lu, side: red, at: C1, orders: [action sprint, move C20]}
  - {name: Tan, side: blue, at: E1, orders: [action dodge, tactic lightness, move E20]}
  - {name: Wen, side: blue, at: G1, orders: [action sprint, tactic lightness, move G20]}
expect: {Mei: {at: A7}, Lu: {at: C12}, Tan: {at: E10}, Wen: {at: G15}}
---
name: M1.2 the quicker walker reaches a hex first, whatever the rolls
map: {size: 1x5}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action sprint, move A3], dice: [1, 1]}
  - {name: Tan, side: blue, at: A5, orders: [action dodge, move A3], dice: [7, 7]}
expect: {Mei: {at: A3}, Tan: {at: A4}}
---
name: M1.3 Slowed halves the points, rounded down
map: {size: 3x20}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge, move A20], conditions: slowed}
  - {name: Tan, side: blue, at: C1, orders: [action sprint, move C20], conditions: slowed}
expect: {Mei: {at: A4}, Tan: {at: C6}}
---
name: M1.4 getting up costs half the points, and the attack is whole again
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E1, orders: [action attack Tan], conditions: prone, dice: [5, 5]}
  - {name: Lu, side: red, at: A1, orders: [action dodge, move A9], conditions: prone}
  - {name: Tan, side: blue, at: E5, orders: [action wait]}
expect: {Mei: {at: E4, conditions: []}, Lu: {at: A4}, Tan: {raw: 10}}
---
name: M1.5 getting up while Slowed costs half of the half
map: {size: 3x20}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge, move A20], conditions: [prone, slowed]}
  - {name: Tan, side: blue, at: C1, orders: [action sprint, move C20], conditions: [prone, slowed]}
expect: {Mei: {at: A2}, Tan: {at: C3}}
---
name: M2.1 difficult ground costs two and does no harm
map: {size: 1x9, hexes: {A2: rubble, A3: mud, A4: shallow_water}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge, move A8]}
  - {name: Tan, side: blue, at: A9, orders: [action wait]}
expect: {Mei: {at: A4, raw: 0}}
---
name: M2.2 a last point does not buy a step of two
map: {size: 1x9, hexes: {A7: mud}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge, move A8]}
  - {name: Tan, side: blue, at: A9, orders: [action wait]}
expect: {Mei: {at: A6}}
---
name: M2.3 five levels are one step, and six are none
map: {size: 1x9, heights: {A2: 5, A3: 11}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge, move A5]}
  - {name: Tan, side: blue, at: A9, orders: [action wait]}
expect: {Mei: {at: A2}}
---
name: M2.4 nor does anybody walk down six
map: {size: 1x9, heights: {A1: 6}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge, move A5]}
  - {name: Tan, side: blue, at: A9, orders: [action wait]}
expect: {Mei: {at: A1, raw: 0}}
---
name: M2.5 a ramp, stairs or a ladder on either hex opens any height
map: {size: 1x9, hexes: {A2: ramp, A4: stairs, A5: ladder}, heights: {A3: 9, A4: 20, A6: 30}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge, move A6]}
  - {name: Tan, side: blue, at: A9, orders: [action wait]}
expect: {Mei: {at: A6}}
---
name: M2.6 Qi Lightness crosses mud at one a hex, but no wall
map: {size: 1x12, hexes: {A2: mud, A3: mud, A4: mud, A5: mud, A6: mud, A8: wall}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge, tactic lightness, move A10]}
  - {name: Tan, side: blue, at: A12, orders: [action wait]}
expect: {Mei: {at: A7}}
---
name: M2.7 the cheapest route goes round mud
map: {size: 9x9, hexes: {E2: mud, E3: mud, E4: mud}}
fighters:
  - {name: Mei, side: red, at: E1, orders: [action dodge, move E6]}
  - {name: Tan, side: blue, at: A9, orders: [action wait]}
expect: {Mei: {at: E6}}
---
name: M3.1 only an attacker closes in unordered
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action attack Tan], dice: [1, 2]}
  - {name: Lu, side: red, at: C1, orders: [action defend]}
  - {name: Pei, side: red, at: E1, orders: [action sprint]}
  - {name: Tan, side: blue, at: A5, orders: [action dodge]}
expect: {Mei: {at: A4}, Lu: {at: C1}, Pei: {at: E1}, Tan: {at: A5}}
---
name: M3.2 one who flees walks toward the exit
map: {size: 9x9, exits: {north: E1}}
fighters:
  - {name: Mei, side: red, at: E8, orders: [action flee], luck: 0.99}
  - {name: Tan, side: blue, at: E9, orders: [action wait]}
expect: {Mei: {at: E2, state: fighting}}
---
name: M3.3 walking to the exit is no escape
map: {size: 9x9, exits: {north: E1}}
fighters:
  - {name: Mei, side: red, at: E3, orders: [action dodge, move flee], luck: 0}
  - {name: Tan, side: blue, at: E9, orders: [action wait]}
expect: {Mei: {at: E1, state: fighting}}
---
name: M3.4 of two equal ways, northeast comes before southeast
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: C5, orders: [action attack Tan], dice: [1, 2]}
  - {name: Tan, side: blue, at: E5, orders: [action wait]}
expect: {Mei: {at: D4}}
---
name: M3.5 and southeast before southwest, round a fighter
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E4, orders: [action attack Tan], dice: [1, 2]}
  - {name: Wen, side: blue, at: E5, orders: [action wait]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
expect: {Mei: {at: F5}, Tan: {raw: 3}}
---
name: M3.6 with no route, a walker gets as near as they can
map: {size: 1x9, hexes: {A5: wall}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action attack Tan]}
  - {name: Tan, side: blue, at: A9, orders: [action wait]}
expect: {Mei: {at: A4}}
---
name: M3.7 an archer walks only until the line is clear
map: {size: 9x9, hexes: {E5: wall}}
fighters:
  - {name: Mei, side: red, at: E4, orders: [action attack Tan], weapon: bow, dice: [5, 5]}
  - {name: Tan, side: blue, at: E9, orders: [action wait]}
expect: {Mei: {at: F3}, Tan: {raw: 10}}
---
name: M3.8 away goes as far as the ground allows
map: {size: 1x9}
fighters:
  - {name: Mei, side: red, at: A5, orders: [action dodge, move away Tan]}
  - {name: Tan, side: blue, at: A6, orders: [action wait]}
expect: {Mei: {at: A1}}
---
name: M4.1 an equally fast pursuer lands every blow on one who backs away
map: {size: 1x12}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action attack Tan], dice: [6, 6]}
  - {name: Tan, side: blue, at: A2, orders: [action wait, move away Mei]}
expect: {Mei: {at: A7}, Tan: {at: A8, raw: 12}}
---
name: M4.2 two who charge each other meet halfway
map: {size: 1x8}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action attack Tan], dice: [1, 2]}
  - {name: Tan, side: blue, at: A8, orders: [action attack Mei], dice: [2, 2]}
expect: {Mei: {at: A4, raw: 4}, Tan: {at: A5, raw: 3}}
---
name: M4.3 a walker to a fixed hex takes it before a pursuer, whatever the rolls
map: {size: 1x3}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action attack Tan], dice: [7, 7]}
  - {name: Tan, side: blue, at: A3, orders: [action wait, move A2], dice: [1, 1]}
expect: {Mei: {at: A1}, Tan: {at: A2}}
---
name: M5.1 it is the main roll that wins a hex, wounds and all
map: {size: 1x3}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge, move A2], hp: 3, dice: [5, 5]}
  - {name: Tan, side: blue, at: A3, orders: [action dodge, move A2], dice: [4, 4]}
expect: {Mei: {at: A1}, Tan: {at: A2}}
---
name: M5.2 the loser of a hex keeps the points, and still takes six steps
map: {size: 3x9, hexes: {A2: wall, C2: wall}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge, move B7], dice: [7, 7]}
  - {name: Lu, side: red, at: C1, orders: [action dodge, move B6], dice: [1, 1]}
  - {name: Tan, side: blue, at: A9, orders: [action wait]}
expect: {Mei: {at: B6}, Lu: {at: C6}}
---
name: M5.3 a file of walkers moves as one
map: {size: 1x12}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge, move A7]}
  - {name: Lu, side: red, at: A2, orders: [action dodge, move A8]}
  - {name: Pei, side: red, at: A3, orders: [action dodge, move A9]}
  - {name: Tan, side: blue, at: A12, orders: [action wait]}
expect: {Mei: {at: A7}, Lu: {at: A8}, Pei: {at: A9}}
---
name: M5.4 allies may trade places
map: {size: 1x6}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge, move A2]}
  - {name: Lu, side: red, at: A2, orders: [action dodge, move A1]}
  - {name: Tan, side: blue, at: A6, orders: [action wait]}
expect: {Mei: {at: A2}, Lu: {at: A1}}
---
name: M5.5 enemies may not, even with Qi Lightness
map: {size: 1x6}
fighters:
  - {name: Mei, side: red, at: A2, orders: [action dodge, tactic lightness, move A6]}
  - {name: Tan, side: blue, at: A3, orders: [action dodge, tactic lightness, move A1]}
expect: {Mei: {at: A2}, Tan: {at: A3}}
---
name: M6.1 a careful route goes round
map: {size: 9x9, hexes: {E3: fire}}
fighters:
  - {name: Mei, side: red, at: E1, orders: [action dodge, move E5]}
  - {name: Tan, side: blue, at: A9, orders: [action wait]}
expect: {Mei: {at: E5, raw: 0}}
---
name: M6.2 but ends on a hazard if ordered to
map: {size: 9x9, hexes: {E3: fire}}
fighters:
  - {name: Mei, side: red, at: E1, orders: [action dodge, move E3]}
  - {name: Tan, side: blue, at: A9, orders: [action wait]}
expect: {Mei: {at: E3, raw: 20, hp: 4}}
---
name: M6.3 it shuns a puddle, and crosses an open window
map: {size: 1x9, hexes: {A2: open_window, A4: puddle}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge, move A6]}
  - {name: Tan, side: blue, at: A9, orders: [action wait]}
expect: {Mei: {at: A3}}
---
name: M6.4 a careful attacker does not step into fire to strike
map: {size: 1x4, hexes: {A3: fire}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action attack Tan], dice: [5, 5]}
  - {name: Tan, side: blue, at: A4, orders: [action wait]}
expect: {Mei: {at: A2, raw: 0}, Tan: {raw: 0}}
---
name: M6.5 a reckless one does
map: {size: 1x4, hexes: {A3: fire}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action attack Tan, options reckless on], dice: [5, 5]}
  - {name: Tan, side: blue, at: A4, orders: [action wait]}
expect: {Mei: {at: A3, raw: 20}, Tan: {raw: 10}}
---
name: M6.6 with Qi Lightness the cheapest way is straight through
map: {size: 9x9, hexes: {E3: fire}}
fighters:
  - {name: Mei, side: red, at: E1, orders: [action dodge, tactic lightness, move E5, options reckless on]}
  - {name: Lu, side: red, at: A1, orders: [action wait]}
  - {name: Tan, side: blue, at: A9, orders: [action wait]}
expect: {Mei: {at: E5, raw: 10}}
