- name: pine pitch
  about: For the soles. Nobody can shove or throw you for 4 rounds, but you have 2 less movement.
  target: ally
  non_lethal: true
  stealthable: true
  effects: [{do: inflict, condition: stuck fast, rounds: 4}]
