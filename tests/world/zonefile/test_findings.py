"""What loads but cannot be played. Every line without a mark must pass."""

from functools import partial

import pytest
from typer.testing import CliRunner

from tests.world.zonefile.worlds import FERRY, assert_marked_faults, findings_of
from tools.cli.zone import app
from world.zonefile.hooks import Hooks

CASES = {
    "seven": """
        rooms:
          hall:
            name: Hall
            exits:
              north: {to: vault, back: south, key: key}  #! nothing gives the item "iron key"
              down: pit
          vault: {name: Vault}
          pit: {name: Pit}  #! the room "pit" has no way out
        npcs: {guard: {name: Guard}, hermit: {name: Hermit}}
        items: {key: {name: iron key, kind: key}, salt: {name: salt, value: 9}}
        shops: {stall: {sells: {salt: 2}, buys: yes}}  #! sold for 2, and has a "value" of 9
        flags: {never: player}
        encounters: {e: {foes: guard}}
        triggers:
          a:
            when: enter
            room: hall
            if: {flag: never}  #! nothing sets the flag "never"
            do: {tell: "Hi {plyer}"}  #! did you mean {player}?
          b: {when: down, encounter: e, who: hermit, do: {tell: Oh.}}  #! Hermit is not in
          c: {when: round, encounter: e, round: 2, do: {teleport: vault}}  #! teleport is dropped
    """,
    "snares": """
        rooms:
          hall: {name: Hall, things: {idol: {item: idol}, pear: {item: pear, again_after: 9}}}
        items: {idol: idol, pear: pear}
        npcs: {ogre: {name: Ogre}}
        encounters: {guardian: {foes: ogre}, wasps: {foes: ogre}, imps: {foes: ogre}}
        triggers:
          a: {when: take, room: hall, thing: idol, do: [{begin: q}, {battle: guardian}]}
          b: {when: take, room: hall, thing: pear, do: [{begin: r}, {battle: wasps}]}
          c: {when: say, room: hall, words: enough, do: {advance: {quest: r, to: done}}}
          d: {when: say, room: hall, words: retry, do: [{abandon: s}, {begin: s}]}
        quests:
          q:
            name: Q
            steps:
              one: {text: A, win: guardian}  #! the fight "guardian" comes only once
              two: {text: B, win: wasps}
          s:
            name: S
            steps: {one: {text: A, reach: hall, do: {battle: imps}}, two: {text: B, win: imps}}
          r:
            name: R
            steps:
              one: {text: A, fetch: pear, do: {give: {coin: 1}}, next: one}  #! pays each time
    """,
    "second times": """
        rooms:
          hall:
            name: Hall
            rule: safe
            spawns: [widow, {who: abbot, encounter: duel, waits: yes}]
        npcs: {widow: {name: Widow}, ogre: {name: Ogre}, abbot: {name: Abbot}}
        flags: {held: player}
        encounters: {bridge: {foes: ogre}, ford: {foes: ogre}, duel: {}}
        triggers:
          a:
            when: say
            room: hall
            words: bridge
            if: {not_flag: held}
            do: {battle: {encounter: bridge, won: {set: held}}}
          b: {when: say, room: hall, words: ford, do: [{begin: r}, {battle: ford}]}
        conversations:
          widow:
            hello:
              text: Well?
              choices:
                - {say: Done., do: [{give: {coin: 5}}, {begin: q}]}  #! give this quest up
                - {say: I give up., do: {abandon: q}}
        quests:
          q:
            name: Q
            again_after: 60
            steps:
              one: {text: A, win: ford, do: {give: {experience: 5}}}  #! give this quest up
              two: {text: B, win: bridge}  #! cannot be done twice
          r: {name: R, steps: {one: {text: A, beat: abbot}}}  #! this step cannot be finished
    """,
    "locks": """
        rooms:
          hall:
            name: Hall
            things:
              box: {key: c, holds: c}  #! whatever gives the item "c" is out of reach
              urn: {holds: [d, {item: e, chance: 0}]}
              safe: {key: e, coin: 1}  #! nothing gives the item "e", so this can never be opened
            exits:
              first: {to: one, back: out, key: b}
              second: {to: two, back: out, key: a}  #! whatever gives the item "a" is out of reach
              third: {to: three, back: out, key: d}
              sham: {to: three, door: locked}
              stuck: {to: four, back: out, door: locked}  #! nothing opens it
              sprung: {to: five, back: out, door: locked}
              ward: {to: six, back: out, if: {flag: ward}}  #! so nobody can take this exit
          one: {name: One}
          two: {name: Two, things: {hook: {item: a}, peg: {item: b}}}
          three: {name: Three}
          four: {name: Four}
          five: {name: Five}
          six: {name: Six}
        items: {a: a, b: b, c: c, d: d, e: e}
        flags: {ward: player}
        triggers:
          spring: {when: say, words: open, room: hall, do: {open: sprung}}
          ward: {when: enter, room: six, do: {set: ward}}
    """,
    "logic": """
        rooms: {a: {name: A}}
        flags: {rung: player, lost: player, hen: player, egg: player}
        counters: {own: player, all: world, sole: world, none: player, many: player}
        triggers:
          first:
            &a {when: enter, room: a, once: player, do: [{add: own}, {add: all}, {set: rung}]}
          second: {<<: *a, once: world, do: {add: {counter: sole, by: 2}}}
          third: {when: enter, room: a, do: [{add: many}, {add: {counter: none, by: -1}}]}
          b: &b {<<: *a, do: {tell: Hm.}, if: {counter: {own: 1, all: 9, sole: 2, many: 99}}}
          c: {<<: *b, if: {counter: {own: 2}}}  #! must come to 2, and can come only to 1
          d: {<<: *b, if: {counter: {sole: [3, 5]}}}  #! must come to 3, and can come only to 2
          e: {<<: *b, if: {counter: {none: [0, 0]}}}
          f: {<<: *b, if: {not: {counter: {none: [0, 0]}}}}  #! nothing adds to the counter
          g: {<<: *b, if: {not_flag: lost}}  #! nothing sets the flag "lost"
          h: {<<: *b, if: {flag: rung, not_flag: rung}}  #! both to be and not to be
          i: {<<: *b, if: {has: dagger, coin: 500, style: Crane, not: {flag: rung}}}
          j: {<<: *a, if: {flag: hen}, do: {set: egg}}  #! whatever sets the flag "hen" is out
          k: {<<: *a, if: {flag: egg}, do: {set: hen}}
    """,
    "conversations": """
        rooms: {a: {name: A, spawns: [monk, nun]}}
        npcs:
          monk: {name: Monk}
          nun: {name: Nun}
          ghost: {name: Ghost}  #! stands in no room, and nothing brings them to one
          wolf: {name: Wolf}
        items: {pearl: pearl}
        flags: {met: player, never: player}
        encounters: {e: {foes: wolf}}
        conversations:
          monk:
            again:
              greeting: yes
              if: {flag: met}
              choices: {say: Who are you, if: {not_flag: met}}  #! with that of its speech
            hello:
              greeting: yes
              do: {set: met}
              next: unheard
              choices:
                - {say: Known, if: {flag: met}, next: [lucky, lucky too, plain, shadowed]}
                - {say: Secret, if: {flag: never}, next: behind}  #! this choice is never offered
                - {say: Pay, do: {take: pearl}}  #! this choice is always refused
                - {say: Fight, next: fight}
                - {say: Known, if: {not_flag: met}}
                - Fight  #! a choice above this one has the same words
            late: {greeting: yes, text: Hm.}  #! this speech is never said
            lucky: {if: {chance: 50}, text: Hm.}
            lucky too: {if: {chance: 50}, text: Hm.}
            plain: Hm.
            shadowed: Hm.  #! this speech is never said
            behind: Hm.
            unheard: Hm.  #! this speech is never said
            tea: {topic: tea, text: Hm., next: more}
            more: {choices: {say: Once, once: player}, next: last}
            last: Hm.
            fight:
              do: {battle: e}
              choices: Wait  #! the battle of this speech ends the conversation
          nun:
            hello: Hm.
            ping: {next: pong}  #! only speeches that are never said lead to it
            pong: {next: ping}
          ghost: {hello: Boo.}
          orphan:  #! no NPC has the conversation "orphan"
            hello: Hm.
    """,
    "quests": """
        rooms:
          a:
            name: A
            spawns: [monk, wolf]
            exits: {in: {to: b, back: out}}
            things: {bush: {item: berry, again_after: 60}, urn: {holds: {item: salt, count: 2}}}
          b: {name: B, rule: safe, spawns: sheep}
        npcs:
          monk: {name: Monk, roleplay: yes}
          wolf: {name: Wolf, loot: pelts}
          sheep: {name: Sheep}
          king: {name: King}
        loot: {pelts: {item: pelt, chance: 5}}
        items: {berry: berry, salt: salt, pelt: pelt, pearl: pearl}
        encounters: {e: {foes: wolf}}
        conversations:
          monk:
            hello:
              choices:
                - {say: Work, do: [{begin: good}, {begin: bad}, {begin: round}]}
                - {say: Left, if: {quest: {good: fork}}, do: {advance: good}}
                - {say: Right, if: {quest: {good: fork}}, do: {advance: {quest: good, to: right}}}
                - {say: On, if: {quest: {bad: asked}}, do: {advance: bad}}
        quests:
          good:
            name: Good
            steps:
              gather:
                text: Go.
                fetch: [{item: berry, count: 9}, {item: pelt, count: 9}]
                deliver: {item: salt, count: 2, to: monk}
                beat: {who: wolf, count: 9}
              fork: Choose.
              left: {text: Go., reach: b, next: done}
              right: {text: Go., talk: sheep}
          bad:
            name: Bad
            steps:
              a: {text: Go., fetch: pearl}  #! nothing gives the item "pearl", so this step cannot
              b: {text: Go., fetch: {item: salt, count: 3}}  #! one player can get only 2
              c: {text: Go., beat: monk}  #! never fights in earnest
              d: {text: Go., beat: sheep}  #! cannot be attacked
              e: {text: Go., talk: king}  #! stands in no room
              f: {text: Go., win: e}  #! nothing starts the encounter "e"
              asked: Wait.
              forgotten: Wait.  #! no "advance" ends it
              g: {text: Go., reach: a, next: done}
              h: {text: Go., reach: a}  #! never comes to the step "h"
          round:
            name: Round
            steps:  #! can never be finished
              a: {text: Go., reach: a}
              b: {text: Go., reach: b, next: a}
          idle:  #! nothing begins the quest "idle"
            name: Idle
            steps: {a: {text: Go., reach: a}}
    """,
    "ways out": """
        rooms:
          a: {name: A, exits: {one: lift, two: trapdoor, three: well, four: chute}}
          lift: {name: Lift}
          trapdoor: {name: Trapdoor, map: hole}
          well: {name: Well, exits: {round: well}}  #! has no way out
          chute: {name: Chute, spawns: imp}
          backdrop: {name: Backdrop}
        maps: {hole: {size: 3x3, hexes: {B2: long_fall}, below: a}}
        npcs: {imp: {name: Imp}}
        conversations: {imp: {hello: {do: {teleport: a}}}}
        activities: {trip: {name: Trip, start: a, rounds: {rest: yes, room: backdrop}}}
        triggers: {up: {when: say, words: up, room: lift, do: {teleport: a}}}
    """,
    "a cell with a sentence": """
        rooms: {a: {name: A}, cell: {name: Cell}}
        triggers:
          arrest: {when: enter, room: a, do: [{teleport: cell}, {after: 9, do: {teleport: a}}]}
    """,
    "fights": """
        rooms: {a: {name: A, exits: {up: {to: b, back: down}}}, b: {name: B}}
        npcs:
          wolf: {name: Wolf}
          cub: {name: Cub, phases: {hp: 3, do: {teleport: a}}}  #! this teleport is dropped
        encounters: {e: {foes: wolf}, f: {foes: wolf}, g: {foes: wolf}}
        wandering: {wild: {encounters: {g: 1}}}
        triggers:
          a: {when: enter, room: a, do: [{battle: e}, {teleport: b}]}  #! in the battle's "won"
          b: {when: enter, room: b, do: {battle: {encounter: f, won: {teleport: a}}}}
          c: {when: round, round: 2, encounter: e, do: [{end: draw}, {teleport: b}]}
          d: {when: pressure, encounter: f, do: [{spawn: cub}, {after: 1, do: {teleport: a}}]}
          e: {when: down, encounter: f, who: cub, do: {teleport: a}}
          f: {when: down, encounter: e, who: cub, do: {tell: Oh.}}  #! Cub is not in the encounter
          g: {when: hp_under, encounter: e, who: wolf, hp: 6, do: {tell: Oh.}}
          h: {when: hp_under, encounter: e, who: wolf, hp: 7, do: {tell: Oh.}}  #! has only 6 HP
          i: {when: won, encounter: e, room: b, do: {tell: Oh.}}  #! is never fought here
          j: {when: won, encounter: g, room: b, do: {tell: Oh.}}
          k: {when: round, round: 3, encounter: e, do: [{harm: 1}, {teleport: b}]}  #! is dropped
    """,
    "placeholders": """
        rooms:
          a:
            name: A
            spawns: monk
            description: |
              A face :-} and {a whole phrase}, and {} too.
              Welcome, {player}.  #! {player} is shown as it is here
        npcs: {monk: {name: Monk}}
        conversations:
          monk:
            hello:
              text: "{player}!"
              do: [{begin: q}, {tell: "{player}!"}]
              choices:
                - {say: Hello, text: "{player}!"}
                - say: "I am {player}"  #! {player} is shown as it is here
                - {say: Who, text: "{Player}"}  #! did you mean {player}?
                - {say: What, text: "{npc}"}  #! {player} is the only one
        quests:
          q:
            name: Q
            steps: {a: {text: "Go, {player}.", reach: a}}  #! {player} is shown as it is here
            reward: {text: "{player}!"}
    """,
    "triggers that pay": """
        rooms:
          a: {name: A, spawns: monk, details: {well: Deep.}, exits: {up: {to: b, back: down}}}
          b: {name: B, things: {urn: {coin: 1}}}
        npcs: {monk: {name: Monk, shop: stall}}
        shops: {stall: {sells: {salt: 3}, buys: yes}}
        items: {salt: {name: salt, value: 2}, water: water, jade: {name: jade, value: 9}}
        flags: {paid: player, seen: player, other: player}
        counters: {n: player}
        triggers:
          a: &a {when: say, words: alms, room: a, once: player, do: {give: {coin: 1}}}
          b: {when: enter, room: b, do: {give: {experience: 2}}}  #! pays 2 experience
          c: &c {when: use, room: a, thing: well, do: {give: water}}
          d: {<<: *c, do: [{set: seen}, {give: jade}]}  #! pays goods that sell for 9 coin
          e: {<<: *c, if: {not_flag: paid}, do: [{set: paid}, {give: jade}]}
          f: {<<: *c, if: {not_flag: other}, do: {give: jade}}
          g: {<<: *c, do: {set: other}}
          h: {<<: *c, if: {counter: {n: [0, 2]}}, do: [{add: n}, {give: jade}]}
          i: {<<: *c, do: [{take: salt}, {give: {coin: 4}}]}  #! 4 coin for what can be had for 3
          j: {<<: *c, do: [{take: salt}, {give: {coin: 3, experience: 1}}]}
          k: {<<: *c, do: [{take: jade}, {give: {coin: 50}}]}
          l: {<<: *c, do: [{take: {coin: 5}}, {give: jade}]}  #! 9 coin for what can be had for 5
          m: {<<: *c, do: [{take: {coin: 5}}, {if: {chance: 10}, do: {give: jade}}]}
          n: {<<: *c, do: {if: {chance: 10}, do: {give: {coin: 1}}}}  #! pays 1 coin
          o: {<<: *c, if: {lacks: jade}, do: {give: jade}}
          p: {when: give, item: salt, who: monk, do: {give: {coin: 5}}}  #! 5 coin for what can be
          q: {when: give, item: salt, who: monk, do: {give: {coin: 1}}}
          r: {when: open, room: b, thing: urn, do: {give: {coin: 1}}}
          s: {when: look, item: jade, do: {give: {experience: 1}}}  #! pays 1 experience
          t: {when: timer, seconds: 600, room: a, do: {give: {experience: 1}}}
    """,
    "talk that pays": """
        rooms:
          a:
            name: A
            spawns: [monk, nun, cook, aunt, {who: elf, if: {not_flag: gone}}]
            things: {pot: {item: salt}}
        npcs: {monk: &n {name: Someone}, nun: *n, cook: *n, elf: *n, aunt: *n}
        items: {salt: salt}
        flags: {met: player, gone: player, fed: player}
        quests: {q: {name: Q, steps: {a: Wait., b: {text: Go., talk: aunt}}}}
        conversations:
          aunt:
            hello: {if: {quest: {q: b}}, do: {give: {coin: 1}}}
          monk:
            thanks:
              greeting: yes
              if: {quest: {q: done}}
              do: {give: {coin: 9}}  #! pays 9 coin
            hello:
              greeting: yes
              choices:
                - {say: Work, do: [{begin: q}, {give: {coin: 1}}]}
                - {say: Done, do: [{advance: q}, {give: {coin: 1}}]}
                - {say: Once, once: player, next: gift}
                - {say: Look, if: {has: salt}, do: {give: {coin: 2}}}  #! pays 2 coin
                - {say: Take, if: {has: salt}, do: [{take: salt}, {give: {coin: 2}}]}
                - {say: Pay, do: {take: {coin: 5}}, next: change}
                - {say: On, next: round}
            gift: {do: {give: {coin: 5}}}
            change: {do: {give: {coin: 1}}}
            round:
              choices: {say: Again, do: {give: {experience: 1}}, next: hello}  #! pays 1 experience
            alms: {topic: alms, do: {give: {coin: 3}}}  #! pays 3 coin
          nun:
            again: {greeting: yes, if: {flag: met}, text: Hm.}
            first: {greeting: yes, do: [{give: {coin: 1}}, {set: met}]}
          cook:
            hello: {choices: {say: Food, if: {not_flag: fed}, do: {give: {coin: 1}}, next: full}}
            full: {do: {set: fed}}
          elf:
            hello: {do: [{give: {coin: 1}}, {set: gone}]}
    """,
}

