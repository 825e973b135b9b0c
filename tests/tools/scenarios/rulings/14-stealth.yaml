# Stealth. Each ruling is numbered within its rule in docs/stealth.md.
name: N1.1 a guard walks two hexes, and faces the way of his last step
stealth: yes
fighters:
  - {name: Mei, side: red, at: A1}
  - {name: Tan, side: blue, at: E2, route: [E8, E2], faces: north}
expect: {Tan: {at: E4, faces: south, alert: unaware}}
expect_alarm: quiet
---
name: N1.2 he stops for the round at a turn
stealth: yes
fighters:
  - {name: Mei, side: red, at: A1}
  - {name: Tan, side: blue, at: E2, route: [E3, I3]}
expect: {Tan: {at: E3}}
---
name: N1.3 the pace is the builder's
stealth: yes
fighters:
  - {name: Mei, side: red, at: A1}
  - {name: Tan, side: blue, at: E2, route: [E2, E8], pace: 4}
expect: {Tan: {at: E6}}
---
name: N1.4 a sentry turns as the round ends
stealth: yes
fighters:
  - {name: Mei, side: red, at: A1}
  - {name: Tan, side: blue, at: E5, faces: [south, southeast]}
expect: {Tan: {at: E5, faces: southeast}}
---
name: N1.5 you can go for a guard whom the dark would hide
stealth: yes
map: {light: dark}
fighters:
  - {name: Mei, side: red, at: E8, orders: [action attack Tan]}
  - {name: Tan, side: blue, at: E4, faces: north}
expect: {Mei: {at: E5}, Tan: {state: down}}
---
name: N2.1 in bright light, plainly at 4 and a glimpse at 5
stealth: yes
fighters:
  - {name: Mei, side: red, at: E5}
  - {name: Tan, side: blue, at: E1, faces: south}
  - {name: Wen, side: blue, at: I3, faces: southwest}
  - {name: Gao, side: blue, at: J8, faces: northwest}
map: {size: 12x12}
expect: {Tan: {alert: alarmed}, Wen: {alert: alarmed}, Gao: {alert: suspicious}}
---
name: N2.2 a glimpse at 8, and nothing at 9
stealth: yes
map: {size: 1x19}
fighters:
  - {name: Mei, side: red, at: A9}
  - {name: Tan, side: blue, at: A1, faces: south}
  - {name: Wen, side: blue, at: A18, faces: north}
expect: {Tan: {alert: suspicious}, Wen: {alert: unaware}}
---
name: N2.3 in dim light, plainly at 3 and a glimpse at 4
stealth: yes
map: {size: 1x9, light: dim}
fighters:
  - {name: Mei, side: red, at: A4}
  - {name: Tan, side: blue, at: A1, faces: south}
  - {name: Wen, side: blue, at: A8, faces: north}
expect: {Tan: {alert: alarmed}, Wen: {alert: suspicious}}
---
name: N2.4 a glimpse at 6, and nothing at 7
stealth: yes
map: {size: 1x14, light: dim}
fighters:
  - {name: Mei, side: red, at: A7}
  - {name: Tan, side: blue, at: A1, faces: south}
  - {name: Wen, side: blue, at: A14, faces: north}
expect: {Tan: {alert: suspicious}, Wen: {alert: unaware}}
---
name: N2.5 in the dark, a glimpse at 2 and nothing at 3
stealth: yes
map: {size: 1x9, light: dark}
fighters:
  - {name: Mei, side: red, at: A3}
  - {name: Tan, side: blue, at: A1, faces: south}
  - {name: Wen, side: blue, at: A6, faces: north}
expect: {Tan: {alert: suspicious}, Wen: {alert: unaware}}
---
name: N2.6 it is the light on your hex that counts, not on his
stealth: yes
map: {light: dark, hexes: {E7: lamp}}
fighters:
  - {name: Mei, side: red, at: E5}
  - {name: Tan, side: blue, at: E1, faces: south}
