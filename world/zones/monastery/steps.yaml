# yaml-language-server: $schema=../../zonefile/zone.schema.json
# Height is everything: he is a master from above, and a boy with a broom from anywhere else.
encounters:
  steps:
    name: The Thousand Steps
    text: >
      The novice levels his broom. From below you will hardly touch him. Every hex to the north is
      a step higher: get past him, and turn round.
    meant_for: Serpent+staff+untaught
    starts: [E7, D7, F7]

triggers:
  second_broom:
    when: round
    encounter: steps
    round: 2
    if: {players: 2}
    do: {spawn: {who: novice, at: E1, warning: Another broom stops on the flight above.}}
