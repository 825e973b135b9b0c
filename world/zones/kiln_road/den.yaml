# yaml-language-server: $schema=../../zonefile/zone.schema.json
# At each phase she drops more of the floor, until the fight is on the dais with a fall all round.
encounters:
  magpie:
    name: Red Magpie
    meant_for: Crane+sword+throwing knife
    text: >
      The bar drops across the door behind you. "Sit," says Red Magpie. "No? As you like." Two cords hang by her
      chair, a red and a blue, and the carpets match. When one sags, get off it: only the dais stands on stone.
    foes: {who: magpie, at: E2}
    objectives: {fell: magpie}
    escape: no

npcs:
  magpie:
    name: Red Magpie
    description: She wears six hairpins, each from a different governor's wife.
    pronoun: she
    weapon: magpie hook
    temperament: avenger
    habits: [left circler, sweeper]
    hp: 6
    forms:
      - {name: Thieving Beak, falls: front, bonus: 7, verb: peck}
      - {name: Raking Tail, falls: [left, right, rear], bonus: 9, verb: rake}
    coin: [8, 12]
    experience: 60
    loot: hoard
    phases:
      - hp: 4
        name: The red cord
        text: Red Magpie whistles through bloody teeth, and her hook flicks out to the red cord.
        abilities:
          - name: Governor's Hairpin
            about: Attack at +3 from up to 4 hexes.
            range: 4
            qi: 1
            cooldown: 2
            effects: {do: strike, bonus: 3}
        do:
          - change:
              hex: [red carpet, stolen bales, E5, E8]
              to: long_fall
              warning: The red carpet sags. Get up the hall, toward the dais.
          - spawn: {who: dog, at: C1, warning: Something stirs behind the chair.}
      - hp: 2
        name: The blue cord
        text: She hooks the blue cord, and the lamps go up into the rafters.
        abilities:
          - name: Swing on the Cord
            about: Wind up, then deal 10 raw along a line of 3, and drive them back 2.
            slot: tactic
            windup: true
            area: {shape: line, size: 3}
            cooldown: 1
            effects: [{do: harm, raw: 10}, {do: push, hexes: 2}]
        do:
          - change: {hex: [blue carpet, E4], to: long_fall, warning: The blue carpet sags. Only the dais will be left.}
          - change: {only: lamp, to: open}
  bodyguard:
    name: Carpet-beater
    description: It is her work to lay the carpets again afterwards, and she would sooner that you left by the door.
    pronoun: she
    style: Tiger
    weapon: staff
    temperament: protector
    skill: 1
    habits: [presser]
    hp: 4
    coin: [3, 6]
    experience: 25
    loot: pockets

flags:
  magpie_beaten: player

triggers:
  audience:
    when: enter
    room: den
    if: {not_flag: magpie_beaten}
    do:
      - battle:
          encounter: magpie
          won:
            - set: magpie_beaten
            - give: {item: magpie hook, coin: 15}
            - tell: Her hook is left swinging on the blue cord. Under the chair is a month of tolls.
          lost:
            - tell: Somebody collects you by the heels, and leaves you with the noseless god.
            - teleport: shrine
    else:
      - tell: {to: player, text: The chair is empty. Nobody has cared to sit in it since.}
  trapdoor:
    when: pressure
    encounter: magpie
    hex: [E4, E5]
    do:
      - tell: '"Everybody does that," says Red Magpie.'
  bodyguard:
    when: round
    encounter: magpie
    round: 1
    if: {players: 2}
    do: {spawn: {who: bodyguard, at: C2}}
  second_bodyguard:
    when: round
    encounter: magpie
    round: 1
    if: {players: 3}
    do: {spawn: {who: bodyguard, count: 2, at: [G2, G3]}}
  # Two who are left on different scraps of floor could otherwise glare at each other for ever.
  rafters:
    when: round
    encounter: magpie
    round: 20
    do:
      - tell: '"Come back when the floor is mended," says Red Magpie, and goes up a cord into the rafters.'
      - end: draw
