"""Seeded fights as a listener meets them, and the words that they hear there.

`python -m tests.combat.views.listening` prints figures for docs/performance.md.
"""

from collections import defaultdict
from functools import cache
from itertools import islice
from random import Random
from statistics import median

from msgspec import structs

from combat.minds.chances import odds
from combat.minds.openings import openings
from combat.minds.self_play import play
from combat.minds.temperaments import TEMPERAMENTS
from combat.rules.placement import enlist
from combat.rules.secrecy import witnessed
from combat.rules.state import Fight, Fighter
from combat.views import menu, people, story
from combat.views.brevity import word_count
from combat.views.odds import odds_text
from combat.views.openings import openings_text, worth_telling
from combat.views.queries import QUERIES
from combat.views.reader import Reader
from tests.combat.orders.fights import look_at
from tests.combat.views.story.rounds import flavored
from tests.set_pieces import played_pieces
from tests.support import random_fight, random_rounds
from tools.simulation.encounters import homes_of, mustered
from world.zonefile.assembly import load_world
from world.zonefile.staging.positions import OURS, THEIRS

ME = "id1"
BOW = "You bow to Senior pupil, and the spar begins. Level: adept."


@cache
def world():
    return load_world()


def _fighter(rng, who, name, side):
    style = rng.choice(sorted(world().book.styles))
    pronoun, mind = rng.choice(("he", "she", "they")), rng.choice(sorted(TEMPERAMENTS))
    return Fighter(who, name, side, 0, style=style, pronoun=pronoun, mind=mind)


def duel_in(room, seed=0):
    """Two of any styles, on the marks of a shipped room."""
    rng, fight = Random(f"{room} {seed}"), Fight(world().field(room), {}, world().book, spar=True)
    fight = enlist(fight, _fighter(rng, ME, "Ash", OURS))
    return enlist(fight, _fighter(rng, "id2", "Senior pupil", THEIRS))


def _is_martial(room, encounter=""):
    return world().regime(room, encounter).ruleset == "martial"


@cache
def mapped_rooms():
    """One for each shipped map that a martial-arts room has."""
    rooms = {room.map: key for key, room in world().rooms.items() if room.map and _is_martial(key)}
    return list(rooms.values())


@cache
def shipped_fights():
    """A duel on each map, and each encounter wherever it is fought."""
    hero = _fighter(Random(0), ME, "Ash", OURS)
    encounters = [
        mustered(world(), key, home, [hero])
        for key in world().encounters
        for home in homes_of(world(), key)
        if _is_martial(home.room, key)
    ]
    return [*map(duel_in, mapped_rooms()), *encounters]


def random_fights(seeds):
    """Brawls as they begin, and set pieces in any round."""
    fights = [*map(random_fight, range(seeds)), *(e.whole.before for e in played_pieces(seeds))]
    return [fight for fight in fights if fight.fighters[ME].is_fighting]


def duel_rounds(rooms, seed=0, rounds=8):
    """Played by two minds."""
    return [
        each
        for room in rooms
        for each in islice(play(duel_in(room, seed), f"{room} {seed}"), rounds)
        if not each.after.outcome
    ]


def listener(fight, **more):
    return look_at(fight, ME, spoken=True, **more)


def between_rounds(whole, **more):
    events = witnessed(whole, ME).events
    return menu.next_round(listener(whole.after, **more), story=events, before=whole.before)


def random_duels(seeds=60):
    """Of random orders, without their Flavor."""
    fights = (random_rounds(seed, fight=random_fight(seed, fighters=2)) for seed in range(seeds))
    return [flavored(flavored(whole, ME, ""), "id2", "") for fight in fights for _, whole in fight]


def round_story(whole):
    return story.tell(witnessed(whole, ME), Reader(ME, spoken=True))


def whole_round(whole):
    """All that is heard from Done until the next order."""
    ending = story.ending(whole.after, Reader(ME, spoken=True))
    return f"{round_story(whole)}\n{ending or between_rounds(whole)}"


def the_odds(look, **how):
    foes = people.foes(look)
    return odds_text(look, odds(look.fight, ME, look.orders, foes[0].id), **how) if foes else ""


def best_use_of_the_ground(look):
    """`openings`, and then `first`."""
    found = openings(look.fight, ME)
    told = worth_telling(look, found)
    text = openings_text(look, told, len(found) - len(told))
    if not found:
        return text
    taken = structs.replace(look, orders=found[0].orders)
    return f"{text}\n{menu.confirmation(taken, ['action'], is_heard=True)}"


ANSWERS = {
    "opening": lambda look: f"{BOW}\n{menu.opening(look)}",
    "hazards": lambda look: QUERIES["hazards"].answer(look, ""),
    "odds": the_odds,
    "openings and first": best_use_of_the_ground,
}


def main():
    rounds = [each for seed in range(5) for each in duel_rounds(mapped_rooms(), seed)]
    samples = {
        "shipped": shipped_fights(),
        "duels": [each.after for each in rounds],
        "random": random_fights(200),
    }
    counts = defaultdict(list)
    counts["between rounds", "duels"] = [word_count(between_rounds(each)) for each in rounds]
    for sample, wholes in (("duels", rounds), ("random duels", random_duels(400))):
        counts["story", sample] = [word_count(round_story(each)) for each in wholes]
        counts["whole round", sample] = [word_count(whole_round(each)) for each in wholes]
    for name, answer in ANSWERS.items():
        for sample, fights in samples.items():
            counts[name, sample] = [word_count(t) for f in fights if (t := answer(listener(f)))]
    for (name, sample), words in counts.items():
        print(f"{name}, {len(words)} {sample}: median {median(words):g}, most {max(words)}")


if __name__ == "__main__":
    main()
