# yaml-language-server: $schema=../../zonefile/zone.schema.json
name: The Kiln Road
description: Bandit country, from the ford behind the yard to Red Magpie's stockade.
rule: open

rooms:
  ford:
    name: The ford
    description: >
      The Kiln Road wades a brown river. Anyone in the water is slow and in plain view of the far
      bank, but a line of stepping stones crosses upstream, and the reeds give cover. From here on
      people attack without being asked.
    exits:
      south: {to: yard.lane, back: north}
      north: {to: cutting, back: south}
    spawns: {who: poacher, at: G2}
  cutting:
    name: The cutting
    description: >
      The road squeezes between two clay banks. Down here you fight uphill; a goat track climbs
      each bank. A board on a pole says: TOLL, 3 DOLLARS. SAY "TOLL" AND PAY, OR WALK ON AND SEE.
    exits:
      north: {to: shrine, back: south}
  shrine:
    name: The wayside shrine
    description: >
      A stone god with no nose keeps the peace at this crossing, and even bandits respect it.
      Smoke rises from the kilns to the east, a causeway sinks into the marsh to the west, and
      steps climb north toward the monastery.
    rule: safe
    exits:
      east: {to: kilns, back: west}
      west: {to: marsh, back: east}
    spawns: [pilgrim]
  marsh:
    name: The Breathing Marsh
    description: >
      Fog, frogs, and a causeway one cart wide. Yellow vapour lies in the hollows on either side,
      and nobody who is pushed into it stays well for long.
    spawns: {who: leech, returns_after: 600}
  kilns:
    name: The old kilns
    description: >
      Two kilns still burn, and the bandits store their lamp oil much too near. Break the jar
      beside a fire and the flames will run down the spill. Whoever is dozing here will hear a
      fight. A track goes on east to a stockade.
    exits:
      east: {to: stockade, back: west}
    spawns:
      - {who: stoker, at: G4}
      - {who: dozer, at: J8}
  stockade:
    name: Before the stockade
    description: >
      Sharpened logs, a gate, and a lookout on a platform. The gang's stolen blasting powder is
      stacked just inside, where a thrown knife could reach it over the low fence. The door of the
      chief's hall is to the north.
    exits:
      north: {to: den, back: south, door: locked, key: magpie_key}
    spawns: {who: gate_watch, at: [G4, J2], encounter: gate, returns_after: 900}
  den:
    name: Red Magpie's hall
    description: >
      Stolen carpets, stolen lamps, and a stolen magistrate's chair on a dais. The straight way up
      to it crosses some boards that nobody's boots have worn.
    exits:
      bolthole:
        to: kilns
        aliases: hole
        direction: west
        description: Every bandit chief has one. It comes out among the kilns, and is too steep to climb back.

wandering:
  road:
    rooms: [marsh, kilns]
    encounters: {straggler: 4, dogs: 1}
    steps: [8, 16]

encounters:
  toll:
    name: The toll
    text: A whistle, and two figures stand up on the banks.
    foes: [{who: footpad, at: D3}, {who: slinger, at: H3}]
  straggler:
    text: Someone who was asleep in the ditch decides that you look rich.
    foes: footpad
  dogs:
    text: Two yellow dogs come out of the grass, low and fast.
    foes: {who: dog, count: 2}
  gate:
    name: The stockade gate
    text: The lookout beats on a pan. The lieutenant puts down his noodles.
  magpie:
    name: Red Magpie
    text: The bar drops across the door behind you. "Sit," says Red Magpie. "No? As you like."
    foes: {who: magpie, at: E2}
    escape: no

flags:
  owes_toll: player
  road_is_paid: player
  magpie_beaten: player

triggers:
  pay_toll:
    when: say
    room: cutting
    words: [toll, pay]
    if: {not_flag: road_is_paid}
    do:
      - take: {coin: 3}
      - set: road_is_paid
      - tell: A basket comes down on a string, and goes up with {player}'s three dollars.
  # The board gives fair warning: the toll-takers strike only at one who comes back unpaid.
  toll:
    when: enter
    room: cutting
    if: {flag: owes_toll, not_flag: road_is_paid}
    do:
      - battle:
          encounter: toll
          won: [{set: road_is_paid}, {tell: Nobody will ask you for a toll again.}]
          lost:
            - clear: owes_toll
            - tell: A passing carter hauls you back to town.
            - teleport: zhuwan.gate
          fled: [{clear: owes_toll}, {tell: Laughter follows you down the road.}]
  walk_on:
    when: enter
    room: shrine
    if: {not_flag: [owes_toll, road_is_paid]}
    do:
      - set: owes_toll
      - tell: {to: player, text: 'A voice calls after you from the cutting: "Next time, friend, you pay."'}
  spill:
    when: broken
    room: kilns
    hex: D2
    do:
      - tell: The jar bursts, and oil runs up to the kiln's mouth.
      - change: {hex: D2, to: oil}
  no_key:
    when: say
    room: stockade
    words: [open, key, hello]
    if: {lacks: magpie_key, absent: lieutenant}
    do:
      - tell: '"Kuang has the key," calls a woman from the hall. "Wait for him, and ask nicely."'
  company:
    when: enter
    room: shrine
    if: {players: 2}
    once: player
    do:
      - tell: {to: player, text: '"Two is wise," says the pilgrim. "One to fight, and one to guard."'}
  audience:
    when: enter
    room: den
    if: {not_flag: magpie_beaten}
    do:
      - battle:
          encounter: magpie
          won:
            - set: magpie_beaten
            - give: {coin: 15}
            - tell: Under the chair is a box, and in the box is a month of tolls.
          lost:
            - tell: You are carried out by the heels, and left with the noseless god.
            - teleport: shrine
    else:
      - tell: {to: player, text: The chair is empty. Nobody has cared to sit in it since.}
  magpie_whistles:
    when: hp_under
    encounter: magpie
    who: magpie
    hp: 3
    do:
      - tell: Red Magpie whistles through bloody teeth, and something stirs under the dais.
      - spawn: {who: dog, at: B2}
  trapdoor:
    when: pressure
    encounter: magpie
    hex: [E4, E5]
    do:
      - tell: '"Everybody does that," says Red Magpie.'
