# Leaving, defaults and lasting harm. Each ruling is numbered within its rule in docs/rules.md.
name: E1.1 beside an enemy, flight is an even chance
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action flee], luck: 0.49}
  - {name: Lu, side: red, at: E7, orders: [action flee], luck: 0.5}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
expect: {Mei: {state: fled}, Lu: {state: fighting}}
---
name: E1.2 each empty hex adds a tenth
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E3, orders: [action flee], luck: 0.69}
  - {name: Lu, side: red, at: E9, orders: [action flee], luck: 0.7}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
expect: {Mei: {state: fled}, Lu: {state: fighting}}
---
name: E1.3 so does each earlier failure
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action flee], failed_flights: 2, luck: 0.69}
  - {name: Lu, side: red, at: E7, orders: [action flee], failed_flights: 2, luck: 0.7}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
expect: {Mei: {state: fled}, Lu: {state: fighting}}
---
name: E1.4 each HP lost in the round takes off a fifth, and old wounds nothing
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action flee], luck: 0.3}
  - {name: Lu, side: red, at: E7, orders: [action flee], hp: 2, luck: 0.49}
  - {name: Tan, side: blue, at: E6, orders: [action attack Mei], dice: [5, 5]}
expect: {Mei: {hp: 5, state: fighting}, Lu: {state: fled}}
---
name: E1.5 the chance is never under a twentieth
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action flee], luck: 0.04}
  - {name: Tan, side: blue, at: E6, orders: [action attack Mei], dice: [8, 8, 7, 7]}
expect: {Mei: {hp: 3, state: fled}}
---
name: E1.6 nor over nineteen in twenty
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action flee], luck: 0.95}
  - {name: Tan, side: blue, at: I9, orders: [action wait]}
expect: {Mei: {state: fighting}}
---
name: E1.7 a locked exit is passed over
map: {size: 1x9, exits: {north: A1, south: A9}}
fighters:
  - {name: Mei, side: red, at: A3, orders: [action flee], barred: north, luck: 0}
  - {name: Tan, side: blue, at: A2, orders: [action wait]}
expect: {Mei: {at: A9, state: fled}}
---
name: E2.1 one who surrenders strikes no blow and guards nobody
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
  - {name: Wen, side: blue, at: E7, orders: [action surrender, tactic guard Tan], luck: 0}
expect: {Tan: {raw: 10}, Wen: {raw: 0, state: surrendered}}
---
name: E3.1 any number of sides may fight
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, orders: [action attack Zhu], dice: [6, 6]}
  - {name: Zhu, side: green, at: D5, orders: [action attack Mei], dice: [7, 7]}
expect: {Mei: {raw: 14}, Tan: {raw: 10}, Zhu: {raw: 12}}
---
name: I2.1 with no orders, the nearest enemy is attacked
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, dice: [5, 5]}
  - {name: Tan, side: blue, at: E8, orders: [action wait]}
  - {name: Wen, side: blue, at: E3, orders: [action wait]}
expect: {Mei: {at: E4}, Wen: {raw: 10}, Tan: {raw: 0}}
---
name: I2.2 but first one's last attacker
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [done], attacker: Tan, dice: [5, 5]}
  - {name: Tan, side: blue, at: E8, orders: [action wait]}
  - {name: Wen, side: blue, at: E4, orders: [action wait]}
expect: {Mei: {at: E7}, Tan: {raw: 10}}
---
name: I2.3 and before that one's own last target
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, target: Yan, attacker: Tan, dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
  - {name: Yan, side: blue, at: E1, orders: [action wait]}
expect: {Mei: {at: E2}, Yan: {raw: 10}}
---
name: R2.1 a tally that reaches the maximum lowers it
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, orders: [action attack Mei], tally: 5, dice: [5, 5]}
expect: {Mei: {hp: 5, max_hp: 6}, Tan: {hp: 5, max_hp: 5}}
---
name: R2.2 as often as it is reached, and never under one
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], weapon: {name: maul, speed: 1}, dice: [8, 8, 7, 7]}
  - {name: Tan, side: blue, at: E6, orders: [action wait], max_hp: 2, tally: 1}
expect: {Tan: {hp: 0, max_hp: 1}}
---
name: E3.2 all Wait, and it is a truce
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait]}
  - {name: Tan, side: blue, at: A1, orders: [action wait]}
expect_outcome: truce
---
name: E3.3 but not while an objective is open
objectives: {bar: I9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait]}
  - {name: Tan, side: blue, at: A1, orders: [action wait]}
expect_outcome: none
---
name: E3.4 the tenth quiet round is a draw
quiet_rounds: 9
fighters:
  - {name: Mei, side: red, at: E5, orders: [action defend]}
  - {name: Tan, side: blue, at: A1, orders: [action wait]}
expect_outcome: stalemate
---
name: E3.5 but not while an objective is open
quiet_rounds: 9
objectives: {reach: I9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action defend]}
  - {name: Tan, side: blue, at: A1, orders: [action wait]}
expect_outcome: none
---
name: E3.6 nor while the guards have yet to see somebody
stealth: yes
quiet_rounds: 9
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait]}
  - {name: Tan, side: blue, at: A1, faces: north}
expect_outcome: none
---
name: E3.7 a stealth fight with nobody on watch ends as any other
stealth: yes
fighters:
  - {name: Mei, side: red, at: E5, orders: [action wait]}
  - {name: Tan, side: blue, at: A1, orders: [action wait]}
expect_outcome: truce
---
name: I2.4 a thing is passed over for an enemy who is farther off
fighters:
  - {name: Mei, side: red, at: E5, dice: [5, 5]}
  - {name: Bell, side: blue, at: E4, thing: yes}
  - {name: Tan, side: blue, at: E8, orders: [action wait]}
expect: {Bell: {raw: 0}, Tan: {raw: 10}}
---
name: I2.5 and attacked when there is nobody else
objectives: {break: Bell}
fighters:
  - {name: Mei, side: red, at: E5, dice: [5, 5]}
  - {name: Bell, side: blue, at: E4, thing: yes}
expect: {Bell: {raw: 10}}
---
name: I2.6 while no guard is alarmed, no action is Wait
stealth: yes
fighters:
  - {name: Mei, side: red, at: E6}
  - {name: Tan, side: blue, at: E5, faces: north}
expect: {Tan: {state: fighting, raw: 0, alert: unaware}}
---
name: I2.7 once one is, it is an attack again
stealth: yes
fighters:
  - {name: Mei, side: red, at: E6, dice: [5, 5]}
  - {name: Tan, side: blue, at: E5, faces: north, alert: alarmed, orders: [action wait]}
expect: {Tan: {raw: 10}}
