"""The yardstick: one turn of a duel in EvAdventure, Evennia's tutorial game, on our settings.

Run as a module, it makes a game in the folder that it is given and prints the milliseconds.
"""

import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from server.bench.engine import cpu_ms
from server.host import database
from server.host.errors import HostError
from server.host.folder import DataFolder

TURNS = 50


def evadventure_turn(seconds: float = 1) -> float:
    """CPU milliseconds. A process of its own keeps Django and the scratch game out of this one."""
    with tempfile.TemporaryDirectory() as scratch:
        child = subprocess.run(
            [sys.executable, "-m", __name__, scratch, str(seconds)],
            # The caller's own DATABASE_URL may name a real game.
            env=os.environ | {"DATABASE_URL": ""},
            capture_output=True,
            text=True,
        )
    if child.returncode:
        cause = child.stderr.strip().rpartition("\n")[2]
        raise HostError(f"The EvAdventure turn could not be timed: {cause}")
    return float(child.stdout.split()[-1])


def _time_a_turn(folder: DataFolder, seconds: float) -> float:
    folder.furnish()
    database.configure(folder)
    database.prepare(folder, lambda line: None)

    from evennia import create_object
    from evennia.contrib.tutorials.evadventure import characters, combat_turnbased, rooms

    room = create_object(rooms.EvAdventureRoom, key="yard")
    room.allow_combat = room.allow_pvp = True
    pair = [create_object(characters.EvAdventureCharacter, key=key, location=room) for key in "AB"]
    handler = combat_turnbased.EvAdventureTurnbasedCombatHandler.get_or_create_combathandler(room)
    for fighter in pair:
        fighter.hp = fighter.hp_max = 10**9
        handler.add_combatant(fighter)
    for fighter, foe in (pair, pair[::-1]):
        handler.queue_action(fighter, {"key": "attack", "target": foe, "repeat": True})

    def duel() -> None:
        # A hit costs more than a miss, so each batch must have the same luck.
        random.seed(0)
        for _ in range(TURNS):
            handler.at_repeat()

    ms = cpu_ms(duel, seconds, batches=10) / TURNS
    if all(fighter.hp == fighter.hp_max for fighter in pair):
        raise HostError("no blow landed in the duel")
    return ms


if __name__ == "__main__":
    print(_time_a_turn(DataFolder.at(Path(sys.argv[1])), float(sys.argv[2])))
