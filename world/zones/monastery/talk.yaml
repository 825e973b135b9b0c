# yaml-language-server: $schema=../../zonefile/zone.schema.json
conversations:
  porter:
    with_pei:
      greeting: yes
      if: {quest: {hearing: lodge}, flag: kiln_road.pei_brought}
      text: >
        Pei tells it all, to the kettle. "A year of laundry," says the porter, "and the Guild can come up here for
        its sixty dollars." He turns to you. "The abbess sees tenants who have won a trial. He has just had his."
      do:
        - leave: kiln_road.pei
        - set: pei_confessed
        - advance: hearing
    without_pei:
      greeting: yes
      if: {quest: {hearing: lodge}}
      text: >
        "We were told to expect a short one," says the porter. "The abbess sees tenants who have won a trial. You
        had better win his as well."
      do: {advance: {quest: hearing, to: two_trials}}
    passed:
      greeting: yes
      if: {quest: {hearing: passed}}
      text: >
        "That will do," says the porter, and tips the laundry out of the basket. "Keep your elbows in."
      do: {advance: hearing}
    hello:
      greeting: yes
      text: >
        "Tea?" says the porter. "Or have you come to be hurt?"
      choices:
        - say: Here are five dollars for the roof.
          if: {quest: {hearing: one_trial}}
          text: &roof >
            "Parting with money is a trial too," he says, and tips the laundry out of the basket.
          do: [{take: {coin: 5}}, {advance: {quest: hearing, to: done}}]
        - say: Here are twelve dollars for the roof.
          if: {quest: {hearing: two_trials}}
          text: *roof
          do: [{take: {coin: 12}}, {advance: {quest: hearing, to: done}}]
        - {say: 'Where is there ice?', if: {quest: {bell: ice}}, next: ice}
        - {say: 'How do I make tea of this?', if: {quest: {bell: brew}}, next: brew}
        - {say: I would like a lesson., next: lesson}
        - say: Has anybody won every trial?
          text: >
            "Not this year. I have a week of washing-up on the next one through the door, and that is you."
          do: {begin: three_trials}
        - say: I found these two bricks of tea on the road.
          if: {carries: {kiln_road.tea: 2}}
          once: player
          text: >
            "Ours," says the porter. "That leaves seventy-eight." He pays you for carrying them.
          do: [{take: {item: kiln_road.tea, count: 2}}, {give: {coin: 5}}]
        - Neither, thank you.
    lesson:
      topic: [lesson, door, hall]
      text: >
        "North, then. They will begin as soon as they see you."
      do:
        - tell: The porter sighs, and pulls a cord.
        - open: north
    ice:
      topic: [ice, icicle, tea, cave]
      if: {quest: {bell: ice}}
      text: >
        "East, over the planks, and east again. Take an icicle. Nobody will stop you, unless you tread on him."
    brew:
      topic: [tea, ice, icicle, kettle]
      if: {quest: {bell: brew}}
      text: >
        "Heat, mostly," says the porter. "Use it on the kettle, or give it to me."
    abbess:
      topic: [abbess, bell]
      text: >
        "Three good fighters can sometimes get past her. So can one good guest."
  abbess:
    victor:
      greeting: yes
      if: {quest: {bell: [abbess, fight]}, has: bell mallet}
      text: >
        "You have my mallet," says the abbess. "I do not need showing twice." She moves one inch to the left.
      do: {advance: {quest: bell, to: ring}}
    tenant:
      greeting: yes
      if: {quest: {bell: [abbess, fight]}}
      text: >
        "The plum tree," says the abbess. "You have only to ring the bell, and I have only to stop you. It
        generally takes three."
      choices:
        - say: Then I will bring two friends.
          if: {quest: {bell: abbess}}
          text: >
            "Do. Bring ones who bounce."
          do: {advance: bell}
        - say: The trainer came alone. How did she ring it?
          text: >
            "I cannot stop anybody while I am holding a full cup. It is a known weakness. I like it made with ice
            from the cave." She helps you into the basket.
          do: [{advance: {quest: bell, to: ice}}, {teleport: lodge}]
        - I will think about it.
    thirsty:
      greeting: yes
      if: {quest: {bell: [ice, brew]}}
      text: >
        "My hands are quite empty," says the abbess. "I mention it."
    tempted:
      greeting: yes
      if: {quest: {bell: serve}}
      text: >
        "If you were to give me that cup," says the abbess, "I do not know what I should do."
    helpless:
      greeting: yes
      if: {quest: {bell: ring}}
      text: >
        "I am powerless," says the abbess. "Do ring the bell."
    after:
      greeting: yes
      if: {quest: {bell: done}}
      text: >
        "Next year," says the abbess. "Or now, with two friends, for the pleasure of it."
    hello:
      greeting: yes
      text: >
        "There is a flower on that ledge," says the abbess. "Most of my guests get a good look at it."
  penitent:
    hello: >
      "Four hundred robes," says Pei. "Nobody here will take a bet on anything, but the porter. I think that I may
      be happy."
  tally_clerk:
    hello: >
      "Steward Gao's compliments," says the clerk. "You are standing where the salt will go."
  novice:
    hello:
      text: >
        "Are you going to attack me?" says the novice. "You can stay down there, if you like. Everybody does."
    broom:
      topic: [steps, broom]
      text: >
        "From above? I do not know. What would anybody be doing above?"
  warden:
    hello:
      text: >
        "Guest or pupil?" says the warden. "Guests walk across. Pupils attack me, and then run across."
    spans:
      topic: [spans, planks, pegs]
      text: >
        "They creak, and a round later they go. The rock in the middle has never gone yet."
  hermit:
    hello:
      text: >
        "You are in the light," says the dark. "I would not be."
    tea:
      topic: [ice, tea, abbess]
      text: >
        "A grey-haired woman came for an icicle every spring. She never once trod on me."
  elder:
    hello: >
      "We bow first," says the elder brother. "It is the last chance that you get to look at the floor."
  younger:
    hello: >
      "What he said," says the younger brother.
