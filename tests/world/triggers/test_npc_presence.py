"""NPCs who are there for one player and not for another, and who follow and leave."""

import pytest

from combat.live import store
from combat.live.store import Change
from tests.world.triggers.test_triggers import DOWN, settle
from world import runtime
from world.display.room_feed import room_here
from world.play import idle_emotes, npc_marks
from world.runtime import zone_objects
from world.runtime.syncing import npc_stamp, shape

MILL = """
rooms:
  path:
    name: Path
    exits: {east: {to: yard, back: west}, north: {to: den, back: south}, up: {to: inn, back: down}}
  yard: {name: Yard}
  den:
    name: Den
    spawns:
      - {who: wolf, if: {flag: marked}, returns_after: 50}
      - {who: cub, if: {flag: marked}}
      - rat
  inn:
    name: Inn
    spawns: [{who: pedlar, if: {flag: marked}}, guide, gang]
flags: {marked: player, cleared: player}
groups: {gang: [chief, thug]}
items: {salt: bag of salt}
shops: {pack: {sells: {salt: 1}}}
npcs:
  miller: {name: Old miller, roleplay: yes, description: He is floury., emotes: coughs.}
  pedlar: {name: Pedlar, aliases: hawker, roleplay: yes, shop: pack, emotes: counts.}
  guide: {name: Guide}
  wolf: {name: Wolf, hostile: yes}
  cub: {name: Cub, hears_fights: yes}
  rat: {name: Rat}
  chief: {name: Chief}
  thug: {name: Thug}
encounters:
  robbers: {foes: thug}
conversations:
  miller: {hello: {text: '"Lead on."', choices: [{say: Go home., do: {leave: miller}}]}}
activities:
  stroll: {name: Stroll, start: path, rounds: [{text: Which way, vote: [Left, Right]}]}
triggers:
  mark: {when: say, room: [path, inn, den], words: mark, do: {set: marked}}
  ambush:
    when: enter
    room: yard
    if: {not_flag: cleared}
    do: {battle: {encounter: robbers, won: [{set: cleared}, {spawn: miller}]}}
"""


@pytest.fixture
def mill(dojo, site, monkeypatch):
    monkeypatch.setattr(  # These players have no account, and so no nicks.
        "evennia.DefaultObject.get_search_query_replacement", lambda _, text, **__: text
    )

    def load(room="path", **lists):
        """Each list is done for one who says its name."""
        triggers = (
            f"  {word}: {{when: say, room: [path, yard, inn, den], words: {word}, do: {effects}}}\n"
            for word, effects in lists.items()
        )
        site.load(z=MILL + "".join(triggers))
        return dojo.player("Ash", f"z.{room}"), dojo.player("Bo", f"z.{room}")

    return load


def present(player):
    return [each.name for each in room_here(player.location, player).present if each.kind == "npc"]


def win(dojo, player, *foes):
    settle(dojo, player, **dict.fromkeys(foes, DOWN))
    dojo.skip(0)
    return dojo.heard(player)


def test_one_who_is_not_there_cannot_be_met_in_any_way(dojo, mill, monkeypatch):
    ash, bo = mill("inn")
    dojo.ask(ash, "say mark")
    assert ("Pedlar" in present(ash), "Pedlar" in present(bo)) == (True, False)
    lines = ("look", "look pedlar", "look hawker", "look ped", "study ped", "whisper pedlar hi")
    for line in (*lines, "attack ped", "talk ped", "spar hawker"):
        assert "Pedlar" in dojo.ask(ash, line), line
        assert "Pedlar" not in dojo.ask(bo, line), line
    assert ("salt" in dojo.ask(ash, "shop"), "salt" in dojo.ask(bo, "shop")) == (True, False)
    monkeypatch.setattr(idle_emotes, "CHANCE", 1)
    idle_emotes.tick()
    assert ("counts" in dojo.heard(ash), "counts" in dojo.heard(bo)) == (True, False)


def test_a_foe_attacks_overhears_and_returns_only_for_whom_they_are_there(dojo, mill):
    ash, bo = mill()
    dojo.walk(bo, "north")
    dojo.wait(6)
    assert not bo.in_fight
    dojo.ask(bo, "attack rat")
    dojo.win(bo)
    assert store.sheet_of(zone_objects.made_for("npc", "z.den/z.cub/1").id).wakes_at == 0
    dojo.ask(ash, "say mark")
    assert "Wolf attacks!" in dojo.walk(ash, "north")
    assert not bo.in_fight
    assert "Cub" in dojo.win(ash)
    dojo.ask(ash, "look")
    dojo.wait(51)
    assert "Wolf is here again" in dojo.heard(ash)
    assert "Wolf is here again" not in dojo.heard(bo)


