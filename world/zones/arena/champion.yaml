# yaml-language-server: $schema=../../zonefile/zone.schema.json
# His jacket turns blows, but not a Shove. He pulls his own, since the crowd pays to see people fall.
npcs:
  champion:
    name: Champion Lei
    description: Three years unbeaten, and he has had it embroidered on his jacket, over the padding.
    pronoun: he
    style: Tiger
    temperament: brute
    skill: 2
    habits: [presser]
    hp: 8
    traits: {attack: -7}
    phases:
      - hp: 7
        name: Buttoned Up
        text: >
          Lei stops waving to the benches, lets go of the planks with his toes, and buttons the
          padded jacket. Blows will do little now, but he can be put off.
        traits: {armour: 12, attack: -10}
        abilities:
          - name: Drumroll
            about: Take 6 less as he winds up. Then deal 10 raw in a cone of 2, and drive them back 3 hexes.
            slot: tactic
            windup: true
            area: {shape: cone, size: 2}
            cooldown: 2
            effects: [{do: boost, traits: {armour: 6}}, {do: harm, raw: 10}, {do: push, hexes: 3}]
    experience: 50
    emotes: [rolls his shoulders for the crowd., claws a splinter out of the planks.]
  second:
    name: Second
    description: She holds his towel, and evens the numbers.
    pronoun: she
    style: Serpent
    temperament: tactician
    hp: 4
    experience: 20

encounters:
  title:
    name: The champion's platform
    text: >
      "Off the stage is out," says Lei. Nobody can put him off until he has been hurt, and then he
      buttons a jacket that only a Shove gets past. Keep the middle at your back, and the edge at his.
    meant_for: Serpent+staff+untaught
    starts: [E5, E6, E4, D5]
    objectives: {oust: stage, name: Put him off the stage}

triggers:
  second:
    when: round
    encounter: title
    round: 2
    if: {players: 2}
    do: [{tell: His second drops the towel and climbs up.}, {spawn: {who: second, at: G6}}]
  third:
    when: round
    encounter: title
    round: 2
    if: {players: 3}
    do: {spawn: {who: second, at: G4}}
  # One who is put off leaves no spoils, so the house pays.
  purse:
    when: won
    encounter: title
    do: {give: {coin: 10}}
  prize:
    when: won
    encounter: title
    if: {lacks: drumsticks}
    do:
      - tell: {to: player, text: "The drummer throws you her spare sticks. She has now been impressed three times."}
      - give: drumsticks
