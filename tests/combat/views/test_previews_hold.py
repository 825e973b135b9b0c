"""While the others stand still, what a preview claims comes true, unless it said why it might not.

The claims are read from the words and the JSON, and checked against a round with real dice.
"""

import os
import re
from collections import Counter
from functools import cache
from random import Random

from msgspec import structs

from combat.board.grid import distance, hex_name, parse_hex
from combat.minds.memory import Memory, informed
from combat.orders.phrases import described, typed
from combat.rulebook.loading import load_rulebook
from combat.rules import events as ev
from combat.rules.dice import Dice
from combat.rules.legality import is_legal
from combat.rules.orders import Action, Move, Orders, Tactic
from combat.rules.round import resolve
from combat.rules.secrecy import seen_by
from combat.rules.targets import ability_in, range_of
from combat.rules.traits import weapon_of
from combat.views.menu import confirmation
from combat.views.messages.previews import plan_of, preview_of
from combat.views.reader import Look, Reader
from tests.support import BOOK, OURS, random_fight, random_orders

SEEDS = int(os.environ.get("WULIN_TEST_SEEDS", "400"))
ACTING = ("action", "tactic", "move")
HEX = r"[A-Z]\d+"
WAIT = Orders(Action("wait"))


class Round:
    """What really happened to one fighter's orders."""

    def __init__(self, fight, me, orders, seed):
        self.fight, self.me = fight, me
        everyone = dict.fromkeys(fight.fighters, WAIT) | {me.id: orders}
        self.after, self.events = resolve(fight, everyone, Dice(str(seed), 1))
        self.ids = {each.name: each.id for each in fight.fighters.values()} | {"you": me.id}
        self.steps = [
            hex_name(e.to)
            for e in self.all(ev.Stepped | ev.Pushed)
            if getattr(e, "target", e.who) == me.id
        ]
        self.end = hex_name(self.after.fighters[me.id].at)
        self.follows = [hex_name(e.to) for e in self.mine(ev.Stepped) if not e.cost and not e.leap]
        self.cost = sum(step.cost for step in self.mine(ev.Stepped))
        harms = self.mine(ev.Harmed)
        self.raw = sum(e.raw for e in harms if not e.by and e.cause not in me.conditions)
        self.blast = sum(e.raw for e in harms if e.cause == "blast")

    def mine(self, kind):
        return [e for e in self.events if isinstance(e, kind) and e.who == self.me.id]

    def all(self, kind):
        return [e for e in self.events if isinstance(e, kind)]

    def excuses(self, seen):
        """The doubts that came to pass."""
        happened = {
            "slip": any(e.terrain != "oil" for e in self.mine(ev.Slipped)),
            "style": any(e.cause == "steadfast" for e in self.mine(ev.Unmoved)),
            "knock-out": any(e.who != self.me.id for e in self.all(ev.KnockedOut)),
            "roll": self.all(ev.Resisted) or any(not e.carries for e in self.mine(ev.Struck)),
            "unseen": len(seen.standing) < len(self.fight.standing),
        }
        return {cause for cause, did in happened.items() if did}

    def caught(self):
        """By each area and by the blast, whoever stood in it as it went off."""
        places, found = {each.id: each.at for each in self.fight.standing}, []
        for event in self.events:
            if isinstance(event, ev.Stepped | ev.Pushed):
                places[getattr(event, "target", event.who)] = event.to
            elif isinstance(event, ev.KnockedOut):
                del places[event.who]
            elif isinstance(event, ev.Swung):
                sides = self.fight.fighters
                there = {who for who, at in places.items() if at in event.area}
                found.append({who for who in there if sides[who].side != self.me.side})
            elif isinstance(event, ev.Used):
                inside = {who for who, at in places.items() if at in event.area}
                found += [inside, inside - {self.me.id}]
        if any(e.cause == "detonate" for e in self.mine(ev.Reshaped)):
            found.append({e.who for e in self.all(ev.Harmed) if e.cause == "blast"})
        return found

    def pushed(self, name):
        """Where to, if at all, and whether they fell."""
        who = self.ids[name]
        moves = [hex_name(e.to) for e in self.mine(ev.Pushed) if e.target == who]
        fell = any(e.who == who and e.cause == "long_fall" for e in self.all(ev.Harmed))
        return (moves[-1] if moves else None), fell


