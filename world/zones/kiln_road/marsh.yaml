# yaml-language-server: $schema=../../zonefile/zone.schema.json
# The bowman is bait: the vapour rises behind whoever wades after him, and the dogs come for Meng.
encounters:
  marsh_pack:
    name: The marsh pack
    meant_for: Crane+staff+throwing knife+untaught
    text: >
      A bowstring creaks out in the fog, and something pants along the causeway. "Don't leave me," says Meng. The
      vapour is rising over the mud, and will close behind anybody who wades out after the bowman. Keep Meng by you,
      with "tactic guard meng", until the wind comes.
    starts: [G4, I4]
    allies: {who: carter, at: H4}
    foes: [{who: poacher, at: C1, orders: "action attack meng, move stand"}]
    objectives:
      - {protect: carter}
      - {survive: 7, name: Last until the wind comes}

npcs:
  carter:
    name: Carter Meng
    description: He has a wet sleeve over his nose, and his eyes shut.
    pronoun: he
    temperament: bystander
    hp: 6

triggers:
  vapour:
    when: round
    encounter: marsh_pack
    round: 1
    do:
      - change: {only: mud, to: poison_cloud, warning: 'The mud begins to bubble, on both sides of the causeway.'}
      - spawn: {who: dog, at: K4, warning: Claws tick on the stones behind you.}
  dog_ahead:
    when: round
    encounter: marsh_pack
    round: 3
    do: {spawn: {who: dog, at: A4, warning: Something pants in the fog ahead.}}
  dog_behind:
    when: round
    encounter: marsh_pack
    round: 4
    do: {spawn: {who: dog, at: K4, warning: 'Claws again, behind you.'}}
  flask:
    when: hp_under
    encounter: marsh_pack
    who: carter
    hp: 4
    if: {present: carter}
    do:
      - tell: Meng finds a flask that he has always said was for the mule.
      - heal: {who: carter, hp: 1}
  more_dogs:
    when: round
    encounter: marsh_pack
    round: 2
    every: 2
    until: 4
    if: {players: 2}
    do: {spawn: {who: dog, at: A4, warning: The fog ahead growls.}}
  second_bow:
    when: round
    encounter: marsh_pack
    round: 1
    if: {players: 3}
    do: {spawn: {who: poacher, at: J6}}
