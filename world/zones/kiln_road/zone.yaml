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
      The road squeezes between two clay banks. Loose stones are lined up along the top, and the
      road is dented in places; a goat track climbs each bank. A board on a pole says:
      TOLL, 3 DOLLARS. SAY "TOLL" AND PAY, OR WALK ON AND SEE.
    exits:
      north: {to: shrine, back: south}
  shrine:
    name: The wayside shrine
    description: >
      A stone god with no nose keeps the peace at this crossing, and even bandits respect it.
      Smoke rises from the kilns to the east, a causeway sinks into the marsh to the west, and
      steps climb north toward the monastery. An old flue comes out behind the god, with carpet fluff on its lip.
    rule: safe
    exits:
      east: {to: kilns, back: west}
      west: {to: marsh, back: east}
    spawns: [pilgrim]
  marsh:
    name: The Breathing Marsh
    description: >
      Fog, frogs, and a causeway one cart wide. Yellow vapour lies in the hollows on either side,
      and rises over the mud when the air is still. It can be run through, but not stood in.
    spawns: {who: leech, returns_after: 600}
  kilns:
    name: The old kilns
    description: >
      Two kilns still burn, and the bandits store their lamp oil much too near. Break the jar
      beside a fire and the flames will run down the spill. The drying yard behind is deep in
      straw, but for a wet clay pit. Whoever is dozing here will hear a fight. A track goes on east to a
      stockade, which is best come to with a throwing knife wielded.
    exits:
      east: {to: stockade, back: west}
    spawns:
      - {who: stoker, at: G4}
      - {who: dozer, at: J8}
  stockade:
    name: Before the stockade
    description: >
      Sharpened logs, a gate, and a lookout on a platform. The gang's two iron chests each stand by a keg
      of stolen blasting powder, and a thrown knife could reach the nearer over the low fence. The
      chief's hall is to the north, and Lieutenant Kuang keeps its key in one of the chests.
    exits:
      north: {to: den, back: south, door: locked, key: magpie_key}
    spawns: {who: gate_watch, at: [G4, K2], encounter: gate, returns_after: 900}
  den:
    name: Red Magpie's hall
    description: >
      Stolen carpets, stolen lamps, and a stolen magistrate's chair on a dais. The straight way up
      to it crosses some boards that nobody's boots have worn, and the floor under the carpets rings hollow.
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
  straggler:
    text: Someone who was asleep in the ditch decides that you look rich.
    foes: footpad
  dogs:
    text: Two yellow dogs come out of the grass, low and fast.
    foes: {who: dog, count: 2}

triggers:
  spill:
    when: broken
    room: kilns
    hex: D2
    do:
      - tell: The jar bursts, and oil runs up to the kiln's mouth.
      - change: {hex: D2, to: oil}
  company:
    when: enter
    room: shrine
    if: {players: 2}
    once: player
    do:
      - tell: {to: player, text: '"Two is wise," says the pilgrim. "One to fight, and one to guard."'}
