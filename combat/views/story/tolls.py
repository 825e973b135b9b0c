"""What a round's blows and hazards cost each fighter, and the deeds that it came of."""

from collections import Counter
from collections.abc import Container
from typing import NamedTuple

from combat.rules import events as ev
from combat.views.story.deeds import Deed
from combat.views.story.digest import Digest
from combat.views.story.exchanges import loss, share_of
from combat.views.story.voice import Voice
from combat.words import abridged, plain

_MOST_NAMED = 4


class Toll(NamedTuple):
    reckoned: ev.Reckoned
    causes: list[Deed]  # in order; none if the reader saw nothing of it

    def is_told(self, told: Container[Deed]) -> bool:
        return not self.causes or any(cause in told for cause in self.causes)


def _victims(digest: Digest, deed: Deed) -> list[str]:
    if deed.kind == "blow":
        reckoned = digest.reckonings.get(deed.b)
        return [deed.b] if reckoned and share_of(reckoned, deed.a) else []
    if deed.kind == "release":
        return [who for who in deed.under if (deed.a, who) in digest.crushed]
    return [deed.a] if deed.kind == "harm" else []


def tolls(digest: Digest) -> dict[str, Toll]:
    """By fighter, for those who lost HP."""
    found = {who: Toll(each, []) for who, each in digest.reckonings.items() if each.lost}
    for deed in digest.deeds:
        for victim in _victims(digest, deed):
            if victim in found:
                found[victim].causes.append(deed)
    return found


def harms(digest: Digest, reckoned: ev.Reckoned) -> Counter[str]:
    """The damage that no blow carried, by the name of its cause."""
    found: Counter[str] = Counter()
    for event in digest.events_of[reckoned.who]:
        if isinstance(event, ev.Harmed):
            found[plain(digest.book.hazard(event.cause).name or event.cause)] += event.raw
    found["something unseen"] = reckoned.hazards - found.total()
    return +found


def toll_line(digest: Digest, voice: Voice, toll: Toll, *, with_causes: bool) -> str:
    """`Bo loses 2 HP: Ash's attack and fire.`"""
    reckoned = toll.reckoned
    verb, amount = loss(reckoned.lost, digest.transcript.before.spar)
    template = "{a} [$verb] {amount}"
    if not with_causes:
        return voice.line(template, reckoned.who, verb=verb, amount=amount)
    seen = {deed.a for deed in toll.causes if deed.kind == "blow"}
    landed = (each.by for each in reckoned.figures if share_of(reckoned, each.by))
    attackers = dict.fromkeys(by if by in seen else ev.UNSEEN for by in landed)
    causes = [f"{voice.owner(who)} attack" for who in attackers] + list(harms(digest, reckoned))
    named = abridged(causes, _MOST_NAMED)
    return voice.line(template + ": {named}", reckoned.who, verb=verb, amount=amount, named=named)
