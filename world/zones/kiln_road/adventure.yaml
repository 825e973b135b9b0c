# yaml-language-server: $schema=../../zonefile/zone.schema.json
activities:
  tea_cart:
    name: The tea cart
    description: >
      See Carter Meng's tea safely up the Kiln Road. A first adventure, best with a friend. Wield your weapons first.
    start: zhuwan.gate
    party: [1, 4]
    rounds:
      - room: ford
        text: The cart creaks out past the yard, and down to the ford.
        fight: reeds
      - rest: yes
        text: Meng counts the bricks twice, and digs out a kettle. There is time to see to your bruises.
      - room: cutting
        text: A tree lies across the cutting. "They want me to go round," says Meng. "But which way?"
        vote:
          - {name: Through the kilns, text: You turn toward the smoke and the smell of hot straw., next: kilns}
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
  woodcutter:
    name: The woodcutter
    text: '"That was my tea," he says, and gets up.'
    foes: {who: woodcutter, at: F2}

npcs:
  woodcutter:
    name: Woodcutter Ba
    description: He does not own an axe, and has never needed one.
    pronoun: he
    style: Mountain
    skill: 1
    habits: [rooted, straight hitter]
    hp: 3
    coin: [4, 8]
    experience: 30
    loot: kiln_stores
