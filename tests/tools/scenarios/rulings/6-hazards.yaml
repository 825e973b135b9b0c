# Hazards and scenery. Each ruling is numbered within its rule in docs/rules.md.
name: Z1.1 fire burns on entering and again on standing
map: {size: 3x9, hexes: {A2: fire, C2: fire_hazard}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge, move A2]}
  - {name: Tan, side: blue, at: C1, orders: [action dodge, move C2]}
expect: {Mei: {raw: 20, hp: 4}, Tan: {raw: 10, hp: 5}}
---
name: Z1.2 leaving a fire costs nothing
map: {size: 9x9, hexes: {E5: fire}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action dodge, move E4]}
  - {name: Tan, side: blue, at: A9, orders: [action wait]}
expect: {Mei: {raw: 0}}
---
name: Z1.3 each fire on the way burns
map: {size: 1x9, hexes: {A2: fire, A3: fire_hazard}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge, move A8, options reckless on]}
  - {name: Tan, side: blue, at: A9, orders: [action wait]}
expect: {Mei: {at: A5, raw: 15}}
---
name: Z2.1 oil always trips, and ends the walk
map: {size: 1x9, hexes: {A2: oil}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge, move A6, options reckless on], luck: 1}
  - {name: Tan, side: blue, at: A9, orders: [action wait]}
expect: {Mei: {at: A2, raw: 0, conditions: [prone]}}
---
name: Z2.2 Qi Lightness slips too
map: {size: 1x9, hexes: {A2: oil}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge, tactic lightness, move A6, options reckless on]}
  - {name: Tan, side: blue, at: A9, orders: [action wait]}
expect: {Mei: {at: A2}}
---
name: Z2.3 a slip at contact costs two
map: {size: 1x9, hexes: {A2: oil}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action attack Tan, options reckless on], dice: [5, 5]}
  - {name: Tan, side: blue, at: A3, orders: [action wait]}
expect: {Tan: {raw: 8}}
---
name: Z2.4 a slip after contact does not
map: {size: 9x9, hexes: {E7: oil}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan, tactic shove], dice: [1, 2]}
  - {name: Tan, side: blue, at: E6, orders: [action attack Mei], dice: [5, 5]}
expect: {Mei: {raw: 10}, Tan: {at: E7, conditions: [prone]}}
---
name: Z2.5 fire spreads one ring a round, before standing damage
map: {size: 1x9, hexes: {A1: fire, A2: oil, A3: oil}}
fighters:
  - {name: Mei, side: red, at: A2, orders: [action dodge]}
  - {name: Tan, side: blue, at: A3, orders: [action dodge]}
expect: {Mei: {raw: 10, conditions: []}, Tan: {raw: 0}}
expect_hexes: {A2: fire, A3: oil}
---
name: Z2.6 embers light no oil
map: {size: 1x9, hexes: {A1: fire_hazard, A2: oil}}
fighters:
  - {name: Mei, side: red, at: A2, orders: [action dodge]}
  - {name: Tan, side: blue, at: A9, orders: [action dodge]}
expect: {Mei: {raw: 0}}
expect_hexes: {A2: oil}
---
name: Z2.7 out of oil into fire sets a fighter burning
map: {size: 1x9, hexes: {A1: oil, A2: fire}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge, move A4, options reckless on]}
  - {name: Tan, side: blue, at: A9, orders: [action wait]}
expect: {Mei: {at: A4, raw: 15, conditions: [burning]}}
---
name: Z2.8 even when shoved, and the shover is caught by the spreading fire
map: {size: 9x9, hexes: {E6: oil, E7: fire}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan, tactic shove], dice: [1, 2]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
expect: {Mei: {at: E6, raw: 10, conditions: [prone]}, Tan: {raw: 28, conditions: [burning]}}
---
name: Z3.1 sharp ground cuts once, and slows only the next round
map: {size: 1x9, hexes: {A2: sharp}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge, move A8, options reckless on]}
  - {name: Tan, side: blue, at: A9, orders: [action wait]}
expect: {Mei: {at: A6, raw: 6, conditions: [slowed]}}
---
name: Z3.2 standing on it is free
map: {size: 9x9, hexes: {E5: sharp}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action dodge]}
  - {name: Tan, side: blue, at: A9, orders: [action wait]}
expect: {Mei: {raw: 0, conditions: []}}
---
name: Z4.1 a puddle trips under a quarter
map: {size: 3x9, hexes: {A2: puddle, B1: wall, B2: wall, B3: wall, C2: puddle}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge, move A4, options reckless on], luck: 0.24}
  - {name: Tan, side: blue, at: C1, orders: [action dodge, move C4, options reckless on], luck: 0.25}
