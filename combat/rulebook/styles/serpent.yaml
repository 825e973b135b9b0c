name: Serpent
about: Drives a foe into a corner. One more blow a round, +1 to attack, and favours Dodge.
price: 100
verbs: [jab, dart, lash]
traits:
  speed: 1
  attack: 1
  reroll: 1
  dodge: 2
  bonuses:
    - {when: cornered, attack: 11, armour: 7}
    - {when: rough, attack: 8}
    - {when: above, attack: 6}
forms:
  - {name: Darting Tongue, falls: front, bonus: 9, verb: dart}
  - {name: Lashing Tail, falls: [left, right, rear], bonus: 11, verb: lash}
  - {name: Uncoiling Strike, falls: beyond, bonus: 15, verb: lunge}
abilities:
  - name: Venom Fang
    about: Attack at +8, and poison for 3 rounds.
    qi: 1
    cooldown: 3
    stealthable: true
    effects: [{do: strike, bonus: 8}, {do: inflict, condition: poisoned, rounds: 3}]
  - name: Coil
    about: Restrain a neighbour for 2 rounds, and take 5 less this round.
    slot: tactic
    qi: 1
    cooldown: 4
    non_lethal: true
    stealthable: true
    effects: [{do: inflict, condition: restrained, rounds: 2}, {do: boost, traits: {armour: 5}}]
  - name: Sealing Touch
    about: Attack at +9, drain a qi die, and silence for 2 rounds.
    range: 1
    qi: 1
    cooldown: 4
    non_lethal: true
    stealthable: true
    effects:
      - {do: strike, bonus: 9}
      - {do: qi, dice: -1}
      - {do: inflict, condition: silenced, rounds: 2}
  - name: Spitting Cobra
    about: Attack at +7 as you wind up. Then deal 20 raw along a line of 5, and blind for 2 rounds.
    slot: tactic
    windup: true
    area: {shape: line, size: 5}
    qi: 1
    cooldown: 4
    price: 40
    effects:
      - {do: boost, traits: {attack: 7}}
      - {do: harm, raw: 20}
      - {do: inflict, condition: blinded, rounds: 2}
  - name: Swaying Gaze
    about: Charm a foe within 3 hexes for 2 rounds, and take 8 less this round.
    slot: tactic
    range: 3
    qi: 1
    cooldown: 5
    non_lethal: true
    stealthable: true
    price: 60
    effects: [{do: inflict, condition: charmed, rounds: 2}, {do: boost, traits: {armour: 8}}]
