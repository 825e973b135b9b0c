"""Runs the evening, in steps of more players, and reports on each."""

import asyncio
import gc
import os
import sys
from contextlib import ExitStack, suppress
from functools import partial
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

import psutil

from server.host.errors import HostError
from tools.bench import subprocesses, town
from tools.bench.crowd import a_few_at_a_time
from tools.bench.evening import country, guests, pastimes
from tools.bench.evening.page import Page
from tools.bench.evening.person import Person
from tools.bench.evening.tally import LOGIN, NEXT_TURN, REFRESH, Tally
from tools.bench.evening.terminal import Terminal
from tools.bench.report import Results
from tools.bench.scratch_game import Meter, ScratchGame, Sizes

BEARABLE_MS = 250
_ALLOWED_MS = {LOGIN: inf, NEXT_TURN: inf, REFRESH: 3000 + BEARABLE_MS}
BEGINNING, MEASURED = 4, 6  # windows
# By its key in the tally. Without the first few, it was no evening.
_NEEDED = {
    "rounds": "rounds of the martial arts",
    "steps": "d20 orders",
    "moves": "rooms walked into",
    "conversations": "conversations with NPCs",
    "said": "lines said to a room or a party",
    "asks": "asks that pages made by themselves",
    "lines": "lines of text received",
    "messages": "JSON messages received",
}
_COUNTED = _NEEDED | {
    "logins": "logins",
    "channel": "lines on channels",
    "fights": "fights of the martial arts finished",
    "hunts": "d20 fights finished",
    "pieces won": "set pieces won",
    "pieces lost": "set pieces lost",
    "asks refused": "asks that came too late, and were refused",
    "overtaken": "orders refused, as the room had changed",
    "refused": "orders refused otherwise",
    "stuck": "orders or turns that never came",
}


class Verdict(NamedTuple):
    """Whether 99% were answered soon enough."""

    of_orders: bool
    of_each: bool  # also of fight orders alone, of rounds, and of each kind of a page's asks


