"""What a mind keeps from the rounds that it has witnessed."""

from msgspec import Struct, field, structs

from combat.board.grid import Hex, distance
from combat.minds.conduct import Conduct, conduct_of
from combat.rules import events as ev
from combat.rules.book import Rulebook, Style
from combat.rules.effects import Boost
from combat.rules.orders import NO_ORDERS, Orders
from combat.rules.state import Fight, Fighter
from combat.rules.traits import traits_of

# So that a memory stays small in a battle of any size.
ROUNDS_KEPT = 6
ENEMIES_KEPT = 4
TRAIL_KEPT = 64


class Memory(Struct, frozen=True, omit_defaults=True):
    # Of the nearest enemies, the latest last.
    conduct: dict[str, tuple[Conduct, ...]] = field(default_factory=dict, name="habits")
    styles: dict[str, str] = {}  # those that their forms and abilities have given away
    cooldowns: dict[str, dict[str, int]] = {}  # of the abilities that they were seen to use
    grudges: dict[str, int] = {}  # raw damage done to our side
    steadfast: tuple[str, ...] = ()  # those whose style kept a shove from moving them
    yielding: tuple[str, ...] = ()  # enemies whose style did not
    last_seen: dict[str, Hex] = {}  # enemies who are now out of sight
    trail: tuple[Hex, ...] = ()  # where it has been while it saw no enemy
    landed: bool | None = None  # its own blows in the last round; None if it struck none
    hurt: bool = False  # in the last round


def _named(orders: Orders) -> set[str]:
    """The form and the abilities."""
    slots = (orders.action, orders.tactic, orders.move)
    return {choice.name for choice in slots if choice and choice.kind in ("form", "ability")}


def _style_shown(book: Rulebook, used: set[str]) -> Style | None:
    """The one style that has any of these."""
    owners = [
        style
        for style in book.styles.values()
        if any(each.name in used for each in style.forms + style.abilities)
    ]
    return owners[0] if len(owners) == 1 else None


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
    conduct = {each: memory.conduct.get(each, ()) for each in sorted(watched)}
    styles = {each: style for each, style in memory.styles.items() if each in watched}
    cooldowns = {
        each: {name: n - 1 for name, n in memory.cooldowns.get(each, {}).items() if n > 1}
        for each in sorted(watched)
    }
    began = before.fighters.get(who, me)
    grudges, last_seen = dict(memory.grudges), dict(memory.last_seen)
    steadfast, yielding, walked = set(memory.steadfast), set(memory.yielding), [me.at]
    for event in transcript.events:
        if isinstance(event, ev.Stepped):
            if event.who == who:
                walked.append(event.to)
        elif isinstance(event, ev.Declared):
            if event.who in watched and event.who in before.fighters and event.orders.action:
                latest = conduct_of(before.book, before.fighters[event.who], event.orders, began.at)
                conduct[event.who] = (*conduct[event.who], latest)[-ROUNDS_KEPT:]
                used = _named(event.orders)
                if used and (style := _style_shown(before.book, used)):
                    styles[event.who] = style.name
                    spent = (each for each in style.abilities if each.name in used)
                    cooldowns[event.who] |= {each.name: each.cooldown for each in spent}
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
            styles.pop(event.who, None)
        elif isinstance(event, ev.Vanished) and is_enemy(event.who):
            last_seen[event.who] = event.at

    worst = sorted(grudges, key=lambda each: -grudges[each])[: 2 * ENEMIES_KEPT]
    lost = [(each, at) for each, at in last_seen.items() if each not in after.fighters]
    own = {type(event) for event in transcript.events if event.who == who}
    return Memory(
        conduct=conduct,
        styles=styles,
        cooldowns={each: waits for each, waits in cooldowns.items() if waits},
        landed=ev.Struck in own if own & {ev.Struck, ev.Missed, ev.Swung} else None,
        hurt=me.hp < began.hp,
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
