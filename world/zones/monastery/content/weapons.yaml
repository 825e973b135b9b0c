- name: crescent spade
  about: A travelling monk's pole, with a blade at each end. Only the elder brother has one to lose.
  speed: 3
  reach: 4
  verbs: [sweep, thrust, scoop]
