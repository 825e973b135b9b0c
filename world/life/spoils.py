"""Coin, experience and loot: paid in the transaction that ends the fight, and so exactly once."""

import random
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from msgspec import Struct

from combat.live import clock, signals, store
from combat.live.bout import Bout
from combat.live.errors import Refused
from combat.live.readers import Character, tell
from combat.live.store import Change
from combat.words import counted, listed, plain
from world import running

LOOT_SECONDS = 3 * 60


class Pile(Struct, frozen=True):
    """Things that are one player's to pick up, for a while."""

    items: dict[str, int]
    until: float  # by clock.play_time


def dollars(coin: int) -> str:
    return counted(coin, "Gold Dollar")


def things(items: Mapping[str, int]) -> str:
    return listed([plain(name) + f" ({count})" * (count > 1) for name, count in items.items()])


def pile_of(character: int, change: Change | None = None) -> dict[str, int]:
    pile = (change or Change()).record(f"loot:{character}", Pile)
    return pile.items if pile and pile.until > clock.play_time() else {}


def add_to_pile(change: Change, character: int, items: Mapping[str, int]) -> None:
    heap = Counter(pile_of(character, change)) + Counter(items)
    change.put_record(f"loot:{character}", Pile(dict(heap), clock.play_time() + LOOT_SECONDS))


def take(character: Character, items: Mapping[str, int]) -> None:
    key, change = f"loot:{character.id}", Change()
    pile = store.record(key, Pile)
    if pile is None or not Counter(items) <= Counter(pile_of(character.id)):
        raise Refused(f"Your loot has only {things(pile_of(character.id)) or 'dust'}.")
    left = dict(Counter(pile.items) - Counter(items))
    change.put_record(key, Pile(left, pile.until) if left else None)
    change.put_sheet(character.id, change.sheet(character.id).with_items(dict(items)))
    change.then(partial(tell, character, f"You take {things(items)}."))
    change.commit()


def drawn(tables: Iterable[str]) -> list[str]:
    """What some loot tables give, an item at a time."""
    loot = running.current().loot
    return [
        drop.item
        for table in tables
        for drop in loot.get(table, ())
        if random.randrange(100) < drop.chance
        for _ in range(random.randint(min(drop.count), max(drop.count)))
    ]


def share_out(
    change: Change, players: Sequence[int], coin: int, experience: int, items: list[str]
) -> None:
    """Evenly. Items, and what does not divide, are dealt in turn, from deal to deal."""
    players = sorted(players)
    key, count = f"turn:{players[0]}", len(players)
    turn = (change.record(key, int) or 0) % count
    order = players[turn:] + players[:turn]
    if count > 1:
        change.put_record(key, (turn + (len(items) or 1)) % count)
    for place, player in enumerate(order):
        paid, learned = (total // count + (place < total % count) for total in (coin, experience))
        sheet, dealt = change.sheet(player), Counter(items[place::count])
        change.update(player, coin=sheet.coin + paid, experience=sheet.experience + learned)
        if gains := [dollars(paid)] * bool(paid) + [f"{learned} experience"] * bool(learned):
            change.then(partial(tell, player, f"You gain {listed(gains)}."))
        if dealt:
            add_to_pile(change, player, dealt)
            news = f"Your loot: {things(dealt)}. Type 'loot' within three minutes."
            change.then(partial(tell, player, news))


def victors(bout: Bout) -> list[int]:
    """The players who won it. One who was knocked out did their part; one who left did not."""
    winner = bout.fight.outcome.winner if bout.fight.outcome else ""
    stayed = (f for f in bout.players if f.side == winner and f.state in ("fighting", "down"))
    return [bout.bodies[fighter.id] for fighter in stayed]


@signals.on(signals.settling)
def _reckon(change: Change, bout: Bout, **_: Any) -> None:
    if bout.fight.spar or not bout.fight.outcome or not (players := victors(bout)):
        return
    kinds, fighters = running.current().npcs, bout.fight.fighters
    beaten = [
        (fighters[who], kinds[origin])
        for who, origin in bout.origins.items()
        if origin in kinds and fighters[who].side != bout.fight.outcome.winner
    ]
    felled = [npc for fighter, npc in beaten if fighter.state == "down"]
    if names := [fighter.name for fighter, _ in beaten if fighter.state == "down"]:
        whom, one = listed(names) if len(names) < 5 else f"{len(names)} foes", len(names) == 1
        fate = (
            "will wake with a headache"
            if bout.fight.stealth
            else f"{'lies' if one else 'lie'} dead"
        )
        for player in players:
            change.then(partial(tell, player, f"{whom} {fate}."))
    # One who surrendered keeps their things, and their coin unless it is taken as ransom.
    experience = sum(npc.experience for fighter, npc in beaten if fighter.state != "fled")
    coin = sum(random.randint(min(npc.coin), max(npc.coin)) for npc in felled)
    if beaten:
        share_out(change, players, coin, experience, drawn(npc.loot for npc in felled))
