# Hexes, sight and dice. Each ruling is numbered within its rule in docs/rules.md.
name: G1.1 from an upper column, northeast is a row up
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action dodge, move ne 1]}
  - {name: Tan, side: blue, at: A9, orders: [action wait]}
expect: {Mei: {at: F4}}
---
name: G1.2 from a lower column, northeast keeps the row
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: F5, orders: [action dodge, move ne 1]}
  - {name: Tan, side: blue, at: A9, orders: [action wait]}
expect: {Mei: {at: G5}}
---
name: G1.3 a straight walk southeast drops a row every second hex
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge, move se 3]}
  - {name: Tan, side: blue, at: A9, orders: [action wait]}
expect: {Mei: {at: D2}}
---
name: G1.4 letter case does not matter
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: e5, orders: [ACTION Attack tan], dice: [6, 6]}
  - {name: Tan, side: blue, at: e6, orders: [action wait]}
expect: {mei: {at: e5}, Tan: {raw: 12}}
---
name: G2.1 nobody walks onto a fighter
map: {size: 1x8}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge, move A5]}
  - {name: Lu, side: red, at: A5, orders: [action wait]}
  - {name: Tan, side: blue, at: A8, orders: [action wait]}
expect: {Mei: {at: A4}, Lu: {at: A5}}
---
name: G2.2 a fighter who is down blocks nothing
map: {size: 1x8}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge, move A6]}
  - {name: Wen, side: blue, at: A3, hp: 0}
  - {name: Tan, side: blue, at: A8, orders: [action wait]}
expect: {Mei: {at: A6}, Wen: {at: A3, state: down}}
---
name: G2.3 nor does one who surrenders
map: {size: 1x8}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge, move A6]}
  - {name: Wen, side: blue, at: A2, orders: [action surrender]}
  - {name: Tan, side: blue, at: A8, orders: [action wait]}
expect: {Mei: {at: A6}, Wen: {at: A2, state: surrendered}}
---
name: G2.4 the way opens in the segment after a knock-out
map: {size: 1x9}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge, move A6]}
  - {name: Wen, side: blue, at: A2, orders: [action wait], hp: 1}
  - {name: Lu, side: red, at: A9, orders: [action attack Wen], weapon: bow, dice: [6, 6]}
expect: {Mei: {at: A6}, Wen: {raw: 6, state: down}}
---
name: G3.1 a wall stops an arrow
map: {size: 9x9, hexes: {E5: wall}}
fighters:
  - {name: Mei, side: red, at: E2, orders: [action attack Tan, move stand], weapon: bow, dice: [6, 6]}
  - {name: Tan, side: blue, at: E8, orders: [action wait]}
expect: {Tan: {raw: 0}}
---
name: G3.2 so does a shut door
map: {size: 9x9, hexes: {E5: door}}
fighters:
  - {name: Mei, side: red, at: E2, orders: [action attack Tan, move stand], weapon: bow, dice: [6, 6]}
  - {name: Tan, side: blue, at: E8, orders: [action wait]}
expect: {Tan: {raw: 0}}
---
name: G3.3 and an unbroken window
map: {size: 9x9, hexes: {E5: window}}
fighters:
  - {name: Mei, side: red, at: E2, orders: [action attack Tan, move stand], weapon: bow, dice: [6, 6]}
  - {name: Tan, side: blue, at: E8, orders: [action wait]}
expect: {Tan: {raw: 0}}
---
name: G3.4 an arrow passes a low wall, an open door, an open window and a fighter
map: {size: 9x9, hexes: {E3: low_wall, E4: open_door, E5: open_window}}
fighters:
  - {name: Mei, side: red, at: E2, orders: [action attack Tan, move stand], weapon: bow, dice: [6, 6]}
  - {name: Wen, side: blue, at: E6, orders: [action wait]}
  - {name: Tan, side: blue, at: E8, orders: [action wait]}
expect: {Tan: {raw: 12}, Wen: {raw: 0}}
---
name: G3.5 a line along an edge is clear past a wall on its upper side, both ways
map: {size: 9x9, hexes: {D2: wall}}
fighters:
  - {name: Mei, side: red, at: C3, orders: [action attack Tan, move stand], weapon: bow, dice: [6, 6]}
  - {name: Tan, side: blue, at: E3, orders: [action attack Mei, move stand], weapon: bow, dice: [5, 6]}
expect: {Mei: {raw: 11}, Tan: {raw: 12}}
---
name: G3.6 and past one on its lower side
map: {size: 9x9, hexes: {D3: wall}}
fighters:
  - {name: Mei, side: red, at: C3, orders: [action attack Tan, move stand], weapon: bow, dice: [6, 6]}
  - {name: Tan, side: blue, at: E3, orders: [action attack Mei, move stand], weapon: bow, dice: [5, 6]}
