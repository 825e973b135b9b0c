"""Staff who walk unseen: players and zones take no notice of them."""

from functools import partial

from combat.live import clock, store
from combat.live.errors import Refused
from combat.live.store import Change
from combat.live.telling.audience import announce
from combat.live.telling.readers import tell
from combat.words import plain
from world.play import last_seen
from world.protocols import Character, account_of, playing

_PREFIX = "unseen:"


def _key(character: int) -> str:
    return f"{_PREFIX}{character}"


def is_staff(character: Character) -> bool:
    return bool(character.locks.check_lockstring(character, "perm(Builder)"))


def is_unseen(character: Character) -> bool:
    """Only for as long as they are staff. As they log out, the rank is their account's alone."""
    if not store.record(_key(character.id), bool):
        return False
    account = None if character.account else account_of(character)
    return is_staff(character) or bool(account and is_staff(account))


def is_hidden_from(looker: Character, person: Character) -> bool:
    """Staff still see each other."""
    return is_unseen(person) and not is_staff(looker)


def known_to(looker: Character, people: list[Character]) -> list[Character]:
    """Without any who are hidden from them. Most often nobody is, and a crowd is not looked at."""
    numbers = {int(key.removeprefix(_PREFIX)) for key in store.record_keys(_PREFIX)}
    if not numbers:
        return people
    return [each for each in people if not (each.id in numbers and is_hidden_from(looker, each))]


def online_for(looker: Character) -> list[Character]:
    """Those whom they may know to be connected."""
    return known_to(looker, playing())


def set_unseen(character: Character, unseen: bool) -> None:
    """Tells them, and the room. Raises Refused."""
    if not is_staff(character):
        raise Refused("Only staff can walk unseen.")
    if unseen == is_unseen(character):
        raise Refused(f"You are {'unseen' if unseen else 'in plain sight'} already.")
    if unseen and character.in_fight:
        raise Refused("Not in the middle of a fight.")
    run, party = (store.record(f"{kind}:{character.id}", object) for kind in ("runner", "party"))
    if unseen and run:
        raise Refused("You are on an activity. 'activity leave' gives it up.")
    if unseen and party:
        raise Refused("Your party would know where you are. First type: party leave")
    change, name = Change(), plain(character.key)
    change.put_record(_key(character.id), unseen or None)
    if unseen:
        last_seen.note(change, character, clock.now())
    told = "You walk unseen, and set nothing off." if unseen else "You can be seen again."
    change.then(partial(tell, character, told))
    seen = f"{name} leaves." if unseen else f"{name} is here."
    change.then(partial(announce, character.location, seen, character))
    change.commit()


def remind(character: Character) -> None:
    if is_unseen(character):
        tell(character, "You are still walking unseen.")


def warn_if_unseen(speaker: Character) -> None:
    """As they speak or pose, which is heard like anybody's."""
    if is_unseen(speaker):
        tell(speaker, "You walk unseen, but that was heard, with your name.")


def forget(change: Change, character: int) -> None:
    change.put_record(_key(character), None)
