# yaml-language-server: $schema=../../zonefile/zone.schema.json
maps:
  # Stalls in rows: cover from shots, and lanes that one fighter can hold.
  market:
    terrain: |
      . . . . . . . . . . .
      . T C . . . . . C T .
      . . . . T C T . . . .
      . . . . . . . . . . .
      . . . . . p . . . . .
      . . . . T C T . . . .
      . T C . . . . . C T .
      . . . . . . . . . . .
    legend:
      T: {terrain: cover, name: stall}
      C: {terrain: crate, name: eel tub}
    starts: [C4, I4]
    light: hour

  # A gallery too high to climb, with one stair.
  teahouse:
    terrain: |
      . . . . . . . . .
      . = = . = = . = >
      . . . . . . . . >
      . T . . T . . . .
      . . . . . . T . .
      W . T . . . . = =
      # # W # A # W # #
    legend:
      T: {terrain: cover, name: tea table}
      "=": {terrain: low_wall, name: railing}
    heights: |
      6 6 6 6 6 6 6 6 6
      6 6 6 6 6 6 6 6 4
      . . . . . . . . 2
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
    exits: {south: E7, down: A4}
    starts: [D5, G4]

  # Steam breaks sight across the pool, and the rim is slippery.
  springs:
    terrain: |
      > . . p . . .
      . # ~ ~ ~ # .
      p ~ ~ s ~ ~ .
      . ~ ~ s ~ ~ p
      . # p ~ . # .
      . . . L . . .
    legend:
      "~": {terrain: shallow_water, name: hot pool}
      s: {terrain: smoke, name: steam}
    exits: {up: A1}
    starts: [B1, F6]
    light: dim

  # The high ground is narrow, and the way round is slow.
  bridge:
    terrain: |
      T . . ~ ~ ~ ~ ~ . . .
      . . m ~ ~ ~ ~ ~ m . T
      . . . = = = = = . . .
      . . / / c c c / / . .
      . . / / c c c / / . .
      . . . = = = = = . . .
      . . m ~ ~ ~ ~ ~ m . .
      T . . ~ ~ ~ ~ ~ . . T
    legend:
      T: {terrain: cover, name: willow}
      "=": {terrain: low_wall, name: parapet}
      c: {terrain: open, name: crown}
    heights: |
      . . . . . . . . . . .
      . . . . . . . . . . .
      . . . 2 3 4 3 2 . . .
      . . 1 2 3 4 3 2 1 . .
      . . 1 2 3 4 3 2 1 . .
      . . . 2 3 4 3 2 . . .
      . . . . . . . . . . .
      . . . . . . . . . . .
    exits: {west: A4, east: K4}
    starts: [B4, J4]

  # The sea is to the east. The deck is one step up, so a Shove can clear it.
  flats:
    terrain: |
      i i i m m m o o ~
      i i i m m m o o ~
      i i i m d m o o ~
      > i i d d m o o ~
      i i i m m m o o ~
      i i i m m m o o ~
    legend:
      i: {terrain: open, name: inner sand}
      m: {terrain: open, name: middle sand}
      o: {terrain: open, name: outer sand}
      d: {terrain: open, name: hulk's deck}
      "~": {terrain: shallow_water, name: channel}
    heights: {E3: 1, D4: 1, E4: 1}
    exits: {up: A4}
    starts: [B4, E4]
