# yaml-language-server: $schema=../../zonefile/zone.schema.json
name: The Hanging Monastery
description: Monks on a cliff, who fight in earnest with whoever asks. The hardest ground in the world.
rule: open
markup: yes
entrance: lodge

rooms:
  stair:
    name: The Thousand Steps
    description: >
      The last flight goes straight up the cliff, seven people wide. The novice who
      sweeps it fights only if you "attack" him, and hopes that you will. He has never lost to
      anybody on a lower step, and has never thought about the other kind.
    exits:
      south: {to: kiln_road.shrine, back: north}
      up: {to: lodge, back: down, direction: north}
    spawns: {who: novice, at: E4, encounter: steps, waits: yes}
    details:
      last flight:
        aliases: [steps, stairs]
        description: Each step is a level higher than the one before. Whoever is above has the better of it.
      cliff: The monastery is pegged to it, some way up, like washing.
  lodge:
    name: The porter's lodge
    description: >
      A bench, a kettle and a view of three provinces. A plank walk goes east along the cliff. The
      door to the north opens for those who ask the porter for a lesson, and lessons here are in earnest.
      A laundry basket hangs from a rope that goes up to the bell.
    rule: safe
    exits:
      east: {to: planks, back: west}
      north: {to: hall, back: south, door: locked}
      basket:
        to: terrace
        direction: northeast
        aliases: [rope, laundry]
        description: It goes up to the bell terrace on a rope, and spares you the hall.
        if: {quest: {bell: [open, done]}}
        refusal: '"Laundry and tenants only," says the porter. "Others go by the hall."'
    spawns:
      - porter
      - {who: penitent, if: {flag: pei_confessed}}
    details:
      bench: For guests to get their breath on. It has a rail at the drop end.
      kettle: Always on the boil. The porter calls the well water good enough for guests.
      view:
        aliases: provinces
        description: Three provinces, and rain in two of them. The yard's plum tree is a speck to the south.
      bell: Only its lip shows from here, a long way up. The basket goes there.
      plank walk: It goes east, to the ice cave. Guests may cross unmolested.
      door: It has no handle on this side. A cord runs from it to the porter's elbow.
  planks:
    name: The plank walk
    description: >
      Two spans of boards on iron pegs, with the cliff on one hand and swallows on the other. Guests
      cross as they please. For those who "attack" the warden, the pegs are drawn, and the boards
      creak once before they go.
    exits:
      east: {to: cave, back: west}
    spawns: {who: warden, at: G2, encounter: crossing, waits: yes}
    details:
      spans:
        aliases: [boards, planks]
        description: A near one and a far one, with a knob of rock between. They never drop together.
      iron pegs: Greased, and each has a string on it.
      cliff: Polished at shoulder height, by guests.
      swallows: You are looking at their backs.
  ravine:
    name: The ravine
    description: >
      Pine boughs broke your fall, as they have broken many. Sandals of every size lie among the
      boulders. They make slow going, and the two pines are the only cover. A path goes down to
      the foot of the steps.
    exits:
      down: {to: stair, direction: west}
    details:
      pines:
        aliases: [boughs, pine]
        description: Flat on top, from use.
      sandals: No two alike. The monks come down on feast days and make up pairs.
      boulders: Slow going. They throw back anything that you say, and they like "hello".
      path: It is well kept. It has to be.
  cave:
    name: The ice cave
    description: >
      The monks keep their bean curd here, and a hermit. Beyond the one lamp you can see two paces,
      and whoever stands in its light is seen by all. The floor is glass, and the cold pools at the
      back.
    spawns: {who: hermit, at: H3, returns_after: 600}
    details:
      bean curd: Forty blocks on a shelf, and one hermit-shaped gap.
      lamp:
        aliases: light
        description: Stand in its light, and you are the only thing in the cave that can be seen.
      floor:
        aliases: glass
        description: Old ice, and very smooth. A Shove goes farther than was meant.
      cold:
        aliases: back
        description: It lies at the back like water, and creeps out when there is a fight.
    things:
      icicle:
        description: As long as your arm, and clearer than the air.
        item: icicle
        if: {quest: {bell: ice}}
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
    details:
      carved guardians:
        aliases: wooden men
        description: Eighteen, all scowling. The two with worn arms swing in turn, at whatever is beside them.
      loose flagstones:
        aliases: [aisle, springs]
        description: The one in front of the winch is a treadle, and winds it up again.
      winch: Elm and ox gut. Come at it from the side whose guardian has just swung.
      stairs:
        aliases: bell
        description: They go up to the terrace and its bell. Fewer feet have come down them than went up.
  terrace:
    name: The bell terrace
    description: >
      A spur of cracked rock with the sky on three sides. The abbess stands by the bell, and will
      not strike first. She seldom hurts a guest: she lets the ravine do it. Those who have come
      back say to bring two friends, and to mind what is behind you.
    spawns: {who: abbess, at: E3, encounter: abbess, waits: yes, returns_after: 600}
    details:
      bell:
        description: >
          [green]Green[/] bronze, as tall as the abbess. The rim is cut with the names of tenants.
        verbs: [ring, strike]
      cracked rock:
        aliases: [spur, ledges]
        description: One crack runs along the west ledge, and one along the east. The middle is sound.
      sky: There is a good deal of it, and some is below you.
      ravine: The pines look like moss from here.
    things:
      laundry basket:
        description: It hangs over the lodge. You could "ride basket" down.
        verbs: ride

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
  echo:
    when: say
    room: ravine
    words: [hello, help]
    do:
      - tell: The boulders say it back, twice.
      - after: 5
        do: {if: {in: ravine}, do: {tell: 'A long way off, a third boulder agrees.'}}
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
    once: player
    if: {flag: bell_rung, lacks: bell mallet, not: {quest: {bell: done}}}
    do:
      - tell: {to: player, text: '"Somebody rang the bell, you know," says the porter. "So it can be done."'}
