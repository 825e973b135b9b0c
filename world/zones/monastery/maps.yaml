# yaml-language-server: $schema=../../zonefile/zone.schema.json
maps:
  # Switchbacks: the long way on foot, or straight up with Qi Lightness.
  stair:
    terrain: |
      T . . . . . . . T
      . . . . . . . . .
      . > . . . . . . .
      . . . . T . . . .
      . . . . . . . > .
      . . . . . . . . .
      T . : . . . . . .
    legend:
      T: {terrain: cover, name: leaning pine}
    heights: |
      12 12 12 12 12 12 12 12 12
      12 12 12 12 12 12 12 12 12
      6  9  6  6  6  6  6  6  6
      6  6  6  6  6  6  6  6  6
      .  .  .  .  .  .  .  3  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
    exits: {south: E7, up: E1}
    starts: [E6, E2]
    light: hour

  # A ledge. The inner hexes are safe, and there are not enough of them.
  planks:
    terrain: |
      # # # # # # # # # # #
      # # . . # # # . . # #
      . . . . . . . . . . .
      . . V . V V . . V . .
      V V X V X X V V X V V
      X X X X X X X X X X X
    legend:
      "#": {terrain: wall, name: cliff}
      V: {terrain: long_fall, name: outer edge}
      X: {terrain: chasm, name: empty air}
    exits: {west: A3, east: K3}
    starts: [B3, I3]
    below: ravine
    light: hour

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
      # # # # > # # # #
      . . . . . . . . .
      . . S . _ . S . .
      . . . _ . . . . .
      . . S . . _ S . .
      . . . . _ . . . .
      . . S . . . S . .
      # # # # A # # # #
    legend:
      S: {terrain: statue, name: wooden man}
      "_": {terrain: pressure, name: loose flagstone}
    exits: {south: E8, up: E1}
    starts: [E7, E2]
    plates:
      E3: {raw: 12, text: A wooden fist shoots out.}
      D4: {raw: 6, condition: prone, rounds: 1, text: A wooden leg sweeps the floor.}
      F5: {raw: 6, condition: blinded, rounds: 1, text: A wooden mouth puffs out incense ash.}
      E6: {raw: 6, condition: slowed, rounds: 2, text: A wooden heel comes down on a foot.}

  # King of the hill, with a fall on three sides.
  terrace:
    terrain: |
      X X X V V V X X X
      X V V . S . V V X
      X V . . . . . V X
      X V . . . . . V X
      X X V . . . V X X
      X X V . . . V X X
      # # # = > = # # #
    legend:
      S: {terrain: statue, name: bronze bell}
      V: {terrain: long_fall, name: brink}
      X: {terrain: chasm, name: empty air}
    heights: {E2: 2, E3: 2, D2: 1, F2: 1, D3: 1, F3: 1, E4: 1}
    exits: {down: E7}
    starts: [E6, E3]
    below: ravine
    light: hour
