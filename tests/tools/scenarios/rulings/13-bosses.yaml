# Phases, a field that changes, and lessons, by their rules in docs/objectives.md.
name: P1.1 a blow worth 3 HP stops at the next phase, and he has no wounds in it
fighters:
  - {name: Mei, side: red, at: E5, dice: [8, 8, 7, 7]}
  - {name: Tan, side: blue, at: E6, phases: [{hp: 5, qi: 3}, {hp: 4}], qi: 0, orders: [action wait]}
expect: {Tan: {raw: 30, hp: 5, phase: 2, wounds: 0, qi: 3}}
---
name: P1.2 above the threshold nothing changes
fighters:
  - {name: Mei, side: red, at: E5, dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, phases: {hp: 3}, orders: [action wait]}
expect: {Tan: {hp: 5, phase: 1, wounds: 1}}
---
name: P1.3 a killing blow does not stop his own
fighters:
  - {name: Mei, side: red, at: E5, dice: [8, 8, 8, 8, 7, 7]}
  - {name: Tan, side: blue, at: E6, hp: 2, max_hp: 2, phases: {hp: 1}, dice: [5, 5]}
expect: {Tan: {hp: 1, state: fighting, max_hp: 2}, Mei: {raw: 10}}
---
name: P1.4 the new phase ends what harms him, and leaves what helps
fighters:
  - {name: Mei, side: red, at: E5, dice: [7, 7]}
  - {name: Tan, side: blue, at: E6, phases: {hp: 5}, conditions: {poisoned: 3, ironclad: 3}, orders: [action wait]}
expect: {Tan: {raw: 10, phase: 2, conditions: [ironclad]}}
---
name: P1.5 HP lost in an earlier phase come off no roll, and go on no table
fighters:
  - {name: Mei, side: red, at: E5, dice: [4, 5]}
  - {name: Tan, side: blue, at: E6, hp: 2, shrugged: 4, dice: [5, 5]}
expect: {Tan: {raw: 9, hp: 2}, Mei: {raw: 10}}
---
name: P1.6 after a long fall he lies Prone in the fight
map: {hexes: {E7: long_fall}, below: cellar}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack, tactic shove], dice: [2, 2]}
  - {name: Tan, side: blue, at: E6, phases: {hp: 1}, orders: [action wait]}
expect: {Tan: {at: E7, state: fighting, hp: 3, conditions: [prone]}}
---
name: P1.7 he is not put off a platform
objectives: {oust: [E5, E6]}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack, tactic shove], dice: [2, 2]}
  - {name: Tan, side: blue, at: E6, phases: {hp: 1}, orders: [action wait]}
expect: {Tan: {at: E6, state: fighting}}
---
name: P1.8 nor taken down
stealth: yes
fighters:
  - {name: Mei, side: red, at: E6, orders: [action attack], dice: [5, 5]}
  - {name: Tan, side: blue, at: E5, faces: north, phases: {hp: 1}}
expect: {Tan: {hp: 5, alert: alarmed}}
---
name: P2.1 traits of one's own add to a style's
fighters:
  - {name: Mei, side: red, at: E5, style: {name: Ox, traits: {attack: 1}}, traits: {attack: 3}, dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, traits: {armour: 2}, orders: [action wait]}
expect: {Tan: {raw: 12}}
---
name: P2.2 a form needs no style
fighters:
  - {name: Mei, side: red, at: E5, forms: {name: Jab, falls: front, bonus: 6}, orders: [action form Jab], dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
expect: {Tan: {raw: 16}}
---
name: P2.3 nor does an ability
fighters:
  - name: Mei
    side: red
    at: E5
    dice: [5, 5]
    orders: [action Gore]
    abilities: {name: Gore, qi: 1, effects: {do: strike, bonus: 4}}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
expect: {Tan: {raw: 14}, Mei: {qi: 0.5}}
---
name: C1.1 it comes to the hexes that were named, after all the steps
coming: {E5: wall, E6: wall}
map: {size: 5x9}
fighters:
  - {name: Mei, side: red, at: E4, orders: [action dodge, move E7]}
  - {name: Tan, side: blue, at: A1, orders: [action wait]}
expect: {Mei: {at: E7}}
expect_hexes: {E4: open, E5: wall, E6: wall}
---
name: C1.2 a side with fighters still to come is not beaten
fighters:
  - {name: Mei, side: red, at: E5, dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, hp: 1, orders: [action wait]}
  - {name: Wen, side: blue, at: A1, coming: yes}
expect: {Tan: {state: down}}
expect_outcome: none
---
name: C1.3 so there is still something to flee from
fighters:
  - {name: Mei, side: red, at: E5, orders: [action flee], luck: 0}
  - {name: Tan, side: blue, at: E6, hp: 0}
  - {name: Wen, side: blue, at: A1, coming: yes}
expect: {Mei: {state: fled}}
---
name: C1.4 ground that is still to come keeps no fight going
coming: {A1: fire}
fighters:
  - {name: Mei, side: red, at: E5, dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, hp: 1, orders: [action wait]}
expect_outcome: red
---
name: C2.1 whoever is there stands on it, and has not entered it
coming: {E5: fire, A1: fire}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait]}
  - {name: Tan, side: blue, at: A1, orders: [action wait, move A2]}
