"""A guarded store and a burning bridge over telnet, by eye and by ear."""

import re

import pytest

ZONE = """
name: The quay
rooms:
  quay: {name: The quay, description: Wet boards., mark: [start]}
maps:
  quay: {size: 7x7}
  store: {size: 11x8, light: dark, hexes: {F3: lamp, A8: lamp, D4: crate, D5: crate, H5: crate}}
npcs:
  sentry: {name: Sentry}
  watchman: {name: Watchman}
  idler: {name: Idler}
encounters:
  store:
    map: store
    stealth: yes
    starts: [A7]
    foes:
      - {who: sentry, at: F2, faces: [south, southwest]}
      - {who: watchman, at: I3, route: [I8, I3]}
      - {who: idler, at: C7, faces: southeast}
    objectives: {reach: K2}
  bridge:
    starts: [D6]
    foes: {who: idler, at: A1, orders: action wait}
    objectives: {hold: [D4, E4], rounds: 3, name: Hold the bridge}
triggers:
  fire:
    when: round
    encounter: bridge
    round: 3
    do: {change: {hex: D4, to: fire, warning: Smoke curls up.}}
"""


@pytest.fixture(scope="module")
def player(module_game):
    """A game master, who can begin a fight without waiting out a newcomer's safety."""
    game = module_game(start=False)
    path = game.folder.path / "zones/quay/zone.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(ZONE)
    return game.start().admin()


def hear(player, line):
    player.send(line)
    said = player.sync()
    return " ".join(said.split())


def finish(player):
    player.send("done")
    said = player.expect(r"Round \d+(\. HP|, )|shows this fight again") + player.sync()
    return " ".join(said.split())


def begin(player, encounter, by_ear):
    hear(player, f"screenreader {by_ear}")
    player.send(f"gm start quay.{encounter}")
    said = player.expect(r"Round 1(\. HP|, )") + player.sync()
    return " ".join(said.split())


@pytest.mark.parametrize("by_ear", ["off", "on"])
def test_a_store_is_crossed_unseen(player, by_ear):
    said = begin(player, "store", by_ear)
    clock = "No alarm yet." if by_ear == "on" else "The alarm's clock is not running."
    assert "Objective: Reach K2" in said and clock in said
    assert "Route: I8 and I3" in hear(player, "guards")
    assert "Attack Sentry" in hear(player, "cb sentry")
    assert "A8, the lamp" in hear(player, "cb action clear, tactic put out")
    finish(player)
    assert "drops silently. You would go unnoticed." in hear(player, "take down idler")
    assert "Idler is knocked out" in finish(player)
    for _ in range(12):
        order = re.search(r"by '(move [^']+)'", hear(player, "sneak"))[1]
        assert "You would go unnoticed." in hear(player, order)
        said = finish(player)
        if "shows this fight again" in said:
            break
        assert (clock in said) == (by_ear == "off"), "a listener is told only of a change"
    assert "Objective met" in said


@pytest.mark.parametrize("by_ear", ["off", "on"])
def test_a_bridge_is_held_as_it_burns(player, by_ear):
    said = begin(player, "bridge", by_ear)
    assert "Objective: Hold the bridge: 0 of 3 rounds." in said
    assert "2 hexes north at D4" in hear(player, "objective")
    assert "the count rises to 1 of 3 rounds" in hear(player, "cb wait, move D4")
    finish(player)
    hear(player, "wait")
    said = finish(player)
    assert "Coming to your hex as round 3 ends: fire" in said
    assert ("!!! coming: fire" in said) == (by_ear == "off"), (
        "the map is drawn, though nobody moved"
    )
    assert "you meet the objective" in hear(player, "cb wait, move E4")
    assert "Objective met" in finish(player)
