# yaml-language-server: $schema=../../zonefile/zone.schema.json
# In a lesson every roll is 9, and the first touch needs 10. The figures here are set by that.
lessons:
  aside:
    name: The step aside
    room: yard
    map: mat
    text: >
      The junior has one blow. It goes straight ahead, it is quicker than yours, and it will floor
      you. Touch him in this round, and do not be there when it lands.
    starts: C4
    hp: 1
    foes: {who: straight_junior, at: C3, orders: action form Ox Butts the Gate}
    objectives: {beat: all, within: 1, name: Touch the junior out}
    hint: You can step and strike in the same round. "move circle left" keeps you beside him.
    solution: ["action attack, move circle left"]
    moral: A form falls on hexes, not on people. One step is a whole defence, and costs nothing.
  circler:
    name: The one who circles
    room: yard
    map: mat
    text: >
      Now he has learnt it too, and circles every time. Your plain attack is too weak to count. You
      are lent the Tiger's three forms: "form" says where each falls.
    starts: C4
    style: Tiger
    foes: {who: junior, at: C3, orders: "action wait, move circle right"}
    objectives: {beat: all, within: 1, name: Touch the junior out}
    hint: Aim at where he will be. Whipping Tail falls to your left and right.
    solution: [action form Whipping Tail]
    moral: A form hits far harder than a plain attack, if you guess the step. Habits can be guessed.
  retreat:
    name: The one who gives ground
    room: yard
    map: mat
    text: He has had enough of circling, and now steps straight back from every blow. Catch him.
    starts: C4
    style: Tiger
    foes: {who: junior, at: C3, orders: "action wait, move back"}
    objectives: {beat: all, within: 1, name: Touch the junior out}
    hint: One of the Tiger's forms falls beyond him, but only if you step in as well.
    solution: ["action form Running Down, move in"]
    moral: Stand, circle or step back, and a form for each. That is the guess in every round of melee.
  edge:
    name: The edge
    room: yard
    map: bench
    text: >
      The cook is too well padded to hurt, but he is standing at the end of the bench. Put him off
      it in one round.
    starts: C3
    foes: {who: cook, at: C2, orders: action defend}
    objectives: {oust: bench, within: 1, name: Put the cook off the bench}
    hint: A tactic goes with your action. One of them moves a foe a hex straight back.
    solution: ["action attack, tactic shove"]
    moral: A shove needs a blow to land, but the blow need not hurt. Mind what is behind you, too.
  gap:
    name: The gap in the rail
    room: yard
    map: porch
    text: >
      This time there is a rail behind him, with one gap in it, at D2. A shove goes straight away from
      you. Put him through the gap in one round.
    starts: C4
    foes: {who: cook, at: C3, orders: action defend}
    objectives: {oust: porch, within: 1, name: Put the cook off the porch}
    hint: >
      Your step comes before your first blow. The gap is to his northeast, so be to his southwest.
      The preview of a shove says where he would go.
    solution: ["move circle left, action attack, tactic shove"]
    moral: Where you stand decides where a shove goes. Circle first, and the ground fights for you.
  mound:
    name: The mound
    room: yard
    map: mound
    text: >
      The junior is dozing against the mound. You roll 9, and it takes 10 to wake him. Find the
      missing point, in one round.
    starts: C6
    foes: {who: junior, at: C3, orders: action wait}
    objectives: {beat: all, within: 1, name: Touch the junior out}
    hint: >
      Each level that you stand above him adds 1, up to 2. It is read as you first come beside
      him, so come by the mound, and name the hex in your move.
    solution: ["action attack, move B3"]
    moral: Height adds to your attack and takes from theirs. Several styles get far more from it.
  arrows:
    name: The arrows
    room: yard
    map: butts
    text: >
      The caretaker is across the ditch with a bow and blunt arrows, and he does not miss. Defend
      alone will not do. Come through one round untouched.
    starts: C7
    hp: 1
    foes: {who: archer, at: C1, orders: action attack}
    objectives: {survive: 1, name: Take no touch}
    hint: >
      He will deal 25, and under 10 is no touch. Defend takes off 9 and Qi Aura 5. The straw bale
      takes off 4 more, if you are in it.
    solution: ["action defend, tactic aura, move B6"]
    moral: Cover counts against anybody who is not beside you, and it adds to every other defence.
  windup:
    name: The raised broom
    room: yard
    map: mat
    text: >
      The sweeper takes a round to raise her broom, and no defence stops it. Keep to the mat for
      two rounds, and watch for the hexes that she marks.
    starts: C4
    hp: 1
    foes:
      who: sweeper
      at: C3
      orders: ["action wait, tactic Clean Sweep", action wait]
    objectives: [{survive: 2, name: Take no touch}, {oust: mat, enough: yes, name: Or put her off the mat}]
    hint: >
      Nothing falls in the first round. In the second, "combat threats" names the hexes. Be on
      any other.
    solution: [action wait, "action wait, move circle left"]
    moral: A wind-up is told a round ahead and falls on its hexes, whoever is there. So is a tide.
  teapot:
    name: The teapot
    room: yard
    map: pantry
    text: >
      She is going to spin the broom, and the whole room is in its reach. You could run, but the
      trainer's teapot cannot. Keep it whole for two rounds.
    starts: C4
    allies: {who: teapot, at: C5}
    foes:
      who: sweeper
      at: C3
      orders: ["action wait, tactic Spring Cleaning", action wait]
    objectives: [{protect: teapot}, {survive: 2, name: Last two rounds}]
    hint: A wind-up falls only if its user keeps their hex. Let her raise it, and then move her.
    solution: [action wait, "action attack, tactic shove"]
    moral: A shove spoils a wind-up. Remember it when the wind-up is yours.
  breath:
    name: The held breath
    room: yard
    map: mat
    text: >
      The cook has put on a second apron, and it takes 16 to touch him. You roll 9, each qi die
      adds 5, and you have one die and a half. You have two rounds.
    starts: C4
    qi: 1.5
    foes: {who: aproned_cook, at: C3, orders: action wait}
    objectives: {beat: all, within: 2, name: Touch the cook out}
    hint: >
      You gain half a die in each round, unless you hold Qi Aura or Qi Lightness. Spend nothing
      now, and then "qi attack 2".
    solution: [action wait, "action attack, qi attack 2"]
    moral: Damage goes by thresholds, so one great blow beats two fair ones. Save qi until it counts.

