# yaml-language-server: $schema=../../zonefile/zone.schema.json
activities:
  tea_cart:
    name: The tea cart
    description: See Carter Meng's tea safely up the Kiln Road. A first adventure, best with a friend.
    start: zhuwan.gate
    party: [1, 4]
    rounds:
      - room: ford
        text: The cart creaks out past the yard, and sticks fast in the middle of the ford.
        fight: reeds
      - rest: yes
        text: Meng digs out the wheel, and then a kettle. There is time to see to your bruises.
      - room: cutting
        text: A tree lies across the cutting. "They want me to go round," says Meng. "But which way?"
        vote:
          - {name: Through the kilns, text: You turn toward the smoke and the reek of spilt oil., next: kilns}
          - {name: Over the marsh, text: You turn onto the causeway between the poisoned hollows., next: marsh}
      - {id: kilns, room: kilns, fight: kiln_gang, next: shrine}
      - {id: marsh, room: marsh, fight: marsh_pack}
      - id: shrine
        room: shrine
        rest: yes
        text: You reach the shrine at dusk. Meng gives the god a pinch of tea, and you the rest of the pot.
      - room: cutting
        text: The monks take the load. On the way home, the man who felled the tree is sitting on it.
        fight: woodcutter
    reward:
      text: Meng counts out your pay, and then, after a struggle, a little more.
      coin: 12
      experience: 50
      loot: carters_thanks
    again_after: 1800

encounters:
  reeds:
    name: Ambush at the ford
    text: The reeds part. It is not ducks.
    foes: {who: reed_thief, count: 2}
    ambush: yes
  kiln_gang:
    name: The kiln gang
    text: A stoker steps into the track, and shouts for the others. A dog comes.
    foes: [{who: stoker, at: G4}, {who: dog, at: K2}]
  marsh_pack:
    name: The marsh pack
    text: A bowstring creaks in the fog, and something pants along the causeway.
    foes: [poacher, dog]
  woodcutter:
    name: The woodcutter
    text: '"That was my tea," he says, and gets up.'
    foes: {who: woodcutter, at: F2}

npcs:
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
  woodcutter:
    name: Woodcutter Ba
    description: He does not own an axe, and has never needed one.
    pronoun: he
    style: Mountain
    skill: 1
    habits: [rooted, straight hitter]
    hp: 4
    coin: [4, 8]
    experience: 30
    loot: kiln_stores