expect: {Tan: {alert: alarmed}}
---
name: N2.7 sixty degrees to the side is in view, and no more
stealth: yes
fighters:
  - {name: Mei, side: red, at: E5}
  - {name: Tan, side: blue, at: E3, faces: southeast}
  - {name: Wen, side: blue, at: E7, faces: southeast}
  - {name: Gao, side: blue, at: G5, faces: north}
expect: {Tan: {alert: alarmed}, Wen: {alert: unaware}, Gao: {alert: unaware}}
---
name: N2.8 a low wall hides you, and so does a crate
stealth: yes
map: {hexes: {E4: low_wall, E6: crate}}
fighters:
  - {name: Mei, side: red, at: E5}
  - {name: Tan, side: blue, at: E3, faces: south}
  - {name: Wen, side: blue, at: E7, faces: north}
expect: {Tan: {alert: unaware}, Wen: {alert: unaware}}
---
name: N2.9 in cover you are seen only from the next hex
stealth: yes
map: {hexes: {E5: cover}}
fighters:
  - {name: Mei, side: red, at: E5}
  - {name: Tan, side: blue, at: E3, faces: south}
  - {name: Wen, side: blue, at: E6, faces: north}
expect: {Tan: {alert: unaware}, Wen: {alert: alarmed}}
---
name: N2.10 and so when hidden
stealth: yes
fighters:
  - {name: Mei, side: red, at: E5, conditions: {hidden: 2}}
  - {name: Tan, side: blue, at: E3, faces: south}
expect: {Tan: {alert: unaware}}
---
name: N2.11 to cross from cover to cover is to be seen between
stealth: yes
map: {size: 1x9, hexes: {A4: cover, A6: cover}}
fighters:
  - {name: Mei, side: red, at: A4, orders: [move A6]}
  - {name: Tan, side: blue, at: A1, faces: south}
expect: {Mei: {at: A6}, Tan: {alert: alarmed}}
---
name: N2.12 he looks once more, after he has turned
stealth: yes
fighters:
  - {name: Mei, side: red, at: E7}
  - {name: Tan, side: blue, at: E5, faces: [north, south]}
expect: {Tan: {alert: alarmed}}
---
name: N2.13 a sleeper sees nothing
stealth: yes
fighters:
  - {name: Mei, side: red, at: E6}
  - {name: Tan, side: blue, at: E5, faces: south, conditions: {asleep: 2}}
expect: {Tan: {alert: unaware}}
---
name: N3.1 many glimpses in one round are one
stealth: yes
fighters:
  - {name: Mei, side: red, at: E9, orders: [move E6]}
  - {name: Tan, side: blue, at: E1, faces: south}
expect: {Tan: {alert: suspicious}}
---
name: N3.2 a glimpse alarms one who was suspicious already
stealth: yes
fighters:
  - {name: Mei, side: red, at: E9}
  - {name: Tan, side: blue, at: E1, faces: south, alert: suspicious, lead: E1}
expect: {Tan: {alert: alarmed}}
---
name: N3.3 a shot from behind alarms him
stealth: yes
fighters:
  - {name: Mei, side: red, at: E9, weapon: bow, orders: [action attack], dice: [2, 2]}
  - {name: Tan, side: blue, at: E1, faces: north}
expect: {Tan: {raw: 4, alert: alarmed}}
---
name: N3.4 a guard who is down is seen as you would be
stealth: yes
fighters:
  - {name: Mei, side: red, at: A9}
  - {name: Gao, side: blue, at: I5, faces: north, hp: 0}
  - {name: Tan, side: blue, at: I1, faces: south}
  - {name: Wen, side: blue, at: I12, faces: north}
map: {size: 9x12, hexes: {A9: cover}}
expect: {Tan: {alert: alarmed}, Wen: {alert: suspicious}}
---
name: N3.5 an alarmed guard walks no farther
stealth: yes
map: {light: dark, hexes: {E7: lamp}}
fighters:
  - {name: Mei, side: red, at: E6}
  - {name: Tan, side: blue, at: E1, route: [E9], pace: 3}
expect: {Tan: {at: E2, alert: alarmed}}
---
name: N4.1 three steps are quiet
stealth: yes
map: {size: 1x9, light: dark}
fighters:
  - {name: Mei, side: red, at: A7, orders: [move A4]}
  - {name: Tan, side: blue, at: A1, faces: north}
