"""A small story, for tests that play it through a real client."""

INN = """
markup: yes
rooms:
  taproom:
    name: The taproom
    description: A *brass* bell hangs over the hearth.
    exits: {up: {to: loft, back: down}}
    mark: MARK
    rule: safe
    spawns: host
    details:
      hearth: Cold.
      brass bell: {description: Dented., verbs: ring}
    things:
      trunk: {holds: letter, opens_if: {flag: rung}, refusal: The lid is fast.}
  loft: {name: The loft}
npcs: {host: {name: Innkeeper Wen, roleplay: yes}}
flags: {rung: player}
items: {letter: {name: lost letter, text: '<b>Dear</b> Wen'}}
triggers:
  ring: {when: use, room: taproom, thing: brass bell, do: [{set: rung}, {tell: A latch drops.}]}
quests:
  letter:
    name: The lost letter
    steps: {find: {text: Find the letter., deliver: {item: letter, to: host}}}
    reward: {coin: 3}
conversations:
  host:
    hello:
      text: '"I have lost a [red]letter[/]."'
      choices: [{say: Go on., next: more}, Not now.]
    more:
      text: '"It may be in the trunk."'
      choices: [{say: I will look., do: {begin: letter}}, <i>Never</i> & no.]
    bell: {topic: bell, text: '"Ring it."'}
"""


def write_inn(game, *, is_the_start=False):
    folder = game.folder.path / "zones" / "inn"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "zone.yaml").write_text(INN.replace("MARK", "start" if is_the_start else "[]"))
