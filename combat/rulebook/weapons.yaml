# `speed` is blows a round. `reach` changes only who strikes first (T5).
# `forms` and `bonuses` count only for one who has a style.
- name: sword
  about: A straight, double-edged blade, good at everything.
  speed: 3
  reach: 2
  verbs: [thrust, cut, flick]
  forms: {front: 2, left: 2, right: 2, rear: 2, beyond: 2, here: 2}
- name: sabre
  about: A heavy curved blade, for a foe who stands still.
  speed: 2
  reach: 2
  verbs: [slash, chop, hack]
  forms: {front: 4}
- name: spear
  about: For keeping a foe off, and for catching one who backs away.
  speed: 2
  reach: 4
  verbs: [thrust, jab, lunge]
  forms: {beyond: 5}
  bonuses: [{when: charged, attack: 5}]
- name: staff
  about: A length of waxwood, with two ends for a foe who circles.
  speed: 3
  reach: 3
  verbs: [sweep, rap, swing]
  forms: {left: 2, right: 2, rear: 2}
- name: dagger
  about: Short, and quick enough to shove first. At its best in a corner.
  speed: 4
  reach: 1
  verbs: [stab, slice, jab]
  bonuses: [{when: cornered, attack: 4}, {when: flanked, attack: 4}]
- name: throwing knife
  about: A sleeve full of them, best thrown from cover.
  kind: thrown
  verbs: [throw, fling]
  bonuses: [{when: sheltered, attack: 3}]
- name: bow
  about: A horn bow, for an enemy who is still far off.
  kind: bow
  verbs: [shoot]
  bonuses: [{when: above, attack: 2}, {when: firm, attack: 2}]
