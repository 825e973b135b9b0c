# yaml-language-server: $schema=../../zonefile/zone.schema.json
conversations:
  trainer:
    passed:
      greeting: yes
      if: {quest: {footing: report}}
      text: >
        "You move," says the trainer. "Good. Now I can tell you."
      do: {advance: footing}
      next: errand
    practising:
      greeting: yes
      if: {quest: {footing: open}}
      text: >
        "Four lessons," says the trainer. "Your journal says which."
      choices:
        - I will get on with them.
        - say: I learn better by being hit.
          text: >
            "Many do."
          do: {abandon: footing}
          next: errand
    unsent:
      greeting: yes
      if: {quest: {footing: done, coat: new}}
      next: errand
    hello:
      greeting: yes
      if: {quest: {coat: new}}
      text: >
        The trainer looks at your feet. "I have lost a pupil, and I need somebody to go and find him. First I
        would like to know that I will not lose two."
      choices:
        - say: Teach me.
          text: >
            "Four lessons. Nobody gets hurt but the junior."
          do: {begin: footing}
        - {say: I can fight already. Who is lost?, next: errand}
        - Another time.
    waiting:
      greeting: yes
      if: {quest: {coat: open}}
      text: >
        "Still here?" says the trainer. "Your journal knows what comes next."
    usual:
      greeting: yes
      text: >
        "Knees," says the trainer, by way of greeting. You bend them.
      choices:
        - {say: Tell me about the lease., next: lease}
        - {say: How do I get better?, next: better}
        - Goodbye.
    errand:
      text: >
        "We hold this yard from the monastery, a year at a time. Nine days ago Pei took the lease up to be
        renewed. He has not come back, but his coat has. It turned up in the lane, with a bandit in it."
      do:
        - begin: coat
        - if: {flag: bandit_beaten_early}
          do:
            - tell: {to: player, text: 'She looks at your feet again. "I see that you have met."'}
            - advance: coat
    lease:
      topic: [lease, monastery, abbess]
      text: >
        "Somebody takes it up the mountain, and the bell is rung for it. I did it for thirty years, until my
        knees resigned."
    better:
      topic: [fighting, lessons, training]
      text: >
        "Study them first, and stand somewhere else. The rest is in the ten lessons." Try "study trainer",
        "help footwork" and "help forms".
    pei:
      topic: [Pei, pupil]
      if: {quest: {coat: [new, open]}}
      text: >
        "Short, rich and frightened. He has the best footwork I ever taught, all of it backward."
    # The yard knows nothing of later zones, so these must be true however the story goes.
    pei_known:
      topic: [Pei, pupil]
      text: >
        "Nine years I watched his feet, and never once his face. Wherever he sleeps, his box stays here."
    key:
      topic: [key, box]
      if: {quest: {coat: [tree, key, box]}}
      text: >
        "The box is in the lumber hall. They all hide their keys in the plum tree, and I am not supposed to know."
    bill:
      topic: [bill, debt, G, Gao]
      if: {quest: {coat: done}}
      text: >
        "Sixty dollars. He could have asked me." She rakes a little. "I would have said no. But he could have asked."
    que:
      topic: [Que, magpie]
      if: {flag: knows_que}
      text: >
        The rake stops. "She fell in that pit forty times, and climbed out forty-one. I hear that she has a
        pit of her own now."
    magpie:
      topic: [Magpie, Que]
      if: {quest: {coat: done}}
      text: >
        "I taught nobody of that name." She rakes the same place twice. "What is on the wall of the straw pit is
        not my affair."
  bandit:
    hello:
      text: >
        "I am delivering a message," says the bandit. "I have been working up to it."
      choices:
        - say: Hand it over, then.
          text: >
            "Then they would want the coat back." He takes a firmer hold of his sabre.
        - say: That is not your coat.
          text: >
            "It is getting used to me."
        - Carry on.
  pupil:
    proud:
      greeting: yes
      if: {quest: {ten_lessons: [boast, done]}}
      text: >
        "All ten," says the senior pupil. He would raise his eyebrows, if he could.
    hello:
      greeting: yes
      text: >
        "Mind the oil," says the senior pupil. "And the ice. And that."
      choices:
        - say: Is there more to learn in the yard?
          text: >
            "Ten lessons. Come and tell me when you have them all. Nobody else will care."
          do: {begin: ten_lessons}
        - say: What happened to your eyebrows?
          once: player
          text: >
            "Mishap four, by way of mishap nine. Take these. I keep treading on them."
          do: {give: caltrops}
        - I will mind it.
    pit:
      topic: [pit, names]
      text: >
        "Go down and read the wall some day. It is good to know who has fallen before you."
    pei:
      topic: Pei
      text: >
        "He used to pay me to fall in for him. Then last winter he asked for it back."
  caretaker:
    hello:
      text: >
        "Shut the door," says the caretaker. "Whatever it is, it is not lost. It is in here."
    box:
      topic: [box, Pei, key]
      text: >
        "He came in every night to look inside it, and it never cheered him up."
    firecrackers:
      topic: firecrackers
      text: >
        "They are for New Year. I do not say which."
