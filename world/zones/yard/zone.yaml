# yaml-language-server: $schema=../../zonefile/zone.schema.json
name: The Practice Yard
description: Where everyone begins, with two grounds for sparring among every kind of terrain.
rule: safe

rooms:
  yard:
    name: The practice yard
    description: |
      Raked earth inside a low wall, with a plum tree in one corner. Nobody comes to harm here.

      Type "spar trainer" for a friendly bout, and "help combat" to learn how a round works.
      To win, see "help footwork" and "help forms", and "study trainer" first.
      Type "lesson" for ten short puzzles, each of which teaches one way to win.
      When you want a real fight, go "north" and "attack bandit".
      The town lies east, and rougher practice west.
    mark: [start, yard]
    exits:
      north: {to: lane, back: south}
      west: {to: court, back: east}
    spawns: [trainer]
  lane:
    name: The lane behind the yard
    description: >
      A rutted lane runs between the yard's wall and a stand of bamboo. Fights here are in
      earnest, but no player can force one on you. That ends at the ford, to the north. The yard
      is safe, and lies to the south.
    rule: consent
    spawns:
      - {who: bandit, returns_after: 60}
  court:
    name: The Court of Eleven Mishaps
    description: >
      The school's founder listed every way that the ground had ever betrayed him, and had them all
      built round one small floor. Stand in the middle, and shove the other person outward. The
      senior pupil will show you how it feels: "spar pupil".
    exits:
      north: {to: hall, back: south, door: open}
      down: {to: pit, back: up}
    spawns: [pupil]
  pit:
    name: The straw pit
    description: >
      Eight ladder rungs below the court, and not quite enough straw. Generations of pupils have
      scratched their names in the wall while they got their breath back.
  hall:
    name: The lumber hall
    description: >
      Everything that the school has broken or outgrown, by the light of two lamps. A paper window
      can be smashed, a statue toppled, a door shut in someone's face. Nobody has dared to move the
      New Year firecrackers, which one thrown knife would set off. Try it all with "spar caretaker".
    spawns: [caretaker]

npcs:
  trainer:
    name: Trainer
    description: A grey-haired woman with her sleeves tied back. She will spar with anyone who asks.
    pronoun: she
    trainer: yes
    style: Crane
    styles: [Drunken, Mountain, Serpent, Shadow, Tiger]
    temperament: tactician
    skill: 1
    habits: [sweeper, flincher]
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
    habits: [rooted]
    hp: 4
    coin: [1, 3]
    experience: 10
    loot: coat
  pupil:
    name: Senior pupil
    aliases: pupil
    description: He has no eyebrows and a slight limp, and knows this court better than anyone.
    pronoun: he
    trainer: yes
    style: Drunken
    temperament: tactician
    habits: [left circler, sweeper]
    emotes: [tops up the oil., tests the ice with one heel.]
  caretaker:
    name: Caretaker
    description: A small old man who can hit a rat at five paces, and prefers to stay that far off.
    pronoun: he
    trainer: yes
    style: Shadow
    weapon: staff
    ranged: throwing knife
    temperament: skirmisher
    habits: [flincher]
    emotes: pastes fresh paper over a window, without hope.

items:
  coat:
    name: stolen coat
    value: 3
    description: It was made for a shorter and richer man. The smith in town will ask no questions.

loot:
  coat: [coat, caltrops]

triggers:
  draught:
    when: timer
    room: hall
    seconds: 600
    do:
      - tell: The caretaker mutters about draughts, and sees to the door.
      - shut: south