npcs:
  junior:
    name: Junior
    description: He came a week before you did, and mentions it.
    pronoun: he
    hp: 1
  straight_junior:
    name: Junior
    description: He has left out everything but the blow, and is wide open.
    pronoun: he
    hp: 1
    traits: {armour: -2}
    forms: [{name: Ox Butts the Gate, falls: front, bonus: 25, verb: butt}]
  cook:
    name: Cook
    description: He tastes everything.
    pronoun: he
    traits: {armour: 10}
  aproned_cook:
    name: Cook
    description: Both aprons are leather.
    pronoun: he
    hp: 1
    traits: {armour: 6}
  archer:
    name: Caretaker
    description: He has tied a rag round each arrowhead, which he thinks is generous.
    pronoun: he
    weapon: bow
    traits: {attack: 16}
  sweeper:
    name: Sweeper
    description: She has swept this yard for forty years, whoever was on it.
    pronoun: she
    weapon: staff
    traits: {armour: 10}
    abilities:
      - name: Clean Sweep
        about: Deal 20 raw in a cone of 4.
        slot: tactic
        windup: true
        area: {shape: cone, size: 4}
        effects: {do: harm, raw: 20}
      - name: Spring Cleaning
        about: Deal 12 raw to all within 4 hexes.
        slot: tactic
        target: self
        windup: true
        area: {shape: burst, size: 4}
        effects: {do: harm, raw: 12}
  teapot: {name: Teapot, thing: yes, hp: 1, description: It has been mended twice already.}

maps:
  mat:
    terrain: |
      . . . . .
      . m m m .
      . m m m .
      . m m m .
      . . m . .
      . . . . .
    legend:
      m: {terrain: open, name: mat}
  bench:
    terrain: |
      . . . . .
      . . b . .
      . . b . .
      . . b . .
      . . . . .
    legend:
      b: {terrain: open, name: bench}
    heights: {C2: 1, C3: 1, C4: 1}
  porch:
    terrain: |
      . . . . .
      . = = g .
      = p p p =
      = p p p =
      . = p = .
      . . = . .
    legend:
      p: {terrain: open, name: porch}
      g: {terrain: open, name: gap}
      "=": {terrain: low_wall, name: rail}
    heights: {B3: 1, B4: 1, C3: 1, C4: 1, C5: 1, D3: 1, D4: 1}
  mound:
    size: 5x7
    hexes:
      A4: {terrain: open, name: mound}
      B3: {terrain: open, name: mound}
      B4: {terrain: open, name: mound}
      C4: {terrain: wall, name: post}
    heights: {A4: 1, B3: 2, B4: 1}
  butts:
    terrain: |
      . . . . .
      . . . . .
      X X X X X
      X X X X X
      . . . . .
      . T . . .
      . . . . .
    legend:
      X: {terrain: chasm, name: ditch}
      T: {terrain: cover, name: straw bale}
  pantry:
    terrain: |
      # . . . #
      . . . . .
      . . . . .
      . . . . .
      . . . . .
      # . . . #
