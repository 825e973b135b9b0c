- name: stuck fast
  about: Cannot be shoved or thrown, and has 2 less movement.
  helpful: true
  traits: {steadfast: true, points: -2}
