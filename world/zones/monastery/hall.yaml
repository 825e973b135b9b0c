# yaml-language-server: $schema=../../zonefile/zone.schema.json
# Each hex beside the winch is within one wooden man's swing, and they swing in turn.
npcs:
  winch: {name: Winch, description: Elm and ox gut., pronoun: it, thing: yes, hp: 11}
  wooden_man:
    name: Wooden man
    description: A post with arms. It has one idea, and has it every other round.
    pronoun: it
    hp: 9
    habits: []
    traits: {armour: 20, steadfast: true, immobile: true}
    abilities:
      - name: Flail
        about: Wind up, then deal 30 raw to all beside it, and stun them for a round.
        slot: tactic
        target: self
        windup: true
        area: {shape: burst, size: 1}
        cooldown: 1
        effects: [{do: harm, raw: 30}, {do: inflict, condition: stunned, rounds: 1}]

encounters:
  lesson:
    name: The Hall of Wooden Men
    text: >
      Two monks bow. "You asked," says the elder, and two wooden men shudder. They swing in turn
      at all beside them, monks too. Break the winch, from whichever side is resting.
    meant_for: Tiger+staff+untaught, Crane+staff+untaught
    starts: [E7, D7, F7]
    foes:
      - {who: winch, at: E3}
      - {who: wooden_man, at: C3, orders: "action wait, tactic Flail"}
      - {who: wooden_man, at: G3, orders: [action wait, "action wait, tactic Flail"]}
    objectives: {break: winch, id: winch, name: Break the winch}

triggers:
  brother_falls:
    when: down
    encounter: lesson
    who: elder
    if: {present: younger}
    do:
      - tell: The younger brother stops smiling.
  run_down:
    when: met
    encounter: lesson
    objective: winch
    do:
      - tell: The gut parts, and two pairs of arms drop.
      - remove: wooden_man
  rewound:
    when: pressure
    encounter: lesson
    hex: E4
    do:
      - tell: The flagstone is a treadle, and the winch takes up its slack.
      - heal: {who: winch, hp: 2}
  larger_class:
    when: round
    encounter: lesson
    round: 2
    if: {players: 3}
    do: {spawn: {who: younger, count: 2, at: [B2, H2], warning: Sandals slap on the stairs.}}
