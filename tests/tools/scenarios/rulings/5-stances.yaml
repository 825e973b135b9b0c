# Stances. Each ruling is numbered within its rule in docs/rules.md.
name: S1.1 an enemy may come adjacent, but not slide on
map: {size: 2x9}
fighters:
  - {name: Mei, side: red, at: B1, orders: [action dodge, move B9]}
  - {name: Tan, side: blue, at: A5, orders: [action wait, tactic denial]}
expect: {Mei: {at: B4}}
---
name: S1.2 an ally passes
map: {size: 2x9}
fighters:
  - {name: Wen, side: blue, at: B1, orders: [action dodge, move B7]}
  - {name: Tan, side: blue, at: A5, orders: [action wait, tactic denial]}
  - {name: Mei, side: red, at: A9, orders: [action wait]}
expect: {Wen: {at: B7}}
---
name: S1.3 so does Qi Lightness
map: {size: 2x9}
fighters:
  - {name: Mei, side: red, at: B1, orders: [action dodge, tactic lightness, move B9]}
  - {name: Tan, side: blue, at: A5, orders: [action wait, tactic denial]}
expect: {Mei: {at: B9}}
---
name: S1.4 in the open, the way round is longer
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action dodge, move E7], conditions: slowed}
  - {name: Lu, side: red, at: A5, orders: [action dodge, move A7], conditions: slowed}
  - {name: Tan, side: blue, at: E6, orders: [action wait, tactic denial]}
  - {name: Wen, side: blue, at: A6, orders: [action wait]}
expect: {Mei: {at: G6}, Lu: {at: A7}}
---
name: S1.5 an enemy may step away
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action dodge, move E1]}
  - {name: Tan, side: blue, at: E6, orders: [action wait, tactic denial]}
expect: {Mei: {at: E1}}
---
name: S1.6 a climber is kicked back down
map: {size: 1x6, heights: {A3: 2, A4: 2}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action attack Tan], dice: [7, 7]}
  - {name: Tan, side: blue, at: A4, orders: [action wait, tactic denial]}
expect: {Mei: {at: A2, raw: 0}, Tan: {raw: 0}}
---
name: S1.7 but not a climber with Qi Lightness
map: {size: 1x6, heights: {A3: 2, A4: 2}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action attack Tan, tactic lightness], dice: [7, 7]}
  - {name: Tan, side: blue, at: A4, orders: [action wait, tactic denial]}
expect: {Mei: {at: A3}, Tan: {raw: 14}}
---
name: S1.8 nor one who comes down
map: {size: 1x6, heights: {A1: 2, A2: 2}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action attack Tan], dice: [7, 7]}
  - {name: Tan, side: blue, at: A4, orders: [action wait, tactic denial]}
expect: {Mei: {at: A3}, Tan: {raw: 14}}
---
name: S1.9 the denial ends with its holder
map: {size: 2x9}
fighters:
  - {name: Mei, side: red, at: B4, orders: [action dodge, move B8]}
  - {name: Lu, side: red, at: A4, orders: [action attack Tan], dice: [7, 7]}
  - {name: Tan, side: blue, at: A5, orders: [action wait, tactic denial], hp: 1}
expect: {Mei: {at: B8}, Tan: {state: down}}
---
name: S1.10 it does not stop a shove
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan, tactic shove], dice: [1, 2]}
  - {name: Tan, side: blue, at: E6, orders: [action wait, tactic denial]}
expect: {Mei: {at: E6}, Tan: {at: E7}}
---
name: S2.1 luck of a half fails
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
  - {name: Wen, side: blue, at: E7, orders: [action wait, tactic guard Tan], luck: 0.5}
expect: {Tan: {raw: 10}, Wen: {raw: 0}}
---
name: S2.2 a guard two hexes off is no guard
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
  - {name: Wen, side: blue, at: E8, orders: [action wait, tactic guard Tan], luck: 0}
expect: {Tan: {raw: 10}, Wen: {raw: 0}}
---
name: S2.3 unless they arrive by the first blow
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
  - {name: Wen, side: blue, at: E9, orders: [action wait, tactic guard Tan, move toward Tan], luck: 0}
