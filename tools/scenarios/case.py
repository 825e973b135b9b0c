"""A scenario ready to resolve, and what came of it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import chain
from math import isclose
from typing import Any

from msgspec import structs

from combat.board.grid import Hex, hex_name
from combat.rules import events as ev
from combat.rules.dice import Dice
from combat.rules.orders import Orders
from combat.rules.round import resolve
from combat.rules.secrecy import whole_transcript
from combat.rules.state import Fight
from combat.words import counted
from combat.yaml.documents import Document
from combat.yaml.faults import Fault
from tools.scenarios.form import Expected, Scenario, ScenarioFighter

REPORTED = ("hp", "touches", "raw", "qi", "at", "state")


class GivenDice(Dice):
    """The faces and luck that a scenario gives; the rest comes from its seed."""

    def __init__(self, seed: str, entrants: Mapping[str, ScenarioFighter]) -> None:
        super().__init__(seed, 1)
        self._entrants = entrants

    def faces(self, who: str, purpose: str) -> Iterator[int]:
        entrant = self._entrants[who]
        given = entrant.dice if purpose == "main" else entrant.qi_dice
        return chain(given, super().faces(who, purpose))

    def luck(self, who: str, purpose: str) -> float:
        # A tie is drawn for a hex, and a fighter might be named like one.
        given = None if purpose == "tie" else self._entrants[who].luck
        return super().luck(who, purpose) if given is None else given


@dataclass(frozen=True)
class Ruling:
    name: str
    transcript: ev.Transcript
    results: dict[str, dict[str, Any]]  # by fighter, with every key of Expected
    unmet: list[Fault]
    notes: list[Fault]

    def summary(self) -> dict[str, Any]:
        fighters = {who: {key: got[key] for key in REPORTED} for who, got in self.results.items()}
        return {"name": self.name, "fighters": fighters}


@dataclass(frozen=True)
class Case:
    name: str
    document: Document[Scenario]
    fight: Fight  # a fighter's id is their name
    orders: dict[str, Orders]
    expected: dict[str, Expected]
    expected_hexes: dict[Hex, str]

    @property
    def dice(self) -> Dice:
        scenario = self.document.value
        return GivenDice(scenario.seed, {each.name: each for each in scenario.fighters})

    def rule(self) -> Ruling:
        after, events = resolve(self.fight, self.orders, self.dice)
        raw = {event.who: event.raw for event in events if isinstance(event, ev.Reckoned)}
        results = {
            each.name: _result(after, each, raw.get(each.name, 0))
            for each in self.document.value.fighters
        }
        transcript = whole_transcript(self.fight, after, events)
        return Ruling(
            self.name, transcript, results, [*self._unmet(after, results)], [*self._unused(events)]
        )

    def _unmet(self, after: Fight, results: dict[str, dict[str, Any]]) -> Iterator[Fault]:
        fault = self.document.fault
        for who, expected in self.expected.items():
            for key, wanted in structs.asdict(expected).items():
                got = results[who][key]
                if wanted is None or (isclose(got, wanted) if key == "qi" else got == wanted):
                    continue
                cause = f"expected {who}'s {key} to be {_shown(wanted)}, but got {_shown(got)}"
                yield fault(f"{self.name}: {cause}", "expect", who, key)
        for at, kind in self.expected_hexes.items():
            if (now := after.field.kind(at)) != kind:
                cause = f"expected {hex_name(at)} to be {kind}, but got {now}"
                yield fault(f"{self.name}: {cause}", "expect_hexes", hex_name(at))

    def _unused(self, events: list[ev.Event]) -> Iterator[Fault]:
        rolls = {event.who: event for event in events if isinstance(event, ev.Rolled)}
        for index, entrant in enumerate(self.document.value.fighters):
            if not (roll := rolls.get(entrant.name)):
                continue
            for key, given, used in (
                ("dice", entrant.dice, roll.faces + roll.rerolled),
                ("qi_dice", entrant.qi_dice, roll.attack_qi + roll.defence_qi),
            ):
                if (spare := len(given) - len(used)) > 0:
                    cause = f"note: {counted(spare, 'face')} of {entrant.name}'s {key} went unused"
                    yield self.document.fault(cause, "fighters", index, key)


def _result(after: Fight, entrant: ScenarioFighter, raw: int) -> dict[str, Any]:
    fighter = after.fighters[entrant.name]
    given_hp = entrant.max_hp if entrant.hp is None else entrant.hp
    return {
        "hp": given_hp if after.spar else fighter.hp,
        "touches": fighter.wounds if after.spar else 0,
        "raw": raw,
        "qi": int(fighter.qi) if fighter.qi == int(fighter.qi) else fighter.qi,
        "at": hex_name(fighter.at),
        "state": fighter.state,
        "max_hp": fighter.max_hp,
        "conditions": tuple(sorted(fighter.conditions)),
        "firm": fighter.firm,
        "windup": tuple(map(hex_name, sorted(fighter.windup.hexes))) if fighter.windup else (),
    }


def _shown(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, tuple):
        return ", ".join(value) or "none"
    return f"{value:g}" if isinstance(value, float) else str(value)
