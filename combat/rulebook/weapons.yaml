# `speed` is blows a round. `reach` changes only who strikes first (T5).
- name: sword
  about: A straight, double-edged blade, quick in the wrist.
  speed: 3
  reach: 2
  verbs: [thrust, cut, flick]
  forms: {front: 2, left: 2, right: 2, rear: 2, beyond: 2}
- name: sabre
  about: A heavy curved blade that strikes seldom and hard.
  speed: 2
  reach: 2
  verbs: [slash, chop, hack]
- name: spear
  about: Strikes first at a foe who must come to it, and last at one who is already close.
  speed: 2
  reach: 4
  verbs: [thrust, jab, lunge]
- name: staff
  about: A length of waxwood, with two ends to hit with.
  speed: 3
  reach: 3
  verbs: [sweep, rap, swing]
- name: dagger
  about: Short and very quick, at its best chest to chest.
  speed: 4
  reach: 1
  verbs: [stab, slice, jab]
- name: throwing knife
  about: A sleeve full of throwing knives.
  kind: thrown
  verbs: [throw, fling]
- name: bow
  about: A horn bow, for an enemy who is still far off.
  kind: bow
  verbs: [shoot]