expect: {Mei: {raw: 10}, Tan: {raw: 0}}
---
name: C2.2 it lights the oil beside it in the same round
coming: {E4: fire}
map: {hexes: {E5: oil}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait]}
  - {name: Tan, side: blue, at: A1, orders: [action wait]}
expect: {Mei: {raw: 10}}
expect_hexes: {E5: fire}
---
name: C2.3 fire that the tide covers burns nobody
coming: {E5: shallow_water}
map: {hexes: {E5: fire}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait]}
  - {name: Tan, side: blue, at: A1, orders: [action wait]}
expect: {Mei: {raw: 0}}
---
name: C2.4 the floor gives way into the room below
coming: {E5: chasm}
map: {below: cellar}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait]}
  - {name: Tan, side: blue, at: A1, orders: [action wait]}
expect: {Mei: {raw: 30, hp: 3, state: fled}}
expect_hexes: {E5: chasm}
---
name: C2.5 with no room below she lies there, and the hex keeps its footing
coming: {E5: chasm, E6: chasm}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait]}
  - {name: Tan, side: blue, at: A1, orders: [action wait]}
expect: {Mei: {raw: 30, state: fighting, conditions: [prone]}}
expect_hexes: {E5: open, E6: chasm}
---
name: C2.6 even one who has fallen before
coming: {E5: long_fall}
fighters:
  - {name: Mei, side: red, at: E5, has_fallen: yes, orders: [action wait]}
  - {name: Tan, side: blue, at: A1, orders: [action wait]}
expect: {Mei: {raw: 30}}
expect_hexes: {E5: long_fall}
---
name: C2.7 no wall is built on a fighter
coming: {E5: wall}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait]}
  - {name: Tan, side: blue, at: A1, orders: [action wait]}
expect: {Mei: {raw: 0}}
expect_hexes: {E5: open}
---
name: C3.1 he comes to his hex, and strikes no blow yet
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait]}
  - {name: Tan, side: blue, at: E6, coming: yes}
expect: {Tan: {at: E6}, Mei: {raw: 0}}
---
name: C3.2 or to the nearest that is free and safe
map: {size: 1x5}
coming: {A2: fire}
fighters:
  - {name: Mei, side: red, at: A3, orders: [action wait, move A1]}
  - {name: Tan, side: blue, at: A1, coming: yes}
expect: {Tan: {at: A3, hp: 6}}
---
name: C3.3 in time to be judged with the rest
objectives: {hold: [E5, E6], rounds: 1}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait]}
  - {name: Tan, side: blue, at: E6, coming: yes}
expect_objectives: {state: open, done: 0}
---
name: L1.1 a main roll is 9, and a qi die 5
lesson: yes
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack, qi attack 1]}
  - {name: Tan, side: blue, at: E6, orders: [action defend]}
expect: {Tan: {raw: 5}}
---
name: L1.2 nobody slips on ice, or gets away
lesson: yes
map: {hexes: {E6: frozen}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait, move E6], luck: 0}
  - {name: Tan, side: blue, at: A1, orders: [action flee], luck: 0}
expect: {Mei: {at: E6, conditions: []}, Tan: {state: fighting}}
---
name: L1.3 but oil is no matter of luck
lesson: yes
map: {hexes: {E6: oil}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait, move E6]}
  - {name: Tan, side: blue, at: A1, orders: [action wait]}
expect: {Mei: {conditions: [prone]}}
