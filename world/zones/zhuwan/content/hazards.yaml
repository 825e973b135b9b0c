- name: tide race
  about: 14 damage to stand in
  stand: [{do: harm, raw: 14}]
  glyph: "~!~"
  colour: water
  upon: in the tide race
  stuff: water
  story:
    speech: "The tide drags at {a.o}"
    prose: ["The tide at {at} rolls {a.o} over the shells", "Cold water drags {a.o} under at {at}"]
