- name: crescent spade
  about: A monk's pole, bladed at each end for those who circle. Only the elder brother has one to lose.
  speed: 3
  reach: 4
  verbs: [sweep, thrust, scoop]
  forms: {left: 4, right: 4, rear: 4}
