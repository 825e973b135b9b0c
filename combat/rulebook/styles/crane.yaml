name: Crane
about: Light and exact, and at its best from above. Rerolls ones, and favours Dodge.
price: 100
verbs: [peck, flick, kick]
traits:
  reroll: 1
  points: 1
  dodge: 3
  defend: -1
  bonuses:
    - {when: above, attack: 9, armour: 6}
    - {when: rough, armour: 8}
    - {when: narrow, attack: 9}
forms:
  - {name: Spearing Bill, falls: front, bonus: 9, verb: peck}
  - {name: Wheeling Wing, falls: [left, right, rear], bonus: 13, verb: sweep}
  - {name: Long Neck, falls: beyond, bonus: 11, verb: lunge}
abilities:
  - name: Piercing Beak
    about: Attack at +7, through Qi Aura, armour and cover.
    qi: 1
    cooldown: 3
    stealthable: true
    effects: [{do: strike, bonus: 7, pierce: true}]
  - name: Folded Wing
    about: Take 18 less from each attacker this round.
    slot: tactic
    target: self
    qi: 1
    cooldown: 4
    non_lethal: true
    stealthable: true
    effects: [{do: boost, traits: {armour: 18}}]
  - name: Cloud Step
    about: Leap 2 to 5 hexes, over gaps and heads. Attack at +9 after the leap, and +5 if charging.
    slot: move
    target: place
    range: 5
    qi: 1
    cooldown: 3
    non_lethal: true
    stealthable: true
    effects:
      - {do: leap, least: 2, rise: 4}
      - {do: boost, traits: {bonuses: [{when: leaping, attack: 9}, {when: charging, attack: 5}]}}
  - name: Beating Wings
    about: Take 9 less as you wind up. Then deal 16 raw in a cone of 3, and drive them back 2.
    slot: tactic
    windup: true
    area: {shape: cone, size: 3}
    qi: 1
    cooldown: 4
    non_lethal: true
    price: 40
    effects: [{do: boost, traits: {armour: 9}}, {do: harm, raw: 16}, {do: push, hexes: 2}]
  - name: Still Water
    about: Heal 1 HP and end harmful conditions, for you or a neighbour.
    slot: tactic
    target: ally
    qi: 2
    cooldown: 8
    non_lethal: true
    stealthable: true
    price: 60
    effects: [{do: heal, hp: 1}, {do: cleanse}]
