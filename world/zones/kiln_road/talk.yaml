# yaml-language-server: $schema=../../zonefile/zone.schema.json
conversations:
  toll_girl:
    paid:
      greeting: yes
      if: {flag: road_is_paid}
      text: >
        "You are done," says the girl. "Father never forgets a face, once it has paid or hit him."
    hello:
      greeting: yes
      text: >
        A basket comes down on a string. "Three dollars," says the girl. "Once, for life. It is longer if you pay."
      choices:
        - say: Here are three dollars.
          text: The basket goes up.
          do: [{take: {coin: 3}}, {set: road_is_paid}]
        - say: I am on the Guild's business.
          if: {flag: zhuwan.draft_stamped, has: zhuwan.draft}
          text: >
            She looks at the stamp, and spits. "Go on, then. They own the string."
          do: {set: road_is_paid}
        - say: And if I walk on?
          text: >
            "Nothing, going up. Coming down, there is Father, and my sister with the stones."
          next: hello
        - I will walk on and see.
  pilgrim:
    pei:
      greeting: yes
      topic: [Pei, flue]
      if: {quest: {ransom: pilgrim}}
      text: >
        "A short young man? He walked up and down outside the stockade for two days, jingling, before they
        would take him." She nods at the god. "I hear him at night, from somewhere behind that."
      do: {advance: ransom}
    flue:
      greeting: yes
      topic: [Pei, flue, voice]
      if: {quest: {ransom: flue}}
      text: >
        "Gods do not complain about fish," says the pilgrim. "Look at the old flue."
    company:
      greeting: yes
      if: {present: pei}
      text: >
        "Going up?" says the pilgrim to Pei. "It is quicker coming down."
    hello:
      greeting: yes
      text: >
        "Sit," says the pilgrim. "Nobody can hit you here."
      choices:
        - {say: What is up the steps?, next: monastery}
        - {say: What about Red Magpie?, next: magpie}
        - say: Can I do anything for you?
          text: >
            "The stoker sings, and the Leech boils things. I have not slept since the new moon."
          do: {begin: quiet_road}
        - I must get on.
    monastery:
      topic: [monastery, steps, abbess]
      text: >
        "Nobody there strikes first but the two in the hall. For the abbess, take two friends, or good manners."
    magpie:
      topic: [Magpie, stockade, bandits]
      text: >
        "She comes here at plum time, and looks south. She was at that school once. They say that her name is
        still on the wall of the pit."
  mender:
    beaten:
      greeting: yes
      if: {flag: magpie_beaten, quest: {ransom: [price, gate, magpie, collect]}}
      text: >
        "That was you, upstairs? She has needed it for years." The mender unlocks the chain. "No charge. He was
        eating more than he was worth."
      do: {advance: {quest: ransom, to: done}}
    hello:
      greeting: yes
      if: {quest: {ransom: [price, gate, magpie]}}
      text: >
        "Thirty dollars," says the mender, through her pins. "Or go round by the front, and take it up with my niece."
      choices:
        - say: Here is the Guild's draft.
          if: {has: zhuwan.draft}
          text: She bites it, and unlocks the chain.
          do: [{take: zhuwan.draft}, {set: paid_ransom}, {advance: {quest: ransom, to: done}}]
        - say: Here are thirty dollars.
          if: {not_flag: yard.knows_que}
          text: She counts it twice, and unlocks the chain.
          do: [{take: {coin: 30}}, {set: paid_ransom}, {advance: {quest: ransom, to: done}}]
        - say: Little Que was at our school. Would she take ten dollars, from a fellow pupil?
          if: {flag: yard.knows_que}
          text: >
            The boards creak overhead. "Ten," says a voice through them. "And tell her that I still bend my knees."
          do: [{take: {coin: 10}}, {set: paid_ransom}, {advance: {quest: ransom, to: done}}]
        - say: I will take it up with your niece.
          if: {quest: {ransom: price}}
          text: >
            "Then keep off the carpets. I have only just done them."
          do: {advance: ransom}
        - say: Is there no cheaper way?
          if: {not_flag: yard.knows_que}
          text: >
            "She is soft about her old school, if you know what they called her. It is on the wall of the straw pit."
          next: hello
        - I will come back.
    idle:
      greeting: yes
      if: {quest: {ransom: done}}
      text: >
        "It is quiet without him," says the mender. "I like it."
    stranger:
      greeting: yes
      text: >
        "He is reserved," says the mender. "If it is for the school, start with the trainer, and come when you are sent."
  pei:
    following:
      greeting: yes
      if: {flag: pei_brought}
      text: >
        "I am still here," says Pei. "I keep checking."
    confession:
      greeting: yes
      if: {quest: {pei: hear}}
      text: >
        Pei takes the lease out of his boot. "I was to write the Guild's name on it. I got as far as the steps, and
        I could not go up, and I could not go home. So I had myself kidnapped. It was the first thing that I ever
        arranged."
      choices:
        - say: You will come up with me, and tell the monks yourself.
          text: >
            "I was afraid of that," says Pei, and puts his boot on. He looks a little taller.
          do:
            - set: pei_brought
            - give: lease
            - &onward
              if: {flag: zhuwan.took_draft}
              do: {advance: pei}
              else: {advance: {quest: pei, to: lease}}
            - follow: pei
        - say: Give me the lease, and run. I never found you.
          text: >
            He gives you his other boot's savings too, and goes down the flue backward. It is beautiful footwork.
          do:
            - set: pei_ran
            - give: {coin: 6}
            - give: lease
            - *onward
            - leave: pei
        - Wait here while I think.
    chained:
      greeting: yes
      text: >
        "If you are a rescue," says Pei, "there is really no hurry."
  collector:
    hello:
      text: >
        "You have the lease," says Collector Yan, and wets his brush. "And we have your promise. I will just put
        in the name."
      choices:
        - say: A promise is a promise. Write the Guild's name.
          text: He has a lovely hand. It takes no time at all.
          do:
            - {if: {has: zhuwan.draft}, do: {take: zhuwan.draft}}
            - set: for_guild
            - advance: pei
        - say: Here is your draft, unspent, and your five dollars.
          if: {has: zhuwan.draft}
          text: >
            He looks for something wrong with it. "This has never happened," he says, and goes.
          do: [{take: {item: zhuwan.draft, coin: 5}}, {advance: pei}]
        - say: Here are thirty-five dollars. We are quits.
          if: {lacks: zhuwan.draft}
          text: >
            He counts it, sadly. "We do not really like to be repaid," he says, and goes.
          do: [{take: {coin: 35}}, {advance: pei}]
        - say: I have changed my mind. Try and take it.
          do:
            battle:
              encounter: reckoning
              won:
                # A friend who helps may still need their own draft.
                if: {quest: {pei: collector}}
                do:
                  - tell: {to: player, text: 'Yan writes you down as a bad debt, and limps off toward the town.'}
                  - {if: {has: zhuwan.draft}, do: {take: zhuwan.draft}}
                  - advance: pei
              lost: {tell: {to: player, text: '"It must be given freely," says Yan. "I can wait, and so can the cudgel."'}}
        - Not yet.
  cockler:
    hello:
      text: >
        "You never found me," says Pei. "I have paid off forty cockles so far. I sleep *very* well."
  poacher:
    hello: >
      "Hush," says the poacher. "Ducks. And if you are going north, have three dollars ready."
  leech:
    hello: >
      "You are standing on an ingredient," says Madam Leech. "Soon you will be one."
  stoker:
    hello: >
      The stoker sings a line about a girl from the south, and feels for his pole.
  dozer:
    hello: >
      "Pork," says the bandit, without waking. "No. Both."
  lieutenant:
    hello: >
      "If it is about the key," says Lieutenant Kuang, "you will have to attack me. Stand away from the kegs."
  lookout:
    hello: >
      "I saw you first," says the lookout. "Tell him that I saw you first."
