"""What a quest's step says to type, as buttons. Each is an offer that the room has anyway."""

import re
from collections.abc import Iterator
from functools import lru_cache

from msgspec import structs

from combat.views.messages.base import Offer
from combat.views.messages.character import RoomHere
from combat.words import fold, plain
from world.protocols import Character
from world.stories import journal_text

_QUOTED = re.compile(r'["“]([^"“”]+)["”]')


@lru_cache(10_000)  # A crowd has hundreds of offers, and they change little.
def _words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", fold(text)))


def _means(phrase: str, offer: Offer) -> bool:
    """`give note to trainer` means `give "greasy note" to "Trainer"`, and `crawl` `go "crawl"`."""
    typed, whole = _words(phrase), _words(offer.command)
    is_shorter = len(typed) > 1 and typed[0] == whole[0] and set(typed) <= set(whole)
    return is_shorter or whole == ("go", *typed)


def _live_offers(here: RoomHere) -> list[Offer]:
    panels = [*here.pressing, *here.dealings, *here.own]
    held = [offer for each in here.present for offer in each.offers]
    held += [offer for panel in panels for offer in panel.offers]
    held += [offer for panel in panels for row in panel.rows for offer in row.offers]
    return [each for each in (*here.exits, *held) if not (each.why_not or each.blank)]


def offers(player: Character, here: RoomHere) -> Iterator[Offer]:
    """Without those that are among the room's main offers already."""
    under_way = (key for key, entry in journal_text.entries_of(player).items() if entry.step)
    texts = [plain(journal_text.standing_lines(player, key)[0]) for key in under_way]
    phrases = [phrase for text in texts for phrase in _QUOTED.findall(text)]
    shown, live = {each.command for each in here.offers}, _live_offers(here) if phrases else []
    for phrase in phrases:
        offer = next((each for each in live if _means(phrase, each)), None)
        if offer and offer.command not in shown:
            shown.add(offer.command)
            yield structs.replace(offer, label=f"Next: {phrase}", note="", main=True, extra=False)