def walks(real, match):
    through = re.findall(HEX, match["by"] or "")
    said = [*through, match["to"]]
    cost = sum(step.cost for step in real.mine(ev.Stepped)[: len(said)])
    return real.steps[: len(said)] == said and cost == int(match["cost"])


def goes_on(real):
    """Whether they are pushed, or walk again once they have followed a shove."""
    free = [not step.cost and not step.leap for step in real.mine(ev.Stepped)]
    return any(free[:-1]) or any(e.target == real.me.id for e in real.all(ev.Pushed))


def meant(real, match):
    """A pronoun stands for whoever was named last."""
    if match["name"].lower() not in ("they", "them"):
        return match["name"]
    return re.findall(
        rf"\b(?:{'|'.join(real.ids.keys() - {'you'})})\b", match.string[: match.start()]
    )[-1]


def pushes(real, match):
    to, fell = real.pushed(meant(real, match))
    if not match["fate"].startswith("ends"):
        return to is None and not fell
    start = hex_name(real.fight.fighters[real.ids[meant(real, match)]].at)
    return (to or start) == re.search(HEX, match["fate"])[0] and fell == (
        "ends in a long fall" in match["fate"]
    )


def catches(real, match):
    names = re.split(r", | and ", match["names"].replace("your ally ", ""))
    return {real.ids[name] for name in names if name != "nobody"} in real.caught()


def enters(real, match):
    return set(re.findall(HEX, match[1])) <= set(real.steps) and real.raw == int(match[2] or 0)


def lost_blows(real):
    return sum(e.cause != "gone" for e in real.mine(ev.Missed)) if real.mine(ev.Engaged) else 0


def escapes(real, match):
    return [f"{e.chance:.0%}" for e in real.mine(ev.Fled)] == [match[1]]


def stands(real, match):
    """By distance alone, which is all that `out of range` means on level ground."""
    fight, (declared,) = real.fight, real.mine(ev.Declared)
    ability = ability_in(fight, real.me, declared.orders.action)
    weapon = weapon_of(fight.book, real.me, declared.orders.shooting)
    reach = range_of(fight, ability, weapon) if ability else fight.book.range(weapon)
    here, there = (real.after.fighters[who].at for who in (real.me.id, real.ids[match[1]]))
    level = abs(fight.field.height(here) - fight.field.height(there)) <= 5 or reach > 1
    return (distance(here, there) <= reach and level) == (match[2] != "out of range")


