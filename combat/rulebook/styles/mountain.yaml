name: Mountain
about: Holds a doorway. Never rolls under 10, +2 to attack, cannot be shoved, and favours Defend.
price: 100
verbs: [hammer, drive, pound]
traits:
  attack: 2
  minimum: 10
  steadfast: true
  defend: 2
  dodge: -2
  points: -1
  bonuses:
    - {when: narrow, attack: 9, armour: 8}
    - {when: above, attack: 4, armour: 7}
    - {when: rough, armour: 8}
    - {when: firm, attack: 2}
forms:
  - {name: Falling Rock, falls: front, bonus: 11, verb: hammer}
  - {name: Turning Millstone, falls: [left, right, rear], bonus: 11, verb: swing}
  - {name: Landslide, falls: beyond, bonus: 9, verb: drive}
abilities:
  - name: Avalanche Palm
    about: Attack at +13 in one slow blow, and drive them back 2 hexes.
    range: 1
    qi: 1
    cooldown: 4
    non_lethal: true
    effects: [{do: strike, bonus: 13, blows: 1}, {do: push, hexes: 2}]
  - name: Iron Shirt
    about: Take 8 less from each attacker now, and 4 less for 3 more rounds.
    slot: tactic
    target: self
    qi: 1
    cooldown: 5
    non_lethal: true
    stealthable: true
    effects: [{do: boost, traits: {armour: 8}}, {do: inflict, condition: ironclad, rounds: 3}]
  - name: Sheltering Cliff
    about: Take every blow aimed at an ally within 2 hexes, and 13 less from each attacker.
    slot: tactic
    target: ally
    range: 2
    qi: 1
    cooldown: 2
    non_lethal: true
    stealthable: true
    effects: [{do: protect}, {do: boost, traits: {armour: 13}}]
  - name: Earthshaker
    about: Take 4 less as you wind up. Then deal 12 raw to all within 2 hexes, and knock them prone.
    slot: tactic
    windup: true
    target: self
    area: {shape: burst, size: 2}
    qi: 1
    cooldown: 4
    price: 40
    effects:
      - {do: boost, traits: {armour: 4}}
      - {do: harm, raw: 12}
      - {do: inflict, condition: prone}
  - name: Temple Bell
    about: Attack at +6, and stun for a round.
    range: 1
    qi: 2
    cooldown: 4
    non_lethal: true
    price: 60
    effects: [{do: strike, bonus: 6}, {do: inflict, condition: stunned, rounds: 1}]
