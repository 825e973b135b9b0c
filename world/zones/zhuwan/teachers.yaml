# yaml-language-server: $schema=../../zonefile/zone.schema.json
conversations:
  gatekeeper:
    pupil:
      greeting: yes
      if: {style: Mountain}
      text: >
        Gatekeeper Shi leans on you a little, and nods when you stay put.
    hello:
      greeting: yes
      text: >
        "In or out," says Gatekeeper Shi. "I do not mind which, but not both."
      next: teaching
    teaching:
      topic: [Mountain, teaching, style]
      text: >
        "Mountain is staying where you are, and letting them find out." Type "learn" for his terms.
  striker:
    pupil:
      greeting: yes
      if: {style: Tiger}
      text: >
        "Harder," says Striker Hu. You had not done anything yet.
    hello:
      greeting: yes
      text: >
        Striker Hu hands you a nail, tied in a bow.
      next: teaching
    teaching:
      topic: [Tiger, teaching, style]
      text: >
        "Tiger is going forward. There are three ways of doing it." Type "learn" for her terms.
  snake_catcher:
    pupil:
      greeting: yes
      if: {style: Serpent}
      text: >
        "Been bitten yet?" says Qing. "It will come."
    hello:
      greeting: yes
      text: >
        "Do not lean on the basket," says Snake-catcher Qing.
      next: teaching
    teaching:
      topic: [Serpent, teaching, style]
      text: >
        "Serpent is one small bite, and then patience." Type "learn" for his terms.
  drunkard:
    pupil:
      greeting: yes
      if: {style: Drunken}
      text: >
        "My pupil," says Uncle Gourd. "Both of you."
    hello:
      greeting: yes
      text: >
        Uncle Gourd bows, misses, and catches a cup that had not yet fallen.
      next: teaching
    teaching:
      topic: [Drunken, teaching, style]
      text: >
        "Drunken is being somewhere else by accident, on purpose." Type "learn" for his terms.
  lamplighter:
    pupil:
      greeting: yes
      if: {style: Shadow}
      text: >
        "I saw you coming," says Ye. "Work on that."
    hello:
      greeting: yes
      text: >
        "You have found me," says Lamplighter Ye, behind you.
      next: teaching
    teaching:
      topic: [Shadow, teaching, style]
      text: >
        "Shadow is what they were not looking at." Type "learn" for the terms.
  fisher:
    news:
      greeting: yes
      if: {quest: {favour: news}}
      text: >
        "You got wet for us," says Fisher Bai. "So. Red Magpie has him, on the Kiln Road. She has been buying
        fish for one more, and he sends back the heads. Ask the pilgrim at the shrine."
      do: {advance: favour}
    asked:
      greeting: yes
      if: {quest: {favour: fisher}}
      text: >
        "You said no to Gao," says Fisher Bai. "I know where your Pei is. But anybody can say no. Stand up for
        us once, here or on the flats. I do not ask you to win, only to stay a while."
      do: {advance: favour}
    friend:
      greeting: yes
      if:
        all: [{quest: {crown: done}}, {any: [{quest: {hulk: done}}, {flag: defied_guild}]}]
      text: Fisher Bai moves along the parapet, to make room for you. She has not done that for anybody.
      next: offer
    bought:
      greeting: yes
      if: {flag: took_draft, quest: {crown: [new, open]}}
      text: >
        "Gao's new dog," says Fisher Bai, to the river. "I wonder if it can be taught anything."
      next: offer
    hello:
      greeting: yes
      text: >
        "Quietly," says Fisher Bai. "They can hear you."
      next: offer
    offer:
      choices:
        - say: Who wants the bridge?
          text: >
            "The Salt Guild. It has been free for three hundred years, and that keeps them awake."
          do: {begin: crown}
        - {say: What do you teach?, next: teaching}
        - Good fishing.
    pei_withheld:
      topic: [Pei, Magpie]
      if: {quest: {favour: [fisher, stand, news]}}
      text: >
        "He is alive, and eating. The rest when you have stood up for us, and come to talk it over."
    pei:
      topic: [Pei, Magpie]
      if: {quest: {favour: [gate, done]}}
      text: >
        "I have told you all that the fish know. For gossip, there is the pilgrim at the shrine."
    teaching:
      topic: [Crane, teaching, style]
      text: >
        "Crane is being higher than they are, and not there." Type "learn" for her terms.