# Each kind of claim: its words, and whether it came true.
CLAIMS = {
    "walk": (
        rf"You (?:go to|get in range at) (?P<to>{HEX})(?: by (?P<by>[^.]+))?, for (?P<cost>\d+) of",
        walks,
    ),
    "in range": (r"You get in range", lambda real, m: bool(real.mine(ev.Struck | ev.Used))),
    "then": (rf"From (?:there|{HEX}) (\w+) is (in range|out of range|blocked)", stands),
    "stay": (rf"You stay at ({HEX})", lambda real, m: not real.steps and real.end == m[1]),
    "land": (rf"You land on ({HEX})", lambda real, m: m[1] in real.steps[-2:]),
    "short": (r"You stop short", lambda real, m: bool(real.mine(ev.Halted))),
    "follow": (rf"You follow to ({HEX})", lambda real, m: real.follows == [m[1]]),
    "goes on": (
        rf"(?:throws you|recoil|are thrown|Then you (?:walk back|walk on|leap)) to ({HEX})",
        lambda real, m: goes_on(real) and m[1] in real.steps,
    ),
    "push": (rf"Pu(?:sh|ll)ing (?P<name>\w+) \w+ from {HEX} (?P<fate>[^.]+)", pushes),
    "no push": (r"You would (shove|push) nobody", lambda real, m: not real.follows),
    "catch": (r"would catch (?P<names>[^.]+)\.", catches),
    "enter": (r"you enter ([^.]+?)(?:, for (\d+) damage)?\.", enters),
    "stand": (r"you would take (\d+) damage", lambda real, m: real.raw == int(m[1])),
    "blast": (r"the blast deals you (\d+)", lambda real, m: real.blast == int(m[1])),
    "knocked out": (
        r"You would be (?:knocked|touched) out",
        lambda real, m: bool(real.mine(ev.KnockedOut)),
    ),
    "fail": (r"would fail", lambda real, m: bool(real.mine(ev.Fizzled))),
    "misses": (r"(\d+) of your blows would not", lambda real, m: lost_blows(real) == int(m[1])),
    "some hit": (
        r"Some blows hit (since|wherever|if \w+ stands)",
        lambda real, m: bool(lost_blows(real) and real.mine(ev.Struck)),
    ),
    "all miss": (r"None of your blows", lambda real, m: not real.mine(ev.Struck)),
    "escape": (r"chance to escape is (\d+%)", escapes),
    "alarm": (r"raises the alarm", lambda real, m: is_loud(real)),
}
DOUBTS = {
    "slip": "you may slip",
    "style": "may stand firm",
    "knock-out": " out first",
    "roll": "roll may be too low",
    "unseen": "somebody unseen",
}


def is_loud(real):
    return any(e.cause in ("smash", "break", "detonate") for e in real.mine(ev.Reshaped))


def owed(real, orders):
    """What happened that a preview may not keep quiet about, with the claims that would tell it."""
    entered = any(real.fight.field.kind(parse_hex(at)) in set(OURS.hazards) for at in real.steps)
    happened = {
        ("enter",): entered,
        ("enter", "stand"): real.raw,
        ("blast",): real.blast,
        ("knocked out",): real.mine(ev.KnockedOut) and (real.raw or real.blast),
        ("fail",): real.mine(ev.Fizzled),
        ("follow",): real.follows,
        ("goes on",): goes_on(real),
        ("push",): any(e.target != real.me.id for e in real.mine(ev.Pushed)),
        ("misses", "some hit", "all miss"): orders.action and lost_blows(real),
        ("alarm",): real.fight.stealth and is_loud(real),
    }
    return [kinds for kinds, did in happened.items() if did]


def flat(text):
    return re.sub(r"\bhex (?=A\d)", "", " ".join(text.split()))


def broken(text, real, orders, tally):
    """The kinds of claim that proved false, and of those that were owed and not made."""
    made, wrong = set(), []
    for kind, (pattern, holds) in CLAIMS.items():
        for match in re.finditer(pattern, text):
            made.add(kind)
            tally[kind] += 1
            if not holds(real, match):
                wrong.append(kind)
    return wrong + [f"untold {kinds}" for kinds in owed(real, orders) if not made & set(kinds)]


@cache
def positions():
    """(fight, what one fighter sees of it, that fighter, their orders, the real round)"""
    books, found = (BOOK, load_rulebook()), []
    for seed in range(SEEDS):
        rng = Random(seed)
        light = {"light": "bright"} if seed % 4 else {}
        fight = random_fight(seed, books[seed % 2], rng.randint(2, 5), **light)
        fight = structs.replace(fight, stealth=seed % 5 == 0)
        for me in fight.standing[:2]:
            seen = seen_by(fight, me.id)
            lost = {each.id: each.at for each in fight.standing if each.id not in seen.fighters}
            seen = informed(seen, Memory(last_seen=lost))
            orders = random_orders(seen, me.id, rng)
            shove = structs.replace(orders, action=Action("attack"), tactic=Tactic("shove"))
            if rng.random() < 0.25 and is_legal(seen, me.id, shove):
                orders = shove
            if orders.action or orders.tactic or orders.move:
                found.append((fight, seen, me, orders, Round(fight, me, orders, seed)))
    return found


