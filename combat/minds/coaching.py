"""What a fighter might have done better, worked out from the dice that really fell."""

from collections.abc import Iterator, Sequence

from combat.minds.estimates import POINT
from combat.minds.guess_coaching import guess_lessons
from combat.minds.lessons import Lesson, Topic, events_of
from combat.rules import damage
from combat.rules import events as ev
from combat.rules.effects import Traits
from combat.rules.legality import why_unready
from combat.rules.orders import Orders
from combat.rules.state import MAX_QI
from combat.rules.targets import abilities_in, qi_cost
from combat.rules.traits import traits_of

MOST_LESSONS = 3
# One qi die makes up this much more often than not.
_NEAR = 4


def _saved(hit: ev.Reckoned, off_each: int = 0, off_all: int = 0) -> int:
    """The HP that `hit` would not have cost, with more taken off."""
    figures = sum(damage.figure(f.blows, sum(f.terms.values()) - off_each) for f in hit.figures)
    raw = damage.raw_damage(figures, sum(hit.defences.values()) + off_all, hit.hazards)
    return max(0, hit.lost - damage.hp_cost(raw, hit.wounds, hit.companions))


def _dealt(transcript: ev.Transcript, who: str) -> list[ev.Reckoned]:
    reckonings = (event for event in transcript.events if isinstance(event, ev.Reckoned))
    return [hit for hit in reckonings if any(figure.by == who for figure in hit.figures)]


def _defence(
    transcript: ev.Transcript, who: str, orders: Orders, traits: Traits
) -> Iterator[Lesson]:
    number, action = transcript.before.round, orders.action.kind if orders.action else ""
    hits = events_of(transcript, ev.Reckoned, who)
    # A form that missed was a blow all the same, and might have landed.
    swung_at = any(isinstance(e, ev.Swung) and e.target == who for e in transcript.events)
    if action in ("defend", "dodge") and not swung_at and not any(hit.figures for hit in hits):
        yield Lesson("idle guard", 0.4, number)
    roll = events_of(transcript, ev.Rolled, who)[0].total
    defended, dodged = damage.defended(roll, traits.defend), damage.dodged(roll, traits.dodge)
    dealt = sum(hit.lost for hit in _dealt(transcript, who))
    stance = transcript.before.book.best_shield
    for hit in hits:
        untried = not orders.tactic or orders.tactic.kind == "none"
        if untried and stance.shield and (hp := _saved(hit, stance.shield)):
            yield Lesson("shield", hp, number, hp, stance.name)
        # Each in place of the action that was taken.
        saved: dict[Topic, int] = {}
        if action != "defend":
            saved["defend"] = _saved(hit, -dodged if action == "dodge" else 0, defended)
        if action != "dodge":
            saved["dodge"] = _saved(hit, dodged, -defended if action == "defend" else 0)
        better = max(saved, key=saved.__getitem__)
        if saved[better] > dealt:
            yield Lesson(better, 0.6 * (saved[better] - dealt), number, saved[better])


def _attack(transcript: ev.Transcript, who: str, orders: Orders) -> Iterator[Lesson]:
    before, number = transcript.before, transcript.before.round
    kept = before.fighters[who].qi - qi_cost(before, before.fighters[who], orders)
    if kept >= MAX_QI:
        yield Lesson("full qi", 0.5, number)
    for hit in _dealt(transcript, who):
        if kept < 1 or not (hit.raw and hit.hp and hit.who in transcript.cast):
            continue
        victim = before.fighters.get(hit.who)
        if victim and hit.hp <= victim.least_hp:
            continue
        for short in range(1, _NEAR + 1):
            if damage.hp_cost(hit.raw + short, hit.wounds, hit.companions) > hit.lost:
                yield Lesson("near miss", 0.8, number, short, transcript.cast[hit.who].name)
                break
    missed = [event for event in events_of(transcript, ev.Missed, who) if event.cause != "gone"]
    if missed and not events_of(transcript, ev.Struck, who):
        yield Lesson("no contact", 0.2 + 0.5 * orders.qi_attack, number, orders.qi_attack)
    for engaged in events_of(transcript, ev.Engaged, who):
        if (height := -engaged.terms.get("height", 0)) > 0:
            yield Lesson("low ground", 2 * POINT * height, number, height)
        if penalty := -sum(engaged.terms.get(cause, 0) for cause in ("crowded", "moving")):
            yield Lesson("hampered shot", POINT * penalty, number, penalty)


def _ground(transcript: ev.Transcript, who: str) -> Iterator[Lesson]:
    field = transcript.before.field
    harms = [
        e for e in events_of(transcript, ev.Harmed, who) if e.raw and e.cause == field.kind(e.at)
    ]
    if harms:
        raw = sum(harm.raw for harm in harms)
        shoved = any(
            isinstance(e, ev.Pushed) and e.target == who != e.who for e in transcript.events
        )
        topic: Topic = "shoved" if shoved else "hazard"
        yield Lesson(
            topic, POINT * raw, transcript.before.round, raw, transcript.before.word(harms[0].at)
        )


def coach(transcripts: Sequence[ev.Transcript], who: str) -> list[Lesson]:
    """The few lessons that were worth most, from a fight's rounds as `who` witnessed them."""
    by_topic: dict[Topic, list[Lesson]] = {}
    ready, used = "", False
    acted = []
    for transcript in transcripts:
        declared, fight = events_of(transcript, ev.Declared, who), transcript.before
        if not declared or not declared[0].orders.action:
            continue
        # A lesson has its own hint, and one who sneaks is right to leave qi and abilities unused.
        if fight.lesson or fight.stealth:
            continue
        acted.append(transcript)
        me, orders = fight.fighters[who], declared[0].orders
        usable = (each.name for each in fight.abilities(me) if not why_unready(fight, me, each))
        ready, used = ready or next(usable, ""), used or bool(abilities_in(fight, me, orders))
        for lesson in (
            *_defence(transcript, who, orders, traits_of(fight.book, me)),
            *_attack(transcript, who, orders),
            *_ground(transcript, who),
        ):
            by_topic.setdefault(lesson.topic, []).append(lesson)
    for lesson in guess_lessons(acted, who):
        by_topic.setdefault(lesson.topic, []).append(lesson)
    if ready and not used:
        by_topic["abilities"] = [Lesson("abilities", 1.5, name=ready)]
    # A habit matters by all that it cost, and is shown by its worst round.
    habits = sorted(by_topic.values(), key=lambda lessons: -sum(each.stake for each in lessons))
    return [max(lessons, key=lambda each: each.stake) for lessons in habits[:MOST_LESSONS]]
