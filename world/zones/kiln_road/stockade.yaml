# yaml-language-server: $schema=../../zonefile/zone.schema.json
# Blades barely mark the chests, but each is kept beside a keg of powder.
encounters:
  gate:
    name: The stockade gate
    meant_for: Crane+sword+throwing knife
    text: >
      The lookout beats on a pan, and far off the gang starts for home. The lieutenant puts down his noodles. Blades
      will barely mark his two iron chests, but each stands by a keg of powder. Throw at a keg with "tactic detonate",
      from four hexes off or from behind the fence.
    starts: [D3, D5]
    foes: [{who: pay_chest, at: I3}, {who: key_chest, at: K7}]
    objectives:
      - {id: pay, break: pay_chest, within: 8}
      - {break: key_chest, within: 8}

npcs:
  pay_chest:
    name: Pay chest
    description: Iron all over. Kuang keeps it by the powder, so that nobody goes at it with a lamp.
    thing: yes
    hp: 3
    traits: {armour: 14}
  key_chest:
    name: Key chest
    description: Its own key is inside it, with the key of the hall. Kuang does not care to be asked how.
    thing: yes
    hp: 3
    traits: {armour: 14}
    loot: key_string
  lieutenant:
    name: Lieutenant Kuang
    description: An army deserter, who still polishes his spear.
    pronoun: he
    style: Mountain
    weapon: spear
    temperament: protector
    habits: [rooted, straight hitter]
    hp: 3
    coin: [4, 7]
    experience: 25
    loot: deserters_kit
  lookout:
    name: Lookout
    description: A boy with a bow too big for him.
    pronoun: he
    weapon: bow
    temperament: skirmisher
    skill: 1
    habits: [flincher, coverer]
    hp: 2
    coin: 1
    experience: 10

groups:
  gate_watch: [lieutenant, lookout]

triggers:
  small_change:
    when: met
    encounter: gate
    objective: pay
    if: {present: lookout}
    do:
      - tell: It rains small change. The lookout fills his hat, and remembers that he is wanted at home.
      - remove: lookout
  first_home:
    when: round
    encounter: gate
    round: 5
    do: {spawn: {who: footpad, at: A4, warning: The fastest of the gang is on the track behind you.}}
  off_watch:
    when: round
    encounter: gate
    round: 1
    if: {players: 2}
    do: {spawn: {who: stoker, count: 2, at: [F4, F7]}}
  off_watch_too:
    when: round
    encounter: gate
    round: 1
    if: {players: 3}
    do: {spawn: {who: slinger, count: 2, at: [F3, F5]}}
  # Paid once, since the chests are there again for as long as any of the watch is.
  pay_day:
    when: won
    encounter: gate
    once: player
    do:
      - give: {item: powder twist, count: 3, coin: 10}
      - tell: {to: player, text: 'You pick the pay out of the palisade, and three twists of powder out of what is left.'}
  chests_tried:
    when: use
    room: stockade
    thing: iron chests
    do: &kuang_first
      - if: {present: lieutenant}
        do: {tell: {to: player, text: 'Not while the lieutenant is watching. To begin, "attack kuang".'}}
        else: {tell: {to: player, text: 'There is nothing more to break until the watch is back. What fell is yours to "loot".'}}
  keg_tried: {when: use, room: stockade, item: throwing knife, thing: kegs, do: *kuang_first}
  no_key:
    when: use
    room: stockade
    thing: chief's hall
    if: {lacks: magpie_key}
    do:
      - tell: '"Kuang keeps the key," calls a woman from the hall. "Take it up with him."'
    else:
      - tell: '"You have the key," calls a woman from the hall. "Do you want carrying?"'
