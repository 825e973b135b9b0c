name: Serpent
about: Wears a foe down. One more blow a round, +2 to attack, and favours Dodge.
price: 100
verbs: [jab, dart, lash]
traits: {speed: 1, attack: 2, reroll: 1, dodge: 2, bonuses: [{when: cornered, attack: 6}]}
forms:
  - {name: Darting Tongue, falls: front, bonus: 10, verb: dart}
  - {name: Lashing Tail, falls: [left, right, rear], bonus: 10, verb: lash}
  - {name: Uncoiling Strike, falls: beyond, bonus: 12, verb: lunge}
abilities:
  - name: Venom Fang
    about: Attack at +8, and poison for 3 rounds.
    qi: 1
    cooldown: 2
    stealthable: true
    effects: [{do: strike, bonus: 8}, {do: inflict, condition: poisoned, rounds: 3}]
  - name: Coil
    about: Restrain a neighbour for 2 rounds, and take 2 less this round.
    slot: tactic
    cooldown: 3
    non_lethal: true
    stealthable: true
    effects:
      - {do: inflict, condition: restrained, rounds: 2}
      - {do: boost, traits: {armour: 2}}
  - name: Sealing Touch
    about: Attack at +6, drain a qi die, and silence for 2 rounds.
    range: 1
    qi: 1
    cooldown: 3
    non_lethal: true
    stealthable: true
    effects:
      - {do: strike, bonus: 6}
      - {do: qi, dice: -1}
      - {do: inflict, condition: silenced, rounds: 2}
  - name: Spitting Cobra
    about: Attack at +5 along a line of 4, and blind for a round.
    area: {shape: line, size: 4}
    cooldown: 4
    price: 40
    effects: [{do: strike, bonus: 5}, {do: inflict, condition: blinded, rounds: 1}]
  - name: Swaying Gaze
    about: Charm a foe within 3 hexes for 2 rounds.
    slot: tactic
    range: 3
    qi: 1
    cooldown: 5
    non_lethal: true
    stealthable: true
    price: 60
    effects: [{do: inflict, condition: charmed, rounds: 2}]
