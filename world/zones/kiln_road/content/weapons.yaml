- name: magpie hook
  about: Red Magpie's hand hook. It is nothing on a good floor, and beside bad ground it shoves before any blade.
  speed: 5
  reach: 1
  verbs: [hook, rake, snatch]
  bonuses: [{when: rough, attack: 5}]
