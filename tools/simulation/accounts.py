"""Playing an encounter many times, and keeping account of how it went."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from combat.board.grid import Hex
from combat.minds.self_play import LONGEST, play
from combat.rules import events as ev
from combat.rules.interludes import Interlude
from combat.rules.state import Fight, Fighter
from combat.views.objective_words import title
from tools.simulation.encounters import mission_at, mustered, setting_of
from tools.simulation.matches import Tally
from tools.simulation.triggering import Triggers
from world.zonefile.homes import Home
from world.zonefile.model import World
from world.zonefile.staging.positions import OURS

CAMPS = ("party", "allies", "foes")

_GONE = {"down": "beaten", "fled": "fled", "surrendered": "surrendered", "out": "put out"}
_DRAWS = {"truce": "a truce", "stalemate": "a stalemate", "nobody": "nobody was left standing"}


@dataclass
class Account(Tally):
    """But for `stood` and `fell`, each of these counts fights."""

    endings: Counter[tuple[str, str]] = field(default_factory=Counter)  # by result and cause
    objectives: Counter[tuple[str, str]] = field(default_factory=Counter)  # by title and end
    phases: Counter[str] = field(default_factory=Counter)  # also those never reached
    alarms: Counter[str] = field(default_factory=Counter)  # by cause
    triggers: Counter[str] = field(default_factory=Counter)
    kinds: Counter[str] = field(default_factory=Counter)  # of NPC
    faults: Counter[str] = field(default_factory=Counter)  # as the game would report them
    # By the index of the home, the camp and the hex.
    stood: Counter[tuple[int, str, Hex]] = field(default_factory=Counter)  # as a round ended
    fell: Counter[tuple[int, str, Hex]] = field(default_factory=Counter)


def _camp(fighter: Fighter) -> str:
    return "party" if fighter.is_player else "allies" if fighter.side == OURS else "foes"


def _fate(fight: Fight, fighter: Fighter) -> str:
    return "put out" if fight.fell_out(fighter) else _GONE.get(fighter.state, "")


def _how_gone(fight: Fight, camp: str) -> str:
    """As in `beaten or fled`."""
    fates = {_fate(fight, each) for each in fight.fighters.values() if _camp(each) == camp}
    return " or ".join(fate for fate in _GONE.values() if fate in fates) or "beaten"


def ending(fight: Fight, ended_by: str) -> tuple[str, str]:
    """Won, lost or drawn, and why."""
    outcome = fight.outcome
    if outcome is None:
        return "drawn", f"unfinished after {LONGEST} rounds"
    result = "won" if outcome.winner == OURS else "lost" if outcome.winner else "drawn"
    if outcome.decreed:
        return result, f"ended by the trigger {ended_by}"
    if objective := outcome.objective:
        return result, f"{title(fight, objective)}: {objective.state}"
    if result == "won":
        return result, f"all foes {_how_gone(fight, 'foes')}"
    if result == "lost":
        return result, f"the party {_how_gone(fight, 'party')}"
    return result, _DRAWS[outcome.termination]


def _objectives(end: Fight) -> Iterator[tuple[str, str]]:
    seen: Counter[str] = Counter()
    for objective in end.purpose.objectives if end.purpose else ():
        name = title(end, objective)
        seen[name] += 1
        name += f" ({seen[name]})" if seen[name] > 1 else ""
        yield name, objective.state if objective.state in ("met", "failed") else "open"


def _phases(world: World, end: Fight) -> dict[str, int]:
    """1 for each that some boss of its kind reached, and 0 for the rest."""
    reached: dict[str, int] = {}
    for boss in end.fighters.values():
        if npc := world.npcs.get(boss.origin):
            for number, phase in enumerate(npc.phases, 2):
                name = f"{npc.name}, phase {number}" + (f" ({phase.name})" if phase.name else "")
                reached[name] = max(reached.get(name, 0), int(boss.phase >= number))
    return reached


@dataclass(frozen=True)
class Playthrough:
    home: int
    opening: Interlude
    rounds: list[ev.Transcript]
    triggers: Triggers

    @property
    def end(self) -> Fight:
        return self.rounds[-1].after if self.rounds else self.opening.fight


class Trial:
    """`count` fights of a party in an encounter, going round its homes.

    Raises NoRoom if it cannot be set up.
    """

    def __init__(
        self,
        world: World,
        key: str,
        homes: Sequence[Home],
        party: Sequence[Fighter],
        count: int,
        seed: str,
    ) -> None:
        self.world, self.key, self.homes, self.count, self.seed = world, key, homes, count, seed
        self.setups = [mustered(world, key, home, party) for home in homes]

    def playthrough(self, number: int) -> Playthrough:
        index, seed = number % len(self.homes), f"{self.seed}:{number}"
        home = self.homes[index]
        mission, setting = mission_at(self.world, home), setting_of(self.world, self.key, home)
        helpers = mission.alarm.reinforcements if mission else ()
        triggers = Triggers(setting, self.setups[index], seed, helpers)
        opening = triggers.opening()
        rounds = list(play(opening.fight, seed, triggers.sequel))
        return Playthrough(index, opening, rounds, triggers)

    def tally(self, numbers: range) -> Account:
        account = Account()
        for played in map(self.playthrough, numbers):
            end, home = played.end, played.home
            account.note_fight(self.setups[home], end)
            account.endings[ending(end, played.triggers.ended_by)] += 1
            account.objectives.update(_objectives(end))
            account.phases.update(_phases(self.world, end))
            account.triggers.update(sorted(played.triggers.gone_off))
            account.faults.update(sorted(set(played.triggers.host.faults)))
            account.kinds.update(sorted({each.origin for each in end.fighters.values()}))
            for each in played.rounds:
                account.alarms.update(e.cause for e in each.events if isinstance(e, ev.AlarmRaised))
                account.stood.update((home, _camp(f), f.at) for f in each.after.standing)
            fallen = (f for f in end.fighters.values() if _fate(end, f) in ("beaten", "put out"))
            account.fell.update((home, _camp(f), f.at) for f in fallen)
        return account
