# Check this with `wulin zone check --data FOLDER`. In the game, `zone reload ferry` takes it up.
name: The ferry
rule: safe

rooms:
  landing:
    name: The ferry landing
    description: >
      Willows lean over a jetty of grey planks. Type "spar boatman" for a friendly bout, or go
      "north" for a real one.
    mark: [start, yard]
    exits:
      north: {to: towpath, back: south}
    spawns: [boatman]
  towpath:
    name: The towpath
    description: Mud, reeds, and a good place to wait for somebody with a purse.
    rule: consent
    spawns: [{who: footpad, returns_after: 60}]

maps:
  towpath:
    terrain: |
      . . . . . . .
      . T . . . T .
      . . . m . . .
      . . . . . . .
      . . . . . . .
    legend:
      T: {terrain: cover, name: willow}
      m: mud
    starts: [B4, F4]

npcs:
  boatman:
    name: Boatman
    description: He knows a use for a punting pole that has nothing to do with boats.
    pronoun: he
    trainer: yes
    weapon: staff
    skill: 1
  footpad:
    name: Footpad
    description: Wet to the knees, and tired of waiting.
    pronoun: she
    temperament: brute
    skill: 1
    coin: [2, 4]
    experience: 5
