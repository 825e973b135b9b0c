"""Settling a surrender, once: release, or a ransom (E2)."""

from functools import partial

from msgspec import Struct

from combat.live import clock, randomness, store
from combat.live.bout import Bout
from combat.live.errors import Refused
from combat.live.store import Change
from combat.live.telling import missed
from combat.minds.temperaments import TEMPERAMENTS
from combat.orders.names import pick
from combat.rules.state import Fighter
from combat.words import listed
from world import runtime
from world.play import claims, sight, spoils
from world.play.coin_names import money
from world.play.people import is_whole_name
from world.protocols import Character

_CAPTIVES = "captives"


class Captive(Struct, frozen=True):
    name: str
    character: int  # 0 for an NPC, whose purse is `ransom`
    victor_name: str
    victor: int  # 0 for an NPC
    ransom: int
    until: float  # by clock.play_time


def _captives(change: Change | None = None) -> dict[str, Captive]:
    return (change or Change()).record(_CAPTIVES, dict[str, Captive]) or {}


def owed(character: int) -> int:
    """Coin that a captive may not part with until their surrender is settled."""
    return sum(each.ransom for each in _captives().values() if each.character == character)


def held_by(character: int) -> list[Captive]:
    return [each for each in _captives().values() if each.victor == character]


def _settle(change: Change, captive: Captive, *, ransom: bool) -> None:
    loser, victor = captive.character, captive.victor
    paid = captive.ransom if ransom else 0
    if loser:
        paid = min(paid, change.sheet(loser).coin)
        change.update(loser, coin=change.sheet(loser).coin - paid)
    taken = f" for a ransom of {money(paid)}" if paid else ""
    if loser:
        missed.inform(change, loser, f"{captive.victor_name} releases you{taken}.")
    if victor:
        change.update(victor, coin=change.sheet(victor).coin + paid)
        missed.inform(change, victor, f"You release {captive.name}{taken}.")


def _close(key: str, *, ransom: bool) -> None:
    captives, change = _captives(), Change()
    if captive := captives.pop(key, None):
        change.put_record(_CAPTIVES, captives or None)
        _settle(change, captive, ransom=ransom)
        change.commit()


def resume() -> None:
    for key, captive in _captives().items():
        release = partial(store.until_stored, key, partial(_close, key, ransom=False))
        clock.after(key, captive.until - clock.play_time(), release)


def answer(character: Character, text: str, *, ransom: bool) -> None:
    mine = {each.name: key for key, each in _captives().items() if each.victor == character.id}
    if not mine:
        raise Refused("Nobody has surrendered to you, or it is settled already.")
    only = next(iter(mine.values())) if len(mine) == 1 and not text else None
    if text and not any(is_whole_name(text, name) for name in mine):
        raise Refused(f"Type the whole name: {listed(list(mine), 'or')}.")
    _close(only or pick(text, mine, "captive"), ransom=ransom)


def _ransom(change: Change, bout: Bout, loser: Fighter) -> int:
    numbers = bout.fight.book.numbers
    if not loser.mind:
        return min(
            numbers.ransom_cap, int(change.sheet(bout.bodies[loser.id]).coin * numbers.ransom_share)
        )
    npc = runtime.current().npcs.get(loser.origin)
    dice = randomness.in_fight(bout, f"ransom {loser.id}")
    return min(numbers.ransom_cap, dice.randint(min(npc.coin), max(npc.coin))) if npc else 0


def _captor(bout: Bout, loser: Fighter) -> Fighter | None:
    """Whoever attacked them last, or else any enemy. An ally hands a captive to the party."""
    standing = [each for each in bout.fight.enemies(loser) if not each.is_thing]
    captor = bout.fight.fighters.get(loser.attacker) or next(iter(standing), None)
    if captor and captor.part:
        party = (each for each in bout.players if each.side == captor.side and each.is_fighting)
        return next(party, None)
    return captor


def take_captives(change: Change, before: Bout, bout: Bout) -> None:
    if bout.fight.spar:
        return
    for was in before.fight.standing:
        loser = bout.fight.fighters[was.id]
        if loser.state != "surrendered":
            continue
        victor = _captor(bout, was)
        if victor is None or (victor.mind and loser.mind):
            continue
        seconds = bout.fight.book.numbers.ransom_seconds
        is_unpaid = bout.bodies.get(victor.id) in spoils.unpaid_in(bout)
        may_ransom = claims.may_profit(bout, victor.side, loser.id) and not is_unpaid
        captor = victor.name if victor.id in sight.seen(bout, loser.side) else "Someone unseen"
        captive = Captive(
            loser.name,
            0 if loser.mind else bout.bodies[loser.id],
            captor,
            0 if victor.mind else bout.bodies[victor.id],
            _ransom(change, bout, loser) if may_ransom else 0,
            clock.play_time() + seconds,
        )
        if victor.mind or not captive.ransom:
            _settle(change, captive, ransom=bool(victor.mind) and TEMPERAMENTS[victor.mind].ransom)
            continue
        change.put_record(_CAPTIVES, {**_captives(change), f"{bout.id}:{loser.id}": captive})
        change.then(resume)
        question = (
            f"{loser.name} has surrendered to you. 'release' them, or 'ransom' them for "
            f"{money(captive.ransom)}. In {seconds:g} seconds they are released."
        )
        missed.inform(change, captive.victor, question)
        if captive.character:
            missed.inform(change, captive.character, f"{captor} will release or ransom you.")
