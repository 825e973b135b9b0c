name: Tiger
about: Wants room to charge. Dice explode on 7 and 8, at 1 off the attack. Defend is weak.
price: 100
verbs: [claw, rake, swipe]
traits:
  explode_on: 7
  attack: -1
  defend: -2
  bonuses:
    - {when: charging, attack: 8}
    - {when: cornered, attack: 9, armour: 4}
    - {when: sheltered, attack: 7, armour: 4}
    - {when: above, attack: 7}
forms:
  - {name: Black Claw, falls: front, bonus: 9, verb: claw}
  - {name: Whipping Tail, falls: [left, right, rear], bonus: 12, verb: swipe}
  - {name: Running Down, falls: beyond, bonus: 12, verb: spring}
abilities:
  - name: Pinning Claw
    about: Attack at +4, and grapple for a round.
    range: 1
    qi: 1
    cooldown: 4
    non_lethal: true
    stealthable: true
    effects: [{do: strike, bonus: 4}, {do: inflict, condition: grappled, rounds: 1}]
  - name: Pounce
    about: Leap 2 to 5 hexes. Attack at +9 if charging, and +9 if they are cornered.
    slot: move
    target: place
    range: 5
    qi: 1
    cooldown: 3
    stealthable: true
    effects:
      - {do: leap, least: 2, rise: 2}
      - {do: boost, traits: {bonuses: [{when: charging, attack: 9}, {when: cornered, attack: 9}]}}
  - name: Roar
    about: Frighten all in a cone of 3 for 3 rounds, and attack at +9.
    slot: tactic
    area: {shape: cone, size: 3}
    qi: 1
    cooldown: 4
    non_lethal: true
    effects: [{do: inflict, condition: frightened, rounds: 3}, {do: boost, traits: {attack: 9}}]
  - name: Heart Ripper
    about: Attack at +8 as you wind up. Then deal 30 raw in a cone of 2.
    slot: tactic
    windup: true
    area: {shape: cone, size: 2}
    qi: 1
    cooldown: 4
    price: 60
    effects: [{do: boost, traits: {attack: 8}}, {do: harm, raw: 30}]
  - name: Blood Fury
    about: Attack at +13 now, for a level of exhaustion that lasts 3 rounds.
    slot: tactic
    target: self
    qi: 1
    cooldown: 4
    price: 40
    effects: [{do: boost, traits: {attack: 13}}, {do: inflict, condition: exhaustion, rounds: 3}]