def test_a_party_helps_against_a_foe_whom_only_one_of_them_has(dojo, mill):
    ash, bo = mill()
    cy = dojo.player("Cy", "z.path")
    dojo.party(ash, bo, cy)
    dojo.walk(bo, "north")
    dojo.ask(ash, "say mark")
    dojo.walk(ash, "north")
    assert dojo.bout(ash) is dojo.bout(bo) is not None
    store.update(cy.id, grace_until=2e6)
    dojo.walk(cy, "north")
    assert "You attack Wolf!" in dojo.ask(cy, "attack wolf")


def test_the_freed_miller_does_not_stand_in_the_next_ambush(dojo, mill):
    ash, bo = mill()
    dojo.walk(ash, "east")
    assert "Old miller arrives." in win(dojo, ash, "Thug")
    assert "miller" not in dojo.walk(bo, "east") + dojo.ask(bo, "look")
    win(dojo, bo, "Thug")
    assert "arrives" not in dojo.heard(ash)
    dojo.restart()
    assert present(ash) == present(bo) == ["Old miller"]


def test_guests_whom_a_released_game_stored_stay_for_its_players(dojo, mill):
    ash, bo = mill("yard", come="{spawn: pedlar}")
    for kind in "z.miller", "z.pedlar":
        stamp = npc_stamp(runtime.current().npcs[kind], ash.location.id)
        shape(None, "guest", f"z.yard/{kind}/guest 1", stamp)
    dojo.restart()
    newcomer = dojo.player("Cy", "z.yard")
    dojo.restart()
    assert sorted(present(ash)) == sorted(present(bo)) == ["Old miller", "Pedlar"]
    assert present(newcomer) == ["Pedlar"]


def test_to_beat_a_private_foe_leaves_them_for_the_others(dojo, mill):
    ash, bo = mill(come="{spawn: {who: rat, for: player}}")
    dojo.ask(bo, "say come")
    dojo.ask(ash, "say come", "attack rat")
    win(dojo, ash, "Rat")
    assert (present(ash), present(bo)) == ([], ["Rat"])


def test_each_leads_their_own_follower_everywhere(dojo, mill, site):
    ash, bo = mill(come="[{spawn: miller}, {follow: miller}]", hop="{teleport: inn}")
    cy = dojo.player("Cy", "z.path")
    assert "Old miller now follows you." in dojo.ask(ash, "say come")
    dojo.ask(bo, "say come")
    assert present(ash) == present(bo) == present(cy) == ["Old miller"]
    assert "Old miller (following you)" in dojo.walk(ash, "north")
    dojo.ask(ash, "attack rat")
    dojo.luck = 0
    dojo.ask(ash, "cb action flee south, done")
    assert (ash.location.key, present(ash)) == ("Path", ["Old miller"])
    assert "Old miller (following you)" in dojo.ask(ash, "activity start stroll")
    dojo.ask(ash, "activity leave")
    dojo.drop(ash)
    dojo.restart()
    site.load(z=(site.data / "zones/z/zone.yaml").read_text().replace("Old miller", "Grey miller"))
    assert "Grey miller (following you)" in dojo.log_in(ash)
    assert "Grey miller (following you)" in dojo.ask(ash, "say hop")
    assert "He is floury." in dojo.ask(ash, "look mill")
    assert "cannot be attacked" in dojo.ask(ash, "attack miller")
    assert "Lead on." in dojo.ask(ash, "talk miller")
    assert "no longer follows you" in dojo.ask(ash, "1")
    dojo.walk(ash, "down")
    assert (present(ash), present(bo), present(cy)) == ([], ["Grey miller"], ["Grey miller"])
    number = bo.id
    dojo.players.remove(bo)
    bo.link.connected = False
    bo.delete()
    assert npc_marks.marks_of(Change(), number) == npc_marks.NpcMarks()


def test_one_who_has_left_is_gone_from_their_band_until_a_spawn(dojo, mill):
    ash, bo = mill("inn", shoo="{leave: thug}", come="{spawn: thug}")
    dojo.ask(ash, "say shoo", "attack chief")
    assert [each.name for each in dojo.bout(ash).fight.standing] == ["Ash", "Chief"]
    win(dojo, ash, "Chief")
    assert ("Thug" in present(ash), "Thug" in present(bo)) == (False, True)
    assert "Thug arrives." in dojo.ask(ash, "say come")
    assert sorted(present(ash)) == sorted(present(bo)) == ["Guide", "Thug"]


def test_a_list_sees_what_it_has_done_to_npcs_and_is_whole_or_nothing(dojo, mill):
    def asks(word):
        return f"{{if: {{present: miller}}, do: {{tell: {word} in}}, else: {{tell: {word} out}}}}"

    steps = ["{spawn: miller}", asks("A"), "{leave: miller}", asks("B"), "{follow: miller}"]
    steps += [asks("C"), "{leave: miller}", asks("D")]
    dear = "[{spawn: rat}, {follow: miller}, {take: {coin: 9999}}]"
    ash, _ = mill(all=f"[{', '.join(steps)}]", dear=dear)
    assert "You need" in dojo.ask(ash, "say dear")
    assert present(ash) == []
    told = dojo.ask(ash, "say all")
    assert all(words in told for words in ("A in", "B out", "C in", "D out"))
