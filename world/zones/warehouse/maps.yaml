# yaml-language-server: $schema=../../zonefile/zone.schema.json
maps:
  # The straight way is lit. The dark way is longer, and at its end is a doorman who faces it.
  wharf_by_night:
    terrain: |
      ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
      . . . . . . . . . . . . .
      . T . . C . . . C . . . .
      . . . . . . . . . . . . .
      . . . . . . . . . . . . .
      . C . . L . . . L . # . #
      . . . . . . . . . . # . #
      # # # # # # G # # # # a #
    legend:
      L: {terrain: lamp, name: lantern}
      T: {terrain: cover, name: coil of rope}
      a: {terrain: open, name: back alley}
    exits: {north: A2, south: G7}
    starts: [A2, G6]
    light: dark

  # An archer on the ridge, who looks down each slope in turn. Wet tiles are noisy.
  roof:
    terrain: |
      . p . . . p . . . p h
      . . . V . . . V . . .
      . . . . . T . . . . .
      . . . . V . . . V . .
      H . p . . . p . . . .
    legend:
      V: {terrain: long_fall, name: skylight}
      T: {terrain: cover, name: chimney}
      h: {terrain: open, name: roof hatch}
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

  # Alleys to let a porter go by in, and powder laid out for a chain of blasts.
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
    hexes:
      K7: {terrain: open, name: far door}
    exits: {north: A1, east: K7, hatch: A7}
    starts: [A4, I4]
    light: dim

  # One lamp and one door. The accountant looks up from his desk every third round.
  office:
    terrain: |
      . . . # # # # # #
      . . . W . . s C #
      o . . # L . . s #
      o . . D . . T . #
      o . . # . . . . #
      . . . # W # W # #
      . . . . . . . . .
    legend:
      W: {terrain: window, name: paper window}
      T: {terrain: cover, name: desk}
      s: {terrain: open, name: ledger shelf}
      o: {terrain: open, name: way out}
      C: {terrain: crate, name: strongbox}
    exits: {west: A4}
    starts: [B4, F3]
    light: dark
