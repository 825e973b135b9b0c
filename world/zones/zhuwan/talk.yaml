# yaml-language-server: $schema=../../zonefile/zone.schema.json
conversations:
  storyteller:
    pei:
      greeting: yes
      topic: Pei
      if: {quest: {debts: market}}
      text: >
        "Young Master Pei! I do him on wet days." She opens her fan. "He bet against the champion eleven times,
        because it had to happen some day. Who lent him the money? That is the clerk's half of the story."
      do: {advance: debts}
    hello:
      greeting: yes
      text: >
        "What will it be?" says the storyteller. "The true ones are free."
      next: menu
    menu:
      choices:
        - {say: Bandits., next: bandits}
        - {say: The monastery., next: monastery}
        - {say: Teachers., next: teachers}
        - say: Is there a story for me?
          if: {not: {quest: {yard.coat: done}}}
          text: >
            "It starts in the practice yard, two west of here. Talk to the trainer. She is short of a pupil."
        - say: Here is a dollar. How does the one about the eel end?
          once: player
          if: {coin: 1}
          text: >
            She leans down and whispers it. It explains a good deal about footwork.
          do: [{take: {coin: 1}}, {give: {experience: 3}}]
        - Nothing today.
    bandits:
      topic: [bandits, bandit, road, magpie]
      text: >
        "North of the yard, past the ford. Red Magpie has a stockade behind the kilns, and her lieutenant keeps
        its key. Take a friend."
      next: menu
    monastery:
      topic: [monastery, monks]
      text: >
        "Above the shrine on the Kiln Road. They fight all comers, and call it hospitality. Ask the porter for a
        lesson, and keep your back to the rock."
      next: menu
    teachers:
      topic: [teachers, teacher, style, styles]
      text: >
        She counts on her fingers. "Mountain at the gate, Tiger at the smithy, Serpent at the herbalist's,
        Drunken in the teahouse, Crane on the bridge. Shadow is on the quay, but you did not hear it from me."
      next: menu
    pei_again:
      topic: Pei
      text: >
        "Wet days," says the storyteller. "I am waiting to hear how he ends."
  clerk:
    hello:
      text: >
        "The springs are two dollars," says the clerk. "Type 'buy pass'. Breakages are extra."
      choices:
        - {say: I have come about Pei., if: {quest: {debts: clerk}}, next: pei}
        - Only looking.
    pei:
      topic: [Pei, bill, G]
      if: {quest: {debts: clerk}}
      text: >
        The clerk puts the bill on his spike. "G is Steward Gao, of the Salt Guild. The other thing is your yard.
        It would make a good salt store." He lowers his voice. "That is him, just sitting down."
      do:
        - {if: {has: yard.bill}, do: {take: yard.bill}}
        - advance: debts
    customers:
      topic: [Pei, customers]
      text: >
        "We do not discuss those who owe us money. It leaves very little to talk about."
    springs:
      topic: [springs, pass]
      text: >
        "One pass, one afternoon. It mends what rest does not."
  steward:
    hired:
      greeting: yes
      if: {flag: took_draft}
      text: >
        "We have an understanding," says Steward Gao. "I have it in writing."
    refused:
      greeting: yes
      if: {flag: defied_guild}
      text: >
        "I have opened a page for you," says Steward Gao, and goes back to his tea.
    hello:
      greeting: yes
      text: >
        "Pei was to have the lease renewed in our name," says Steward Gao. "Instead he has got himself stolen. I
        know by whom. I will pay his ransom, and you five dollars, if you finish his errand for us."
      next: offer
    offer:
      choices:
        - say: What becomes of the school?
          text: >
            "It stays, among the sacks, and pays us rent. Nobody is hurt. It is the dullest way to lose."
          next: offer
        - say: I will take the Guild's money.
          text: >
            He has the draft ready, and the ink is long dry.
          do:
            - set: took_draft
            - give: {item: draft, coin: 5}
            - advance: debts
        - say: The yard is not for sale. Call your porter, if you like.
          text: >
            "What a pity," says Steward Gao, and lifts one finger.
          do:
            - set: defied_guild
            - advance: debts
            - battle:
                encounter: shown_out
                won: {tell: {to: player, text: 'The clerk adds a table to the Guild''s bill, and looks happy.'}}
                lost: {tell: {to: player, text: '"You lost," says Uncle Gourd, "but you said it first."'}}
        - I must think.
  tallyman:
    stamp:
      greeting: yes
      if: {quest: {errand: stamp}}
      text: >
        The tallyman breathes on his stamp. "Red Magpie, Kiln Road. Ask the pilgrim at the shrine for the
        tradesmen's entrance. This will see you through the toll as well."
      do: [{set: draft_stamped}, {advance: errand}]
    enemy:
      greeting: yes
      if: {flag: defied_guild}
      text: The tallyman looks at you, and makes a small mark in a different column.
    hello:
      greeting: yes
      text: >
        "Four hundred and six," says the tallyman. "Do not tell me any numbers."
  carter:
    hello:
      text: >
        "Forty bricks," says Carter Meng. "It was forty last time, too, when I set out."
      choices:
        - say: Do you need an escort?
          text: >
            "Like a roof needs a house." Type "activity list" for what he is offering.
        - {say: What is the road like?, next: road}
        - Good luck.
    road:
      topic: [road, toll, bandits]
      text: >
        "Ford, cutting, shrine. Pay the girl at the cutting. They let you through the first time, and it is on
        the way back that things fall on you."
  herbalist:
    hello:
      text: >
        "You look well," says Herbalist Du. "It will pass. Type 'shop'."
      choices:
        - say: Have you any work?
          text: >
            "Samphire, from the flats. I would go myself, but I have seen the tide."
          do: {begin: samphire}
        - {say: What is good against poison?, next: poison}
        - Nothing, thank you.
    poison:
      topic: [poison, marsh, antidote]
      text: >
        "Standing elsewhere. Failing that, an antidote is two dollars."
  smith:
    rich:
      greeting: yes
      if: {coin: 12}
      text: >
        Smith Luo cannot hear you, but he has heard your purse. He takes down a sword. Type "shop".
    hello:
      greeting: yes
      text: >
        "VERY WELL, THANK YOU," says Smith Luo. He points at what you carry, and rubs finger and thumb. Type
        "shop" to see his prices, and "sell" to hear his offer.
  widow:
    hello:
      text: >
        "Twenty years he poled their barges," says Widow Fang, "and they say that he died owing. He could not
        have. I kept the purse."
      choices:
        - say: What can be done?
          text: >
            "There is a true ledger, and a quiet person could reach it." Type "activity list".
        - I am sorry.
    guild:
      topic: [Guild, Gao, ledger]
      text: >
        "They lend you an umbrella, and then they buy the rain."
  cockle_girl:
    thanks:
      greeting: yes
      if: {quest: {hulk: done}}
      text: >
        "They come back," says the cockle girl. "But they look behind them now."
    hello:
      greeting: yes
      text: >
        The cockle girl looks you up and down. "You are not very large. Can you shove?"
      choices:
        - say: I can shove.
          text: >
            "Then shove one off the hulk, and stand where he was."
          do: {begin: hulk}
        - Not today.
  eel_boy:
    close:
      greeting: yes
      if: {chance: 30}
      text: >
        "Stand still," says the eel boy, looking at your ankle. "No. It has gone."
    hello:
      greeting: yes
      text: >
        "About so long," says the eel boy. "Answers to nothing."