ASKS = """
    rooms: {a: {name: A, exits: {in: {to: b, back: x, key: key, if: {flag: sworn}}}}, b: {name: B}}
    items: {key: jade key}
    flags: {sworn: player}
"""
OTHER = "rooms: {c: {name: C}}\ntriggers: {t: {when: enter, room: c, once: player, do: %s}}"


@pytest.mark.parametrize("case", CASES)
def test_every_finding_has_its_line_and_cause(case):
    assert_marked_faults(CASES[case], findings_of)


def test_another_zone_may_give_and_set():
    assert len(findings_of(z=ASKS)) == 2
    assert findings_of(z=ASKS, y=OTHER % "[{give: z.key}, {set: z.sworn}]") == []


def test_a_hook_may_bring_about_anything_in_its_own_zone_and_in_one_that_it_names():
    def count(text, **zones):
        return len(findings_of(Hooks({}, {"bless": print}, text), **zones))

    elsewhere = partial(count, z=ASKS, y=OTHER % "{hook: bless}")
    assert count("", z=ASKS + "    triggers: {t: {when: enter, room: a, do: {hook: bless}}}") == 0
    assert elsewhere("scene.tell('Hello')") == 2
    assert elsewhere("scene.set_flag(f'z.{name}')") == elsewhere("scene.give('Jade Key')") == 0
    assert count("", z=ASKS, y=OTHER % "{hook: {name: bless, with: {flag: z.sworn}}}") == 0


