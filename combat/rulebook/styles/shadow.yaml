name: Shadow
about: Strikes from nowhere. +2 to attack, walks farther, and favours Dodge.
price: 100
verbs: [chop, jab, lash out]
traits: {attack: 2, points: 1, dodge: 2, defend: -1, bonuses: [{when: sheltered, attack: 3}, {when: flanked, attack: 5}]}
forms:
  - {name: Hidden Blade, falls: front, bonus: 10, verb: jab}
  - {name: Closing Dusk, falls: [left, right, rear], bonus: 10, verb: sweep}
  - {name: Lengthening Shade, falls: beyond, bonus: 12, verb: lunge}
abilities:
  - name: Vanish
    about: Take 3 less this round, then hide. Your next attack is at +6.
    slot: tactic
    target: self
    cooldown: 3
    non_lethal: true
    stealthable: true
    effects:
      - {do: boost, traits: {armour: 3}}
      - {do: inflict, condition: hidden, rounds: 3}
  - name: Wall Flip
    about: Spring up to 3 hexes off a wall beside you, and attack at +5.
    slot: move
    target: place
    range: 3
    cooldown: 2
    non_lethal: true
    stealthable: true
    effects: [{do: leap, rise: 8, off_wall: true}, {do: boost, traits: {attack: 5}}]
  - name: Ash in the Eyes
    about: Attack at +5, and blind for 2 rounds.
    range: 1
    qi: 1
    cooldown: 2
    non_lethal: true
    stealthable: true
    effects: [{do: strike, bonus: 5}, {do: inflict, condition: blinded, rounds: 2}]
  - name: Sleeve Needle
    about: Attack at +4 from up to 5 hexes, through Qi Aura, armour and cover.
    range: 5
    qi: 1
    cooldown: 2
    stealthable: true
    price: 40
    effects: [{do: strike, bonus: 4, blows: 2, pierce: true}]
  - name: Poppy Touch
    about: Attack at +8, and put to sleep for 2 rounds.
    range: 1
    qi: 2
    cooldown: 5
    non_lethal: true
    stealthable: true
    price: 60
    effects: [{do: strike, bonus: 8}, {do: inflict, condition: asleep, rounds: 2}]
