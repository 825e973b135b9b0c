"""Where the running game's chance comes from, so that one setting can fix all of it."""

import secrets
from functools import cache
from random import Random

from django.conf import settings

from combat.live.bout import Bout

_free = Random()


def _fixed_seed() -> str:
    return getattr(settings, "COMBAT_SEED", "")


def fight_seed() -> str:
    if seed := _fixed_seed():
        return Random(seed).randbytes(16).hex()
    return secrets.token_hex(16)


def in_fight(bout: Bout, purpose: str) -> Random:
    """From the fight's own seed, so that a round which is fought again draws the same."""
    return Random(f"{bout.seed}:{bout.fight.round}:{purpose}")


def between_fights(purpose: str, subject: int) -> Random:
    """Under a fixed seed each character or room draws the same series, whatever others do."""
    return _series(seed, purpose, subject) if (seed := _fixed_seed()) else _free


@cache
def _series(seed: str, purpose: str, subject: int) -> Random:
    return Random(f"{seed}:{purpose}")
