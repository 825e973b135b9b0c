# Prone, slowed, poisoned and burning come with the rules, since the ground itself causes them.
- name: blinded
  about: Sees only what is adjacent, and 3 off the attack.
  traits: {blind: true, attack: -3}
- name: stunned
  about: Can give no orders.
  traits: {helpless: true}
- name: restrained
  about: Cannot move, 2 off the attack, and takes 2 more from each attacker.
  traits: {immobile: true, attack: -2, armour: -2}
- name: grappled
  about: Cannot move, and 3 off the attack, while the holder stays adjacent.
  traits: {immobile: true, attack: -3}
  ends: [apart]
- name: disarmed
  about: Fights with bare hands, and 3 off the attack.
  traits: {disarmed: true, attack: -3}
- name: frightened
  about: Takes no step toward the cause of it, and 3 off the attack.
  traits: {fears: true, attack: -3}
- name: charmed
  about: Cannot aim anything at the charmer.
  traits: {spares: true}
- name: silenced
  about: Can use no ability.
  traits: {silenced: true}
- name: asleep
  about: Can give no orders. Any raw damage wakes the sleeper.
  traits: {helpless: true}
  ends: [hurt]
- name: hidden
  about: Seen only from adjacent hexes, and 6 more on the attack that ends it.
  traits: {hidden: true, attack: 6}
  helpful: true
  ends: [attacking]
- name: exhaustion
  about: For each level, 1 off the main roll and 1 off movement.
  traits: {roll: -1, points: -1}
  levels: 4
- name: ironclad
  about: Takes 4 less from each attacker.
  traits: {armour: 4}
  helpful: true
