# yaml-language-server: $schema=../../zonefile/zone.schema.json
maps:
  # The same from either end. A shove from the edge lands on jars or coals, two levels down.
  platform:
    terrain: |
      . . . . . . . . . . .
      . . f ^ ^ > ^ ^ ^ . .
      . . ^ s s s s s ^ . .
      . . ^ s s s s s ^ . .
      . . ^ s s s s s ^ . .
      . . ^ s s s s s ^ . .
      . . ^ s s s s s ^ . .
      . . ^ ^ ^ > ^ ^ f . .
      . . . . . . . . . . .
    legend:
      "^": {terrain: sharp, name: broken jars}
      s: {terrain: open, name: stage}
      f: {terrain: fire_hazard, name: brazier}
    heights: |
      . . . . . . . . . . .
      . . . . . 1 . . . . .
      . . . 2 2 2 2 2 . . .
      . . . 2 2 2 2 2 . . .
      . . . 2 2 2 2 2 . . .
      . . . 2 2 2 2 2 . . .
      . . . 2 2 2 2 2 . . .
      . . . . . 1 . . . . .
      . . . . . . . . . . .
    exits: {north: F1}
    starts: [D5, H5]

  # Two floors. The posts are out of reach from the water, and a shove off one is a long fall.
  posts:
    terrain: |
      . . ~ ~ ~ ~ ~ ~ ~ . .
      . . ~ ~ . . . ~ ~ . .
      . . ~ . ~ ~ ~ . ~ . .
      . H . . . . . . . H .
      . . ~ . ~ ~ ~ . ~ . .
      . . ~ ~ . ~ . ~ ~ . .
      . . ~ ~ ~ ~ ~ ~ ~ . .
    hexes: {D2: open, H2: open, F6: open}
    heights: |
      . . . . . . . . . . .
      . . . 6 7 7 7 6 . . .
      . . . 6 . . . 6 . . .
      . 3 6 6 6 7 6 6 6 3 .
      . . . 6 . . . 6 . . .
      . . . . 7 7 7 . . . .
      . . . . . . . . . . .
    exits: {west: A4}
    starts: [C4, I4]