def check_words(words_of):
    tally, excused = Counter(), 0
    for _, seen, me, orders, real in positions():
        text = flat(words_of(seen, me, orders))
        doubted = {cause for cause, words in DOUBTS.items() if words in text}
        tally.update(doubted)
        if wrong := broken(text, real, orders, tally):
            excused += 1
            assert doubted & real.excuses(seen), (wrong, text, orders, real.events)
    assert set(tally) == {*CLAIMS, *DOUBTS}
    # A preview that doubted everything would pass, and be of no use.
    assert excused < len(positions()) / 10
    assert sum(tally[cause] for cause in DOUBTS) < len(positions()) / 3


def confirmed(spoken):
    def words_of(seen, me, orders):
        look = Look(Reader(me.id, spoken, colour=False), seen, orders)
        return confirmation(look, [slot for slot in ACTING if described(seen, orders)[slot]])

    return words_of


def test_a_confirmation_holds():
    check_words(confirmed(spoken=False))


def test_a_spoken_confirmation_holds():
    check_words(confirmed(spoken=True))


def test_the_last_order_of_several_tells_all_that_it_changes():
    """Whatever is said of all the orders together has been said by the time that they are given."""
    for number, (_, seen, me, orders, _) in enumerate(positions()):
        slots = [slot for slot in ACTING if getattr(orders, slot)]
        last = slots.pop(number % len(slots))
        before = structs.replace(orders, **{last: None})
        if not slots or not is_legal(seen, me.id, before):
            continue
        look = Look(Reader(me.id, colour=False), seen, orders)
        earlier = flat(confirmation(structs.replace(look, orders=before), slots))
        later = flat(confirmation(look, [last]))
        whole = flat(confirmation(look, [*slots, last]))
        for kind, (pattern, _) in CLAIMS.items():
            for claim in re.finditer(pattern, whole):
                assert claim[0] in later or claim[0] in earlier, (kind, earlier, later, whole)
        for kind in ("walk", "push", "catch", "fail"):
            for stale in re.finditer(CLAIMS[kind][0], earlier):
                if stale[0] not in whole:
                    retractions = (
                        r"You (go|get|stay|land)|Step|Circle|Pu(sh|ll)ing"
                        r"|nobody|catch|fail|works|else"
                    )
                    assert re.search(retractions, later), (kind, earlier, later, whole)


def test_the_json_preview_holds():
    shoves = 0
    for _, seen, me, orders, real in positions()[::3]:
        look = Look(Reader(me.id, colour=False), seen)
        preview = preview_of(
            look, me.id, ", ".join(typed(seen, structs.replace(orders, flavor="")))
        )
        if preview.why_not:
            continue  # its orders are legal together, but not one after another
        course = preview.course
        if set(course.doubts) & real.excuses(seen):
            continue
        assert not broken(flat(preview.says), real, orders, Counter()), (preview, real.events)
        walk = course.walk
        assert (walk.hexes, walk.cost, walk.raw) == (real.steps, real.cost, real.raw)
        assert len(course.fails) == len(real.mine(ev.Fizzled))
        places = {each.name: each.at for each in real.after.fighters.values()}
        for enemy in preview.ranges:
            assert enemy.distance == distance(places[me.name], places[enemy.name])
        if shove := course.shove:
            to, fell = real.pushed(course.target)
            assert (to or shove.origin, fell) == (shove.to, shove.falls)
            shoves += 1
    assert shoves > 10


def test_a_move_gets_to_each_hex_that_is_shown_in_reach():
    tried = 0
    for fight, seen, me, _, _ in positions()[::12]:
        if len(seen.standing) < len(fight.standing):
            continue
        orders = Orders(Action("defend"), reckless=True)
        for name, cost in plan_of(Look(Reader(me.id), seen, orders), me.id).reach.items():
            move = structs.replace(orders, move=Move("to", at=parse_hex(name)))
            real = Round(fight, me, move, 0)
            if not real.mine(ev.KnockedOut) and "slip" not in real.excuses(seen):
                assert (real.end, real.cost) == (name, cost)
                tried += 1
    assert tried > 300
