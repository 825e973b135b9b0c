name: Drunken
about: A gamble. Dice explode on 6, 7 and 8, at 2 off the roll. Dodge, never Defend.
price: 100
verbs: [flail, lurch, swat]
traits: {explode_on: 6, roll: -2, dodge: 4, defend: -3, bonuses: [{when: rough, attack: 4}]}
forms:
  - {name: Offered Cup, falls: front, bonus: 10, verb: lurch}
  - {name: Reeling Arms, falls: [left, right, rear], bonus: 10, verb: flail}
  - {name: Falling Forward, falls: beyond, bonus: 12, verb: topple}
abilities:
  - name: Long Swig
    about: Gain a qi die, and take 3 less this round.
    slot: tactic
    target: self
    cooldown: 3
    non_lethal: true
    stealthable: true
    effects: [{do: qi, dice: 1}, {do: boost, traits: {armour: 3}}]
  - name: Borrow the Cup
    about: Attack at +7, and disarm for 2 rounds.
    range: 1
    qi: 1
    cooldown: 3
    non_lethal: true
    stealthable: true
    effects: [{do: strike, bonus: 7}, {do: inflict, condition: disarmed, rounds: 2}]
  - name: Merry Dance
    about: Attack at +3, and add a level of exhaustion for 4 rounds.
    range: 1
    cooldown: 2
    non_lethal: true
    effects: [{do: strike, bonus: 3}, {do: inflict, condition: exhaustion, rounds: 4}]
  - name: Fire Breath
    about: Attack at +5 in a cone of 2, and set them burning for 2 rounds.
    area: {shape: cone, size: 2}
    qi: 1
    cooldown: 4
    price: 60
    effects: [{do: strike, bonus: 5}, {do: inflict, condition: burning, rounds: 2}]
  - name: Spilled Wine
    about: Trip all round a spot, slow them for 2 rounds, and attack at +4.
    slot: tactic
    target: place
    range: 4
    area: {shape: burst, size: 1}
    cooldown: 3
    non_lethal: true
    price: 40
    effects:
      - {do: inflict, condition: prone}
      - {do: inflict, condition: slowed, rounds: 2}
      - {do: lay, terrain: puddle, rounds: 2}
      - {do: boost, traits: {attack: 4}}