expect: {Tan: {alert: unaware}}
---
name: N4.2 the fourth is heard at 3, and he turns to it
stealth: yes
map: {size: 1x9, light: dark}
fighters:
  - {name: Mei, side: red, at: A8, orders: [move A4]}
  - {name: Tan, side: blue, at: A1, faces: north}
expect: {Tan: {alert: suspicious, faces: south, at: A1}}
---
name: N4.3 but not at 4
stealth: yes
map: {size: 1x9, light: dark}
fighters:
  - {name: Mei, side: red, at: A9, orders: [move A5]}
  - {name: Tan, side: blue, at: A1, faces: north}
expect: {Tan: {alert: unaware}}
---
name: N4.4 one step of a Sprint is heard, through a wall
stealth: yes
map: {size: 1x9, hexes: {A2: wall}}
fighters:
  - {name: Mei, side: red, at: A5, orders: [action sprint, move A4]}
  - {name: Tan, side: blue, at: A1, faces: north}
expect: {Tan: {alert: suspicious}}
---
name: N4.5 so is a step onto rubble
stealth: yes
map: {size: 1x9, light: dark, hexes: {A4: rubble}}
fighters:
  - {name: Mei, side: red, at: A5, orders: [move A4]}
  - {name: Tan, side: blue, at: A1, faces: north}
expect: {Tan: {alert: suspicious}}
---
name: N4.6 but not with Qi Lightness
stealth: yes
map: {size: 1x9, light: dark, hexes: {A4: rubble}}
fighters:
  - {name: Mei, side: red, at: A5, orders: [tactic lightness, move A4]}
  - {name: Tan, side: blue, at: A1, faces: north}
expect: {Tan: {alert: unaware}}
---
name: N4.7 a door is heard from where it hangs
stealth: yes
map: {size: 1x9, light: dark, hexes: {A4: door}}
fighters:
  - {name: Mei, side: red, at: A5, orders: [tactic open A4]}
  - {name: Tan, side: blue, at: A1, faces: north}
expect: {Tan: {alert: suspicious}}
---
name: N4.8 an attack is heard at 5 from where it lands, and alarms only its victim
stealth: yes
map: {size: 1x12, light: dark}
fighters:
  - {name: Mei, side: red, at: A7, orders: [action attack Gao], dice: [2, 2]}
  - {name: Gao, side: blue, at: A6, faces: south}
  - {name: Tan, side: blue, at: A1, faces: north}
  - {name: Wen, side: blue, at: A12, faces: south}
expect: {Gao: {alert: alarmed}, Tan: {alert: suspicious}, Wen: {alert: unaware}}
---
name: N4.9 a slip is heard at 5
stealth: yes
map: {size: 1x9, light: dark, hexes: {A6: oil}}
fighters:
  - {name: Mei, side: red, at: A7, orders: [move A6]}
  - {name: Tan, side: blue, at: A1, faces: north}
expect: {Tan: {alert: suspicious}}
---
name: N4.10 a noise does not alarm one who is suspicious already
stealth: yes
map: {size: 1x9, light: dark}
fighters:
  - {name: Mei, side: red, at: A5, orders: [action sprint, move A4]}
  - {name: Tan, side: blue, at: A1, faces: north, alert: suspicious, lead: A1, patience: 1}
expect: {Tan: {alert: suspicious}}
---
name: N4.11 a suspicious guard goes three hexes toward the place
stealth: yes
fighters:
  - {name: Mei, side: red, at: A1}
  - {name: Tan, side: blue, at: E2, faces: south, alert: suspicious, lead: E9}
expect: {Tan: {at: E5, alert: suspicious}}
---
name: N4.12 and with nothing new, gives it up
stealth: yes
fighters:
  - {name: Mei, side: red, at: A1}
  - {name: Tan, side: blue, at: E8, route: [E2], alert: suspicious, lead: E9, patience: 1}
