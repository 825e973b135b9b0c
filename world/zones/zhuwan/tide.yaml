# yaml-language-server: $schema=../../zonefile/zone.schema.json
# Three dry hexes, and the wreckers are standing on them.
activities:
  tide:
    name: The tide
    description: Turn the wreckers off the cockle pickers' hulk, before the sea comes in. One fight, for one or two.
    start: flats
    party: [1, 3]
    rounds:
      - {room: flats, fight: tide}
    reward:
      text: The girl poles out for you in a washtub, and pays in wet coins.
      coin: 8
      experience: 30
    again_after: 1800

encounters:
  tide:
    name: The tide
    text: >
      Behind the hulk the horizon has turned white. By the third round only her deck will be dry,
      and the wreckers mean to keep it. Shove one off, and you step into the place.
    meant_for: Tiger+staff+untaught
    starts: [B4, B3, B5]
    foes: {who: wrecker, count: 3, at: [D4, E3, E4]}
    objectives: {survive: 7, name: Outlast the tide}

npcs:
  cockle_girl:
    name: Cockle girl
    description: The hulk is where her family sits out the tide. Lately there is a charge.
    pronoun: she
    roleplay: yes
    emotes: looks at the horizon, and moves her basket up a step.
  wrecker:
    name: Wrecker
    description: He sells standing room, and the price goes up with the water.
    pronoun: he
    temperament: protector
    skill: 1
    habits: [rooted]
    hp: 4
    traits: {attack: -6, points: -5, bonuses: [{when: above, armour: 14}]}
    coin: [1, 3]
    experience: 10

triggers:
  tide_turns:
    when: round
    encounter: tide
    round: 1
    do: {change: {hex: [channel, outer sand], to: tide race, warning: The sea slides toward the outer sand.}}
  tide_makes:
    when: round
    encounter: tide
    round: 2
    do: {change: {hex: middle sand, to: tide race, warning: Water is closing round the hulk.}}
  high_water:
    when: round
    encounter: tide
    round: 3
    do: {change: {hex: [inner sand, A4], to: tide race, warning: The last of the sand is going.}}
  more_wreckers:
    when: round
    encounter: tide
    round: 2
    if: {players: 2}
    do: {spawn: {who: wrecker, count: 2, at: [C2, C6], warning: Two more wreckers come running for the hulk.}}