class Evening:
    def __init__(self, stage: ScratchGame) -> None:
        self.stage, self.tally = stage, Tally()
        self.people: list[Person] = []
        self.visiting: list[asyncio.Task[None]] = []
        self.playing: list[tuple[asyncio.Task[None], int]] = []  # each group, and its size

    async def _seat(self, group: guests.Group) -> list[Person]:
        people: list[Person] = []
        for name, kind in group.people:
            person = (
                Page(name, self.tally) if kind == "browser" else Terminal(name, kind, self.tally)
            )
            await person.log_in(self.stage.game.port)
            self.people.append(person)
            people.append(person)
        return people

    async def grow_to(self, players: int) -> None:
        report, seconds = self.stage.report, BEGINNING * self.stage.sizes.window
        report.progress(f"Logging in {players} players")
        groups = guests.groups(players)[len(self.playing) :]
        for group, people in zip(groups, await a_few_at_a_time(self._seat, groups), strict=True):
            play = pastimes.play(group.pastime, people, group.room, seconds)
            self.playing.append((asyncio.create_task(play), len(people)))
        for name in guests.visitors(players)[len(self.visiting) :]:
            visits = pastimes.come_and_go(name, self.stage.game.port, self.tally)
            self.visiting.append(asyncio.create_task(visits))
        gc.freeze()  # Or a pause of this process's own would count against the game.
        report.progress("They begin")
        await asyncio.sleep(seconds)

    def _cpu_ms(self) -> dict[str, float]:
        server, workers = self.stage.server, 0.0
        for child in server.process.children(recursive=True):
            with suppress(psutil.Error, OSError):
                workers += Meter(child.pid).cpu_ms()
        return {
            "Server": server.cpu_ms(),
            "Portal": self.stage.portal.cpu_ms(),
            "workers": workers,
            "bots": Meter(os.getpid()).cpu_ms(),
        }

    async def measure(self, players: int) -> Verdict:
        stage, tally = self.stage, self.tally
        report, add = stage.report, partial(stage.report.add, f"capacity, {players} players")
        async with stage.measuring(f"capacity-{players}", f"An evening of {players} players"):
            earlier = list(tally.failures)
            tally.clear()
            began, before = perf_counter(), self._cpu_ms()
            await asyncio.sleep(MEASURED * stage.sizes.window)
            seconds, after = perf_counter() - began, self._cpu_ms()
        for failure in [*earlier, *tally.failures][:20]:
            report.progress(failure)
        for name in after:
            add(f"CPU of the {name}", (after[name] - before[name]) / seconds / 1000, "cores")
        add("memory of the Server", stage.server.megabytes(), "MB")
        add("memory of the Portal", stage.portal.megabytes(), "MB")
        add("received in each second", tally.counts["bytes"] / seconds / 1e6, "MB")
        for key, name in _COUNTED.items():
            add(name, tally.counts[key], "")
        lost = sum(size for task, size in self.playing if task.done() and not task.result())
        add("players who lost their way, and stopped", lost, "")
        add("players who sent nothing", len(self.people) - len(tally.active), "")
        add("players who lay knocked out at the end", sum(each.is_down for each in self.people), "")
        for task in filter(asyncio.Task.done, self.visiting):
            task.result()  # One could not log in.
        if missing := [name for key, name in _NEEDED.items() if not tally.counts[key]]:
            raise HostError(f"The evening had no {missing[0]}. Give it more players or time.")
        verdict = self._report_waits(players)
        return verdict if lost <= players / 100 else Verdict(False, False)

    def _report_waits(self, players: int) -> Verdict:
        report, tally = self.stage.report, self.tally
        # What is still awaited has taken at least so long.
        for person in self.people:
            orders = [(tally.orders, *person.waiting)] if person.waiting else []
            asks = [(tally.others, *each) for each in person.unanswered()]
            for table, kind, since in (*orders, *asks):
                if (ms := (perf_counter() - since) * 1000) > BEARABLE_MS:
                    table[kind].append(ms)
        every = [ms for waits in tally.orders.values() for ms in waits]
        prompt = 100 * sum(ms <= BEARABLE_MS for ms in every) / len(every)
        name = f"orders answered within {BEARABLE_MS} ms"
        report.add(f"capacity, {players} players", name, prompt, "%")
        is_borne = report.p99(f"{players} players: every order", every) <= BEARABLE_MS
        is_borne &= tally.counts["overtaken"] <= len(every) / 50
        of_each = is_borne
        for kind, waits in [*sorted(tally.orders.items()), *sorted(tally.others.items())]:
            p99 = report.p99(f"{players} players: {kind}", waits)
            if kind == "fight" or kind in tally.others:
                of_each &= p99 <= _ALLOWED_MS.get(kind, BEARABLE_MS)
        return Verdict(is_borne, of_each)

    def end(self) -> None:
        for task in [*self.visiting, *(task for task, _ in self.playing)]:
            task.cancel()
        for person in self.people:
            person.close()


async def measure(report: Results, sizes: Sizes) -> None:
    """In steps, until a p99 is past bearing."""
    with TemporaryDirectory(prefix="wulin-bench-") as scratch, ExitStack() as stack:
        stage = ScratchGame(Path(scratch), sizes, report, stack, town.WITH_USUAL_RATES)
        report.progress(f"Setting up an evening for {sizes.most_players} players")
        facts = str(stage.game.folder.path), str(sizes.most_players)
        command = [sys.executable, "-m", country.__name__, *facts]
        await subprocesses.run("The evening's game could not be set up", command)
        stage.start()
        evening, held, held_in_each = Evening(stage), 0, 0
        stack.callback(evening.end)
        for players in range(sizes.players, sizes.most_players + 1, sizes.players):
            await evening.grow_to(players)
            verdict = await evening.measure(players)
            if not verdict.of_orders:
                break
            held, held_in_each = players, players if verdict.of_each else held_in_each
    bound = " (all that were tried)" if held + sizes.players > sizes.most_players else ""
    report.add("capacity", f"most players with p99 under {BEARABLE_MS} ms{bound}", held, "players")
    report.add("capacity", "the same for fight orders, rounds and asks", held_in_each, "players")
