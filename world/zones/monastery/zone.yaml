# yaml-language-server: $schema=../../zonefile/zone.schema.json
name: The Hanging Monastery
description: Monks on a cliff, who fight in earnest with whoever asks. The hardest ground in the world.
rule: open
entrance: lodge

rooms:
  stair:
    name: The Thousand Steps
    description: >
      The last flight goes straight up the cliff to the north, seven people wide. The novice who
      sweeps it fights only if you "attack" him, and hopes that you will. He has never lost to
      anybody on a lower step, and has never thought about the other kind.
    exits:
      south: {to: kiln_road.shrine, back: north}
      up: {to: lodge, back: down, direction: north}
    spawns: {who: novice, at: E4, encounter: steps, waits: yes}
  lodge:
    name: The porter's lodge
    description: >
      A bench, a kettle and a view of three provinces. A plank walk goes east along the cliff. The
      door to the north opens for those who "say lesson", and lessons here are in earnest.
    rule: safe
    exits:
      east: {to: planks, back: west}
      north: {to: hall, back: south, door: locked}
    spawns: [porter]
  planks:
    name: The plank walk
    description: >
      Two spans of boards on iron pegs, with the cliff on one hand and swallows on the other. Guests
      cross as they please. For those who "attack" the warden, the pegs are drawn, and the boards
      creak once before they go.
    exits:
      east: {to: cave, back: west}
    spawns: {who: warden, at: G2, encounter: crossing, waits: yes}
  ravine:
    name: The ravine
    description: >
      Pine boughs broke your fall, as they have broken many. Sandals of every size lie among the
      boulders. They make slow going, and the two pines are the only cover. A path goes down to
      the foot of the steps.
    exits:
      down: {to: stair, direction: west}
  cave:
    name: The ice cave
    description: >
      The monks keep their bean curd here, and a hermit. Beyond the one lamp you can see two paces,
      and whoever stands in its light is seen by all. The floor is glass, and the cold pools at the
      back.
    spawns: {who: hermit, at: H3, returns_after: 600}
  hall:
    name: The Hall of Wooden Men
    description: >
      Carved guardians face an aisle of loose flagstones, and some of those are on springs. Two of
      the guardians still work, off a winch that stands between them. Stairs go up to the bell, and
      a chute is the quick way down.
    exits:
      chute: {to: ravine, direction: east, description: For laundry and for failed pupils.}
      up: {to: terrace, back: down, direction: north}
    spawns: {who: brothers, at: [D5, F5], encounter: lesson, returns_after: 900}
  terrace:
    name: The bell terrace
    description: >
      A spur of cracked rock with the sky on three sides. The abbess stands by the bell, and will
      not strike first. She seldom hurts a guest: she lets the ravine do it. Those who have come
      back say to bring two friends, and to mind what is behind you.
    spawns: {who: abbess, at: E3, encounter: abbess, waits: yes, returns_after: 600}

items:
  beads: {name: sandalwood beads, value: 3}
  jade: {name: cold jade, value: 10, description: It never warms in the hand.}
  scroll:
    name: abbess's scroll
    value: 25
    description: One character, in a single stroke. It means "again".

loot:
  alms: [{item: beads, chance: 60}, {item: staff, chance: 20}]
  elders_kit: [beads, {item: crescent spade, chance: 50}]
  cave_shelf: [jade]

flags:
  bell_rung: world

triggers:
  lesson:
    when: say
    room: lodge
    words: [lesson]
    do:
      - tell: The porter looks {player} over, sighs, and pulls a cord.
      - open: north
  door_swings_to:
    when: timer
    room: lodge
    seconds: 300
    do:
      - lock: north
  first_fall:
    when: enter
    room: ravine
    once: player
    do:
      - tell: {to: player, text: Something in the pine needles has been digging into your back.}
      - give: beads
  frost:
    when: round
    room: cave
    round: 3
    do:
      - tell: The cold creeps out from the back of the cave.
      - change: {hex: [G3, G4, G5], to: ice_zone}
  scroll_seen:
    when: leave
    room: lodge
    if: {has: scroll}
    once: player
    do:
      - tell: {to: player, text: '"You have the scroll!" the porter calls after you. "Do not sell it."'}
  news_of_the_bell:
    when: enter
    room: lodge
    if: {flag: bell_rung, chance: 30}
    do:
      - tell: '"Somebody rang the bell, you know," says the porter. "So it can be done."'
