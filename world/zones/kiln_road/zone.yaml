# yaml-language-server: $schema=../../zonefile/zone.schema.json
name: The Kiln Road
description: Bandit country, from the ford behind the yard to Red Magpie's stockade.
rule: open
markup: yes
pronounce:
  Kuang: Kwahng
  Meng: Mung
  Que: Choo-eh
  Yan: Yen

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
    details:
      brown river:
        aliases: [water, ford]
        description: Thigh deep. Wading is slow, and there is nothing to get behind.
      far bank: A little higher than this one, with a good view of anybody wet.
      stepping stones: Dry, and quicker than the water, for one at a time.
      reeds: Taller than a man. Some of them have been sat on.
      road: It goes north, to the cutting and the shrine.
  cutting:
    name: The cutting
    description: >
      The road squeezes between two clay banks. Loose stones are lined up along the top, and the
      road is dented in places; a goat track climbs each bank. A board on a pole says:
      TOLL, 3 DOLLARS. TALK TO THE GIRL, OR WALK ON AND SEE.
    exits:
      north: {to: shrine, back: south}
    spawns: [toll_girl]
    details:
      clay banks: Twice your height, and too slick to climb but by the tracks.
      loose stones: Each is about the size of a pig. They take a round to come down, and fall where you were.
      dents:
        aliases: dented
        description: They are in pairs, a step apart. Somebody has learnt to step back.
      road: One cart wide, and dented. It goes north to the shrine, and south to the ford.
      basket:
        aliases: string
        description: It comes down empty, and has been mended with other people's purse strings.
      goat track: One up each bank. Nephews use them.
      board:
        aliases: [pole, sign, toll]
        description: Tarred letters, much gone over.
        text: TOLL, 3 DOLLARS, ONCE AND FOR ALL. TALK TO THE GIRL, OR WALK ON AND SEE.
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
      crawl:
        to: cellar
        back: out
        direction: northeast
        description: Up the old flue, on hands and knees.
        hidden: yes
        if: {flag: found_flue}
    spawns:
      - pilgrim
      - {who: collector, if: {quest: {pei: collector}}}
    details:
      stone god:
        aliases: [nose, shrine]
        description: He lost the nose keeping the peace. Nobody has tested him since.
      old flue:
        aliases: [fluff, lip]
        verbs: listen
        description: >
          Red and blue fluff, and a warm draught. It is wider than it looks, and the soot is worn by
          knees.
      smoke:
        aliases: kilns
        description: Thick and yellow, from the east. Somebody is burning straw.
      causeway:
        aliases: marsh
        description: It goes west into the fog, and does not seem to come out.
      monastery: A row of roofs, stuck to the cliff where no roof should be.
      steps: They go north and up. The first is numbered 1, which is discouraging.
      crossing: Four ways, and a worn place where people stand to think again.
  marsh:
    name: The Breathing Marsh
    description: >
      Fog, frogs, and a causeway one cart wide. Yellow vapour lies in the hollows on either side,
      and rises over the mud when the air is still. It can be run through, but not stood in.
    spawns: {who: leech, returns_after: 600}
    details:
      fog: It comes and goes, like breath. Somebody could be standing quite near.
      frogs: They keep to the causeway, and they ought to know.
      causeway: Firm stone, one cart wide. The vapour does not climb it.
      yellow vapour:
        aliases: hollows
        description: It lies quite still. A heron is standing in it, and has been since spring.
      mud: Slow to cross, and it bubbles before the vapour rises.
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
    details:
      kilns:
        aliases: [fire, flames]
        description: Two brick mouths, roaring. Whatever is shoved in is fired.
      jar:
        aliases: [oil, lamp oil, spill]
        description: As tall as a child, and cracked already. The ground slopes from it to the fire.
      drying yard:
        aliases: straw
        description: Knee deep in packing straw. It would burn from end to end in five rounds.
      clay pit: Wet, cold, and big enough for two. It is the one thing here that will not burn.
      track:
        aliases: stockade
        description: It goes east. Those who come back along it are mostly running.
  stockade:
    name: Before the stockade
    description: >
      Sharpened logs, a gate, and a lookout on a platform. The gang's two iron chests each stand by a keg
      of stolen blasting powder, and a thrown knife could reach the nearer over the low fence. The
      chief's hall is to the north, and Lieutenant Kuang keeps its key in one of the chests. If he does not
      begin it, "attack kuang".
    exits:
      north: {to: den, back: south, door: locked, key: magpie_key}
    spawns: {who: gate_watch, at: [G4, K2], encounter: gate, returns_after: 900}
    details:
      sharpened logs:
        aliases: [stockade, palisade]
        description: Pine, and still sticky. They were meant for a temple.
      gate: It stands open. The gang trusts to the lieutenant.
      platform: Four poles and a door. There is a pan up there, for beating.
      iron chests:
        description: No blade will mark them. Each is one step from a keg, and Kuang is in front of both.
        verbs: [break, smash]
      kegs:
        aliases: [keg, powder, blasting powder]
        description: Stencilled IMPERIAL MINES. In a fight a thrown knife would do it, with "tactic detonate".
      low fence: Low enough to throw over, and thick enough to duck behind.
      chief's hall:
        aliases: door
        description: One door, with a black iron lock. You could "knock door".
        verbs: knock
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
    details:
      carpets: A [red]red[/] one near the door, and a [blue]blue[/] one farther up. Neither lies quite flat.
      lamps: Each hangs on a cord, and all the cords go to the chair.
      cords: The two thickest are red and blue, like the carpets. They go down through the floor.
      magistrate's chair: He is said to have been in it at the time.
      dais: Stone, and the only part of the room that is.
      boards:
        aliases: floor
        description: Clean, new, and hinged along one side. Go round.
  cellar:
    name: Under the floor
    description: >
      A dead kiln, with the boards of Red Magpie's hall for a roof. Carpets lie in a heap where they and
      her guests come down. There is a ring in the wall with a chain on it. The flue is the only way out.
    rule: safe
    spawns: [mender, pei]
    details:
      dead kiln:
        aliases: wall
        description: Glazed green all over by its last firing. It is the driest cell in the province.
      boards:
        aliases: [roof, floor, hall]
        description: Hinged, and worked by two cords. Only the dais has stone under it.
      carpets:
        aliases: heap
        description: The [red]red[/] always comes down first, and then the [blue]blue[/].
      chain:
        aliases: ring
        description: One link has been wrapped in silk, where it would rub an ankle.
      flue: It slopes down to the shrine. Guests who have finished are put in feet first.
    things:
      sewing box:
        description: The mender's. A needle stands point up beside the catch. You could lift the lid from the other side.
        coin: [2, 4]
        holds: caltrops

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