expect: {Tan: {raw: 0}, Wen: {at: E7, raw: 12}}
---
name: S2.4 arriving for the second is too late
map: {size: 1x12}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action attack Tan], dice: [5, 5]}
  - {name: Tan, side: blue, at: A2, orders: [action wait]}
  - {name: Wen, side: blue, at: A6, orders: [action wait, tactic guard Tan, move toward Tan], luck: 0}
expect: {Tan: {raw: 10}, Wen: {at: A3, raw: 0}}
---
name: S2.5 each attacker brings two more, against the guard's own Defend
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [5, 5]}
  - {name: Lu, side: red, at: D5, orders: [action attack Tan], dice: [3, 3]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
  - {name: Wen, side: blue, at: E7, orders: [action defend, tactic guard Tan], luck: 0, dice: [4, 4]}
expect: {Tan: {raw: 0}, Wen: {raw: 12}}
---
name: S2.6 the ward's Qi Aura and Dodge do not shield the guard
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, orders: [action dodge, tactic aura], dice: [7, 7]}
  - {name: Wen, side: blue, at: E7, orders: [action wait, tactic guard Tan], luck: 0}
expect: {Wen: {raw: 12}}
---
name: S2.7 the guard's own cover does
map: {size: 9x9, hexes: {E7: cover}}
fighters:
  - {name: Mei, side: red, at: E1, orders: [action attack Tan], weapon: bow, dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
  - {name: Wen, side: blue, at: E7, orders: [action wait, tactic guard Tan], luck: 0}
expect: {Wen: {raw: 8}}
---
name: S3.1 one-sided, it comes true under a quarter, with no modifier
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
  - {name: Wen, side: blue, at: E7, orders: [action wait, tactic back Tan], luck: 0.24}
expect: {Tan: {raw: 0}, Wen: {raw: 10}}
---
name: S3.2 mutual, it is a half and one less, both ways, and is not redirected again
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [5, 5]}
  - {name: Lu, side: red, at: E8, orders: [action attack Wen], dice: [3, 3]}
  - {name: Tan, side: blue, at: E6, orders: [action wait, tactic back Wen], luck: 0.49}
  - {name: Wen, side: blue, at: E7, orders: [action wait, tactic back Tan], luck: 0.49}
expect: {Tan: {raw: 5}, Wen: {raw: 9}}
---
name: S3.3 blows that are not redirected lose nothing
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, orders: [action wait, tactic back Wen], luck: 0}
  - {name: Wen, side: blue, at: E7, orders: [action wait, tactic back Tan], luck: 0.5}
expect: {Tan: {raw: 10}, Wen: {raw: 0}}
---
name: S3.4 a Guard in return does not make it mutual
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, orders: [action wait, tactic guard Wen], luck: 0}
  - {name: Wen, side: blue, at: E7, orders: [action wait, tactic back Tan], luck: 0.3}
expect: {Tan: {raw: 10}, Wen: {raw: 0}}
---
name: S3.5 a guard draws before Back to Back, whatever the rolls
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
  - {name: Wen, side: blue, at: E7, orders: [action wait, tactic back Tan], luck: 0, dice: [7, 7]}
  - {name: Yan, side: blue, at: D6, orders: [action wait, tactic guard Tan], luck: 0, dice: [1, 1]}
expect: {Wen: {raw: 0}, Yan: {raw: 12}}
---
name: S3.6 Back to Back draws when the guard fails
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
  - {name: Wen, side: blue, at: E7, orders: [action wait, tactic back Tan], luck: 0}
  - {name: Yan, side: blue, at: D6, orders: [action wait, tactic guard Tan], luck: 0.9}
expect: {Wen: {raw: 10}, Yan: {raw: 0}}
---
name: S3.7 of two guards, the higher roll draws first
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
  - {name: Wen, side: blue, at: E7, orders: [action wait, tactic guard Tan], luck: 0.4, dice: [4, 4]}
  - {name: Yan, side: blue, at: D6, orders: [action wait, tactic guard Tan], luck: 0, dice: [3, 4]}