expect: {Tan: {at: E9, alert: unaware}}
---
name: N5.1 a pebble is heard at 4 from where it lands, and not at 5
stealth: yes
map: {size: 1x14, light: dark}
fighters:
  - {name: Mei, side: red, at: A14, orders: [tactic distract A9]}
  - {name: Tan, side: blue, at: A5, faces: north}
  - {name: Wen, side: blue, at: A4, faces: north}
expect: {Tan: {alert: suspicious, faces: south}, Wen: {alert: unaware}}
---
name: N5.2 a lamp that goes out draws only one who faces it
stealth: yes
map: {light: dark, hexes: {E5: lamp, E6: cover}}
fighters:
  - {name: Mei, side: red, at: E6, orders: [tactic douse E5]}
  - {name: Tan, side: blue, at: E1, faces: south}
  - {name: Wen, side: blue, at: E2, faces: north}
expect: {Tan: {alert: suspicious}, Wen: {alert: unaware}}
---
name: N6.1 from straight behind, whatever the roll, and a guard two hexes off hears nothing
stealth: yes
fighters:
  - {name: Mei, side: red, at: E6, orders: [action attack Tan], dice: [1, 1]}
  - {name: Tan, side: blue, at: E5, faces: north}
  - {name: Wen, side: blue, at: E3, faces: north}
expect: {Tan: {state: down, hp: 0, raw: 0}, Wen: {alert: unaware}}
expect_alarm: quiet
---
name: N6.2 or from behind either shoulder
stealth: yes
fighters:
  - {name: Mei, side: red, at: D5, orders: [action attack Tan]}
  - {name: Tan, side: blue, at: E5, faces: north}
  - {name: Lu, side: red, at: I2, orders: [action attack Wen]}
  - {name: Wen, side: blue, at: H1, faces: north}
expect: {Tan: {state: down}, Wen: {state: down}}
expect_outcome: red
expect_alarm: quiet
---
name: N6.3 from the front it is a plain attack
stealth: yes
fighters:
  - {name: Mei, side: red, at: F4, orders: [action attack Tan], dice: [5, 5]}
  - {name: Tan, side: blue, at: E5, faces: north}
expect: {Tan: {hp: 5, alert: alarmed}}
---
name: N6.4 and so it is on one who is alarmed
stealth: yes
fighters:
  - {name: Mei, side: red, at: E6, orders: [action attack Tan], dice: [5, 5]}
  - {name: Tan, side: blue, at: E5, faces: north, alert: alarmed, orders: [action wait]}
expect: {Tan: {hp: 5}}
---
name: N6.5 unless he is helpless
stealth: yes
fighters:
  - {name: Mei, side: red, at: E4, orders: [action attack Tan]}
  - {name: Tan, side: blue, at: E5, faces: north, alert: alarmed, conditions: stunned}
expect: {Tan: {state: down}}
---
name: N6.6 a throw from behind is no takedown
stealth: yes
fighters:
  - {name: Mei, side: red, at: E6, weapon: thrown, orders: [action attack Tan], dice: [5, 5]}
  - {name: Tan, side: blue, at: E5, faces: north}
expect: {Tan: {raw: 7, state: fighting}}
---
name: N6.7 one who is about to walk off is taken before his first step
stealth: yes
fighters:
  - {name: Mei, side: red, at: E6, orders: [action attack Tan]}
  - {name: Tan, side: blue, at: E5, route: [E1]}
expect: {Tan: {at: E5, state: down}}
---
name: N6.8 a friend's attack at the same moment does not spoil it, but is heard
stealth: yes
map: {light: dark}
fighters:
  - {name: Mei, side: red, at: E6, orders: [action attack Tan]}
  - {name: Lu, side: red, at: E4, orders: [action attack Tan], dice: [2, 2]}
  - {name: Tan, side: blue, at: E5, faces: north}
  - {name: Wen, side: blue, at: A5, faces: north}
expect: {Tan: {state: down}, Wen: {alert: suspicious}}
---
name: N6.9 a suspicious guard can be taken, though he has heard your fourth step
stealth: yes
fighters:
  - {name: Mei, side: red, at: E9, orders: [action attack Tan]}
  - {name: Tan, side: blue, at: E4, faces: north}
