# yaml-language-server: $schema=../../zonefile/zone.schema.json
name: The Salt Guild's Warehouse
description: Guarded day and night. The way in is Widow Fang's stealth mission.
rule: safe

rooms:
  front:
    name: Outside the Salt Guild's warehouse
    description: >
      A blind brick wall and one gate. Two lanterns light the middle of the wharf, and leave the
      water's edge dark. The doorman says that the Guild is not receiving; the widow on the quay
      knows another way.
    exits:
      north: {to: zhuwan.quay, back: south}
      south: {to: floor, back: north, door: locked, key: guild_key}
    spawns: [doorman]
  roof:
    name: The warehouse roof
    description: >
      Wet tiles slope away from a narrow ridge. The skylights would not bear a cat, and it is a
      long drop through them to the salt.
    exits:
      down: floor
  floor:
    name: The warehouse floor
    description: >
      Salt in sacks to the rafters, with alleys between them one guard wide. The red crates hold
      something that the Guild has no licence for, and one blast would set off the next.
    exits:
      east: {to: office, back: west, door: shut}
      hatch: {to: zhuwan.quay, direction: west, description: A slide for sacks. It only goes out.}
  office:
    name: The counting room
    description: >
      A room within a room, with a door that shuts and paper windows that do not keep much out. The
      ledgers stand on a shelf behind the desk.

npcs:
  doorman:
    name: Doorman
    description: He is paid by the hour to say no.
    pronoun: he
    roleplay: yes
    style: Tiger
    emotes: cracks his knuckles, one at a time.
  watchman:
    name: Watchman
    description: He walks forty steps, turns, and walks them back.
    pronoun: he
    weapon: staff
    skill: 1
    habits: [right circler]
    hp: 2
    coin: [1, 3]
    experience: 10
  roof_guard:
    name: Roof guard
    description: She was told that it would be a dry night.
    pronoun: she
    weapon: bow
    temperament: skirmisher
    skill: 1
    habits: [flincher]
    hp: 2
    coin: [2, 4]
    experience: 15
  porter:
    name: Salt porter
    description: White to the eyebrows, and glad of a reason to put the sack down.
    pronoun: he
    skill: 1
    habits: [presser]
    hp: 1
    coin: [1, 2]
    experience: 8
    loot: sack
  accountant:
    name: Accountant Qian
    description: He collects the Guild's debts in person.
    pronoun: he
    style: Serpent
    temperament: tactician
    habits: [left circler, chaser]
    hp: 3
    coin: [5, 9]
    experience: 30

items:
  guild_key: {name: Guild key, kind: key, description: It opens the gate of the Salt Guild's warehouse.}
  salt: {name: Guild salt, value: 3}
  seal: {name: Guild seal, value: 10}

loot:
  sack: [{item: salt, chance: 70}]
  desk: [seal, {item: smoke pellet, count: 2}]

encounters:
  wharf:
    name: The watchman
    text: The watchman reaches the end of his forty steps, and turns.
    foes: {who: watchman, at: F6}
    map: wharf_by_night
  roof:
    name: The roof guard
    text: Somewhere along the ridge, past the rotten skylights, a bowstring creaks.
    foes: {who: roof_guard, at: I3}
  floor:
    name: The night shift
    text: Two porters look up from their dice, among red crates that it would be loud to shoot.
    foes: {who: porter, count: 2, at: [H2, H6]}
  office:
    name: The accountant
    text: Behind a door and paper windows, the accountant blots his page and turns back his cuffs.
    foes: {who: accountant, at: F3}

activities:
  ledger:
    name: The widow's ledger
    description: Steal the Salt Guild's true accounts. Be quick, kill nobody, and let no guard get away.
    start: zhuwan.quay
    party: [1, 3]
    stealth: yes
    rounds:
      - room: front
        text: The doorman goes home at midnight. That leaves one watchman.
        fight: wharf
      - text: The gate is locked. A drainpipe goes up on one side of it, and a chute down on the other.
        vote:
          - {name: Climb to the roof, next: roof}
          - name: Use the coal chute
            text: You land in the dark on a smuggler's bundle, and keep it.
            do: {give: caltrops}
            next: floor
          - {name: Break the gate, text: It is very satisfying., noisy: yes, next: floor}
      - {id: roof, room: roof, fight: roof, next: hide}
      - {id: floor, room: floor, fight: floor}
      - id: hide
        room: floor
        rest: yes
        text: You lie up behind the sacks. There is a line of light under the counting room's door.
      - {room: office, fight: office}
    alarm:
      text: A gong sounds, and boots come running along the wharf.
      after_rounds: 6
      reinforcements: watchman
      forfeit: 50
    reward:
      text: Widow Fang finds her husband's page, and reads it twice. The Guild owed him.
      coin: 20
      experience: 60
      loot: desk
      do: {give: guild_key}
    again_after: 1800
