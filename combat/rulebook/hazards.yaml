# A word in place of a number is a key of the rules table. The order is that of the Tiled tileset.
- name: fire
  about: "{fire} damage to enter and again at the round's end"
  enter:
    - {do: harm, raw: fire}
    - {do: inflict, condition: burning, rounds: burning_rounds, after: oil}
  stand: [{do: harm, raw: fire}]
  lights: true
  glyph: "^^^"
  colour: flame
  upon: in fire
  story:
    speech: "Fire burns {a.o} at {at}"
    prose: ["The fire at {at} sears {a.o}", "Flames leap up round {a.o} at {at}"]
  stand_story:
    speech: "Standing in fire burns {a.o}"
    prose: ["{a} [stand] in the flames, and [burn]", "The fire eats at {a.o}"]

- id: fire_hazard
  name: embers
  about: "{fire_hazard} damage to enter and again at the round's end"
  enter: [{do: harm, raw: fire_hazard}]
  stand: [{do: harm, raw: fire_hazard}]
  lights: true
  glyph: ".^."
  colour: flame
  stuff: hot ash
  story: {speech: "Embers burn {a.o} at {at}", prose: "The embers at {at} scorch {a.p} feet"}
  stand_story:
    speech: "Standing on embers burns {a.o}"
    prose: "The embers go on smouldering under {a.o}"

- name: oil
  about: you slip and stop, and fire spreads over it
  enter: [{do: slip}]
  catches: fire
  glyph: oil

- id: sharp
  name: sharp ground
  about: "{sharp} damage to enter, and slows you"
  enter: [{do: harm, raw: sharp}, {do: inflict, condition: slowed}]
  glyph: xxx
  story:
    speech: "Sharp ground cuts {a.o} at {at}"
    prose: "Sharp points bite into {a.p} feet at {at}"

- name: puddle
  about: "{puddle_slip} chance to slip, and puts out burning"
  enter: [{do: cleanse, conditions: burning}, {do: slip, chance: puddle_slip}]
  glyph: wet
  colour: water
  upon: in a puddle
  stuff: water

- id: frozen
  name: frozen patch
  about: "{frozen_slip} chance to slip"
  enter: [{do: slip, chance: frozen_slip}]
  glyph: ice
  colour: water
  upon: on a frozen patch
  stuff: ice

- name: long fall
  about: "{long_fall} damage if you are shoved onto it or while on it"
  brink: true
  glyph: vvv
  upon: at the brink of a long fall
  story:
    speech: "{a} [take] a long fall"
    prose: ["The ground is gone from under {a.o}", "{a} [go] over the edge"]

- name: open window
  about: each attacker deals {window_exposure} more to you there
  exposure: window_exposure
  avoided: false
  glyph: "'w'"
  colour: water
  upon: in an open window

- name: poison cloud
  about: "{poison_cloud} damage and poison at the round's end"
  stand:
    - {do: harm, raw: poison_cloud}
    - {do: inflict, condition: poisoned, rounds: poisoned_rounds}
  glyph: gas
  upon: in a poison cloud
  stuff: poison
  story: {speech: "The poison cloud chokes {a.o}", prose: "{a} [choke] on the poisoned air"}

- name: ice zone
  about: "{ice_zone} damage at the round's end, and slows you"
  stand: [{do: harm, raw: ice_zone}, {do: inflict, condition: slowed}]
  glyph: "***"
  colour: water
  upon: in an ice zone
  stuff: freezing mist
  story: {speech: "The ice zone chills {a.o}", prose: "The cold sinks into {a.p} bones"}

- id: pressure
  name: pressure plate
  about: sets off a trap when stepped on
  enter: [{do: harm, raw: pressure}, {do: inflict, condition: prone}]
  glyph: "-!-"
  upon: on a pressure plate
  story:
    speech: "{a} [spring] a pressure plate at {at}"
    prose: "A plate clicks under {a.o} at {at}, and the trap springs"
