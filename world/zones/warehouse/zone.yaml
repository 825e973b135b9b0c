# yaml-language-server: $schema=../../zonefile/zone.schema.json
name: The Salt Guild's Warehouse
description: Guarded day and night. The way in is Widow Fang's stealth mission.
rule: safe
pronounce:
  Qian: Chee-en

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
    details:
      brick wall: Not a window in it. An alley runs down one side, with a drainpipe.
      gate: Oak and iron. It locks itself behind whoever has the key.
      lanterns: They show the watchman everything near them, and blind him to the rest.
      wharf: Bare boards, bright in the middle.
      water's edge: A strip of dark, one person wide, from end to end of the wharf.
  roof:
    name: The warehouse roof
    description: >
      Wet tiles slope away from a narrow ridge. The skylights would not bear a cat, and it is a
      long drop through them to the salt.
    exits:
      down: floor
    details:
      wet tiles: They would ring like bowls under a running foot.
      narrow ridge: The only level footing, and in plain view.
      skylights:
        aliases: [drop, salt]
        description: Oiled paper on laths. The salt is a long way under them.
  floor:
    name: The warehouse floor
    description: >
      Salt in sacks to the rafters, with alleys between them one guard wide. The red crates hold
      something that the Guild has no licence for, and one blast would set off the next.
    exits:
      east: {to: office, back: west, door: shut}
      hatch: {to: zhuwan.quay, direction: west, description: A slide for sacks. It only goes out.}
    details:
      salt:
        aliases: sacks
        description: Each sack is marked fifty catties, and weighs forty-five.
      rafters: The sacks go right up to them. Nobody can see over.
      alleys: One guard wide. Let him go by, and follow.
      red crates: They are marked PICKLES, and kept well away from the lamps.
  office:
    name: The counting room
    description: >
      A room within a room, with a door that shuts and paper windows that do not keep much out. The
      ledgers stand on a shelf behind the desk.
    details:
      door: It shuts without a sound. The accountant oils it himself.
      paper windows: They show the shadow of anybody who passes with a lamp behind them.
      ledgers:
        aliases: shelf
        description: Twelve fat ones, for the magistrate. You could "read ledgers".
        text: Everybody in Zhūwān is in here, and nobody is ahead.
      desk: An inkstone, a lamp, and a chair that faces the wall.
    things:
      boathook:
        description: It stands in the corner with a label on it. FANG, SEIZED FOR DEBT.
        item: boathook
        if: {quest: {fang: boathook}}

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
  alley_guard:
    name: Alley guard
    description: He has been told not to stir from this spot, and he would love a reason to.
    pronoun: he
    weapon: staff
    skill: 1
    habits: [rooted]
    hp: 3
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
