# yaml-language-server: $schema=../../zonefile/zone.schema.json
# They come from each bank in turn, and one foot on the crown stops the count.
activities:
  willow_bridge:
    name: The Willow Bridge
    description: Keep the Salt Guild's porters from setting up a toll on the bridge. One fight, best with a friend.
    start: bridge
    party: [1, 4]
    rounds:
      - {room: bridge, fight: toll_bar}
    reward:
      text: The magistrate's chair crosses, free of charge. Fisher Bai passes her hat round the bank.
      coin: 10
      experience: 40
    again_after: 1800

encounters:
  toll_bar:
    name: The Willow Bridge
    text: >
      "Whoever has the crown when the magistrate comes has the bridge," says Fisher Bai. A round
      counts only with no porter on it. They come from both banks: meet them, or Shove them off.
    meant_for: Crane+staff+untaught, Tiger+staff+untaught
    starts: [F4, F5, E4, E5]
    foes: {who: salt_porter, count: 2, at: [K4, K5]}
    objectives: {hold: crown, rounds: 4, within: 9, name: Hold the crown}

npcs:
  salt_porter:
    name: Salt porter
    description: He is paid to stand where he is put, and has brought his sack.
    pronoun: he
    temperament: protector
    skill: 1
    habits: [rooted]
    hp: 2
    traits: {attack: -2}
    experience: 5

triggers:
  west_wave:
    when: round
    encounter: toll_bar
    round: 2
    every: 4
    until: 6
    if: {players: 2}
    do: {spawn: {who: salt_porter, count: 2, at: [A4, A5], warning: Two porters push through the market.}}
    else: {spawn: {who: salt_porter, at: A4, warning: A porter pushes through the market.}}
  east_wave:
    when: round
    encounter: toll_bar
    round: 4
    if: {players: 2}
    do: {spawn: {who: salt_porter, count: 2, at: [K4, K5], warning: A barge lands two porters at the quay.}}
    else: {spawn: {who: salt_porter, at: K4, warning: A barge lands a porter at the quay.}}
  overtime:
    when: round
    encounter: toll_bar
    round: 1
    every: 2
    until: 7
    if: {players: 3}
    do: {spawn: {who: salt_porter, count: 2, at: [J3, B6], warning: The Guild has counted you and sent for more.}}
