# yaml-language-server: $schema=../../zonefile/zone.schema.json
npcs:
  gatekeeper:
    name: Gatekeeper Shi
    description: He shuts the gate alone each night. It was made for four. He teaches Mountain.
    pronoun: he
    roleplay: yes
    style: Mountain
    teaches: Mountain
    emotes: [stops a rolling cart with one palm., settles his weight until the flagstone creaks.]
  striker:
    name: Striker Hu
    description: She swings the smith's great hammer, and bends nails to rest. She teaches Tiger.
    pronoun: she
    roleplay: yes
    style: Tiger
    teaches: Tiger
    emotes: [rakes her fingers through a tub of iron sand., paces the length of the forge and back.]
  snake_catcher:
    name: Snake-catcher Qing
    description: Both his forearms are dotted with old bites, all in pairs. He teaches Serpent.
    pronoun: he
    roleplay: yes
    style: Serpent
    teaches: Serpent
    emotes: [picks a fly out of the air with two fingers., sways in time with something in a basket.]
  drunkard:
    name: Uncle Gourd
    description: He has been about to fall off that stool for eleven years. He teaches Drunken.
    pronoun: he
    roleplay: yes
    style: Drunken
    teaches: Drunken
    emotes: [topples backward and comes up with someone else's cup., toasts a pillar.]
  fisher:
    name: Fisher Bai
    description: She stands on the parapet on one leg, and uses no rod. She teaches Crane.
    pronoun: she
    roleplay: yes
    style: Crane
    teaches: Crane
    emotes: [changes legs., stoops once and straightens with a fish.]
  lamplighter:
    name: Lamplighter Ye
    description: You have already forgotten the face. Those who can find Ye twice may learn Shadow.
    roleplay: yes
    style: Shadow
    teaches: Shadow
    emotes: [is now on the other side of you., pinches out a lamp from rather far away.]

  clerk:
    name: Clerk
    description: He has an abacus, a rack of bamboo tallies, and very clean hands.
    pronoun: he
    roleplay: yes
    shop: desk
    emotes: adds a broken table to somebody's bill.
  herbalist:
    name: Herbalist Du
    description: She weighs everything twice, customers included.
    pronoun: she
    roleplay: yes
    shop: herbs
    emotes: grinds something that gives off a thread of violet smoke.
  smith:
    name: Smith Luo
    aliases: smith
    description: A deaf, cheerful man, who can price a blade from across the street.
    pronoun: he
    roleplay: yes
    shop: blades
    emotes: sights along an edge, and sighs.
  storyteller:
    name: Storyteller
    description: She knows about bandits, the monastery and teachers, and has only to be asked.
    pronoun: she
    roleplay: yes
    emotes: snaps her fan shut at the worst moment of the story, and passes the bowl.
  carter:
    name: Carter Meng
    description: The monks have paid for forty bricks of tea, and he has lost two loads already.
    pronoun: he
    roleplay: yes
    emotes: checks a knot that he has just checked.
  widow:
    name: Widow Fang
    description: The Salt Guild says that her husband died in its debt. She would like to see the book.
    pronoun: she
    roleplay: yes
    emotes: counts the watchman's steps under her breath.
  eel_boy:
    name: Eel boy
    description: One has got out, and he is looking for it everywhere.
    pronoun: he
    roleplay: yes
  tallyman:
    name: Tallyman
    description: He walks between the quay and the bridge, counting things that the Guild does not own yet.
    pronoun: he
    roleplay: yes
  steward:
    name: Steward Gao
    description: The Salt Guild's man of business. He has the best table, and a large porter to keep it.
    pronoun: he
    roleplay: yes
    emotes: blows on his tea, and it seems to apologise.
