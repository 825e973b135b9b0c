name: Tiger
about: All attack. Dice explode on 7 and 8, and Defend is weak.
price: 100
verbs: [claw, rake, swipe]
traits: {explode_on: 7, attack: 1, defend: -2, bonuses: [{when: charging, attack: 6}]}
forms:
  - {name: Black Claw, falls: front, bonus: 10, verb: claw}
  - {name: Whipping Tail, falls: [left, right, rear], bonus: 10, verb: swipe}
  - {name: Running Down, falls: beyond, bonus: 12, verb: spring}
abilities:
  - name: Pinning Claw
    about: Attack at +6, and grapple for 2 rounds.
    range: 1
    qi: 1
    cooldown: 2
    non_lethal: true
    stealthable: true
    effects: [{do: strike, bonus: 6}, {do: inflict, condition: grappled, rounds: 2}]
  - name: Pounce
    about: Leap up to 3 hexes, and attack at +5.
    slot: move
    target: place
    range: 3
    cooldown: 3
    stealthable: true
    effects: [{do: leap, rise: 2}, {do: boost, traits: {attack: 5}}]
  - name: Roar
    about: Frighten all in a cone of 3 for 3 rounds, and attack at +2.
    slot: tactic
    area: {shape: cone, size: 3}
    cooldown: 4
    non_lethal: true
    effects:
      - {do: inflict, condition: frightened, rounds: 3}
      - {do: boost, traits: {attack: 2}}
  - name: Heart Ripper
    about: Wind up, then deal 24 raw in a cone of 2.
    slot: tactic
    windup: true
    area: {shape: cone, size: 2}
    qi: 2
    cooldown: 3
    price: 60
    effects: [{do: harm, raw: 24}]
  - name: Blood Fury
    about: Attack at +7 now, for a level of exhaustion that lasts 3 rounds.
    slot: tactic
    target: self
    cooldown: 2
    price: 40
    effects:
      - {do: boost, traits: {attack: 7}}
      - {do: inflict, condition: exhaustion, rounds: 3}
