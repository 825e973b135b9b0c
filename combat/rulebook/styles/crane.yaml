name: Crane
about: Light and exact. Rerolls low dice, walks farther, and favours Dodge.
price: 100
verbs: [peck, flick, kick]
traits: {reroll: 2, points: 1, dodge: 3, defend: -1, bonuses: [{when: above, attack: 5}]}
forms:
  - {name: Spearing Bill, falls: front, bonus: 10, verb: peck}
  - {name: Wheeling Wing, falls: [left, right, rear], bonus: 10, verb: sweep}
  - {name: Long Neck, falls: beyond, bonus: 12, verb: lunge}
abilities:
  - name: Piercing Beak
    about: Attack at +5, through Qi Aura, armour and cover.
    qi: 1
    cooldown: 2
    stealthable: true
    effects: [{do: strike, bonus: 5, pierce: true}]
  - name: Folded Wing
    about: Take 6 less from each attacker this round.
    slot: tactic
    target: self
    cooldown: 3
    non_lethal: true
    stealthable: true
    effects: [{do: boost, traits: {armour: 6}}]
  - name: Cloud Step
    about: Leap up to 4 hexes, over gaps and heads, and attack at +2.
    slot: move
    target: place
    range: 4
    cooldown: 4
    non_lethal: true
    stealthable: true
    effects: [{do: leap, rise: 4}, {do: boost, traits: {attack: 2}}]
  - name: Beating Wings
    about: Attack at +6 in a cone of 2, and drive them back a hex.
    area: {shape: cone, size: 2}
    qi: 1
    cooldown: 3
    non_lethal: true
    price: 40
    effects: [{do: strike, bonus: 6}, {do: push, hexes: 1}]
  - name: Still Water
    about: Heal 1 HP and end harmful conditions, for you or a neighbour.
    slot: tactic
    target: ally
    qi: 1
    cooldown: 8
    non_lethal: true
    stealthable: true
    price: 60
    effects: [{do: heal, hp: 1}, {do: cleanse}]
