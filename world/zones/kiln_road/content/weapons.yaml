- name: magpie hook
  about: Red Magpie's hand hook. It shoves before any blade can, and is at its best beside bad ground.
  speed: 5
  reach: 1
  verbs: [hook, rake, snatch]
  bonuses: [{when: rough, attack: 5}]
