# yaml-language-server: $schema=../../zonefile/zone.schema.json
activities:
  ledger:
    name: The widow's ledger
    description: Steal the Salt Guild's true accounts. It can be done without a blow, and pays best so.
    start: zhuwan.quay
    party: [1, 3]
    stealth: yes
    rounds:
      - room: front
        text: The doorman goes home at midnight. The gate is locked, but there is an alley beside it.
        fight: wharf
      - text: In the alley a drainpipe goes up one wall, and a coal chute down through the other.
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
      reinforcements: watchman
      forfeit: 75
    reward:
      text: Widow Fang finds her husband's page, and reads it twice. The Guild owed him.
      coin: 30
      experience: 120
      loot: desk
      do: {give: guild_key}
    again_after: 1800

encounters:
  wharf:
    name: The wharf by night
    text: >
      A watchman paces between the lanterns, and another man stands in the mouth of the alley. He
      will not move unless he hears something: "tactic distract HEX" throws a pebble. Ask
      "combat guards" where they look.
    map: wharf_by_night
    meant_for: Shadow+untaught
    starts: [A2, A3, A4]
    foes:
      - {who: watchman, route: [H4, D4]}
      - {who: alley_guard, at: L6, faces: north}
    objectives: {reach: back alley, name: Slip into the back alley}
  roof:
    name: The warehouse roof
    text: >
      An archer on the ridge looks one way and then another. Move while her back is turned, and
      keep off the wet tiles. The chimney will hide you.
    after_alarm: The archer on the ridge has an arrow on the string, and knows where you will come up.
    meant_for: Shadow+untaught
    starts: [A5, A4, A3]
    foes: {who: roof_guard, at: J3, faces: [southwest, southwest, southeast, northwest]}
    objectives: {reach: roof hatch, name: Reach the roof hatch}
  floor:
    name: The night shift
    text: >
      Two porters carry sacks up and down. Keep to the alleys, and let them go by.
      A plain attack from behind takes a man down without a sound.
    after_alarm: The porters have put down their sacks, and are waiting for you.
    meant_for: Shadow+untaught
    starts: [A7, A6, A5]
    foes:
      - {who: porter, route: [F7, B7]}
      - {who: porter, route: [G5, G1, K1, G1]}
    objectives: {reach: far door, name: Reach the counting room}
  office:
    name: The counting room
    text: >
      The accountant works with his back to his lamp, and turns round every third round. The
      ledger is on the shelf across the room. "tactic douse" puts a lamp out.
    after_alarm: The accountant has blotted his page, and turned back his cuffs. The ledger is on the shelf.
    meant_for: Shadow+untaught
    starts: [A4, A3, A5]
    foes: {who: accountant, at: H5, faces: [southeast, south, northwest]}
    objectives:
      - {id: ledger, reach: ledger shelf, name: Take the ledger}
      - {after: ledger, reach: way out, everyone: yes, name: Get out with it}

triggers:
  ledger_in_hand:
    when: met
    encounter: office
    objective: ledger
    do:
      - tell: The true ledger is the thin one. It goes inside a jacket without a bulge.
  from_the_gatehouse:
    when: alarm
    encounter: wharf
    do:
      - tell: A shutter bangs open over the gate, and somebody throws down a brick of salt.
      - harm: 1
  he_knows_your_face:
    when: alarm
    encounter: office
    if: {present: accountant}
    do:
      - tell: '"I never forget a debtor," says the accountant, and takes a good look at you.'
      - objective: {fell: accountant, name: Give him something to forget}