expect: {Mei: {at: E5}, Tan: {state: down}}
---
name: N6.10 another who faces the place sees the body
stealth: yes
map: {hexes: {E6: cover}}
fighters:
  - {name: Mei, side: red, at: E6, orders: [action attack Tan]}
  - {name: Tan, side: blue, at: E5, faces: north}
  - {name: Wen, side: blue, at: E2, faces: south}
expect: {Tan: {state: down}, Wen: {alert: alarmed}}
---
name: N7.1 the clock starts at two rounds
stealth: yes
fighters:
  - {name: Mei, side: red, at: E4}
  - {name: Tan, side: blue, at: E1, faces: south}
expect_alarm: 2
---
name: N7.2 and runs down while he fights
stealth: yes
alarm_in: 2
fighters:
  - {name: Mei, side: red, at: E4, orders: [action defend]}
  - {name: Tan, side: blue, at: E1, faces: south, alert: alarmed}
expect: {Tan: {at: E3}}
expect_alarm: 1
---
name: N7.3 then every guard is alarmed
stealth: yes
alarm_in: 1
fighters:
  - {name: Mei, side: red, at: E4, orders: [action defend]}
  - {name: Tan, side: blue, at: E1, faces: south, alert: alarmed, orders: [action wait]}
  - {name: Wen, side: blue, at: I9, faces: south}
expect: {Wen: {alert: alarmed}}
expect_alarm: raised
---
name: N7.4 to fell him in its last round stops it
stealth: yes
alarm_in: 1
map: {size: 9x12}
fighters:
  - {name: Mei, side: red, at: E2, dice: [5, 5]}
  - {name: Tan, side: blue, at: E1, faces: south, alert: alarmed, hp: 1, orders: [action wait]}
  - {name: Wen, side: blue, at: I12, faces: south}
expect_alarm: quiet
---
name: N7.5 it waits while he is helpless
stealth: yes
alarm_in: 1
fighters:
  - {name: Mei, side: red, at: E4, orders: [action defend]}
  - {name: Tan, side: blue, at: E1, faces: south, alert: alarmed, conditions: {stunned: 2}}
expect_alarm: 1
---
name: N7.6 a second alarmed guard does not put it back
stealth: yes
alarm_in: 2
fighters:
  - {name: Mei, side: red, at: E4, orders: [action defend]}
  - {name: Tan, side: blue, at: E1, faces: south, alert: alarmed, orders: [action wait]}
  - {name: Wen, side: blue, at: E6, faces: north}
expect: {Wen: {alert: alarmed}}
expect_alarm: 1
---
name: N7.7 he raises it as the fight ends
stealth: yes
objectives: {reach: E4}
fighters:
  - {name: Mei, side: red, at: E5, orders: [move E4]}
  - {name: Tan, side: blue, at: E1, faces: south}
expect_outcome: red
expect_alarm: raised
---
name: N7.8 a crash raises it at any distance
stealth: yes
map: {hexes: {A8: crate}}
fighters:
  - {name: Mei, side: red, at: A9, orders: [tactic break A8]}
  - {name: Tan, side: blue, at: I1, faces: north}
expect_alarm: raised
---
name: N7.9 and so does a guard's escape
stealth: yes
alarm_in: 2
fighters:
  - {name: Mei, side: red, at: A9, orders: [action defend]}
  - {name: Tan, side: blue, at: E1, faces: north, alert: alarmed, orders: [action flee], luck: 0}
  - {name: Wen, side: blue, at: I1, faces: north}
expect_alarm: raised
---
name: N7.10 a time limit runs out
stealth: yes
round: 4
alarm_limit: 4
fighters:
  - {name: Mei, side: red, at: A9}
  - {name: Tan, side: blue, at: I1, faces: north}
expect_alarm: raised
---
name: N7.11 but not on one who is done in its last round
stealth: yes
round: 4
alarm_limit: 4
objectives: {reach: A9}
fighters:
  - {name: Mei, side: red, at: A9}
  - {name: Tan, side: blue, at: I1, faces: north}
expect_outcome: red
expect_alarm: 1
