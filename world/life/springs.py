"""The pool that restores a lost maximum (R3). The sheet works out how much from these times."""

from combat.live import clock, store
from combat.live.editions import rulebook
from combat.live.readers import Character, tell
from combat.live.store import Change


def _is_in_pool(character: Character) -> bool:
    return bool(character.location and character.location.is_marked("pool"))


def admit(change: Change, character: Character) -> float:
    """Gives them a pass, and returns for how many seconds."""
    now, seconds = clock.now(), rulebook().numbers.pass_seconds
    change.update(
        character.id, pass_until=now + seconds, soaking_since=now * _is_in_pool(character)
    )
    return seconds


def moved(character: Character) -> None:
    sheet, now = character.sheet, clock.now()
    worn = sheet.max_hp < sheet.full_hp
    if not _is_in_pool(character):
        if sheet.soaking_since:
            soaked = sheet.soaked + max(0, min(now, sheet.pass_until) - sheet.soaking_since)
            store.update(character.id, soaking_since=0, soaked=soaked * worn)
    elif sheet.pass_until <= now:
        tell(character, "Without a pass you may only sit by the water. The front desk sells one.")
    elif not sheet.soaking_since:
        store.update(character.id, soaking_since=now)
        effect = (
            "Each 15 minutes here restores 1 maximum HP" if worn else "You have nothing to mend"
        )
        tell(character, f"You sink into the hot water. {effect}.")
