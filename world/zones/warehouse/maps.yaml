# yaml-language-server: $schema=../../zonefile/zone.schema.json
maps:
  # Two pools of light. Keep to the water's edge, and you are not seen until you are close.
  wharf_by_night:
    terrain: |
      ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
      . . . . . . . . . . .
      . T . . C T . . T . .
      . . . . . . . . . . .
      . . . . . . . . . . .
      . C . L . . . L . C .
      . . . . . . . . . . .
      # # # # # G # # # # #
    legend:
      L: {terrain: lamp, name: lantern}
      T: {terrain: cover, name: coil of rope}
    exits: {north: A2, south: F7}
    starts: [B2, F6]
    light: dark

  # A ridge to hold, with slopes that slip and skylights to be shoved through.
  roof:
    terrain: |
      . p . . . p . . . p .
      . . . V . . . V . . .
      . . . . . T . . . . .
      . . . . V . . . V . .
      H . p . . . p . . . .
    legend:
      V: {terrain: long_fall, name: skylight}
      T: {terrain: cover, name: chimney}
      p: {terrain: puddle, name: wet tiles}
    heights: |
      . . . . . . . . . . .
      1 1 1 1 1 1 1 1 1 1 1
      2 2 2 2 2 2 2 2 2 2 2
      1 1 1 1 1 1 1 1 1 1 1
      . . . . . . . . . . .
    exits: {down: A5}
    starts: [B3, I3]
    below: floor
    light: dim

  # Alleys where numbers do not count, and powder laid out for a chain of blasts.
  floor:
    terrain: |
      . . . . . . . . . . .
      . # # C # # . . . M .
      . . . . . . . # . . .
      . # C # # . L # . . M
      . . . . . . . # . . .
      . # # C # # . . . M .
      . . . . . . . . . . .
    legend:
      "#": {terrain: wall, name: salt sacks}
      M: {terrain: munitions, name: red crate}
    exits: {north: A1, east: K7, hatch: A7}
    starts: [A4, I4]
    light: dim

  # One door, three windows: shut someone in, or come through the paper.
  office:
    terrain: |
      . . . # # # # # #
      . . . W . . . C #
      . . . # L . T . #
      . . . D . . T . #
      . . . # . . . . #
      . . . # W # W # #
      . . . . . . . . .
    legend:
      W: {terrain: window, name: paper window}
      T: {terrain: cover, name: desk}
      C: {terrain: crate, name: shelf of ledgers}
    exits: {west: A4}
    starts: [B4, F3]