expect: {Mei: {at: A2, conditions: [prone]}, Tan: {at: C4, conditions: []}}
---
name: Z4.2 a frozen patch under a half
map: {size: 3x9, hexes: {A2: frozen, B1: wall, B2: wall, B3: wall, C2: frozen}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge, move A4, options reckless on], luck: 0.49}
  - {name: Tan, side: blue, at: C1, orders: [action dodge, move C4, options reckless on], luck: 0.5}
expect: {Mei: {at: A2, conditions: [prone]}, Tan: {at: C4, conditions: []}}
---
name: Z4.3 a puddle puts out one who has just caught fire
map: {size: 1x9, hexes: {A1: oil, A2: fire, A3: puddle}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge, move A4, options reckless on], luck: 0.9}
  - {name: Tan, side: blue, at: A9, orders: [action wait]}
expect: {Mei: {at: A4, raw: 10, conditions: []}}
---
name: Z5.1 a shove onto a long fall
map: {size: 9x9, hexes: {E7: long_fall}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan, tactic shove, move stand], dice: [1, 2]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
expect: {Mei: {at: E5}, Tan: {at: E7, raw: 31, hp: 3, conditions: [prone]}}
---
name: Z5.2 an attacker who did not follow the fall still walks up to strike
map: {size: 9x9, hexes: {E7: long_fall}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan, tactic shove], dice: [1, 2]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
expect: {Mei: {at: E6}, Tan: {at: E7, raw: 33}}
---
name: Z5.3 a shove of one who stands on it
map: {size: 9x9, hexes: {E6: long_fall}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan, tactic shove], dice: [1, 2]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
expect: {Mei: {at: E5}, Tan: {at: E6, raw: 33, conditions: [prone]}}
---
name: Z5.4 walking onto it is harmless
map: {size: 9x9, hexes: {E6: long_fall}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action dodge, move E6]}
  - {name: Tan, side: blue, at: A9, orders: [action wait]}
expect: {Mei: {at: E6, raw: 0}}
---
name: Z5.5 with a room below, the fall ends the fight for the faller
map: {size: 9x9, hexes: {E7: long_fall}, below: cellar}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan, tactic shove], dice: [1, 2]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
expect: {Tan: {raw: 31, hp: 3, state: fled}}
---
name: Z5.6 nobody falls twice in a fight
map: {size: 9x9, hexes: {E7: long_fall}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan, tactic shove, move stand], dice: [1, 2]}
  - {name: Tan, side: blue, at: E6, orders: [action wait], has_fallen: true}
expect: {Tan: {at: E7, raw: 1, conditions: []}}
---
name: Z6.1 an open window exposes to each attacker
map: {size: 9x9, hexes: {E6: open_window}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [2, 2]}
  - {name: Lu, side: red, at: E1, orders: [action attack Tan], weapon: bow, dice: [2, 2]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
expect: {Tan: {raw: 12}}
---
name: Z6.2 a smashed window is a way through, at two points
map: {size: 1x9, hexes: {A2: window}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge, tactic smash A2, move A8]}
  - {name: Tan, side: blue, at: A9, orders: [action wait]}
expect: {Mei: {at: A6}}
expect_hexes: {A2: open_window}
---
name: Z7.1 a poison cloud harms and poisons those who stay, not those who pass
map: {size: 1x9, hexes: {A2: poison_cloud, A9: poison_cloud}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge, move A8, options reckless on]}
  - {name: Tan, side: blue, at: A9, orders: [action wait]}
expect: {Mei: {at: A6, raw: 0, conditions: []}, Tan: {raw: 5, conditions: [poisoned]}}
---
name: Z7.2 Poisoned takes two off the roll, to attack or to defend
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], conditions: poisoned, dice: [7, 7]}
  - {name: Tan, side: blue, at: E6, orders: [action defend], conditions: poisoned, dice: [3, 3]}
expect: {Tan: {raw: 8}}
---
name: Z8.1 an ice zone harms and slows those who stay
map: {size: 1x9, hexes: {A2: ice_zone, A9: ice_zone}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge, move A8, options reckless on]}
  - {name: Tan, side: blue, at: A9, orders: [action wait]}
expect: {Mei: {at: A6, raw: 0, conditions: []}, Tan: {raw: 5, conditions: [slowed]}}
---
name: Z9.1 a pressure plate fells whoever steps on it, and not one who stands there
map: {size: 1x9, hexes: {A2: pressure, A9: pressure}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge, move A8, options reckless on]}
  - {name: Tan, side: blue, at: A9, orders: [action wait]}
