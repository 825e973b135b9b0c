# yaml-language-server: $schema=../../zoning/zone.schema.json
name: The Practice Yard
rule: safe

rooms:
  yard:
    name: The practice yard
    description: |
      Raked earth inside a low wall, with a plum tree in one corner. Nobody comes to harm here.

      Type "spar trainer" for a friendly bout, and "help combat" to learn how a round works.
      When you want a real fight, go "north" and "attack bandit".
    mark: [start, yard]
    exits:
      north: {to: lane, back: south}
    spawns: [trainer]
  lane:
    name: The lane behind the yard
    description: >
      A rutted lane runs between the yard's wall and a stand of bamboo. Fights here are in
      earnest. The yard is safe, and lies to the south.
    rule: open
    spawns:
      - {who: bandit, returns_after: 60}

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
    exits: {north: E1}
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

npcs:
  trainer:
    name: Trainer
    description: A grey-haired woman with her sleeves tied back. She will spar with anyone who asks.
    pronoun: she
    trainer: yes
    temperament: tactician
    skill: 1
    emotes:
      - rakes a footprint out of the earth.
      - sinks into a low stance, and holds it.
  bandit:
    name: Bandit
    description: A lean man in a stolen coat, who has been watching the yard's gate all day.
    pronoun: he
    weapon: sabre
    temperament: brute
    skill: 1
    coin: [1, 3]
    experience: 5