expect: {Mei: {raw: 11}, Tan: {raw: 12}}
---
name: G3.7 but not between two
map: {size: 9x9, hexes: {D2: wall, D3: wall}}
fighters:
  - {name: Mei, side: red, at: C3, orders: [action attack Tan, move stand], weapon: bow, dice: [6, 6]}
  - {name: Tan, side: blue, at: E3, orders: [action attack Mei, move stand], weapon: bow, dice: [5, 6]}
expect: {Mei: {raw: 0}, Tan: {raw: 0}}
---
name: G3.8 no line goes round a wall by leaving the map
map: {size: 9x9, hexes: {B1: wall}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action attack Tan, move stand], weapon: bow, dice: [6, 6]}
  - {name: Tan, side: blue, at: C1, orders: [action wait]}
expect: {Tan: {raw: 0}}
---
name: G3.9 in the dark, an archer does not see three hexes
map: {size: 9x9, light: dark}
fighters:
  - {name: Mei, side: red, at: E2, orders: [action attack, move stand], weapon: bow, dice: [6, 6]}
  - {name: Tan, side: blue, at: E5, orders: [action wait]}
expect: {Tan: {raw: 0}}
---
name: G3.10 unless a lamp lights the target
map: {size: 9x9, light: dark, hexes: {E7: lamp}}
fighters:
  - {name: Mei, side: red, at: E2, orders: [action attack, move stand], weapon: bow, dice: [6, 6]}
  - {name: Tan, side: blue, at: E5, orders: [action wait]}
expect: {Tan: {raw: 12}}
---
name: G3.11 in dim light, sight runs to six hexes and not to seven
map: {size: 9x9, light: dim}
fighters:
  - {name: Mei, side: red, at: E2, orders: [action attack, move stand], weapon: bow, dice: [6, 6]}
  - {name: Lu, side: red, at: E1, orders: [action attack Tan, move stand], weapon: bow, dice: [7, 7]}
  - {name: Tan, side: blue, at: E8, orders: [action wait]}
expect: {Tan: {raw: 12}}
---
name: D1.1 who is listed first wins nothing
map: {size: 1x3}
fighters:
  - {name: Tan, side: blue, at: A1, orders: [action attack Mei], dice: [3, 3]}
  - {name: Mei, side: red, at: A3, orders: [action attack Tan], dice: [3, 4]}
expect: {Mei: {at: A2, raw: 6}, Tan: {at: A1, raw: 7}}
---
name: D2.1 a wound taken in the round does not weaken the blows that follow it
map: {size: 1x6, hexes: {A2: fire}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action attack Tan, options reckless on], dice: [5, 5]}
  - {name: Tan, side: blue, at: A4, orders: [action wait]}
expect: {Mei: {at: A3, hp: 5}, Tan: {raw: 10, hp: 5}}
---
name: D3.1 both dice explode, more than once
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [8, 8, 8, 2, 8, 1]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
expect: {Tan: {raw: 35, hp: 3}}
---
name: D3.2 a roll below zero defends as zero
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [2, 2]}
  - {name: Tan, side: blue, at: E6, orders: [action defend], hp: 1, dice: [1, 1]}
expect: {Tan: {raw: 4, hp: 1}}
---
name: D3.3 and dodges as zero
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [2, 2]}
  - {name: Tan, side: blue, at: E6, orders: [action dodge], hp: 1, dice: [1, 1]}
expect: {Tan: {raw: 4, hp: 1}}
---
name: D3.4 wounds come off a defence too
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [7, 7]}
  - {name: Tan, side: blue, at: E6, orders: [action defend], hp: 3, dice: [5, 5]}
expect: {Tan: {raw: 7, hp: 2}}
---
name: D4.1 a roll below zero eats into the qi dice
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan, qi attack 1], hp: 1, dice: [1, 1], qi_dice: [7]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
expect: {Tan: {raw: 4}}
---
name: D4.2 an attack value is never below zero
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], hp: 1, dice: [1, 1]}
  - {name: Lu, side: red, at: E7, orders: [action attack Tan], dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
expect: {Tan: {raw: 10}}
---
name: D4.3 one level is worth one, up or down
map: {size: 9x9, heights: {E5: 3, E6: 2}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, orders: [action attack Mei], dice: [5, 5]}
expect: {Mei: {raw: 9}, Tan: {raw: 11}}
---
name: D4.4 height is judged at contact, not where the walk began
map: {size: 1x6, heights: {A1: 5, A3: 1}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action attack Tan], dice: [5, 5]}
  - {name: Tan, side: blue, at: A4, orders: [action wait]}
expect: {Mei: {at: A3}, Tan: {raw: 11}}
---
name: D4.5 and not again after a shove
map: {size: 9x9, heights: {E5: 2}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan, tactic shove], dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
expect: {Mei: {at: E6}, Tan: {at: E7, raw: 12}}
