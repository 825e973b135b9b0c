# The timeline and weapons. Each ruling is numbered within its rule in docs/rules.md.
name: T1.1 a step comes before the blow of its segment
map: {size: 1x6, hexes: {A3: mud}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action attack Tan, move stand], dice: [6, 6]}
  - {name: Tan, side: blue, at: A2, orders: [action wait, move A3]}
expect: {Tan: {at: A3, raw: 0}}
---
name: T1.2 a shove comes before the knock-out of its segment
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan, tactic shove], dice: [7, 7]}
  - {name: Tan, side: blue, at: E6, orders: [action wait], hp: 1}
expect: {Mei: {at: E6}, Tan: {at: E7, raw: 5, state: down}}
---
name: T1.3 two archers fell each other
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E1, orders: [action attack Tan], hp: 1, weapon: bow, dice: [8, 3, 4]}
  - {name: Tan, side: blue, at: E9, orders: [action attack Mei], hp: 1, weapon: bow, dice: [8, 3, 4]}
expect: {Mei: {raw: 5, state: down}, Tan: {raw: 5, state: down}}
---
name: T2.1 qi spent on one who surrenders is gone
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan, qi attack 1], dice: [7, 7]}
  - {name: Tan, side: blue, at: E6, orders: [action surrender]}
expect: {Mei: {qi: 0.5}, Tan: {raw: 0, state: surrendered}}
---
name: T2.2 one who surrenders in a fire is out before it burns
map: {size: 9x9, hexes: {E6: fire}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait]}
  - {name: Tan, side: blue, at: E6, orders: [action surrender]}
expect: {Tan: {raw: 0, hp: 6}}
---
name: T2.3 a door opened in segment 20 lets a walker through on saved points
map: {size: 1x9, hexes: {A2: door}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge, tactic open A2, move A9]}
  - {name: Tan, side: blue, at: A9, orders: [action wait]}
expect: {Mei: {at: A7}}
expect_hexes: {A2: open_door}
---
name: T2.4 a door shut in segment 20 stops the arrows of segments 30 and 60
map: {size: 1x9, hexes: {A7: open_door}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action attack Tan], weapon: bow, dice: [7, 7]}
  - {name: Tan, side: blue, at: A8, orders: [action wait, tactic shut A7]}
expect: {Tan: {raw: 0}}
expect_hexes: {A7: door}
---
name: T2.5 a door does not shut on a fighter
map: {size: 1x9, hexes: {A3: open_door}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action attack Tan], dice: [5, 5]}
  - {name: Tan, side: blue, at: A4, orders: [action wait, tactic shut A3]}
expect: {Mei: {at: A3}, Tan: {raw: 10}}
expect_hexes: {A3: open_door}
---
name: T2.6 a gate opens like a door
map: {size: 1x5, hexes: {A2: gate}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action attack Tan, tactic open A2], dice: [5, 5]}
  - {name: Tan, side: blue, at: A4, orders: [action wait]}
expect: {Mei: {at: A3}, Tan: {raw: 10}}
expect_hexes: {A2: open_gate}
---
name: T2.7 a fighter felled before segment 20 opens nothing
map: {size: 1x5, hexes: {A3: door}}
fighters:
  - {name: Lu, side: red, at: A4, orders: [action wait, tactic open A3], hp: 1}
  - {name: Tan, side: blue, at: A5, orders: [action attack Lu], weapon: {name: flail, speed: 6}, dice: [8, 8, 7, 7]}
expect: {Lu: {raw: 5, state: down}}
expect_hexes: {A3: door}
---
name: T3.1 standing damage comes before flight, and can prevent it
map: {size: 9x9, hexes: {E5: fire}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action flee], hp: 1, luck: 0}
  - {name: Tan, side: blue, at: E9, orders: [action wait]}
expect: {Mei: {state: down}}
---
name: T3.2 HP lost to standing damage count against the flight
map: {size: 9x9, hexes: {E5: fire}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action flee], luck: 0.35}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
expect: {Mei: {hp: 5, state: fighting}}
---
name: T3.3 a condition does not count down in the round that brought it
map: {size: 1x6, hexes: {A2: sharp}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge, move A2]}
  - {name: Tan, side: blue, at: A6, orders: [action wait], conditions: slowed}
expect: {Mei: {conditions: [slowed]}, Tan: {conditions: []}}
---
name: T4.1 the remainder goes to the earliest blows
map: {size: 1x6, hexes: {A3: mud}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action attack Tan, move stand], dice: [5, 6]}
  - {name: Tan, side: blue, at: A2, orders: [action wait, move A3], conditions: slowed}
expect: {Tan: {at: A3, raw: 4}}
---
name: T4.2 after contact in segment 30, blows fall in 40, 50 and 60
map: {size: 1x6}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action attack Tan], dice: [4, 5]}
  - {name: Tan, side: blue, at: A5, orders: [action attack Mei, move stand], hp: 1, dice: [7, 7]}
expect: {Mei: {at: A4, raw: 6}, Tan: {raw: 6, state: down}}
---
name: T4.3 one step short is no contact
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E1, orders: [action attack Tan], dice: [7, 7]}
  - {name: Tan, side: blue, at: E9, orders: [action wait]}
expect: {Mei: {at: E7}, Tan: {raw: 0}}
---
name: T4.4 contact in passing lands only the blows that fall while it lasts
map: {size: 2x9}
fighters:
  - {name: Mei, side: red, at: B4, orders: [action attack Tan, move stand], dice: [6, 6]}
  - {name: Tan, side: blue, at: A3, orders: [action wait, move A9]}
