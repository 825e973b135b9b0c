# Damage and qi. Each ruling is numbered within its rule in docs/rules.md.
name: H1.1 Qi Aura comes off each attacker, down to zero
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [7, 7]}
  - {name: Lu, side: red, at: E7, orders: [action attack Tan], dice: [1, 2]}
  - {name: Tan, side: blue, at: E6, orders: [action wait, tactic aura]}
expect: {Tan: {raw: 9, hp: 6}}
---
name: H1.2 Dodge takes half the roll, rounded down, and adds to Qi Aura
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [8, 5, 7]}
  - {name: Tan, side: blue, at: E6, orders: [action dodge, tactic aura], dice: [3, 4]}
expect: {Tan: {raw: 12}}
---
name: H1.3 cover is no help against an adjacent attacker
map: {size: 9x9, hexes: {E6: cover}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [5, 5]}
  - {name: Lu, side: red, at: E1, orders: [action attack Tan], weapon: bow, dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
expect: {Tan: {raw: 16}}
---
name: H1.4 cover reached before the first arrow lands counts
map: {size: 9x9, hexes: {E9: cover}}
fighters:
  - {name: Mei, side: red, at: E1, orders: [action attack Tan], weapon: bow, dice: [6, 6]}
  - {name: Tan, side: blue, at: E6, orders: [action wait, move E9]}
expect: {Tan: {at: E9, raw: 8}}
---
name: H1.5 cover reached after it does not
map: {size: 9x9, hexes: {E9: cover}}
fighters:
  - {name: Mei, side: red, at: E1, orders: [action attack Tan], weapon: bow, dice: [6, 6]}
  - {name: Tan, side: blue, at: E5, orders: [action wait, move E9]}
expect: {Tan: {at: E9, raw: 12}}
---
name: H1.6 a sprinter takes three more from each attacker
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [2, 2]}
  - {name: Lu, side: red, at: E7, orders: [action attack Tan], dice: [1, 2]}
  - {name: Tan, side: blue, at: E6, orders: [action sprint]}
expect: {Tan: {raw: 13}}
---
name: H1.7 but nothing from one whose blows carry nothing
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], hp: 4, dice: [1, 1]}
  - {name: Tan, side: blue, at: E6, orders: [action sprint]}
expect: {Tan: {raw: 0}}
---
name: H1.8 the modifiers are summed before the floor of zero
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [1, 2]}
  - {name: Tan, side: blue, at: E6, orders: [action sprint, tactic aura]}
expect: {Tan: {raw: 1}}
---
name: H2.1 Defend and defence qi both come off the sum
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [7, 7]}
  - {name: Lu, side: red, at: E7, orders: [action attack Tan], dice: [6, 6]}
  - {name: Tan, side: blue, at: E6, orders: [action defend, qi defence 1], dice: [2, 3], qi_dice: [8, 2]}
expect: {Tan: {raw: 11, hp: 5}}
---
name: H2.2 no defence reduces a hazard
map: {size: 9x9, hexes: {E6: fire}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [1, 2]}
  - {name: Tan, side: blue, at: E6, orders: [action defend, tactic aura, qi defence 1], dice: [7, 7], qi_dice: [7]}
expect: {Tan: {raw: 10, hp: 5}}
---
name: H2.3 a hazard and a miss add up to a hit
map: {size: 9x9, hexes: {E6: fire_hazard}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [2, 3]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
expect: {Tan: {raw: 10, hp: 5}}
---
name: H3.1 seventeen costs one, eighteen two
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [8, 2, 7]}
  - {name: Tan, side: blue, at: E6, orders: [action attack Mei], dice: [8, 3, 7]}
expect: {Mei: {raw: 18, hp: 4}, Tan: {raw: 17, hp: 5}}
---
name: H3.2 twenty-nine costs two, thirty three
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [8, 8, 6, 7]}
  - {name: Tan, side: blue, at: E6, orders: [action attack Mei], dice: [8, 8, 7, 7]}
