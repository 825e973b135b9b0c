"""What a player can ask about a fight, by the word that follows `combat`."""

from collections.abc import Callable
from dataclasses import dataclass

from combat.views.pronouns import with_pronouns
from combat.views.queries import (
    fighters,
    ground,
    guards,
    hazards,
    objectives,
    orders,
    sneaking,
    threats,
    ways,
    where,
)
from combat.views.reader import Look


@dataclass(frozen=True)
class Query:
    usage: str
    about: str
    view: Callable[[Look, str], str]

    def answer(self, look: Look, args: str) -> str:
        """May raise OrderError. Each entry of the menu stands alone, and keeps its names."""
        text = self.view(look, args)
        return text if self.view is orders.menu else with_pronouns(look, text)


QUERIES = {
    query.usage.split()[0]: query
    for query in (
        Query("status", "the round, your HP and qi, and how many enemies stand", fighters.status),
        Query(
            "objective", "what is asked, where, and how it is won and lost", objectives.objective
        ),
        Query("enemies", "each enemy that you see, nearest first", fighters.enemies),
        Query("allies", "each ally, nearest first", fighters.allies),
        Query("actions", "the orders that you can give this round", orders.actions),
        Query("menu [KEYS]", "the quickmenu, or one of its pages", orders.menu),
        Query("orders", "all that you have set, and what it would do", orders.orders),
        Query(
            "map [HEX, NAME or names]", "the battlefield, or the part round a place", ground.map_
        ),
        Query("scan [DIRECTION or RANGE]", "what is round you, or along one line", ground.scan),
        Query("hex HEX", "all about one place", ground.hex_),
        Query("where NAME", "a fighter, a place, a kind of ground or an exit", where.where),
        Query("hazards [all]", "harmful ground, and what it does", hazards.hazards),
        Query("cover [all]", "where to shelter from shots", ground.cover),
        Query("heights [all]", "high and low ground, and the ways up", ground.heights),
        Query("exits", "the ways out", ground.exits),
        Query(
            "threats [HEX]",
            "what is coming, who can reach you, shoves, and the steps left",
            threats.threats,
        ),
        Query("guards [NAME]", "each guard's alert, facing, route and next steps", guards.guards),
        Query("sneak [HEX or all]", "where you can go this round unnoticed", sneaking.sneak),
        Query("path HEX", "the walk to a hex, without ordering it", ways.path),
        Query("sight NAME", "whether the line to a fighter or a hex is clear", ways.sight),
    )
}
