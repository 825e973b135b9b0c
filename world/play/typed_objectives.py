"""Places and objectives, from a game master's short words."""

import re
from math import ceil

from msgspec import structs

from combat.board.grid import Hex, distance, hex_name
from combat.live.errors import Refused
from combat.orders.finding import find_fighter
from combat.orders.names import pick, quoted
from combat.rules.objectives import BREAKS
from combat.rules.purpose import Objective, ObjectiveKind
from combat.rules.state import Fight, Fighter
from combat.words import counted, first_and_rest, is_number
from world.zonefile.maps import hexes_at

_EXAMPLES = {
    "hold": "hold C3 C4 for 3",
    "survive": "survive 5",
    "protect": "protect miller",
    "bar": "bar C3 C4",
    "escort": "escort cart to E3 I3",
    "reach": "reach C3 C4",
    "fell": "fell chief",
    "beat": "beat all",
    "break": "break bell",
    "smash": "smash C3",
    "oust": "oust C3 C4 C5",
}
_TERMS = re.compile(r"(.*?)(?: within (\S+))?( enough)?(?: within (\S+))?", re.IGNORECASE)


def places(fight: Fight, text: str) -> tuple[Hex, ...]:
    """Hexes, or the map's own names for them."""
    words = [text] if hexes_at([text], fight.field) else text.replace(",", " ").split()
    if not words:
        raise Refused("That needs some hexes, such as C3 C4, or the map's name for a place.")
    for word in words:
        if not hexes_at([word], fight.field):
            raise Refused(f"This map has no hex or place called {quoted(word)}.")
    return tuple(hexes_at(words, fight.field))


def _footholds(fight: Fight, text: str) -> tuple[Hex, ...]:
    hexes = places(fight, text)
    for at in hexes:
        if not fight.field.has_footing(at):
            raise Refused(f"Nobody can stand on {hex_name(at)}: {fight.word(at)}.")
    return hexes


def _scenery(fight: Fight, text: str) -> tuple[Hex, ...]:
    hexes = places(fight, text)
    for at in hexes:
        if fight.field.kind(at) not in BREAKS:
            raise Refused(f"There is nothing to smash on {hex_name(at)}: {fight.word(at)}.")
    return hexes


def _platform(fight: Fight, text: str) -> tuple[Hex, ...]:
    hexes = _footholds(fight, text)
    if any(each.at not in hexes for each in fight.standing if not each.is_thing):
        raise Refused("Everybody must be on the platform first. 'gm place' moves a fighter.")
    return hexes


def _rounds(text: str, example: str) -> int:
    if not is_number(text, 2) or not int(text):
        raise Refused(f"That needs a number of rounds from 1 to 99, as in '{example}'.")
    return int(text)


def _npc(fight: Fight, text: str, side: str, *, ally: bool) -> Fighter:
    npc = find_fighter(fight, None, text)
    if not npc.is_fighting:
        raise Refused(f"{npc.name} is out of the fight.")
    if not npc.origin or (npc.side == side) != ally:
        raise Refused(f"That needs an NPC {'on' if ally else 'against'} the players' side.")
    return npc


def _bare(fight: Fight, verb: str, text: str, side: str) -> Objective:
    example = _EXAMPLES[verb]
    if not text or (verb == "beat" and text.lower() != "all"):
        raise Refused(f"Say it as in '{example}'.")
    match verb:
        case "hold":
            where, _, rounds = text.rpartition(" for ")
            count = _rounds(rounds, example)
            return Objective("hold", hexes=_footholds(fight, where), rounds=count)
        case "survive":
            return Objective("survive", rounds=_rounds(text, example))
        case "bar" | "reach":
            return Objective("bar" if verb == "bar" else "reach", hexes=_footholds(fight, text))
        case "smash":
            return Objective("break", hexes=_scenery(fight, text))
        case "oust":
            return Objective("oust", hexes=_platform(fight, text))
        case "beat":
            return Objective("fell")
        case "escort":
            name, to, route = text.rpartition(" to ")
            if not to:
                raise Refused(f"Say it as in '{example}'.")
            led = _npc(fight, name, side, ally=True)
            hexes = _footholds(fight, route)
            return Objective("escort", who=led.origin, label=led.name, hexes=hexes)
    npc = _npc(fight, text, side, ally=verb == "protect")
    kind: ObjectiveKind = "protect" if verb == "protect" else "break" if npc.is_thing else "fell"
    return Objective(kind, who=npc.origin, label=re.sub(r" \d+$", "", npc.name))


def _fewest_rounds(fight: Fight, objective: Objective) -> int:
    if objective.kind != "escort":
        return objective.rounds
    led = (each for each in fight.standing if each.origin == objective.who)
    # The hex beside the route's end may do (O7).
    return min(ceil((distance(each.at, objective.hexes[-1]) - 1) / each.pace) for each in led)


def objective(fight: Fight, text: str, side: str) -> Objective:
    """For `side`. It may end with `within ROUNDS`, `enough`, or both."""
    terms = _TERMS.fullmatch(text)
    assert terms is not None
    word, rest = first_and_rest(terms[1])
    bare = _bare(fight, pick(word, {verb: verb for verb in _EXAMPLES}, "objective"), rest, side)
    limit = terms[2] or terms[4]
    within = _rounds(limit, "reach C3 within 4") if limit else 0
    if within and within < (fewest := _fewest_rounds(fight, bare)):
        takes = f"that takes at least {counted(fewest, 'round')}"
        raise Refused(f"'within {within}' is too short: {takes}.")
    return structs.replace(bare, within=within, enough=bool(terms[3]))
