"""Who follows which fight, and what each of them may see of it."""

from collections.abc import Callable

from msgspec import structs

from combat.live import clock, signals, store
from combat.live.bout import Bout
from combat.live.ignores import ignored_by, ignores
from combat.live.readers import Character, Room, find, tell
from combat.minds import informed
from combat.rules.events import Account
from combat.rules.orders import NO_ORDERS
from combat.rules.secrecy import seen_by, witnessed
from combat.views.reader import Look, Reader

# In a crowded yard an onlooker follows only the newest few fights, unless they pick one.
FOLLOWED = 3
NO_FIGHT = 0

_chosen: dict[int, set[int]] = {}  # by fight, the characters who asked to watch it


def watch(character: Character, number: int | None) -> None:
    """Follows one fight only; NO_FIGHT for none; None for whatever goes on in the room."""
    _chosen.get(character.ndb.watches, set()).discard(character.id)
    character.ndb.watches = number
    if number:
        _chosen.setdefault(number, set()).add(character.id)
    signals.send(signals.watch_changed, character=character)


def disperse(bout: Bout) -> None:
    for character in filter(None, map(find, _chosen.pop(bout.id, ()))):
        character.ndb.watches = None


def bystanders(room: Room | None) -> list[Character]:
    """The players in a room who are there to see and have no fight of their own."""
    return [
        character
        for character in (room.contents_get(content_type="character") if room else ())
        if not store.is_fighting(character.id) and character.sessions.count()
    ]


def announce(room: Room | None, text: str, *but: Character) -> None:
    for character in bystanders(room):
        if character not in but and character.ndb.watches != NO_FIGHT:
            tell(character, text)


def announce_of(doer: Character, room: Room | None, text: str) -> None:
    """Of a player's coming or going, to the others who do not ignore them."""
    announce(room, text, doer, *(each for each in bystanders(room) if ignores(each, doer)))


def audience(
    bout: Bout, leaving: frozenset[str] = frozenset()
) -> list[tuple[Character, str | None]]:
    """Each player who is told of this fight, with their fighter's id; None for an onlooker.

    `leaving` are those whose last round this is.
    """
    told: dict[Character, str | None] = {}
    for fighter in bout.players:
        character = find(bout.bodies[fighter.id])
        if character is None:
            continue
        lingers = character.db_location_id == bout.room and store.bout_of(character.id) is None
        if (
            fighter.is_fighting
            or fighter.id in leaving
            or (lingers and character.ndb.watches is None)
        ):
            told[character] = fighter.id
    for character in filter(None, map(find, _chosen.get(bout.id, ()))):
        if character.db_location_id == bout.room and store.bout_of(character.id) is None:
            told.setdefault(character, bout.who_is(character.id))
    newest = store.newest_in(bout.room, FOLLOWED)
    if len(newest) < FOLLOWED or bout.id >= newest[0]:
        for character in bystanders(find(bout.room)):
            if character.ndb.watches is None:
                told.setdefault(character, None)
    return list(told.items())


def followed(character: Character) -> Bout | None:
    """The fight that their queries are about: their own, else the one that they watch."""
    if bout := store.bout_of(character.id):
        return bout
    here = store.bouts_in(character.db_location_id)
    if character.ndb.watches is not None:
        return next((bout for bout in here if bout.id == character.ndb.watches), None)
    return next((bout for bout in here if bout.who_is(character.id)), here[-1] if here else None)


def witnesses(whole: Account) -> Callable[[str | None], Account]:
    """`witnessed` for many. All of a side see the same, unless one has studied an enemy."""
    accounts: dict[object, Account] = {}

    def seen(who: str | None) -> Account:
        states = (whole.before.fighters[who], whole.after.fighters[who]) if who else ()
        key = tuple((fighter.side, fighter.studied) for fighter in states)
        if key not in accounts:
            accounts[key] = witnessed(whole, who)
        return accounts[key]

    return seen


def seconds_left(bout: Bout) -> float | None:
    table = bout.table
    if table.deadline is None:
        return None
    return max(0.0, table.deadline - (clock.play_time() if table.paused is None else table.paused))


def look(bout: Bout, reader: Reader, character: Character | None = None) -> Look:
    """The fight as `reader.who` may know it."""
    fight = informed(seen_by(bout.fight, reader.who), bout.memories.get(reader.who or ""))
    seats = bout.table.seats
    me = fight.fighters[reader.who] if reader.who else None
    ignored = ignored_by(bout.bodies.get(reader.who or "", 0))
    mine = seats.get(reader.who or "")
    sheet = store.sheet_of(character.id) if character and me and fight.spar else None
    return Look(
        reader=reader,
        fight=fight,
        orders=mine.orders if mine else NO_ORDERS,
        done=frozenset(
            who for who, seat in seats.items() if (seat.done or seat.auto) and who in fight.fighters
        ),
        shown={
            who: structs.replace(seat.orders, flavor="")
            if bout.bodies.get(who) in ignored
            else seat.orders
            for who, seat in seats.items()
            if seat.shows and me and who != me.id and bout.fight.fighters[who].side == me.side
        },
        seconds_left=seconds_left(bout),
        paused=bout.table.paused is not None,
        cursor=character.ndb.cursor if character else None,
        hp=(sheet.hp, sheet.max_hp) if sheet else None,
    )
