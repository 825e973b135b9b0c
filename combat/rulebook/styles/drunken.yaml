name: Drunken
about: A gamble, at home on bad ground. Dice explode on 6, 7 and 8, at 3 off the roll.
price: 100
verbs: [flail, lurch, swat]
traits:
  explode_on: 6
  roll: -3
  dodge: 4
  defend: -3
  bonuses:
    - {when: rough, attack: 9, armour: 7}
    - {when: sheltered, armour: 6}
    - {when: above, attack: 6}
forms:
  - {name: Offered Cup, falls: front, bonus: 8, verb: lurch}
  - {name: Reeling Arms, falls: [left, right, rear], bonus: 14, verb: flail}
  - {name: Falling Forward, falls: beyond, bonus: 13, verb: lunge}
abilities:
  - name: Long Swig
    about: Gain 2 qi dice, and take 2 less from each attacker this round.
    slot: tactic
    target: self
    qi: 1
    cooldown: 5
    non_lethal: true
    stealthable: true
    effects: [{do: qi, dice: 2}, {do: boost, traits: {armour: 2}}]
  - name: Borrow the Cup
    about: Attack at +10, and disarm for 2 rounds.
    range: 1
    qi: 1
    cooldown: 4
    non_lethal: true
    stealthable: true
    effects: [{do: strike, bonus: 10}, {do: inflict, condition: disarmed, rounds: 2}]
  - name: Merry Dance
    about: Attack at +8, and add a level of exhaustion for 4 rounds.
    range: 1
    qi: 1
    cooldown: 3
    non_lethal: true
    effects: [{do: strike, bonus: 8}, {do: inflict, condition: exhaustion, rounds: 4}]
  - name: Fire Breath
    about: Attack at +7 as you wind up. Then deal 12 raw in a cone of 3, and they burn for 2 rounds.
    slot: tactic
    windup: true
    area: {shape: cone, size: 3}
    qi: 1
    cooldown: 4
    price: 60
    effects:
      - {do: boost, traits: {attack: 7}}
      - {do: harm, raw: 12}
      - {do: inflict, condition: burning, rounds: 2}
  - name: Spilled Wine
    about: Trip a foe within 4 hexes, and leave a puddle there for 3 rounds. Attack at +11.
    slot: tactic
    range: 4
    qi: 1
    cooldown: 4
    non_lethal: true
    price: 40
    effects:
      - {do: inflict, condition: prone}
      - {do: lay, terrain: puddle, rounds: 3}
      - {do: boost, traits: {attack: 11}}
