# yaml-language-server: $schema=../../zonefile/zone.schema.json
maps:
  # Crossing under fire: wade straight over, or go round by the stones and the reeds.
  ford:
    terrain: |
      . . T . . . . . . T .
      . . . . . . . T . . .
      . T m m . . . m m m .
      ~ . ~ ~ ~ ~ ~ ~ ~ ~ ~
      ~ T ~ ~ ~ ~ ~ ~ T ~ ~
      ~ . ~ ~ ~ ~ ~ ~ ~ ~ ~
      . T m . . . . m m T .
      . . . . . . . . . . .
    legend:
      T: {terrain: cover, name: reeds}
    heights: |
      1 1 1 1 1 1 1 1 1 1 1
      . . . . . 1 1 1 1 1 1
      . . . . . . . . . . .
      . . . . . . . . . . .
      . . . . . . . . . . .
      . . . . . . . . . . .
      . . . . . . . . . . .
      . . . . . . . . . . .
    exits: {south: F8, north: F1}
    starts: [F7, F2]

  # The banks are too steep to climb, but for one goat track each.
  cutting:
    terrain: |
      T . . . . . . . . . T
      . . . . . . % . . . .
      . T . . . . . . . T .
      . . . . : . . / . . .
      . . . . . . . . . . .
      . . . / . . : . . . .
      T . . . . . . . . T .
      . . . . . . . . . . .
    legend:
      T: {terrain: cover, name: thorn bush}
      "/": {terrain: ramp, name: goat track}
      "%": {terrain: debris, name: felled tree}
    heights: |
      6 6 6 6 . . . 6 6 6 6
      6 6 6 6 . . . 6 6 6 6
      6 6 6 6 . . . 6 6 6 6
      6 6 6 6 . . . 3 6 6 6
      6 6 6 6 . . . 6 6 6 6
      6 6 6 3 . . . 6 6 6 6
      6 6 6 6 . . . 6 6 6 6
      6 6 6 6 . . . 6 6 6 6
    exits: {south: F8, north: F1}
    starts: [F7, F3]

  # One dry line through poison, in a fog that hides the far end.
  marsh:
    terrain: |
      ~ ~ T m ~ ~ ~ m T ~ ~
      ~ m . m P P m . . m ~
      m P m P m . P m P P m
      . . . . . . . . . . .
      m m P m P m P m . m m
      ~ m . . T m ~ P . T ~
      ~ ~ m ~ ~ ~ ~ ~ m ~ ~
    legend:
      P: {terrain: poison_cloud, name: yellow vapour}
      T: {terrain: cover, name: dead alder}
      m: {terrain: mud, name: mud flats}
    exits: {east: K4}
    starts: [J4, C4]
    light: dim

  # A fuse: the jar at D2 stands between a kiln's mouth and the oil, and a trigger spills it.
  kilns:
    terrain: |
      . # # . . . . . . . .
      . # F C o . . T . . .
      . . . . o o . . . . .
      . . . . . o . . . . .
      . . T . . . o o . . .
      . . . . . . . . . # #
      . . : : . . T . f F #
      . . . . . . . . . . .
    legend:
      "#": {terrain: wall, name: kiln}
      C: {terrain: crate, name: oil jar}
      T: {terrain: cover, name: stack of bowls}
      ":": {terrain: rubble, name: potsherds}
    exits: {west: A4, east: K4}
    starts: [B4, H3]
    light: hour

  # One keg can be hit over the fence. For the other, force the gate or go round by the postern.
  stockade:
    terrain: |
      T . . . # # # A # # #
      . . . . # . . . M . .
      . . T . = . . . . H .
      . . . . G . . . . . .
      . . . . = . . . . . .
      . T . ^ # . C . . . .
      . . . . g . . . . M .
      . . . . # # # # # # #
    legend:
      "#": {terrain: wall, name: palisade}
      "=": {terrain: low_wall, name: fence}
      M: {terrain: munitions, name: blasting powder}
      "^": {terrain: sharp, name: stakes}
    heights: {J3: 3, J2: 6, K2: 6}
    exits: {west: A4, north: H1}
    starts: [B4, H4]

  # The straight way is trapped, the sides are dark, and the carpets lie on trapdoors.
  den:
    terrain: |
      # # . . . . . # #
      # . . L . L . . #
      b b . > . > . b b
      b S b b _ b b S b
      r r r r _ r r r r
      r T r r r r r T r
      r r r L r r r r r
      # # # # A # # # #
    legend:
      T: {terrain: cover, name: stolen bales}
      r: {terrain: open, name: red carpet}
      b: {terrain: open, name: blue carpet}
      "_": {terrain: pressure, name: unworn boards}
    heights: {C1: 2, D1: 2, E1: 2, F1: 2, G1: 2, D2: 2, E2: 2, F2: 2, E3: 2, D3: 1, F3: 1}
    exits: {south: E8, bolthole: A4}
    starts: [E7, E2]
    light: dark
    below: shrine
    plates:
      E4: {raw: 10, condition: prone, rounds: 1, text: The boards tip up like a seesaw.}
      E5: {raw: 6, condition: restrained, rounds: 1, text: A net drops from the rafters.}
