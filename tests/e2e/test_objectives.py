"""A bridge held over telnet, through a restart, with the tide announced."""

import pytest

FORD = """\
rooms: {bank: {name: The bank}}
maps: {bank: {size: 7x5, hexes: {C3: {terrain: open, name: bridge}}}}
npcs: {robber: {name: Robber}}
encounters:
  stand:
    starts: C3
    foes: {who: robber, at: G3, orders: action defend}
    objectives: {hold: bridge, rounds: 3}
triggers:
  call:
    when: say
    room: bank
    words: none shall pass
    do: {battle: {encounter: stand, won: {tell: Held.}}}
  tide:
    when: round
    encounter: stand
    round: 2
    do:
      - change: {hex: [E2, E3], to: shallow_water, warning: The river rises.}
      - spawn: {who: robber, at: G1, orders: action defend, warning: A boat puts in.}
"""


@pytest.mark.slow
@pytest.mark.storage
def test_an_objective_and_what_was_announced_outlast_a_restart(own_game):
    game = own_game()
    (folder := game.folder.path / "zones" / "ford").mkdir(parents=True)
    (folder / "zone.yaml").write_text(FORD)
    admin, ash = game.admin(), game.player()
    admin.send(f"perm *{ash.name} = Builder")
    admin.sync()
    ash.ask("zone load ford", "Loaded")
    ash.ask("zone visit ford", "The bank")
    ash.ask("say None shall pass!", "Hold the bridge")
    ash.ask("cb defend, done", r"(?s)Round 1\..*The river rises\..*A boat puts in\..*Done")

    game.restart()
    ash = game.login(ash.name)
    ash.ask("combat status", "Hold the bridge: 1 of 3 rounds")
    ash.ask("cb defend, done", r"(?s)Round 2\..*Shallow\s+water.*Robber\s+2\s.*G1")
    ash.ask("cb defend, done", r"(?s)Round 3\..*Victory\..*Held\.")
    ash.ask("combat replay 1 1", "The river rises")
