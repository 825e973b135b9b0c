# yaml-language-server: $schema=../../zonefile/zone.schema.json
maps:
  # Every row is a step higher, so the fight is for the uphill side.
  stair:
    terrain: |
      # T . . > . . T #
      # . . . . . . . #
      # . . . . . . . #
      # . . . . . . . #
      # . . . . . . . #
      # . . . . . . . #
      # T . . > . . T #
    legend:
      "#": {terrain: wall, name: cliff}
      T: {terrain: cover, name: leaning pine}
    heights: |
      6 6 6 6 6 6 6 6 6
      5 5 5 5 5 5 5 5 5
      4 4 4 4 4 4 4 4 4
      3 3 3 3 3 3 3 3 3
      2 2 2 2 2 2 2 2 2
      1 1 1 1 1 1 1 1 1
      . . . . . . . . .
    exits: {south: E7, up: E1}
    starts: [E7, E4]

  # Two spans of boards, with rock at each end and between them.
  planks:
    terrain: |
      # # # # # # # # # # # # # # #
      w w n n n n r r r f f f f f e
      w w n n n n r r r f f f f f e
      V V X X X X V V V X X X X X V
    legend:
      "#": {terrain: wall, name: cliff}
      V: {terrain: long_fall, name: outer edge}
      X: {terrain: chasm, name: empty air}
      w: {terrain: open, name: west landing}
      n: {terrain: open, name: near span}
      r: {terrain: open, name: middle rock}
      f: {terrain: open, name: far span}
      e: {terrain: open, name: cave mouth}
    exits: {west: A2, east: O2}
    starts: [B2, I2]
    below: ravine

  # Broken ground, where whoever reaches a pine first can wait.
  ravine:
    size: 9x5
    hexes:
      C2: {terrain: cover, name: pine}
      G4: {terrain: cover, name: pine}
      D3: rubble
      E1: rubble
      E2: rubble
      E4: rubble
      F2: rubble
      F4: rubble
    starts: [B3, H3]

  # The light gives you away, and the dry way is the lit one.
  cave:
    terrain: |
      # # # . . # # # # #
      # . . . z z . . I #
      . . z . . # . . I I
      . . . L . . . T . I
      # . . z . z . . I I
      # # . . T . . z I #
      # # # # # . . # # #
    legend:
      T: {terrain: cover, name: ice pillar}
      I: {terrain: ice_zone, name: bitter cold}
    exits: {west: A4}
    starts: [B4, H3]
    light: dark

  # Plates down the aisle, and statues that can be toppled to close the side ways.
  hall:
    terrain: |
      # > # # # # # # #
      . . . . S . . . .
      . . . . . . . . .
      . . . . _ . . . .
      . S . . . . . S .
      . . . _ . _ . . .
      . S . . . . . S .
      # # # # A # # # #
    legend:
      S: {terrain: statue, name: broken guardian}
      "_": {terrain: pressure, name: loose flagstone}
    exits: {south: E8, up: B1}
    starts: [E7, E3]
    plates:
      E4: {raw: 12, text: A wooden fist shoots out.}
      D6: {raw: 6, condition: prone, rounds: 1, text: A wooden leg sweeps the floor.}
      F6: {raw: 6, condition: blinded, rounds: 1, text: A wooden mouth puffs out incense ash.}

  # King of the hill, with a fall on three sides. Only the bell and the stairhead stop a throw.
  terrace:
    terrain: |
      X X X V V V X X X
      X V V w S e V V X
      X V w . . . e V X
      X V w . . . e V X
      X V w . . . e V X
      X X V . . . V X X
      # # # = > = # # #
    legend:
      S: {terrain: statue, name: bronze bell}
      V: {terrain: long_fall, name: brink}
      X: {terrain: chasm, name: empty air}
      w: {terrain: open, name: west ledge}
      e: {terrain: open, name: east ledge}
    heights: {E2: 1, E3: 1, D3: 1, F3: 1, E4: 1}
    exits: {down: E7}
    starts: [E6, E3]
    below: ravine
