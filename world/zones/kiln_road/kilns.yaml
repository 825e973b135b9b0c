# yaml-language-server: $schema=../../zonefile/zone.schema.json
# The fire takes the whole yard but the clay pit, and the rakers are in it already.
encounters:
  kiln_gang:
    name: The kiln fire
    meant_for: Crane+staff+throwing knife+untaught
    map: drying_yard
    text: >
      Meng whips the mule through. Behind him the rakers empty both kilns into the packing straw, and go and stand in
      the wet clay pit. The fire spreads a hex each round, until only the pit is left. Blows do little to men caked in
      clay: attack with "tactic shove", and take their place.
    starts: [D6, E6]
    foes: {who: raker, count: 2, at: [D3, E4]}
    objectives: {id: pit, hold: clay pit, rounds: 2, within: 7, name: Take the clay pit}

maps:
  drying_yard:
    terrain: |
      # F . . . . . .
      # . . . . . . .
      . . . m . . . .
      . . . . m . . .
      . . . . . . F #
      . . . . . . . #
    legend:
      "#": {terrain: wall, name: kiln}
      m: {terrain: mud, name: clay pit}
    exits: {west: A6, east: H1}
    starts: [D6, E2]

npcs:
  raker:
    name: Kiln raker
    description: He is caked in wet clay from the hair down, and means to stay so.
    pronoun: he
    weapon: staff
    skill: 1
    habits: [rooted]
    hp: 4
    traits: {armour: 5, attack: -3}
    coin: [2, 5]
    experience: 15
    loot: kiln_stores

triggers:
  straw_burns:
    when: round
    encounter: kiln_gang
    round: 1
    every: 1
    until: 5
    do: {change: {beside: fire, to: fire, warning: The fire runs on.}}
  third_raker:
    when: round
    encounter: kiln_gang
    round: 1
    if: {players: 2}
    do:
      - spawn: {who: raker, at: E2}
  more_rakers:
    when: round
    encounter: kiln_gang
    round: 1
    if: {players: 3}
    do:
      - spawn: {who: raker, count: 2, at: [C4, F2]}
  roof:
    when: failed
    encounter: kiln_gang
    objective: pit
    do: {tell: 'The roof of the drying shed comes in, and the track is shut until morning.'}
