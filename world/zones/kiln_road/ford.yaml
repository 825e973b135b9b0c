# yaml-language-server: $schema=../../zonefile/zone.schema.json
# The cart rolls only with you beside it, and what hurts it stands off in the reeds.
encounters:
  reeds:
    name: Ambush at the ford
    meant_for: Crane+staff+throwing knife+untaught
    text: >
      The reeds part. It is not ducks. The cart rolls on in each round that begins with one of you next to it, and no
      enemy. But knives from the reeds will cut the load to pieces first, so leave it, stop the thrower, and come back
      with "move toward cart".
    starts: [E7, G7]
    allies: {who: cart, at: F7}
    foes:
      - {who: reed_thief, at: F3}
      - {who: slinger, at: I5, orders: "action attack cart, move stand"}
    objectives: {escort: cart, route: F2, name: Bring the tea cart over the ford}

npcs:
  cart:
    name: Tea cart
    description: Forty bricks of tea, one mule, and Meng underneath.
    thing: yes
    hp: 9
    pace: 1
  reed_thief:
    name: Reed thief
    description: Wet to the neck, and shivering too hard to be frightening.
    pronoun: he
    skill: 1
    habits: [flincher, coverer]
    hp: 1
    coin: [3, 5]
    experience: 10
    loot: bundle

triggers:
  midstream:
    when: reached
    encounter: reeds
    who: cart
    hex: F5
    do:
      - spawn:
          who: slinger
          at: B5
          orders: action attack cart, move stand
          warning: The reeds upstream are standing against the wind.
  come_back:
    when: down
    encounter: reeds
    who: slinger
    if: {absent: [slinger, reed_thief]}
    do:
      - tell: '"She will not stir unless somebody walks by her head," says Meng, from under the cart.'
  come_along:
    when: down
    encounter: reeds
    who: reed_thief
    if: {absent: [slinger, reed_thief]}
    do:
      - tell: '"Is that all of them?" says Meng. "Then come and walk by the mule."'
  second_thief:
    when: round
    encounter: reeds
    round: 1
    if: {players: 2}
    do: {spawn: {who: reed_thief, at: H2}}
  more_thieves:
    when: round
    encounter: reeds
    round: 1
    if: {players: 3}
    do: {spawn: {who: reed_thief, count: 2, at: [B3, J1]}}
