# yaml-language-server: $schema=zone.schema.json
# Check this with `wulin zone check`. In the game: `zone load ID`, then `zone visit ID`.
name: NAME
rule: open  # or safe, or consent

rooms:
  path:
    name: A path through the pines
    description: Needles deaden every step. To the north the trees open out.
    exits:
      north: {to: clearing, back: south}
      # To join your zone to the world, make a way to a room of another zone:
      # south: {to: yard.yard, back: pine path}
  clearing:
    name: A charcoal burners' clearing
    description: A kiln smoulders in the middle of a ring of stumps.
    spawns: [outlaw]

maps:
  clearing:  # a map with a room's id is that room's map
    terrain: |
      T . . . . . T
      . . . . . . .
      . . . f . . .
      . . . . . . .
      T . . . . . T
    legend:
      T: {terrain: cover, name: stump}
    exits: {south: D5}
    starts: [B3, F3]

npcs:
  outlaw:
    name: Outlaw
    description: Soot to the elbows, and a sabre within reach.
    pronoun: he
    weapon: sabre
    temperament: brute
    skill: 1
    coin: [1, 3]
    experience: 5

triggers:
  warning:
    when: enter
    room: clearing
    if: {present: outlaw}
    do:
      - tell: The outlaw looks up at {player}, and spits.