expect: {Mei: {raw: 30, hp: 3}, Tan: {raw: 29, hp: 4}}
---
name: H3.3 ninety-nine costs three, a hundred four
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 1, 2]}
  - {name: Tan, side: blue, at: E6, orders: [action attack Mei], dice: [8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 2, 2]}
expect: {Mei: {raw: 100, hp: 2}, Tan: {raw: 99, hp: 3}}
---
name: H3.4 raw zero costs nothing, however deep the wounds
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [1, 2]}
  - {name: Tan, side: blue, at: E6, orders: [action wait, tactic aura], max_hp: 20, hp: 5}
expect: {Tan: {raw: 0, hp: 5}}
---
name: H3.5 HP stop at zero
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], weapon: {name: maul, speed: 1}, dice: [8, 8, 7, 7]}
  - {name: Tan, side: blue, at: E6, orders: [action wait], hp: 1}
expect: {Tan: {raw: 30, hp: 0, qi: 2, state: down}}
---
name: H4.1 a fighter knocked out on the way walks no farther
map: {size: 1x9, hexes: {A3: fire}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge, move A6, options reckless on], hp: 1}
  - {name: Tan, side: blue, at: A9, orders: [action wait]}
expect: {Mei: {at: A3, raw: 10, state: down}}
---
name: H4.2 Defend puts off the knock-out
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [8, 3, 7]}
  - {name: Tan, side: blue, at: E6, orders: [action defend], hp: 1, dice: [5, 6]}
expect: {Tan: {raw: 6, state: down}}
---
name: H5.1 old wounds do not count in a spar
spar: true
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], hp: 2, dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, orders: [action attack Mei], dice: [4, 5]}
expect: {Mei: {hp: 2, raw: 9, touches: 0}, Tan: {hp: 6, raw: 10, touches: 1, qi: 2}}
---
name: H5.2 touches count as wounds, on the roll and on the table
spar: true
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], touches: 2, dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, orders: [action attack Mei], dice: [4, 4]}
expect: {Mei: {raw: 8, touches: 3}, Tan: {raw: 8, touches: 0}}
---
name: H5.3 a fighter is touched out at the maximum, which does not drop
spar: true
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [7, 7]}
  - {name: Tan, side: blue, at: E6, orders: [action wait], touches: 5, tally: 5}
expect: {Tan: {hp: 6, max_hp: 6, touches: 6, state: down}}
---
name: H5.4 nobody falls out of a spar
spar: true
map: {size: 9x9, hexes: {E7: long_fall}, below: cellar}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan, tactic shove, move stand], dice: [1, 2]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
expect: {Tan: {at: E7, hp: 6, touches: 3, state: fighting}}
---
name: Q1.1 the pool splits between attack and defence, and keeps its fraction
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan, qi attack 1, qi defence 1], qi: 2.5, dice: [2, 2], qi_dice: [8, 1, 4]}
  - {name: Tan, side: blue, at: E6, orders: [action attack Mei], dice: [6, 6]}
expect: {Mei: {raw: 8, qi: 1}, Tan: {raw: 13}}
---
name: Q1.2 dice are spent though no blow lands
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action attack Tan, move stand, qi attack 2, qi defence 1], qi: 3}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
expect: {Mei: {qi: 0.5}}
---
name: Q2.1 each HP lost brings half a die
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [8, 8, 7, 7]}
  - {name: Tan, side: blue, at: E6, orders: [action wait], qi: 0}
expect: {Tan: {hp: 3, qi: 2}}
---
name: Q2.2 the cap comes last
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], qi: 3, dice: [8, 8, 7, 7]}
  - {name: Tan, side: blue, at: E6, orders: [action wait, qi defence 1], qi: 3, qi_dice: [1]}
expect: {Mei: {qi: 3}, Tan: {hp: 4, qi: 3}}
---
name: Q2.3 Qi Lightness and Qi Aura cost the round's half, and no other stance does
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge, tactic lightness]}
  - {name: Lu, side: red, at: C1, orders: [action dodge, tactic aura]}
  - {name: Tan, side: blue, at: E6, orders: [action wait, tactic denial]}
expect: {Mei: {qi: 1}, Lu: {qi: 1}, Tan: {qi: 1.5}}
