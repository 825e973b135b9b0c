"""The Hall: a page of panels for each thing that can be done from anywhere in the world."""

from typing import cast

from combat.live import protocols as combat
from combat.live.errors import Refused
from combat.live.requests import answers
from combat.views.messages.character import Hall
from combat.views.messages.requests import AskHall
from world import parts
from world.display import ladder, matches, trial, writings
from world.play.customs import CUSTOMS_OF, Page
from world.protocols import Character

# By the part of the game that each belongs to, in order. A ruleset's own are always there.
_PAGES: dict[str, Page] = {
    "matches": matches.page,
    "ladder": ladder.page,
    "trial": trial.page,
    "mail": writings.mail_page,
    "notices": writings.notices_page,
    **{name: page for each in CUSTOMS_OF.values() for name, page in each.pages.items()},
}


def pages() -> list[str]:
    return [part for part in _PAGES if parts.is_on(part)]


@answers(AskHall, polled=True)
def _hall(asker: combat.Character, session: combat.Session, request: AskHall) -> Hall:
    there = pages()
    page = request.page or next(iter(there), "")
    if page not in there:
        raise Refused("The Hall has no such page.")
    return Hall(there, page, _PAGES[page](cast(Character, asker)))
