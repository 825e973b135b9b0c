# Every key of stories, in a zone with nothing wrong.
name: The ferry
flags: {warned: player, tide: world}
counters: {rings: player}
rooms:
  bank:
    name: The river bank
    description: A bell hangs from an old pine.
    details:
      old pine: Its bark is cut with names.
      bell: {description: Green with age., text: Ring for the boat., verbs: ring, aliases: gong}
    things:
      flute: {item: flute, description: It lies in the mud., if: {flag: tide}, shared: yes}
      box:
        key: key
        opens_if: {counter: {rings: [1, 9]}}
        refusal: It sticks.
        holds: {item: salt, count: 2}
        coin: [2, 5]
        again_after: 3600
    exits:
      east: {to: road, back: west}
      hut: {to: hut, back: out, key: key, relocks: 10}
      down: {to: cave, back: up, hidden: yes, if: {quest: {salt: open}}, refusal: Too deep.}
    spawns:
      - pedlar
      - {who: dog, wander: road, if: {not_flag: warned}}
  road:
    name: The salt road
    spawns: {who: robber, patrol: [road, bank], every: 30}
  hut: {name: The hut}
  cave: {name: The cave}
npcs:
  pedlar: {name: Pedlar, roleplay: yes}
  dog: {name: Dog, roleplay: yes, conversation: beast}
  robber: {name: Robber, loot: pockets}
loot: {pockets: key}
items:
  key: {name: brass key, kind: key}
  salt: bag of salt
  flute: {name: bone flute, text: A name is scratched on it., verbs: [play, blow], aliases: pipe}
encounters: {ambush: {foes: robber}}
conversations:
  beast: {woof: The dog wags its tail.}
  pedlar:
    thanks:
      greeting: yes
      if: {quest: {salt: done}}
      text: '"My benefactor!"'
    hello:
      greeting: yes
      text: '"Robbed," says the pedlar. "Every grain. 每一粒鹽都被搶走了，連秤也沒有留下，真是天理難容。"'
      choices:
        - {say: 'Who did it?', next: robbers}
        - say: I will get it back.
          text: '"Bless you, {player}."'
          do: {begin: salt}
        - say: Here is something for your loss.
          if: {any: [{coin: 5}, {has: flute, style: Crane}], not: {flag: warned}}
          once: player
          do: [{take: {coin: 5}}, {set: warned}, {follow: dog}]
          next: [secret, robbers]
        - say: The salt is mine now.
          if: {quest: {salt: choose}}
          do: {advance: {quest: salt, to: flee}}
          next: curse
        - say: It is yours.
          if: {quest: {salt: choose}}
          do: {advance: salt}
        - {say: I give up., if: {quest: {salt: open}}, do: {abandon: salt}}
        - Bad luck.
    robbers:
      topic: [robbers, gang]
      text: '"They wait on the road."'
      next: hello
    secret:
      if: {chance: 50, carries: {salt: [0, 1]}}
      text: '"Ring the bell before you try the box."'
      choices: [{say: And the robbers?, next: robbers}, Thank you.]
    curse:
      text: She whistles.
      do: {battle: {encounter: ambush, lost: {teleport: hut}}}
    tide: {topic: tide, text: '"It turns when the bell has rung three times."'}
quests:
  salt:
    name: The pedlar's salt
    description: A pedlar was robbed on the salt road.
    steps:
      hunt:
        text: Beat the robbers, and find the salt.
        beat: {who: robber, count: 5}
        fetch: {item: salt, count: 2}
        do: {tell: That is all of it.}
      choose: Tell the pedlar what you mean to do.
      report:
        text: Hand it over.
        deliver: {item: salt, count: 2, to: pedlar}
        talk: pedlar
        next: done
      flee: {text: Get away., win: ambush, reach: cave, if: {in: cave}}
    reward: {text: 'Well done, {player}.', coin: 10, experience: 20, do: {leave: dog}}
    again_after: 86400
triggers:
  knell:
    when: use
    room: bank
    thing: bell
    do:
      - add: {counter: rings, by: 1}
      - if: {all: {counter: {rings: 3}}}
        do: [{set: tide}, {clear: rings}]
        else: {tell: The bell hums.}
      - after: 5
        do: {spawn: {who: dog, for: player}}
  needle: {when: open, room: bank, thing: box, once: player, do: [{harm: 1}, {give: {experience: 1}}]}
  mud: {when: take, room: bank, thing: flute, do: {tell: It comes free.}}
  tune: {when: use, item: flute, thing: bell, room: bank, do: {heal: 1}}
  name: {when: read, item: flute, do: {tell: You know that name.}}
  present: {when: give, item: flute, who: pedlar, do: {give: {coin: 3}}}
