# yaml-language-server: $schema=../../zonefile/zone.schema.json
npcs:
  footpad:
    name: Footpad
    description: A farmhand with a kitchen knife, new to this and not good at it.
    pronoun: he
    weapon: dagger
    skill: 1
    habits: [flincher, coverer]
    hp: 2
    coin: [3, 5]
    experience: 10
    loot: bundle
  slinger:
    name: Knife-thrower
    description: She used to do this at fairs, where the point was to miss.
    pronoun: she
    ranged: throwing knife
    temperament: skirmisher
    skill: 1
    habits: [flincher]
    hp: 1
    coin: [2, 4]
    experience: 10
    loot: pockets
  poacher:
    name: Poacher
    description: He is after ducks, but he has an arrow to spare.
    pronoun: he
    weapon: bow
    temperament: skirmisher
    skill: 1
    habits: [flincher]
    hp: 2
    coin: [2, 4]
    experience: 15
    loot: game_bag
    emotes: wets a finger, and holds it to the wind.
  dog:
    name: Yellow dog
    description: All ribs and teeth.
    pronoun: it
    skill: 1
    habits: [left circler]
    hp: 1
    experience: 5
  leech:
    name: Madam Leech
    description: She gathers poisons here, and does not like to be watched at it.
    pronoun: she
    style: Serpent
    weapon: dagger
    temperament: tactician
    skill: 1
    habits: [right circler, sweeper]
    hp: 3
    hostile: yes
    ambusher: yes
    items: {antidote: 1}
    coin: [4, 8]
    experience: 35
    loot: basket
  stoker:
    name: Stoker
    description: A scorched giant with a kiln pole.
    pronoun: he
    weapon: staff
    skill: 1
    habits: [presser]
    hp: 2
    hostile: yes
    coin: [2, 5]
    experience: 15
    loot: kiln_stores
  dozer:
    name: Dozing bandit
    description: Asleep against a warm kiln, with one ear open.
    pronoun: he
    weapon: sabre
    temperament: avenger
    skill: 1
    habits: [rooted, coverer]
    hp: 1
    hears_fights: yes
    coin: [1, 3]
    experience: 10
    loot: pockets
    emotes: mutters something about dumplings.
  pilgrim:
    name: Pilgrim
    description: She has been up to the monastery nine times, and come down the quick way twice.
    pronoun: she
    roleplay: yes
    style: Crane
    emotes: [lights a stick of incense with a flick of the wrist., mends a sandal while standing in it.]
  toll_girl:
    name: Small girl
    description: The toll-keeper's youngest. She sits on the bank with a basket on a string.
    pronoun: she
    roleplay: yes
  mender:
    name: Carpet-mender
    description: Red Magpie's aunt. She has a mouthful of pins, and a key round her neck.
    pronoun: she
    roleplay: yes
    emotes: bites off a thread, and looks at the roof.
  pei:
    name: Pei
    description: A short young man in a very good shirt. He misses his coat.
    pronoun: he
    roleplay: yes
  collector:
    name: Collector Yan
    description: The Salt Guild's. He has a brush behind one ear, and a cudgel in case it is not enough.
    pronoun: he
    roleplay: yes
  angry_collector:
    name: Collector Yan
    description: He has put the brush away.
    pronoun: he
    weapon: staff
    skill: 1
    habits: [presser]
    hp: 4
    experience: 15
  cockler:
    name: Short cockler
    aliases: Pei
    description: He is new to the work, and wears a very good shirt for it.
    pronoun: he
    roleplay: yes

items:
  magpie_key: {name: magpie key, kind: key, description: Black iron with a red tassel.}
  tea: {name: brick of tea, value: 2, description: Stamped with the mark of the Cuìquán Teahouse.}
  duck: {name: wild duck, value: 1}
  bowl: {name: celadon bowl, value: 4, description: The last good thing that the kilns made.}
  hairpin: {name: kingfisher hairpin, value: 12}

loot:
  bundle: [tea, {item: dagger, chance: 20}]
  pockets: [{item: tea, chance: 50}, {item: caltrops, chance: 25}]
  game_bag: [{item: duck, count: [1, 2]}, {item: bow, chance: 25}]
  basket: [{item: antidote, count: [1, 2]}, {item: smoke pellet, chance: 50}]
  kiln_stores: [oil flask, {item: bowl, chance: 50}]
  key_string: [magpie_key]
  deserters_kit: [{item: spear, chance: 40}]
  hoard: [hairpin, sword]
  carters_thanks: [{item: tea, count: 2}, smoke pellet]