expect: {Wen: {raw: 12}, Yan: {raw: 0}}
---
name: S3.8 a guard's guard takes nothing
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
  - {name: Wen, side: blue, at: E7, orders: [action wait, tactic guard Tan], luck: 0}
  - {name: Yan, side: blue, at: E8, orders: [action wait, tactic guard Wen], luck: 0}
expect: {Wen: {raw: 12}, Yan: {raw: 0}}
---
name: S3.9 height goes by the original target
map: {size: 9x9, heights: {E5: 1, E7: 4}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
  - {name: Wen, side: blue, at: E7, orders: [action wait, tactic guard Tan], luck: 0}
expect: {Wen: {raw: 13}}
---
name: S3.10 when the guard falls, the later blows return
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [6, 6]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
  - {name: Wen, side: blue, at: E7, orders: [action wait, tactic guard Tan], hp: 1, luck: 0}
expect: {Tan: {raw: 8}, Wen: {raw: 6, state: down}}
---
name: S3.11 a shove moves the original target, and the guard still takes the blows
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan, tactic shove], dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
  - {name: Wen, side: blue, at: D5, orders: [action wait, tactic guard Tan], luck: 0}
expect: {Mei: {at: E6}, Tan: {at: E7, raw: 0}, Wen: {at: D5, raw: 12}}
---
name: S4.1 a shove goes straight back in any direction
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan, tactic shove], dice: [1, 2]}
  - {name: Tan, side: blue, at: F4, orders: [action wait]}
expect: {Mei: {at: F4}, Tan: {at: G4}}
---
name: S4.2 it works through Qi Aura and Defend
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan, tactic shove], dice: [1, 2]}
  - {name: Tan, side: blue, at: E6, orders: [action defend, tactic aura], dice: [7, 7]}
expect: {Mei: {at: E6}, Tan: {at: E7, raw: 0}}
---
name: S4.3 blows that carry nothing shove nobody
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan, tactic shove], hp: 4, dice: [1, 1]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
expect: {Mei: {at: E5}, Tan: {at: E6}}
---
name: S4.4 nor do arrows
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan, tactic shove], weapon: bow, dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
expect: {Mei: {at: E5}, Tan: {at: E6, raw: 7}}
---
name: S4.5 a wall stops it
map: {size: 9x9, hexes: {E7: wall}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan, tactic shove], dice: [1, 2]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
expect: {Mei: {at: E5}, Tan: {at: E6}}
---
name: S4.6 the map's edge stops it
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E8, orders: [action attack Tan, tactic shove], dice: [1, 2]}
  - {name: Tan, side: blue, at: E9, orders: [action wait]}
expect: {Mei: {at: E8}, Tan: {at: E9}}
---
name: S4.7 a fighter stops it, and it is not tried again when they leave
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan, tactic shove], dice: [1, 2]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
  - {name: Wen, side: blue, at: E7, orders: [action wait], hp: 1}
  - {name: Lu, side: red, at: E8, orders: [action attack Wen], dice: [7, 7]}
expect: {Tan: {at: E6}, Wen: {state: down}}
---
name: S4.8 a rise of one level does not stop it, and two do
map: {size: 9x9, heights: {C7: 1, G7: 2}}
fighters:
  - {name: Mei, side: red, at: C5, orders: [action attack Tan, tactic shove], dice: [1, 2]}
  - {name: Tan, side: blue, at: C6, orders: [action wait]}
  - {name: Lu, side: red, at: G5, orders: [action attack Wen, tactic shove], dice: [1, 2]}
  - {name: Wen, side: blue, at: G6, orders: [action wait]}
