name: Mountain
about: Slow and sure. Never rolls under 9, cannot be shoved, and favours Defend.
price: 100
verbs: [hammer, drive, pound]
traits: {minimum: 9, steadfast: true, defend: 2, dodge: -2, points: -1, bonuses: [{when: firm, attack: 2}, {when: narrow, armour: 3}]}
forms:
  - {name: Falling Rock, falls: front, bonus: 10, verb: hammer}
  - {name: Turning Millstone, falls: [left, right, rear], bonus: 10, verb: swing}
  - {name: Landslide, falls: beyond, bonus: 12, verb: drive}
abilities:
  - name: Avalanche Palm
    about: Attack at +10, and drive them back 2 hexes.
    range: 1
    qi: 1
    cooldown: 2
    non_lethal: true
    effects: [{do: strike, bonus: 10}, {do: push, hexes: 2}]
  - name: Iron Shirt
    about: Take 4 less from each attacker, now and for 2 more rounds.
    slot: tactic
    target: self
    cooldown: 5
    non_lethal: true
    stealthable: true
    effects:
      - {do: boost, traits: {armour: 4}}
      - {do: inflict, condition: ironclad, rounds: 2}
  - name: Sheltering Cliff
    about: Take every blow aimed at an ally within 2 hexes, at 4 less.
    slot: tactic
    target: ally
    range: 2
    cooldown: 1
    non_lethal: true
    stealthable: true
    effects: [{do: protect}, {do: boost, traits: {armour: 4}}]
  - name: Earthshaker
    about: Attack everyone beside you at +5, and knock them prone.
    target: self
    area: {shape: burst, size: 1}
    cooldown: 3
    price: 40
    effects: [{do: strike, bonus: 5}, {do: inflict, condition: prone}]
  - name: Temple Bell
    about: Attack at +9, and stun for a round.
    range: 1
    qi: 2
    cooldown: 4
    non_lethal: true
    price: 60
    effects: [{do: strike, bonus: 9}, {do: inflict, condition: stunned, rounds: 1}]
