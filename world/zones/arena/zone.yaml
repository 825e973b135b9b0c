# yaml-language-server: $schema=../../zonefile/zone.schema.json
name: The Drum Arena
description: Where players fight each other in earnest, when both agree.
rule: consent

rooms:
  stands:
    name: The stands of the Drum Arena
    description: >
      Benches, melon seeds and strong opinions. Here an attack on another player is a challenge,
      which they may accept or decline, and the wounds are real. The platform is south, and the
      plum blossom posts are east.
    exits:
      north: {to: zhuwan.market, back: south}
      south: {to: platform, back: north}
      east: {to: posts, back: west}
    spawns: [drummer]
    details:
      benches: The front row is cheapest, since fighters land in it.
      melon seeds: Ankle deep. The unchewed ones are kept for those who run away.
      opinions: That the champion is past it, that he is unbeatable, and that it was all better before.
      platform: It is south. From here you can see how little of it there is.
      posts: They are east, with their feet in the water.
  platform:
    name: The platform
    description: >
      A stage of bare planks, chest high, with a brazier at two corners and broken jars all round.
      There is no rail. The champion takes on anyone who cares to "attack" him, and by his rules
      whoever leaves the stage has lost. Most bouts go to the first to get their back to the middle.
    mark: arena
    spawns: {who: champion, at: G5, encounter: title, waits: yes, returns_after: 180}
    details:
      stage:
        aliases: [planks, edge]
        description: Worn pale in the middle, where the winners stand.
      braziers:
        aliases: [brazier, corners]
        description: They light the evening bouts, and make two corners worse than the others.
      broken jars: Thrown by the crowd over many years, and never swept. They are what you land on.
      rail: There is none. There are four holes where it was, before the takings went up.
  posts:
    name: The plum blossom posts
    description: >
      Tall posts stand in a flooded pit, and only two ladders go up. From the water nobody can
      reach you, except with a bow; with Qi Lightness, every post is one step away.
    mark: arena
    spawns: {who: acrobat, at: F4}
    details:
      tall posts: Each top is the size of a rice bowl. Whoever is up there is out of reach of anybody who is not.
      flooded pit:
        aliases: water
        description: Waist deep, with orange peel in it.
      ladders: Two, and slippery. Without Qi Lightness they are the only ways up.

npcs:
  drummer:
    name: Drummer
    description: She has seen every fight here for twenty years, and was impressed by two.
    pronoun: she
    roleplay: yes
    style: Tiger
    emotes: tightens the drumskin with one hooked hand.
  acrobat:
    name: Acrobat
    description: She spars with anyone, and has not had wet feet since spring.
    pronoun: she
    trainer: yes
    style: Crane
    ranged: throwing knife
    temperament: skirmisher
    skill: 3
    emotes: steps from one post to the next while peeling an orange.

triggers:
  drums:
    when: round
    room: [platform, posts]
    round: 1
    do:
      - tell: The great drum sounds three times, and the benches go quiet.
  cheers:
    when: won
    room: platform
    do:
      - tell: The benches roar for {player}.
  sympathy:
    when: lost
    room: platform
    do:
      - tell: {to: player, text: Somebody in the benches calls out that it was close. It was not.}
  jeers:
    when: fled
    room: platform
    do:
      - tell: {to: player, text: A hail of melon seeds follows you out.}
