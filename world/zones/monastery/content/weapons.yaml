- name: crescent spade
  about: A monk's pole, bladed at each end for those who circle. Only the elder brother has one to lose.
  speed: 3
  reach: 4
  verbs: [sweep, thrust, scoop]
  forms: {left: 4, right: 4, rear: 4}
- name: bell mallet
  about: The abbess's. One blow, at the round's very end, and heaviest on a foe who has no step back.
  speed: 1
  reach: 2
  verbs: [swing, toll, hammer]
  bonuses: [{when: cornered, attack: 8}, {when: rough, attack: 3}]
