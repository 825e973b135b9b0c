- name: powder twist
  about: Thrown up to 4 hexes, it deals 12 raw to all within a hex of it, whatever their armour.
  target: place
  range: 4
  area: {shape: burst, size: 1}
  effects: [{do: harm, raw: 12}]
