# yaml-language-server: $schema=../../zonefile/zone.schema.json
# She wins by throwing, and each phase leaves less terrace to be thrown across.
npcs:
  abbess:
    name: Abbess
    description: She is eighty, and weighs about as much as the white crane at her side.
    pronoun: she
    style: Crane
    companion: white crane
    temperament: tactician
    skill: 3
    hp: 12
    traits: {attack: -4, armour: 3, bonuses: [{when: cornered, attack: 12}]}
    qi: 2
    experience: 150
    emotes: [stills the bell with a fingertip., leans out over the drop to look at a flower.]
    abilities:
      - &sleeves
        name: Parting Sleeves
        about: Take 8 less as she winds up. Then deal 10 raw to all beside her, and throw them 3 hexes.
        slot: tactic
        target: self
        windup: true
        area: {shape: burst, size: 1}
        cooldown: 1
        effects: [{do: boost, traits: {armour: 8}}, {do: harm, raw: 10}, {do: push, hexes: 3}]
      - &door
        name: Showing the Door
        about: Attack in one slow blow, and throw them 2 hexes.
        cooldown: 1
        effects: [{do: strike, blows: 1}, {do: push, hexes: 2}]
    phases:
      - hp: 8
        name: The Bell
        text: '"Good," says the abbess, and strikes the bell with her elbow. The rock hums.'
        qi: 2
        abilities:
          - *sleeves
          - *door
          - name: Mountain Wind
            about: Take 8 less as she winds up. Then deal 10 raw in a cone of 3, and throw them 3 hexes.
            slot: tactic
            windup: true
            area: {shape: cone, size: 3}
            cooldown: 2
            effects: [{do: boost, traits: {armour: 8}}, {do: harm, raw: 10}, {do: push, hexes: 3}]
        do:
          - change: {hex: west ledge, to: long_fall, warning: A crack runs along the west ledge.}
      - hp: 4
        name: One Leg
        text: She draws up one foot, and strikes the bell again. Now she too can fall.
        qi: 3
        do:
          - change: {hex: east ledge, to: long_fall, warning: The east ledge tilts toward the sky.}
  prioress:
    name: Prioress
    description: She does the accounts, and objects to four against one.
    pronoun: she
    style: Mountain
    temperament: protector
    skill: 3
    experience: 50

encounters:
  abbess:
    name: The abbess
    text: >
      The abbess shakes out her sleeves. She throws far, and strikes hard only from above, or when
      you have no step back. Keep the middle of the terrace behind you, and the sky behind her.
    meant_for: Tiger+sabre, Mountain+sword, Serpent+dagger
    starts: [E6, D5, F5, D6, F6]
    objectives: {fell: abbess, name: Defeat the abbess}

triggers:
  prioress:
    when: round
    encounter: abbess
    round: 2
    if: {players: 4}
    do: {spawn: {who: prioress, at: E7, warning: Somebody heavy is coming up the stairs.}}
  bell:
    when: won
    encounter: abbess
    do:
      - tell: {to: player, text: You ring the bell.}
      - tell: The note goes out over three provinces. They hear it in Zhūwān.
      - set: bell_rung
  abbess_gift:
    when: won
    encounter: abbess
    if: {lacks: bell mallet}
    do:
      - tell: {to: player, text: '"Keep the mallet," says the porter, from the stairs. "She has elbows."'}
      - give: bell mallet
      - give: scroll
