# yaml-language-server: $schema=../../zonefile/zone.schema.json
# Pei is bought or fought for. The second choice is what to do with him, and one who took the Guild's
# money has a third. The monastery takes the story up when the lease is read.
quests:
  ransom:
    name: Thirty dollars
    description: Red Magpie has Pei, somewhere on the Kiln Road.
    steps:
      pilgrim:
        text: >
          Go to the shrine, four north of the yard, and "talk pilgrim". On the way, "talk girl" at the cutting
          to settle the toll, or be ready to fight when you come back.
      flue:
        text: At the shrine, "look flue".
        if: {flag: found_flue}
      cellar:
        text: From the shrine, type "crawl".
        reach: cellar
      price:
        text: Bargain for Pei, with "talk mender". She is under the floor, by "crawl" from the shrine.
      gate:
        text: >
          Wield a throwing knife, go east twice from the shrine, break the stockade's chests, and "loot" the key.
          A beaten watch is back in a quarter of an hour. Or go back to the mender, and pay.
        fetch: magpie_key
      magpie:
        text: >
          Rest until you are whole, then "open north" at the stockade, go in, and beat Red Magpie. Or go
          back to the mender, and pay.
        if: {flag: magpie_beaten}
      collect:
        text: Go back to the shrine, "crawl", and "talk mender".
    reward: {experience: 20, do: {begin: pei}}
  pei:
    name: What Pei did
    description: Pei is off his chain, and does not look glad of it.
    steps:
      hear:
        text: Under the floor, "talk pei". What you do with him will be remembered.
      collector:
        text: The Guild's collector is waiting at the shrine. Go "out", and "talk collector".
      lease:
        text: Type "read lease".
    reward: {experience: 10}

  tea:
    name: Forty bricks
    description: Carter Meng needs an escort. Pei can wait, and the pay would go some way toward a sword or a ransom.
    steps:
      escort:
        text: If you want the pay, wield your weapons and "activity start tea cart" at the west gate.
        win: [reeds, woodcutter]
    reward: {text: 'Meng has counted again, and it is still forty. He has to sit down.', experience: 10}
  quiet_road:
    name: A quiet road
    description: The pilgrim would like one night's sleep.
    steps:
      hush:
        text: Beat the stoker at the kilns, east of the shrine, and Madam Leech in the marsh, to the west.
        beat: [stoker, leech]
      tell:
        text: Go back to the shrine, and "talk pilgrim".
        talk: pilgrim
    reward: {text: '"They will be back tomorrow," she says, and is asleep.', coin: 3, experience: 10}
    again_after: 86400

items:
  lease:
    name: school's lease
    kind: quest
    description: Soft with age, and shaped like the inside of a boot. You could "read lease".
    text: >
      The ground with the plum tree, for one year, to whoever is named below, *provided that the bearer ring
      the monastery's bell*. Thirty years of the trainer's name follow.

flags:
  found_flue: player
  saw_needle: player
  paid_ransom: player
  pei_brought: player
  pei_ran: player
  for_guild: player

encounters:
  reckoning:
    name: The reckoning
    text: Collector Yan hangs his hat over the god's eyes.
    foes: angry_collector

triggers:
  road_news:
    when: enter
    room: zhuwan.gate
    if:
      quest: {ransom: new}
      any: [{quest: {zhuwan.errand: [gate, done]}}, {quest: {zhuwan.favour: [gate, done]}}]
    do:
      after: 1
      do:
        - tell:
            to: player
            text: >
              "Red Magpie?" says Carter Meng. "West to the yard, and north until you are robbed. I am going
              that way myself, if anybody would come with me."
        - begin: ransom
        - begin: tea
  found_unaided:
    when: enter
    room: cellar
    if: {quest: {ransom: pilgrim}}
    do: {advance: {quest: ransom, to: price}}
  lease_read:
    when: read
    item: lease
    if: {quest: {pei: lease}}
    do: {advance: pei}
  flue_found:
    when: look
    room: shrine
    thing: old flue
    if: {not_flag: found_flue}
    do:
      - tell: {to: player, text: 'Far up it, somebody is complaining about fish. You could "crawl" in.'}
      - set: found_flue
  needle_seen: {when: look, room: cellar, thing: sewing box, do: {set: saw_needle}}
  needle:
    when: open
    room: cellar
    thing: sewing box
    if: {not_flag: saw_needle}
    do:
      - tell: {to: player, text: 'A carpet needle goes into your thumb. "Look first," says the mender.'}
      - harm: 1
    else:
      - tell: {to: player, text: 'You lift the lid from behind. "Keep it," says the mender. "You looked."'}
  # For one who came in on a friend's key.
  no_key_needed:
    when: won
    encounter: magpie
    if: {quest: {ransom: [price, gate]}}
    do: {advance: {quest: ransom, to: collect}}
  draft_given:
    when: give
    item: zhuwan.draft
    who: mender
    if: {quest: {ransom: [price, gate, magpie, collect]}}
    do:
      - tell: {to: player, text: 'She bites the draft, and unlocks the chain.'}
      - set: paid_ransom
      - advance: {quest: ransom, to: done}
  duck_given:
    when: give
    item: duck
    who: pilgrim
    do:
      - tell: {to: player, text: '"I do not eat meat," says the pilgrim, plucking it. She binds up a bruise for you.'}
      - heal: 1
  pei_at_large:
    when: enter
    room: zhuwan.flats
    if: {flag: pei_ran}
    do: {spawn: {who: cockler, for: player}}
