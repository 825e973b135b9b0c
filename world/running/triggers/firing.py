"""Setting one trigger off, and cutting a loop of them short."""

from collections.abc import Sequence

from evennia.utils import logger
from msgspec import structs

from combat.live.readers import Character
from combat.live.store import Change
from combat.words import plain
from world import running
from world.life.standing import playing
from world.running.triggers.deeds import perform
from world.running.triggers.owing import can_battle
from world.running.triggers.scene import Scene, holds_for, holds_here

# Triggers that one has set off in its turn: within each other, and in all.
MAX_DEPTH = 8
MAX_FOLLOWING = 100


class _Chain:
    """The triggers that are going off now, each set off by the one before."""

    keys: list[str] = []
    count = 0
    is_cut = False


def fire(key: str, scene: Scene, players: Sequence[Character], change: Change) -> None:
    """Commits `change` with whatever the trigger does."""
    if not _Chain.keys:
        _Chain.count, _Chain.is_cut = 0, False
    _Chain.count += 1
    _Chain.keys.append(key)
    try:
        if len(_Chain.keys) > MAX_DEPTH or _Chain.count > MAX_FOLLOWING:
            _cut()
        if not _Chain.is_cut and key in running.current().triggers:
            _weigh(key, scene, players, change)
        change.commit()
    finally:
        _Chain.keys.pop()


def _weigh(key: str, scene: Scene, players: Sequence[Character], change: Change) -> None:
    trigger = running.current().triggers[key]

    def spent(player: Character) -> str:
        return f"once:{key}" if trigger.once == "world" else f"once:{key}:{player.id}"

    if trigger.once:
        players = [each for each in players if not change.record(spent(each), bool)]
    try:
        here = players if holds_here(trigger.test, scene) else []
        held = [
            p for p in here if holds_for(trigger.test, structs.replace(scene, player=p), change)
        ]
    except Exception as error:
        logger.log_trace()
        _report(f"A hook of the trigger {key} failed, so it did not go off: {error!r}")
        return
    deeds, players = (trigger.do, held) if held else (trigger.otherwise, players)
    # An ambush that cannot happen now is not announced, and not used up.
    for battle in (deed.battle for deed in deeds if deed.battle):
        players = [each for each in players if can_battle(battle, each)]
    perform(deeds, scene, players, change, once=key * bool(held and trigger.once == "player"))
    for player in players if held and trigger.once else ():
        change.put_record(spent(player), True)


def _cut() -> None:
    if not _Chain.is_cut:
        _Chain.is_cut = True
        _report(f"A loop of triggers was cut off: {', '.join(dict.fromkeys(_Chain.keys))}.")


def _report(text: str) -> None:
    """To the log, and to every builder who is playing."""
    logger.log_warn(text)
    for character in playing():
        if character.locks.check_lockstring(character, "perm(Builder)"):
            character.msg(plain(text))
