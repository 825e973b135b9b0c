# yaml-language-server: $schema=../../zonefile/zone.schema.json
name: The Hanging Monastery
description: Monks on a cliff, who fight in earnest with whoever asks. The hardest ground in the world.
rule: open
entrance: lodge

rooms:
  stair:
    name: The Thousand Steps
    description: >
      The stair doubles back on itself up the cliff, so that whoever is above can strike at you all
      the way. Qi Lightness would take you straight up. The novice who sweeps it fights only if you
      "attack" him, and hopes that you will.
    exits:
      south: {to: kiln_road.shrine, back: north}
      up: {to: lodge, back: down, direction: north}
    spawns: {who: novice, at: F2}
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
      Boards on iron pegs, with the cliff on one hand and swallows on the other. One shove onto the
      outer edge can end a fight, and the ravine is a long way down. Keep to the rock.
    exits:
      east: {to: cave, back: west}
    spawns: {who: warden, at: H3}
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
      Two rows of carved guardians face an aisle of loose flagstones, and some of them are on
      springs. A statue that is broken topples away from you. Stairs go up to the bell, and a
      chute is the quick way down.
    exits:
      chute: {to: ravine, direction: east, description: For laundry and for failed pupils.}
      up: {to: terrace, back: down, direction: north}
    spawns: {who: brothers, at: [D2, F2], encounter: lesson, returns_after: 900}
  terrace:
    name: The bell terrace
    description: >
      A spur of bare rock with the sky on three sides. The abbess stands by the bell, where the
      ground is highest and the edge farthest. She will not strike first.
    spawns: {who: abbess, at: E3, returns_after: 600}

npcs:
  porter:
    name: Porter
    description: A round monk, who digs the graves as well, for guests and brothers alike.
    pronoun: he
    roleplay: yes
    style: Mountain
    emotes: lifts the boiling kettle by its sides, and pours.
  novice:
    name: Novice
    description: Each day he sweeps from the top down, and each night the pines undo it.
    pronoun: he
    weapon: staff
    temperament: avenger
    skill: 1
    habits: [right circler]
    hp: 2
    experience: 15
    loot: alms
    emotes: twirls his broom, and looks to see if you noticed.
  warden:
    name: Plank warden
    description: She is exactly as wide as the walk.
    pronoun: she
    style: Mountain
    temperament: tactician
    habits: [rooted, straight hitter]
    hp: 3
    experience: 35
    loot: alms
    emotes: stamps on a plank to see if it holds.
  hermit:
    name: Hermit
    description: Nine years in the dark have left him very calm, and very hard to find.
    pronoun: he
    style: Shadow
    temperament: skirmisher
    ranged: throwing knife
    habits: [flincher, sweeper]
    hp: 4
    experience: 35
    loot: cave_shelf
    emotes: breathes out, for the first time since you came in.
  elder:
    name: Elder brother
    description: He takes the blows, and believes that he has the harder job.
    pronoun: he
    style: Mountain
    weapon: crescent spade
    temperament: protector
    habits: [rooted, coverer]
    hp: 3
    experience: 20
    loot: elders_kit
  younger:
    name: Younger brother
    description: He gives the blows, and agrees.
    pronoun: he
    style: Tiger
    temperament: avenger
    skill: 1
    habits: [presser, straight hitter]
    hp: 2
    experience: 20
  abbess:
    name: Abbess
    description: She is eighty, and weighs about as much as the white crane at her side.
    pronoun: she
    style: Crane
    companion: white crane
    temperament: tactician
    skill: 3
    experience: 80
    loot: gift
    emotes: [stills the bell with a fingertip., leans out over the drop to look at a flower.]

groups:
  brothers: [elder, younger]

encounters:
  lesson:
    name: The lesson
    text: Two monks bow. "You asked," says the elder.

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
  gift: [scroll]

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
  brother_falls:
    when: down
    encounter: lesson
    who: elder
    if: {present: younger}
    do:
      - tell: The younger brother stops smiling.
  frost:
    when: round
    room: cave
    round: 3
    do:
      - tell: The cold creeps out from the back of the cave.
      - change: {hex: [G3, G4, G5], to: ice_zone}
  bell:
    when: won
    room: terrace
    if: {absent: abbess}
    do:
      - tell: The mallet falls to {player}. They hear the bell in Zhūwān.
      - set: bell_rung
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