expect: {Mei: {at: A2, raw: 10, conditions: [prone]}, Tan: {raw: 0}}
---
name: Z9.2 a builder's plate does what it says
map: {size: 1x9, plates: {A2: {raw: 3, condition: poisoned}}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge, move A8, options reckless on]}
  - {name: Tan, side: blue, at: A9, orders: [action wait]}
expect: {Mei: {at: A6, raw: 3, conditions: [poisoned]}}
---
name: Z10.1 a blast deals thirty, fifteen and five, to friend and foe
map: {size: 9x9, hexes: {E2: munitions}}
fighters:
  - {name: Mei, side: red, at: E1, orders: [action defend, tactic detonate E2], dice: [7, 7]}
  - {name: Tan, side: blue, at: E4, orders: [action dodge, tactic aura]}
  - {name: Lu, side: red, at: E5, orders: [action wait]}
  - {name: Wen, side: blue, at: E6, orders: [action wait]}
expect: {Mei: {raw: 30, hp: 3}, Tan: {raw: 15}, Lu: {raw: 5}, Wen: {raw: 0}}
expect_hexes: {E2: open}
---
name: Z10.2 a shot sets it off, and a wall of either height shields
map: {size: 9x9, hexes: {E6: munitions, E7: wall, F5: low_wall}}
fighters:
  - {name: Mei, side: red, at: E1, orders: [action dodge, tactic detonate E6], weapon: bow}
  - {name: Tan, side: blue, at: E8, orders: [action wait]}
  - {name: Wen, side: blue, at: G5, orders: [action wait]}
  - {name: Yan, side: blue, at: C5, orders: [action wait]}
expect: {Mei: {raw: 0}, Tan: {raw: 0}, Wen: {raw: 0}, Yan: {raw: 15}}
---
name: Z10.3 it sets off other crates, and their blasts add up
map: {size: 1x20, hexes: {A7: munitions, A10: munitions, A14: munitions}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge, tactic detonate A7], weapon: bow}
  - {name: Tan, side: blue, at: A8, orders: [action wait]}
  - {name: Wen, side: blue, at: A13, orders: [action wait]}
expect: {Tan: {raw: 45}, Wen: {raw: 5}}
expect_hexes: {A10: open, A14: munitions}
---
name: Z10.4 it lights oil, which burns on at the round's end
map: {size: 1x20, hexes: {A7: munitions, A10: oil, A11: oil, A12: oil}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge, tactic detonate A7], weapon: bow}
  - {name: Tan, side: blue, at: A10, orders: [action wait]}
expect: {Tan: {raw: 15}}
expect_hexes: {A10: fire, A11: fire, A12: oil}
---
name: Z11.1 a broken crate opens the way
map: {size: 1x9, hexes: {A2: crate}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge, tactic break A2, move A5]}
  - {name: Tan, side: blue, at: A9, orders: [action wait]}
expect: {Mei: {at: A5}}
expect_hexes: {A2: open}
---
name: Z11.2 a statue topples away from the breaker, and blocks the way there
map: {size: 1x9, hexes: {A2: statue}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge, tactic break A2]}
  - {name: Tan, side: blue, at: A9, orders: [action attack Mei]}
expect: {Tan: {at: A4}}
expect_hexes: {A2: open, A3: debris}
---
name: Z11.3 debris is cleared, or slides into a doorway behind it
map: {size: 9x9, hexes: {A2: debris, C2: debris, C3: doorway}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge, tactic break A2]}
  - {name: Tan, side: blue, at: C1, orders: [action dodge, tactic break C2]}
expect_hexes: {A2: open, A3: open, C2: open, C3: debris}
---
name: Z12.1 a lamp is put out from the next hex
map: {hexes: {E4: lamp}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait, tactic douse E4]}
  - {name: Tan, side: blue, at: A1, orders: [action wait]}
expect_hexes: {E4: open}
---
name: Z12.2 or by a shot, and one who stood in its light is lost to the archer
map: {light: dark, hexes: {E1: lamp}}
fighters:
  - {name: Mei, side: red, at: E9, weapon: bow, orders: [action wait, tactic douse E1]}
  - {name: Lu, side: red, at: E8, weapon: bow, orders: [action attack Tan, move stand], dice: [5, 5]}
  - {name: Tan, side: blue, at: E2, orders: [action wait]}
expect: {Tan: {raw: 0}}
expect_hexes: {E1: open}
