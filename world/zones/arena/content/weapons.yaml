- name: drumsticks
  about: The champion's prize. Six light taps a round, so your Shove comes before theirs, but no form gains by them.
  speed: 6
  reach: 1
  verbs: [rap, drum, rattle]
  bonuses: [{when: cornered, armour: 4}]
