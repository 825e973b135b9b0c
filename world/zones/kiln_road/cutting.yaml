# yaml-language-server: $schema=../../zonefile/zone.schema.json
# A stone falls where you stood. Step back, and the man who presses in is under it.
encounters:
  toll:
    name: The toll
    meant_for: Crane+staff+throwing knife+untaught
    text: >
      A man in a door-plank breastplate fills the road, and a girl on the bank gets her shoulder behind a
      stone. It will fall where you are standing, a round after she calls.
      He follows wherever you go, and never looks up: step back.
    starts: [F6, F7]
    foes:
      - {who: toll_keeper, at: F4, orders: action attack}
      - {who: stone_roller, at: D3, orders: ["tactic Loose Stone, action wait, move stand"]}
    objectives: {fell: toll_keeper}

npcs:
  toll_keeper:
    name: Toll-keeper
    description: He wears most of a door, and has never been known to look up.
    pronoun: he
    weapon: staff
    skill: 1
    habits: []
    hp: 8
    traits: {armour: 9, attack: 8}
    coin: [4, 7]
    experience: 25
    loot: bundle
  stone_roller:
    name: Stone-roller
    description: One of the toll-keeper's daughters. She has hit him twice this month, and says that it was an accident.
    pronoun: she
    skill: 1
    habits: []
    hp: 2
    abilities:
      - name: Loose Stone
        about: Wind up, then deal 18 raw to whoever is on the hex.
        slot: tactic
        range: 8
        windup: true
        effects: {do: harm, raw: 18}
    coin: [1, 3]
    experience: 10
    loot: pockets

flags:
  owes_toll: player
  road_is_paid: player

triggers:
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
  nephews:
    when: round
    encounter: toll
    round: 1
    do: {spawn: {who: footpad, count: 2, at: [D6, H4], warning: His nephews start down the goat tracks.}}
  second_roller:
    when: round
    encounter: toll
    round: 1
    if: {players: 2}
    do:
      - spawn: {who: stone_roller, at: I6, orders: "tactic Loose Stone, action wait, move stand"}
      - spawn: {who: footpad, count: 2, at: [E3, G3]}
  toll_gang:
    when: round
    encounter: toll
    round: 1
    if: {players: 3}
    do: {spawn: {who: footpad, count: 2, at: [E8, G8]}}
