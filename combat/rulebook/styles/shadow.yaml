name: Shadow
about: Keeps to walls and cover, and gets behind a foe. Walks farther, and favours Dodge.
price: 100
verbs: [chop, jab, lash out]
traits:
  reroll: 1
  points: 1
  dodge: 2
  defend: -1
  bonuses:
    - {when: sheltered, attack: 9, armour: 7}
    - {when: flanked, attack: 8}
    - {when: cornered, attack: 8}
forms:
  - {name: Hidden Blade, falls: front, bonus: 9, verb: jab}
  - {name: Closing Dusk, falls: [left, right, rear], bonus: 13, verb: sweep}
  - {name: Lengthening Shade, falls: beyond, bonus: 12, verb: lunge}
abilities:
  - name: Vanish
    about: Take 9 less this round, then hide for up to 3 rounds. Your next attack is at +6.
    slot: tactic
    target: self
    qi: 1
    cooldown: 4
    non_lethal: true
    stealthable: true
    effects: [{do: boost, traits: {armour: 9}}, {do: inflict, condition: hidden, rounds: 3}]
  - name: Wall Flip
    about: Spring 2 or 3 hexes off a wall beside you. Attack at +14 after the leap.
    slot: move
    target: place
    range: 3
    qi: 1
    cooldown: 3
    non_lethal: true
    stealthable: true
    effects:
      - {do: leap, least: 2, rise: 8, off_wall: true}
      - {do: boost, traits: {bonuses: [{when: leaping, attack: 14}]}}
  - name: Ash in the Eyes
    about: Attack at +8, and blind for 2 rounds.
    range: 1
    qi: 1
    cooldown: 4
    non_lethal: true
    stealthable: true
    effects: [{do: strike, bonus: 8}, {do: inflict, condition: blinded, rounds: 2}]
  - name: Sleeve Needle
    about: Attack at +3 from up to 5 hexes, through Qi Aura, armour and cover.
    range: 5
    qi: 1
    cooldown: 4
    stealthable: true
    price: 40
    effects: [{do: strike, bonus: 3, blows: 2, pierce: true}]
  - name: Poppy Touch
    about: Take 8 less as you wind up. Then deal 10 raw to all beside you, and they sleep for 2 rounds.
    slot: tactic
    windup: true
    target: self
    area: {shape: burst, size: 1}
    qi: 1
    cooldown: 5
    non_lethal: true
    stealthable: true
    price: 60
    effects:
      - {do: boost, traits: {armour: 8}}
      - {do: harm, raw: 10}
      - {do: inflict, condition: asleep, rounds: 2}
