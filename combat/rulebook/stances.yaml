# The order is that of the menu.
- id: denial
  name: Area Denial
  about: enemies cannot slip or climb past you
  help: Area Denial. Enemies beside you cannot step round you, and climbers are kicked back down,
    unless they use Qi Lightness.
  denies: true
  story:
    speech: "{a} [use] {stance}"
    prose:
      - "{a} [spread] {a.their} stance to bar the way"
      - "{a} [claim] the ground round {a.their} feet, daring anyone to cross it"
      - "{a} [plant] {a.their} feet, to let nobody by"
      - "{a} [hold] {a.their} arms wide, barring the way"

- id: aura
  name: Qi Aura
  about: each attacker deals 5 less; you gain no qi this round
  help: Qi Aura. Each attacker deals 5 less. You gain no qi for the round itself.
  shield: 5
  gathers_qi: false
  story:
    speech: "{a} [use] {stance}"
    prose:
      - "The air round {a.o} hardens with qi"
      - "{a} [breathe] out, and qi closes over {a.their} skin"
      - "{a} [draw] an aura close, like a cloak"
      - "A haze of qi settles on {a.p} shoulders"
      - "An aura of qi shimmers round {a.o} like heat over a road"
  shield_story:
    speech: "{b.p} aura stops {a.p} attack"
    prose: ["it dies in {b.p} aura", "it skids off {b.p} aura"]

- id: lightness
  name: Qi Lightness
  about: 3 more hexes and any climb, though hazards still hurt; you gain no qi this round
  help: Qi Lightness. 3 more points of movement, every step costs 1, and you climb any height.
    Hazards still hurt. You gain no qi for the round itself.
  traits: {points: 3}
  light: true
  gathers_qi: false
  story:
    speech: "{a} [use] {stance}"
    prose:
      - "Qi makes {a.o} light as a swallow"
      - "{a} [grow] so light that the dust forgets {a.their} feet"
      - "{a} [draw] a breath and [shed] {a.their} weight"
      - "{a.p} heels barely touch the ground"

- id: guard
  name: Guard
  about: even odds of taking a neighbour's blows, for 2 more damage
  help: name an adjacent ally. Each of their attackers has a 50% chance to hit you instead, for 2
    more.
  protects: {chance: 0.5, modifier: 2}
  story:
    speech: "{a} [guard] {b.o}"
    prose: ["{a} [stand] guard over {b.o}", "{a} [keep] one eye on {b.o}, ready to step in"]

- id: back
  name: Back to Back
  about: shield a neighbour; best if both do
  help: Back to Back. Like guard at 25%, or at 50% and for less if you name each other.
  protects: {chance: 0.25}
  mutual: {chance: 0.5, modifier: -1}
  story:
    speech: "{a} [fight] {stance} with {b.o}"
    prose: ["{a} [watch] {b.p} back", "{a} [fight] back to back with {b.o}"]

- id: shove
  name: Shove
  about: your first blow pushes them back a hex; you follow
  help: your first melee blow pushes your target a hex straight back, and you follow.
  shoves: true

- id: assist
  name: Companion Assist
  about: your companion shields an ally
  help: Companion Assist. Name an ally, whom your summoned companion makes harder to hurt.
  assists: true
  story:
    speech: "{a.p} {companion} assists {b.o}"
    prose:
      - "{a} [send] {a.their} {companion} to help {b.o}"
      - "At a word, {a.p} {companion} darts in to shield {b.o}"
