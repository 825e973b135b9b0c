# yaml-language-server: $schema=../../zonefile/zone.schema.json
name: Zhūwān
description: A river town with six teachers, two shops and the only healing springs in the empire.
rule: safe
markup: yes
pronounce:
  Zhūwān: Joo-wahn
  Cuìquán: Tsuay-choo-en
  Luo: Loo-aw
  Qing: Ching
  Shi: Sher
  Ye: Yeh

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
    details:
      arch:
        aliases: gate
        description: It has room for two elephants, and a plaque to say that none has come.
      carts:
        aliases: queue
        description: Turnips, mostly. The drivers have been here long enough to have a card game.
      tea:
        aliases: [tea cart, load, bricks, mule]
        description: >
          Forty bricks, roped three times over. The mule has been robbed twice, and looks forward to the
          rest.
  market:
    name: The market square
    description: >
      Awnings, eels in tubs, and a storyteller with a fan, on a barrel. The Cuìquán Teahouse takes up
      the north side, between the herbalist to the northwest and the smithy to the northeast.
      Drums sound from the arena to the south, and the river is east. In a spar, the stalls are good cover.
    exits:
      north: {to: teahouse, back: south}
      northwest: {to: herbalist, back: southeast}
      northeast: {to: smithy, back: southwest}
      east: {to: bridge, back: west}
    spawns:
      - storyteller
      - {who: eel_boy, wander: [market, herbalist, smithy], every: 150}
    details:
      awnings: Striped once. Each drips on the next stall's goods.
      eels:
        aliases: tubs
        description: They are all trying to be at the bottom.
      fan: Open, it is a sail or a veil. Shut, it has killed eleven generals since breakfast.
      barrel: The storyteller's stage. It is said to be full of endings.
      stalls: Solid enough to stop a thrown knife, and several have.
      teahouse: Two storeys, and steam at every crack. It is north.
      smithy: You can hear it from here, to the northeast.
      herbalist: You can smell it from here, to the northwest.
      drums:
        aliases: arena
        description: Three beats for a bout, and one for a fall. They are to the south.
      river: A brown gleam to the east, under a steep bridge.
  teahouse:
    name: The Cuìquán Teahouse
    description: >
      Steam rises between the floorboards, and every table has been mended at least once. At the
      front desk a clerk sells the pass to the springs in the cellar: "buy pass", then "down".
      The gallery, up its one stair, commands the whole room.
    exits:
      down: {to: springs, back: up}
    spawns:
      - clerk
      - drunkard
      - {who: steward, if: {quest: {debts: [steward, done]}}}
    details:
      steam:
        aliases: [cellar, springs]
        description: It comes up from the springs in the cellar, and keeps the tea warm for nothing.
      floorboards:
        aliases: [boards, floor]
        description: Warped, with gaps that have swallowed a fortune in small change.
      tables: Each has the name of the style that broke it, and the date.
      front desk: A rack of tallies, and a spike of unpaid bills. One hand has signed most of them.
      spike:
        aliases: unpaid bills
        description: A foot of iron, and nearly full. The clerk has ordered a longer one.
      large porter:
        description: He stands behind Steward Gao with a sack of salt. It is hard to say where the sack begins.
        if: {quest: {debts: [steward, done]}}
      gallery: Whoever is up there strikes downward, and has only the stair to watch.
      stair: One person wide. It has been held against nine.
  springs:
    name: The springs under the teahouse
    description: >
      Green water wells up hot between the cellar's pillars. An afternoon in the pool mends what a
      season of fighting has worn away. The wet stone round it has floored more masters than any
      style.
    mark: pool
    details:
      green water:
        aliases: [pool, springs]
        description: As hot as can be borne, and it smells of eggs. It does nothing for those without a pass.
      pillars:
        aliases: cellar
        description: Furred with green to shoulder height. They hold up the teahouse, so far.
      wet stone: Walk. Everybody who has run here has been carried out.
  herbalist:
    name: The Hall of Bitter Roots
    description: >
      Three hundred small drawers, and a smell that makes the eyes run. A sign says that wounds
      are cured by rest, and that the house sells only ways to avoid them.
    spawns: [herbalist, snake_catcher]
    details:
      drawers: Each is labelled, and each label is a lie, to discourage thieves.
      sign:
        description: Plain black on white.
        text: WOUNDS ARE CURED BY REST. WE SELL WAYS TO AVOID THEM. DO NOT OPEN THE BASKET.
      smell: Camphor, sulphur, and something that used to be a toad.
  smithy:
    name: The smithy
    description: >
      Blades hang from the rafters like drying fish. The smith sells them, and buys whatever you
      bring back from the road without asking whose it was.
    spawns: [smith, striker]
    details:
      blades:
        aliases: swords
        description: >
          Sabres, swords and spear heads. A short blade strikes sooner, and a long one from farther off.
          "shop" gives the prices.
      rafters: Black with soot, and notched by tall customers.
  bridge:
    name: The Willow Bridge
    description: >
      One steep arch, two people wide. Whoever holds its crown strikes downhill, and the only way
      round is through the shallows. Fisher Bai wants it held against the Salt Guild: see "activity
      list". The quay lies east.
    exits:
      east: {to: quay, back: west}
    spawns: [fisher]
    details:
      steep arch:
        aliases: bridge
        description: Built for barges to pass under, with no thought for anybody on top.
      crown: Two flagstones, higher than all the rest. A Shove from here goes a long way down.
      shallows:
        aliases: [river, water]
        description: Knee deep. Whoever wades round is slow, and arrives below you.
      willow: There was one. The Guild charged for its shade until it died.
  quay:
    name: The salt quay
    description: >
      Barges knock together in the dark water. A widow sits on a bollard, watching the Salt
      Guild's warehouse to the south. She has quiet work for quiet people: see "activity list".
      Weedy steps go down to the flats.
    exits:
      down: {to: flats, back: up, direction: east}
    spawns:
      - widow
      - lamplighter
      - {who: tallyman, patrol: [quay, bridge], every: 90}
    details:
      barges: Low with salt. Each has the Guild's mark painted over somebody else's.
      dark water:
        aliases: river
        description: It gives back the lamps, and not much else.
      bollard: Iron, and polished by a year of the same person sitting on it.
      warehouse: No windows on this side. The widow has counted its bricks.
      weedy steps:
        aliases: flats
        description: They go down to the flats, and are green to the top one. That is how high the tide comes.
  flats:
    name: The salt flats
    description: >
      A mile of shining sand, and one stranded hulk. The tide comes in here faster than a horse, and
      leaves only her deck dry. A cockle girl is waiting for somebody large: see "activity list".
    spawns: [cockle_girl]
    details:
      shining sand:
        aliases: flats
        description: Ribbed, and dead level. The outer sand goes under first.
      stranded hulk:
        aliases: [deck, wreck]
        description: There is room on her deck for three, if they are friends.
      tide:
        aliases: sea
        description: A white thread on the horizon. It is nearer than when you last looked.
    things:
      samphire:
        description: Fat green fingers, in the lee of the hulk. The herbalist is said to want it.
        item: samphire
        again_after: 1800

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
            The storyteller points her fan at you. "A new face! Talk to me, and I will tell you what the
            whole town knows."
      - set: heard_the_news
  steam:
    when: timer
    room: springs
    seconds: 240
    do:
      - tell: A slow bubble breaks in the middle of the pool, and the steam closes over it.
