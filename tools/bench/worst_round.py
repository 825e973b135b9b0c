"""`worst_stall`: what the costliest legal rounds do to everybody else."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from math import inf
from random import random
from time import perf_counter

from combat.board.field import Field
from combat.board.grid import MAX_SIDE, hex_at, hex_name, within
from combat.board.terrain import Terrain
from combat.rules.book import Rulebook
from combat.rules.state import MAX_FIGHTERS
from server.host.errors import HostError
from tools.bench import loads, town, worst_cases
from tools.bench.crowd import Bot, a_few_at_a_time, log_in, together
from tools.bench.scratch_game import ScratchGame, Sizes
from world.zonefile.fight_checks.cast import MOST_NPCS

ORDERS_SECONDS = 1  # within which every player has given theirs
SETTLING_SECONDS = 4  # for their leaving, which is no part of the next calm
_GLYPHS = {Terrain.OPEN: ".", Terrain.WALL: "#", Terrain.MUNITIONS: "M"}


def warriors(sizes: Sizes) -> int:
    """The players in the corridors. With the usual crowd, they and the foes are all that fit."""
    return min(MAX_FIGHTERS - MOST_NPCS, sizes.players // 5)


def drawn(field: Field) -> dict[str, str]:
    rows = (
        " ".join(
            _GLYPHS[Terrain(field.kind(hex_at(column, row)))] for column in range(field.columns)
        )
        for row in range(field.rows)
    )
    return {"terrain": "\n".join(rows)}


def camp(side: str) -> list[str]:
    march, _ = worst_cases.march(worst_cases.corridors(), MAX_FIGHTERS, Rulebook())
    return [hex_name(each.at) for each in march.standing if each.side == side]


def _write_zone(stage: ScratchGame) -> None:
    chain, _ = worst_cases.chain(worst_cases.LONGEST_CHAIN, Rulebook())
    # So that the player lives to start it again.
    corner = chain.fighters["red 1"].at
    shelter = {at: Terrain.WALL for at in within(corner, 1) if at in chain.field.terrain}
    zone = {
        "name": "The worst rounds",
        "rooms": {"camp": {"name": "The camp", "rule": "open"}},
        "maps": {
            "corridors": drawn(worst_cases.corridors()),
            "crates": drawn(chain.field.changed(shelter)),
        },
        "npcs": {
            "raider": {"name": "Raider", "style": "Serpent", "temperament": "tactician", "skill": 3}
        },
        "encounters": {
            "corridors": {
                "map": "corridors",
                "starts": camp("red")[:1],
                "foes": [{"who": "raider", "at": at} for at in camp("blue")],
            },
            "chain": {
                "map": "crates",
                "starts": [hex_name(chain.fighters["red 1"].at)],
                "foes": {"who": "raider", "at": [hex_name(chain.fighters["blue 1"].at)]},
            },
        },
    }
    (folder := stage.game.folder.path / "zones/worst").mkdir()
    (folder / "zone.yaml").write_text(json.dumps(zone))


async def _stall(
    stage: ScratchGame, name: str, a_round: Callable[[], Awaitable[None]], most_rounds: float = inf
) -> float:
    """Rounds follow each other at once, and the samples go on until the last has been told."""
    pairs, window, report = (
        await stage.set_to(stage.sizes.players),
        stage.sizes.window,
        stage.report,
    )
    report.progress("Duels, undisturbed")
    calm = await loads.fighting(pairs, window * 2 / 3)
    taken: list[float] = []
    disturbed: list[float] = []

    def goes_on() -> bool:
        return sum(taken) < window and len(taken) < most_rounds

    async def fight() -> None:
        while goes_on():
            began = perf_counter()
            await a_round()
            taken.append(perf_counter() - began)

    async def stand_by() -> None:
        """A step of each duel at a time, until the last round has been told."""
        while goes_on():
            some = await loads.fighting(pairs, loads.ROUND_SECONDS / loads.STEPS)
            disturbed.extend(some.trivial + some.fighters)

    async with stage.measuring(f"worst-{name}", f"Duels, beside the {name}"):
        server, portal, start = stage.server.cpu_ms(), stage.portal.cpu_ms(), perf_counter()
        await together([fight(), stand_by()])
        ms = (perf_counter() - start) * 1000
        report.add("worst", f"Server CPU, {name}", (stage.server.cpu_ms() - server) / ms, "cores")
        report.add("worst", f"Portal CPU, {name}", (stage.portal.cpu_ms() - portal) / ms, "cores")
    report.add("worst", f"rounds of the {name} that were fought", len(taken), "")
    report.add("worst", "the longest, from its minds until all were told", max(taken), "s")
    before = report.p99(f"bystanders, before the {name}", calm.trivial + calm.fighters)
    return report.p99(f"bystanders, during the {name}", disturbed) / before


async def _muster(stage: ScratchGame, master: Bot) -> list[Bot]:
    """Starts the fight, and gives its players, of whom a third take GMCP."""

    async def enlist(number: int) -> Bot:
        name = town.name_of(stage.sizes.players + number)
        return await log_in(stage.game.port, name, gmcp=number % 3 == 0)

    others = await a_few_at_a_time(enlist, range(1, warriors(stage.sizes)))
    for bot in others:
        await master.ask(f"@teleport {bot.name} to here", "Teleported")
    await master.ask("gm start worst.corridors", loads.PROMPT)
    for bot in others:
        master.send(f"combat invite {bot.name}")
        await bot.expect("Type 'accept'")
        await bot.ask("accept", loads.PROMPT)
    for bot, at in zip(others, camp("red")[1:], strict=False):
        master.send(f"gm place {bot.name} {at}")
    sides = rf"and {len(others)} others|{others[-1].name}"
    await master.ask("gm fights", rf"({sides}) against .* and {MOST_NPCS - 1} others")
    await together(map(loads.trivial, others))  # So that none of this is left for the calm.
    return [master, *others]


async def _corridors(stage: ScratchGame, master: Bot) -> float:
    party = await _muster(stage, master)

    async def attack(bot: Bot) -> None:
        await asyncio.sleep(random() * ORDERS_SECONDS)
        await bot.ask(loads.ATTACK, loads.RESULT)

    async def a_round() -> None:
        await together(map(attack, party))

    # The sides are too far apart to meet, so one round more would end it in a draw.
    ratio = await _stall(stage, "corridors", a_round, Rulebook().numbers.quiet_rounds - 1)
    stage.report.add("worst", "fighters in the corridors", MOST_NPCS + len(party), "")
    await master.ask("gm end", "ends the fight")
    for bot in party[1:]:
        bot.close()
    await asyncio.sleep(SETTLING_SECONDS)
    return ratio


async def _chain(stage: ScratchGame, master: Bot) -> float:
    crate = hex_name(hex_at(MAX_SIDE - 1, MAX_SIDE - 2))

    async def a_round() -> None:
        await master.ask("gm start worst.chain", loads.PROMPT)
        await master.ask(f"gm orders raider action defend, tactic detonate {crate}", "gives Raider")
        master.send("cb action defend, done")
        told = await master.expect(loads.RESULT)
        if "munitions" not in told:
            raise HostError(f"The chain did not go off: {told}")
        if loads.OVER not in told:
            await master.ask("gm end", loads.OVER)

    return await _stall(stage, "chain", a_round)


async def measure(stage: ScratchGame) -> None:
    _write_zone(stage)
    master = await log_in(stage.game.port, *stage.game.admin_login(), gmcp=True)
    await master.ask("zone load worst", "Loaded")
    await master.ask("zone visit worst", "The camp")
    ratios = await _corridors(stage, master), await _chain(stage, master)
    master.close()
    stage.report.ratios["worst_stall"] = max(ratios)