expect: {Tan: {at: A9, raw: 4}}
---
name: T4.5 a faster weapon fells its target first
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], weapon: {name: flail, speed: 4}, dice: [8, 6, 6]}
  - {name: Tan, side: blue, at: E6, orders: [action attack Mei], hp: 1, dice: [7, 7]}
expect: {Mei: {raw: 0}, Tan: {raw: 5, state: down}}
---
name: T4.6 sight through a window is contact, so the arrow that meets the glass is lost
map: {size: 1x9, hexes: {A5: window}}
fighters:
  - {name: Mei, side: red, at: A4, orders: [action attack Tan, tactic smash A5], weapon: {name: repeater, kind: bow, speed: 3}, dice: [6, 6]}
  - {name: Tan, side: blue, at: A9, orders: [action wait]}
expect: {Tan: {raw: 8}}
---
name: T5.1 melee spans five levels
map: {size: 1x2, heights: {A1: 5}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action attack Tan], dice: [5, 5]}
  - {name: Tan, side: blue, at: A2, orders: [action attack Mei], dice: [5, 5]}
expect: {Mei: {raw: 8}, Tan: {raw: 12}}
---
name: T5.2 and not six
map: {size: 1x2, heights: {A1: 6}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action attack Tan], dice: [5, 5]}
  - {name: Tan, side: blue, at: A2, orders: [action attack Mei], dice: [5, 5]}
expect: {Mei: {raw: 0}, Tan: {raw: 0}}
---
name: T5.3 reach does not strike across a hex
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E4, orders: [action attack Tan, move stand], weapon: {name: pike, reach: 4}, dice: [7, 7]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
expect: {Tan: {raw: 0}}
---
name: T5.4 from apart, the longer weapon strikes first
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E4, orders: [action attack Tan], weapon: {name: pike, speed: 3, reach: 4}, dice: [7, 7]}
  - {name: Tan, side: blue, at: E6, orders: [action attack Mei, move stand], hp: 1, dice: [7, 7]}
expect: {Mei: {raw: 0}, Tan: {raw: 5, state: down}}
---
name: T5.5 from adjacent, the shorter does
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], hp: 1, weapon: {name: pike, speed: 3, reach: 4}, dice: [7, 7]}
  - {name: Tan, side: blue, at: E6, orders: [action attack Mei], dice: [7, 7]}
expect: {Mei: {raw: 5, state: down}, Tan: {raw: 0}}
---
name: T5.6 reach counts only between two who attack each other
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Wen], hp: 1, weapon: {name: pike, speed: 3, reach: 4}, dice: [7, 7]}
  - {name: Tan, side: blue, at: E6, orders: [action attack Mei], dice: [7, 7]}
  - {name: Wen, side: blue, at: E4, orders: [action wait]}
expect: {Mei: {raw: 5, state: down}, Wen: {raw: 3}}
---
name: T6.1 a throw carries five hexes and not six
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E3, orders: [action attack Tan, move stand], weapon: thrown, dice: [5, 5]}
  - {name: Lu, side: red, at: E2, orders: [action attack Tan, move stand], weapon: thrown, dice: [7, 7]}
  - {name: Tan, side: blue, at: E8, orders: [action wait]}
expect: {Tan: {raw: 10}}
---
name: T6.2 a bow carries ten and not eleven
map: {size: 1x12}
fighters:
  - {name: Mei, side: red, at: A2, orders: [action attack Tan, move stand], weapon: bow, dice: [5, 5]}
  - {name: Lu, side: red, at: A1, orders: [action attack Tan, move stand], weapon: bow, dice: [7, 7]}
  - {name: Tan, side: blue, at: A12, orders: [action wait]}
expect: {Tan: {raw: 10}}
---
name: T6.3 closing to range unordered costs nothing
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E1, orders: [action attack Tan], weapon: thrown, dice: [5, 5]}
  - {name: Tan, side: blue, at: E9, orders: [action wait]}
expect: {Mei: {at: E4}, Tan: {raw: 10}}
---
name: T6.4 an ordered move costs three
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E3, orders: [action attack Tan, move E2], weapon: bow, dice: [5, 5]}
  - {name: Tan, side: blue, at: E9, orders: [action wait]}
expect: {Mei: {at: E2}, Tan: {raw: 7}}
---
name: T6.5 any adjacent enemy costs three, and an adjacent ally nothing
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E3, orders: [action attack Tan], weapon: bow, dice: [5, 5]}
  - {name: Lu, side: red, at: E4, orders: [action wait]}
  - {name: Wen, side: blue, at: E2, orders: [action wait]}
  - {name: Tan, side: blue, at: E9, orders: [action wait]}
expect: {Tan: {raw: 7}}
---
name: T6.6 the two add up
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan, move E2], weapon: bow, dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
expect: {Mei: {at: E2}, Tan: {raw: 4}}
---
name: T6.7 an enemy who arrives after contact costs nothing
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E3, orders: [action attack Tan], weapon: bow, dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, orders: [action attack Mei], dice: [1, 2]}
expect: {Mei: {raw: 3}, Tan: {at: E4, raw: 10}}
---
name: T6.8 an archer may choose fists
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E3, orders: [action attack Tan, options weapon melee], weapon: bow, dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
expect: {Mei: {at: E5}, Tan: {raw: 10}}
