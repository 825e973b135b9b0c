# yaml-language-server: $schema=../../zonefile/zone.schema.json
maps:
  yard:
    terrain: |
      T . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      = = = = = = = = =
    legend:
      T: {terrain: cover, name: plum tree}
    exits: {north: E1, west: A4}
    starts: [C3, G3]

  lane:
    terrain: |
      T T . T . . T . T
      . . . . . . . . .
      . . . . . . . . .
      . m . . . . . m .
      . . . . . . . . .
      . . . . . . . . .
      = = = = A = = = =
    legend:
      T: {terrain: cover, name: bamboo}
    exits: {south: E7}
    starts: [E6, E2]

  # A small floor ringed with hazards: whoever holds the middle does the shoving.
  court:
    terrain: |
      # # w # # A # # = = =
      P P . . . . . . . F .
      P . . ^ . . . f . . .
      . . o . . . . . . . .
      I . z . . . . . _ . .
      I I . . . . . . . . .
      . . . p . V V V . ~ ~
      m m . . H X X X . : :
    legend:
      P: {terrain: poison_cloud, name: pepper smoke}
      V: {terrain: long_fall, name: lip of the pit}
      X: {terrain: chasm, name: straw pit}
    exits: {east: K4, north: F1, down: E8}
    starts: [H4, D4]
    below: pit
    plates:
      I5: {raw: 8, condition: prone, rounds: 1, text: A sandbag swings down from the eaves.}

  # Scenery: each way to the far side has to be opened, smashed or broken.
  hall:
    terrain: |
      . . C . . # . . . . .
      . L . . . W . . M . .
      . . . S . # . . . . .
      . . . . . D . . . L .
      . T . . . # . C . . .
      . . . % . W . . . / .
      . . . . . # . . . . .
      # # d # # # # # # # #
    legend:
      M: {terrain: munitions, name: firecrackers}
      T: {terrain: cover, name: wooden dummy}
      W: {terrain: window, name: paper window}
    heights: {J6: 1, J7: 2, K6: 2, K7: 2, I7: 2}
    exits: {south: C8}
    starts: [C6, H3]
    light: dim
