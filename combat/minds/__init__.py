"""NPC minds, odds and advice. All of it works from a fight as one side sees it."""

from combat.minds.chances import DuelOdds, odds
from combat.minds.coaching import Lesson, coach
from combat.minds.deciding import Decision, decide, recommend
from combat.minds.memory import Memory, informed, remember
from combat.minds.scouting import ambush_hex
from combat.minds.temperaments import SKILLS, TEMPERAMENTS, takes_ransom

__all__ = [
    "SKILLS",
    "TEMPERAMENTS",
    "Decision",
    "Lesson",
    "Memory",
    "DuelOdds",
    "ambush_hex",
    "coach",
    "decide",
    "informed",
    "odds",
    "recommend",
    "remember",
    "takes_ransom",
]