def test_a_long_chain_of_locks_has_one_finding():
    room = "  r%d: {name: R, things: {peg: {item: k%d}}, exits: {u: {to: r%d, back: d, key: k%d}}}"
    rooms = "".join(room % (n, n, n + 1, n or 1100) + "\n" for n in range(1100))
    items = "".join(f"  k{n}: k{n}\n" for n in range(1101))
    last = "  r1100: {name: R, things: {peg: {item: k1100}}}\n"
    [finding] = findings_of(z=f"rooms:\n{rooms}{last}items:\n{items}")
    assert (finding.line, '"k1100" is out of reach' in finding.cause) == (2, True)


def test_the_command_prints_findings_and_fails_unless_asked_not_to(tmp_path):
    zone = tmp_path / "vault.yaml"
    zone.write_text(ASKS)
    words = ["check", str(zone), "--data", str(tmp_path / "data")]
    found, lenient = (CliRunner().invoke(app, [*words, *more]) for more in ([], ["--faults-only"]))
    assert found.exit_code == 1
    assert f'{zone}:2: nothing sets the flag "sworn", so nobody can take this exit' in found.output
    assert found.output.endswith("2 findings, and no fault that would stop a load.\n")
    assert (lenient.exit_code, lenient.output.splitlines()[-1]) == (0, "No faults.")


def test_our_zones_have_none(tmp_path):
    result = CliRunner().invoke(app, ["check", "--data", str(tmp_path)])
    assert result.exit_code == 0, result.output


def test_a_story_that_uses_every_key_has_none():
    assert findings_of(z=FERRY.read_text("utf-8")) == []
