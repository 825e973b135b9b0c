name: Tiger
about: Wants room to charge. Dice explode on 7 and 8, at 2 off the attack. Defend is weak.
price: 100
verbs: [claw, rake, swipe]
traits:
  explode_on: 7
  attack: -2
  defend: -2
  bonuses:
    - {when: charging, attack: 11, armour: 5}
    - {when: cornered, attack: 10, armour: 5}
    - {when: above, attack: 9}
    - {when: sheltered, attack: 8}
forms:
  - {name: Black Claw, falls: front, bonus: 10, verb: claw}
  - {name: Whipping Tail, falls: [left, right, rear], bonus: 10, verb: swipe}
  - {name: Running Down, falls: beyond, bonus: 15, verb: spring}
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
    about: Leap 2 to 5 hexes. Attack at +12 after the leap.
    slot: move
    target: place
    range: 5
    qi: 1
    cooldown: 3
    stealthable: true
    effects:
      - {do: leap, least: 2, rise: 2}
      - {do: boost, traits: {bonuses: [{when: leaping, attack: 12}]}}
  - name: Roar
    about: Frighten all in a cone of 3 for 3 rounds, and attack at +11.
    slot: tactic
    area: {shape: cone, size: 3}
    qi: 1
    cooldown: 4
    non_lethal: true
    effects: [{do: inflict, condition: frightened, rounds: 3}, {do: boost, traits: {attack: 11}}]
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