expect: {Tan: {at: C7}, Wen: {at: G6}}
---
name: S4.9 a drop of five levels is no fall
map: {size: 9x9, heights: {E5: 5, E6: 5}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan, tactic shove], dice: [1, 2]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
expect: {Mei: {at: E6}, Tan: {at: E7, raw: 3, conditions: []}}
---
name: S4.10 a drop of six is, and nobody follows
map: {size: 9x9, heights: {E5: 6, E6: 6}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan, tactic shove, move stand], dice: [1, 2]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
expect: {Mei: {at: E5}, Tan: {at: E7, raw: 31, hp: 3, conditions: [prone]}}
---
name: S4.11 the hazard of the hex that is followed into acts too
map: {size: 9x9, hexes: {E6: fire, E7: sharp}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan, tactic shove], dice: [1, 2]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
expect: {Mei: {at: E6, raw: 20}, Tan: {at: E7, raw: 9, conditions: [slowed]}}
---
name: S4.12 two shoves on one fighter both fail
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan, tactic shove], dice: [1, 2]}
  - {name: Lu, side: red, at: D5, orders: [action attack Tan, tactic shove], dice: [1, 2]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
expect: {Mei: {at: E5}, Lu: {at: D5}, Tan: {at: E6}}
---
name: S4.13 so do two into one hex
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E3, orders: [action attack Tan, tactic shove], dice: [1, 2]}
  - {name: Tan, side: blue, at: E4, orders: [action wait]}
  - {name: Lu, side: red, at: E7, orders: [action attack Wen, tactic shove], dice: [1, 2]}
  - {name: Wen, side: blue, at: E6, orders: [action wait]}
expect: {Tan: {at: E4}, Wen: {at: E6}}
---
name: S4.14 and those of a shover who is being shoved
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan, tactic shove], dice: [1, 2]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
  - {name: Wen, side: blue, at: D5, orders: [action attack Mei, tactic shove], dice: [1, 2]}
expect: {Mei: {at: E5}, Tan: {at: E6}, Wen: {at: D5}}
---
name: S4.15 shoves in different segments both work
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan, tactic shove], weapon: {name: flail, speed: 4}, dice: [1, 2]}
  - {name: Tan, side: blue, at: E6, orders: [action attack Mei, tactic shove], dice: [1, 2]}
expect: {Mei: {at: E5}, Tan: {at: E6}}
---
name: S4.16 a shove parts a ward from a guard before a later attacker strikes
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan, tactic shove], dice: [1, 2]}
  - {name: Lu, side: red, at: E1, orders: [action attack Tan], weapon: bow, dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
  - {name: Wen, side: blue, at: D5, orders: [action wait, tactic guard Tan], luck: 0}
expect: {Tan: {at: E7, raw: 10}, Wen: {raw: 5}}
---
name: S4.17 a shove out of cover comes before the arrows
map: {size: 9x9, hexes: {E6: cover}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan, tactic shove], dice: [1, 2]}
  - {name: Lu, side: red, at: E1, orders: [action attack Tan], weapon: bow, dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
expect: {Tan: {at: E7, raw: 13}}
---
name: S4.18 Qi Lightness is no defence against it
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan, tactic shove], dice: [1, 2]}
  - {name: Tan, side: blue, at: E6, orders: [action wait, tactic lightness]}
expect: {Tan: {at: E7}}
---
name: S5.1 a companion lifts the thresholds from across the map
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [5, 5]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
  - {name: Wen, side: blue, at: I9, orders: [action wait, tactic assist Tan], companion: hawk}
expect: {Tan: {raw: 10, hp: 6}}
---
name: S5.2 two add up
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [8, 4, 7]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
  - {name: Wen, side: blue, at: I9, orders: [action wait, tactic assist Tan], companion: hawk}
  - {name: Yan, side: blue, at: A1, orders: [action wait, tactic assist Tan], companion: dog}
expect: {Tan: {raw: 19, hp: 5}}
---
name: S5.3 a companion helps against hazards
map: {size: 9x9, hexes: {E6: fire}}
fighters:
  - {name: Mei, side: red, at: A1, orders: [action dodge]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
  - {name: Wen, side: blue, at: I9, orders: [action wait, tactic assist Tan], companion: hawk}
expect: {Tan: {raw: 10, hp: 6}}
---
name: S5.4 a ward's companion does not help the guard
map: {size: 9x9}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [4, 4]}
  - {name: Tan, side: blue, at: E6, orders: [action wait]}
  - {name: Wen, side: blue, at: E7, orders: [action wait, tactic guard Tan], luck: 0}
  - {name: Yan, side: blue, at: A1, orders: [action wait, tactic assist Tan], companion: dog}
expect: {Wen: {raw: 10, hp: 5}}
