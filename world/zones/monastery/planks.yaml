# yaml-language-server: $schema=../../zonefile/zone.schema.json
# The spans drop in turn, so a round must end on rock or on the span that is not creaking.
npcs:
  peg_boy:
    name: Peg boy
    description: He draws the pegs, and afterwards goes down to the ravine for the boards.
    pronoun: he
    weapon: staff
    temperament: protector
    habits: [rooted]
    hp: 4
    traits: {points: -5, armour: 6}
    experience: 10

encounters:
  crossing:
    name: The plank walk
    text: >
      "Get to the cave," says the warden. "You need not beat me." The two spans drop in turn, and
      are hauled up again. Never end a round on the one that creaks.
    meant_for: Shadow+staff+untaught
    starts: [A2, A3, B2, B3]
    foes: {who: peg_boy, at: G3}
    objectives: {reach: cave mouth, id: across, everyone: yes, within: 8, name: Get across}

triggers:
  near_span_drops:
    when: round
    encounter: crossing
    round: 2
    every: 3
    do: {change: {hex: near span, to: chasm, warning: The near span creaks.}}
  near_span_rises:
    when: round
    encounter: crossing
    round: 3
    every: 3
    do: {change: {hex: near span, to: open, warning: Ropes haul at the near span.}}
  far_span_drops:
    when: round
    encounter: crossing
    round: 1
    every: 3
    do: {change: {hex: far span, to: chasm, warning: The far span creaks.}}
  far_span_rises:
    when: round
    encounter: crossing
    round: 2
    every: 3
    do: {change: {hex: far span, to: open, warning: Ropes haul at the far span.}}
  past_her:
    when: reached
    encounter: crossing
    hex: far span
    do: {tell: '"Mind the next bit," says the warden, without turning round.'}
  too_slow:
    when: failed
    encounter: crossing
    objective: across
    do: {tell: '"Supper," says the warden, and the pegs go back in.'}
  crossed:
    when: won
    encounter: crossing
    if: {lacks: pine pitch}
    do:
      - tell: {to: player, text: A pot of pitch stands at the cave mouth. Its label says "For visiting the abbess".}
      - give: pine pitch
