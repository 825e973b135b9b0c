# yaml-language-server: $schema=../../zonefile/zone.schema.json
npcs:
  porter:
    name: Porter
    description: A round monk, who digs the graves as well, for guests and brothers alike.
    pronoun: he
    roleplay: yes
    style: Mountain
    emotes: lifts the boiling kettle by its sides, and pours.
  penitent:
    name: Pei
    description: His head is shaved, and he has been given the laundry. The robe is too long.
    pronoun: he
    roleplay: yes
    emotes: wrings out a sleeve, with a certain style.
  tally_clerk:
    name: Guild clerk
    description: He has a stool in the corner of the yard, and counts the plums.
    pronoun: he
    roleplay: yes
  novice:
    name: Novice
    description: Each day he sweeps from the top down, and each night the pines undo it.
    pronoun: he
    weapon: staff
    temperament: avenger
    habits: [rooted]
    hp: 6
    traits: {attack: 2, points: -2, bonuses: [{when: above, attack: 8, armour: 12}]}
    experience: 25
    loot: alms
    emotes: twirls his broom, and looks to see if you noticed.
  warden:
    name: Plank warden
    description: She is exactly as wide as the walk.
    pronoun: she
    style: Mountain
    temperament: tactician
    habits: [straight hitter]
    traits: {immobile: true}
    hp: 5
    experience: 35
    loot: alms
    emotes: stamps on a plank to see if it holds.
  hermit:
    name: Hermit
    description: Nine years in the dark have left him very calm, and very hard to find.
    pronoun: he
    style: Shadow
    temperament: skirmisher
    ranged: throwing knife
    habits: [flincher, sweeper]
    hp: 4
    experience: 35
    loot: cave_shelf
    emotes: breathes out, for the first time since you came in.
  elder:
    name: Elder brother
    description: He takes the blows, and believes that he has the harder job.
    pronoun: he
    style: Mountain
    weapon: crescent spade
    temperament: protector
    habits: [rooted, coverer]
    hp: 3
    experience: 20
    loot: elders_kit
  younger:
    name: Younger brother
    description: He gives the blows, and agrees.
    pronoun: he
    style: Tiger
    temperament: avenger
    skill: 1
    habits: [presser, straight hitter]
    hp: 2
    experience: 20

groups:
  brothers: [elder, younger]
