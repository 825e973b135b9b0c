- name: smoke pellet
  about: Smoke that stops sight and shots for 2 rounds.
  target: place
  area: {shape: burst, size: 1}
  non_lethal: true
  stealthable: true
  effects: [{do: lay, terrain: smoke, rounds: 2}]
- name: caltrops
  about: Sharp ground on one hex for 5 rounds.
  target: place
  non_lethal: true
  stealthable: true
  effects: [{do: lay, terrain: sharp, rounds: 5}]
- name: oil flask
  about: Oil on one hex for 5 rounds. It trips, and it burns.
  target: place
  non_lethal: true
  stealthable: true
  effects: [{do: lay, terrain: oil, rounds: 5}]
- name: antidote
  about: Ends poison, blindness and drugged sleep.
  target: ally
  non_lethal: true
  stealthable: true
  effects: [{do: cleanse, conditions: [poisoned, blinded, asleep]}]
