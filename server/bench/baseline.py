"""The yardstick: one turn of a duel in EvAdventure, Evennia's tutorial game, on our settings.

Run as a module, it makes a game in the folder that it is given and prints the milliseconds.
"""

import random
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from server.bench import children
from server.bench.engine import cpu_ms
from server.host import database
from server.host.errors import HostError
from server.host.folder import DataFolder

TURNS = 50


class Turn(NamedTuple):
    """CPU milliseconds. Neither has a connection, a command or a menu in it."""

    resolving: float  # of orders that stand from turn to turn
    whole: float  # with each fighter's order given and stored


async def evadventure_turn(seconds: float) -> Turn:
    with tempfile.TemporaryDirectory() as scratch:
        command = [sys.executable, "-m", __name__, scratch, str(seconds)]
        said = await children.run("The EvAdventure turn could not be timed", command)
    return Turn(*map(float, said.split()[-2:]))


def _time_a_turn(folder: DataFolder, seconds: float) -> Turn:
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

    def order(*, repeat: bool) -> None:
        for fighter, foe in (pair, pair[::-1]):
            handler.queue_action(fighter, {"key": "attack", "target": foe, "repeat": repeat})

    def whole() -> None:
        order(repeat=False)
        handler.at_repeat()

    def timed(take_turn: Callable[[], None]) -> float:
        def duel() -> None:
            # A hit costs more than a miss, so each batch must have the same luck.
            random.seed(0)
            for _ in range(TURNS):
                take_turn()

        return cpu_ms(duel, seconds, batches=10) / TURNS

    order(repeat=True)
    turn = Turn(timed(handler.at_repeat), timed(whole))
    if all(fighter.hp == fighter.hp_max for fighter in pair):
        raise HostError("no blow landed in the duel")
    return turn


if __name__ == "__main__":
    print(*_time_a_turn(DataFolder.at(Path(sys.argv[1])), float(sys.argv[2])))
