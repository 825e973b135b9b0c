"""What a mind keeps from the rounds that it has witnessed."""

from msgspec import Struct, structs

from combat.board.grid import Hex, distance
from combat.rules import events as ev
from combat.rules.book import Rulebook
from combat.rules.effects import Boost
from combat.rules.orders import NO_ORDERS
from combat.rules.state import MAX_QI, Fight, Fighter
from combat.rules.traits import traits_of

# So that a memory stays small in a battle of any size.
ROUNDS_KEPT = 6
ENEMIES_KEPT = 4
TRAIL_KEPT = 64


class Habit(Struct, frozen=True, array_like=True):
    """What an enemy did in one round."""

    action: str  # attack (any hostile action), defend, dodge or other
    sheltered: bool = False  # their stance had a shield
    spent: bool = True  # what qi they had went into the attack
    shielded: bool = False  # qi went into defence
    brimming: bool = False  # their qi was full
    ran: bool = False  # they moved off in a swift stance, faster than a walker can follow


class Memory(Struct, frozen=True, omit_defaults=True):
    habits: dict[str, tuple[Habit, ...]] = {}  # of the nearest enemies, the latest last
    grudges: dict[str, int] = {}  # raw damage done to our side
    steadfast: tuple[str, ...] = ()  # those whose style kept a shove from moving them
    yielding: tuple[str, ...] = ()  # enemies whose style did not
    last_seen: dict[str, Hex] = {}  # enemies who are now out of sight
    trail: tuple[Hex, ...] = ()  # where it has been while it saw no enemy


def _habit(book: Rulebook, fighter: Fighter, declared: ev.Declared) -> Habit:
    orders = declared.orders
    assert orders.action is not None
    kind, stance = orders.action.kind, book.stance_in(orders.tactic)
    return Habit(
        {"ability": "attack"}.get(kind, kind if kind in ("attack", "defend", "dodge") else "other"),
        sheltered=stance.shield > 0,
        spent=bool(orders.qi_attack or kind == "ability" or fighter.qi < 1),
        shielded=bool(orders.qi_defence),
        brimming=fighter.qi >= MAX_QI,
        ran=stance.is_swift and bool(orders.move and orders.move.kind in ("to", "away")),
    )


def _is_braced(transcript: ev.Transcript, who: str) -> bool:
    """Whether something that passes made them steadfast: a condition, a stance or an ability."""
    book, fighter = transcript.before.book, transcript.before.fighters.get(who)
    if fighter and traits_of(book, structs.replace(fighter, style="")).steadfast:
        return True
    declared = (each for each in transcript.events if isinstance(each, ev.Declared))
    orders = next((each.orders for each in declared if each.who == who), NO_ORDERS)
    if book.stance_in(orders.tactic).traits.steadfast:
        return True
    used = {choice.name for choice in (orders.action, orders.tactic, orders.move) if choice}
    abilities = [each for style in book.styles.values() for each in style.abilities]
    return any(
        boost.traits.steadfast
        for ability in (*abilities, *book.items.values())
        if ability.name in used
        for boost in ability.parts(Boost)
    )


def remember(memory: Memory, transcript: ev.Transcript, who: str) -> Memory:
    """`transcript` is the round as `who` witnessed it."""
    before, after, cast = transcript.before, transcript.after, transcript.cast
    me = after.fighters[who]

    def is_enemy(other: str) -> bool:
        return other in cast and cast[other].side != me.side

    watched = {enemy.id for enemy in nearest(after.enemies(me), me.at)[:ENEMIES_KEPT]}
    habits = {each: memory.habits.get(each, ()) for each in sorted(watched)}
    grudges, last_seen = dict(memory.grudges), dict(memory.last_seen)
    steadfast, yielding, walked = set(memory.steadfast), set(memory.yielding), [me.at]
    for event in transcript.events:
        if isinstance(event, ev.Stepped):
            if event.who == who:
                walked.append(event.to)
        elif isinstance(event, ev.Declared):
            if event.who in watched and event.who in before.fighters and event.orders.action:
                habit = _habit(before.book, before.fighters[event.who], event)
                habits[event.who] = (*habits[event.who], habit)[-ROUNDS_KEPT:]
        elif isinstance(event, ev.Reckoned) and event.lost and not is_enemy(event.who):
            for figure in event.figures:
                if is_enemy(figure.by):
                    grudges[figure.by] = grudges.get(figure.by, 0) + figure.total
        elif isinstance(event, ev.Unmoved) and event.cause == "steadfast":
            if not _is_braced(transcript, event.target):
                steadfast.add(event.target)
        elif isinstance(event, ev.Pushed) and event.who != event.target and is_enemy(event.target):
            steadfast.discard(event.target)
            yielding.add(event.target)
        elif isinstance(event, ev.Restyled):
            steadfast.discard(event.who)
            yielding.discard(event.who)
        elif isinstance(event, ev.Vanished) and is_enemy(event.who):
            last_seen[event.who] = event.at

    worst = sorted(grudges, key=lambda each: -grudges[each])[: 2 * ENEMIES_KEPT]
    lost = [(each, at) for each, at in last_seen.items() if each not in after.fighters]
    return Memory(
        habits=habits,
        grudges={each: grudges[each] for each in worst},
        steadfast=tuple(sorted(steadfast)),
        yielding=tuple(sorted(yielding & watched)),
        last_seen={each: at for each, at in lost[-ENEMIES_KEPT:] if distance(me.at, at) > 1},
        trail=() if watched else (*memory.trail, *walked)[-TRAIL_KEPT:],
    )


def informed(seen: Fight, memory: Memory | None) -> Fight:
    """A fight as somebody sees it, with what they have found out in it."""
    if memory is None or not (memory.steadfast or memory.yielding or memory.last_seen):
        return seen
    found = dict.fromkeys(memory.yielding, False) | dict.fromkeys(memory.steadfast, True)
    marked = {
        who: structs.replace(seen.fighters[who], steadfast=firm)
        for who, firm in found.items()
        if who in seen.fighters
    }
    return structs.replace(seen, fighters=seen.fighters | marked, lurking=bool(memory.last_seen))


def nearest(fighters: list[Fighter], at: Hex) -> list[Fighter]:
    return sorted(fighters, key=lambda fighter: (distance(at, fighter.at), fighter.at))
