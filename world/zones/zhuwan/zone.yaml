# yaml-language-server: $schema=../../zonefile/zone.schema.json
name: Zhūwān
description: A river town with six teachers, two shops and the only healing springs in the empire.
rule: safe

rooms:
  gate:
    name: The west gate of Zhūwān
    description: >
      Carts queue under an arch that was built for a greater town. One stands apart, loaded with
      tea, and its carter is looking for an escort: "activity list" says more. The market is east.
    exits:
      west: {to: yard.yard, back: east}
      east: {to: market, back: west}
    spawns: [carter, gatekeeper]
  market:
    name: The market square
    description: >
      Awnings, eels in tubs, and a storyteller on a barrel. The Cuìquán Teahouse takes up the north
      side, between the herbalist to the northwest and the smithy to the northeast. Drums sound
      from the arena to the south, and the river is east. In a spar, the stalls are good cover.
    exits:
      north: {to: teahouse, back: south}
      northwest: {to: herbalist, back: southeast}
      northeast: {to: smithy, back: southwest}
      east: {to: bridge, back: west}
    spawns: [storyteller]
  teahouse:
    name: The Cuìquán Teahouse
    description: >
      Steam rises between the floorboards, and every table has been mended at least once. At the
      front desk a clerk sells the pass to the springs in the cellar: "buy pass", then "down".
      The gallery, up its one stair, commands the whole room.
    exits:
      down: {to: springs, back: up}
    spawns: [clerk, drunkard]
  springs:
    name: The springs under the teahouse
    description: >
      Green water wells up hot between the cellar's pillars. An afternoon in the pool mends what a
      season of fighting has worn away. The wet stone round it has floored more masters than any
      style.
    mark: pool
  herbalist:
    name: The Hall of Bitter Roots
    description: >
      Three hundred small drawers, and a smell that makes the eyes run. A sign says that wounds
      are cured by rest, and that the house sells only ways to avoid them.
    spawns: [herbalist, snake_catcher]
  smithy:
    name: The smithy
    description: >
      Blades hang from the rafters like drying fish. The smith sells them, and buys whatever you
      bring back from the road without asking whose it was.
    spawns: [smith, striker]
  bridge:
    name: The Willow Bridge
    description: >
      One steep arch, two people wide. Whoever holds its crown strikes downhill, and the only way
      round is through the shallows. Fisher Bai wants it held against the Salt Guild: see "activity
      list". The quay lies east.
    exits:
      east: {to: quay, back: west}
    spawns: [fisher]
  quay:
    name: The salt quay
    description: >
      Barges knock together in the dark water. A widow sits on a bollard, watching the Salt
      Guild's warehouse to the south. She has quiet work for quiet people: see "activity list".
      Weedy steps go down to the flats.
    exits:
      down: {to: flats, back: up, direction: east}
    spawns: [widow, lamplighter]
  flats:
    name: The salt flats
    description: >
      A mile of shining sand, and one stranded hulk. The tide comes in here faster than a horse, and
      leaves only her deck dry. A cockle girl is waiting for somebody large: see "activity list".
    spawns: [cockle_girl]

items:
  pass:
    name: springs pass
    kind: pass
    description: A bamboo tally, good for one afternoon in the pool under the Cuìquán Teahouse.

shops:
  desk: {sells: {pass: 2}}
  herbs: {sells: {smoke pellet: 4, caltrops: 3, oil flask: 3, antidote: 2}}
  blades:
    sells: {staff: 4, dagger: 5, throwing knife: 8, sabre: 8, spear: 10, sword: 12, bow: 16}
    buys: yes

flags:
  heard_the_news: player

triggers:
  news:
    when: enter
    room: market
    if: {not_flag: heard_the_news}
    do:
      - tell:
          to: player
          text: >
            The storyteller points her fan at you. "A new face! Say 'bandits', 'monastery' or
            'teachers', and I will tell you what the whole town knows."
      - set: heard_the_news
  of_bandits:
    when: say
    room: market
    words: [bandit, bandits, road]
    do:
      - tell: >
          "North of the yard, past the ford," says the storyteller. "Red Magpie has a stockade
          behind the kilns, and her lieutenant wears its key. Take a friend."
  of_the_monastery:
    when: say
    room: market
    words: [monastery, monks]
    do:
      - tell: >
          "Above the shrine on the Kiln Road," says the storyteller. "They fight all comers, and
          call it hospitality. Ask the porter for a lesson, and keep your back to the rock."
  of_teachers:
    when: say
    room: market
    words: [teacher, teachers, style, styles]
    do:
      - tell: >
          The storyteller counts on her fingers. "Mountain at the gate, Tiger at the smithy,
          Serpent at the herbalist's, Drunken in the teahouse, Crane on the bridge. Shadow is on
          the quay, but you did not hear it from me."
  steam:
    when: timer
    room: springs
    seconds: 240
    do:
      - tell: A slow bubble breaks in the middle of the pool, and the steam closes over it.
