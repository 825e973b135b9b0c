"""Starting a fight and joining one. Whether it is allowed is the caller's business."""

import re
from collections.abc import Sequence
from functools import partial

from msgspec import Struct, structs

from combat.board.field import Field
from combat.board.grid import Hex
from combat.live import (
    clock,
    content_renames,
    randomness,
    round_deadlines,
    rounds,
    signals,
    store,
)
from combat.live.bout import Attachment, Bout, Seat
from combat.live.errors import Refused
from combat.live.map_damage import field_of
from combat.live.protocols import Character, Room, find_character
from combat.live.sheet import Sheet
from combat.live.steps import steps
from combat.live.store import Change
from combat.live.store.rulebooks import digest_of, rulebook
from combat.live.telling import audience, fight_text
from combat.minds.scouting import ambush_hex
from combat.rules.book import Rulebook
from combat.rules.placement import NoRoom, enlist, free_hex_near
from combat.rules.state import MAX_QI, Fight, Fighter
from combat.words import plain


class Entrant(Struct, frozen=True):
    name: str
    side: str
    sheet: Sheet
    body: int = 0  # the character; 0 for an NPC who exists only in this fight
    mind: str = ""  # empty for a player
    skill: int = 2
    origin: str = ""
    near: Hex | None = None
    came_by: str = ""  # an exit, if `near` is not given
    ambusher: bool = False  # starts where they choose, with one more qi die
    target: int = 0  # the character whom they came to fight
    habits: tuple[str, ...] = ()  # an NPC's


def entrant(character: Character, side: str, target: Character | None = None) -> Entrant:
    """A player, as they are now."""
    if not hasattr(character, "player_state"):
        raise Refused(f"{plain(character.key)} cannot fight.")
    return Entrant(
        plain(character.key),
        side,
        store.sheet_of(character.id),
        character.id,
        came_by=character.player_state.came_by,
        target=target.id if target else 0,
    )


def _fighter(book: Rulebook, who: str, new: Entrant, spar: bool) -> Fighter:
    sheet = new.sheet
    styles = [name for name in dict.fromkeys((sheet.style, *sheet.styles)) if name in book.styles]
    melee, ranged = (name if name in book.weapons else "" for name in (sheet.melee, sheet.ranged))
    priced = (each.name for name in styles for each in book.styles[name].abilities if each.price)
    return Fighter(
        id=who,
        name=new.name,
        side=new.side,
        at=0,
        hp=sheet.max_hp if spar else sheet.hp,
        max_hp=sheet.max_hp,
        tally=0 if spar else sheet.tally,
        qi=min(MAX_QI, book.numbers.starting_qi + (1 if new.ambusher else 0)),
        pronoun=sheet.pronoun,
        mind=new.mind,
        skill=new.skill,
        habits=tuple(name for name in new.habits if name in book.habits),
        style=styles[0] if styles else "",
        styles=tuple(styles[1:]),
        untaught=() if new.mind else tuple(name for name in priced if name not in sheet.learned),
        melee=melee,
        ranged=ranged,
        shooting=bool(ranged and not melee),
        items={name: count for name, count in sheet.items.items() if name in book.items},
        companion=sheet.companion if sheet.summoned else "",
    )


def _enter(bout: Bout, new: Entrant) -> Bout:
    new = structs.replace(new, sheet=content_renames.as_known_in(bout, new.sheet))
    fight = bout.fight
    near = fight.field.exits.get(new.came_by) if new.near is None else new.near
    who = new.body and bout.who_is(new.body)
    if who:
        # Back after fleeing: the same label, number and side, and no more qi than they left with.
        was = fight.fighters[who]
        at = free_hex_near(fight, [f.at for f in fight.standing], was.at if near is None else near)
        fresh = _fighter(fight.book, who, new, fight.spar)
        kept = {
            name: getattr(was, name)
            for name in ("name", "number", "side", "qi", "cooldowns", "has_fallen")
        }
        fight = fight.with_fighter(structs.replace(fresh, at=at, **kept))
    else:
        who = f"f{len(fight.fighters) + 1}"
        fight = enlist(fight, _fighter(fight.book, who, new, fight.spar), near)
    bout = structs.replace(
        bout,
        fight=fight,
        bodies=bout.bodies | ({who: new.body} if new.body else {}),
        origins=bout.origins | ({who: new.origin} if new.origin else {}),
    )
    return bout if new.mind else bout.with_planning(seats={**bout.planning.seats, who: Seat()})


def _acquaint(bout: Bout, entrants: Sequence[Entrant]) -> Bout:
    """Sets whom each newcomer came for, and whose styles each player has studied."""
    fight = bout.fight
    targets = {new.body: bout.who_is(new.target) for new in entrants if new.body and new.target}
    for me in bout.players:
        character = bout.bodies[me.id]
        glimpses = content_renames.as_known_in(bout, store.sheet_of(character)).glimpses
        studied = tuple(
            other.id
            for other in fight.fighters.values()
            if other.style in glimpses.get(re.sub(r" \d+$", "", other.name), ())
        )
        target = targets.get(character) or me.target
        fight = fight.with_fighter(structs.replace(me, studied=studied, target=target))
    return bout.with_fight(fight)


def admitted(change: Change, bout: Bout, entrants: Sequence[Entrant]) -> Bout:
    """`bout` with more fighters. Nothing is committed."""
    lurking = []
    for new in entrants:
        if new.body and store.bout_of(new.body):
            raise Refused(f"{new.name} is already in a fight.")
        if new.body and sum(other.body == new.body for other in entrants) > 1:
            raise Refused(f"{new.name} cannot enter a fight twice.")
        if new.sheet.is_down:
            raise Refused(f"{new.name} is knocked out.")
        try:
            bout = _enter(bout, new)
        except NoRoom as error:
            raise Refused(str(error)) from error
        if new.ambusher and new.near is None:
            lurking.append(next(reversed(bout.fight.fighters)))
        if new.body and not bout.fight.spar:
            # What has mended so far is written down, since nothing mends from here on.
            change.update(new.body, grace_until=0)
    for who in lurking:
        hidden = structs.replace(bout.fight.fighters[who], at=ambush_hex(bout.fight, who))
        bout = bout.with_fight(bout.fight.with_fighter(hidden))
    bout = _acquaint(bout, entrants)
    return bout.with_fight(rounds.with_locks(bout))


def _welcome(number: int, entrants: Sequence[Entrant]) -> None:
    for new in entrants:
        if not new.mind and (character := find_character(new.body)) and number in store.bouts:
            audience.watch(character, None)
            fight_text.opening(character, store.bouts[number])


def start(
    room: Room,
    entrants: Sequence[Entrant],
    *,
    spar: bool = False,
    stealth: bool = False,
    escape: bool = True,
    field: Field | None = None,
    apart: bool = False,
    attached: Sequence[Attachment] = (),
    change: Change | None = None,
    note: str = "",
) -> Bout:
    """Commits `change` with the new fight. Raises Refused."""
    if not hasattr(room, "lets_out"):
        raise Refused("Nobody can fight here.")
    book, change = rulebook(), change or Change()
    own_map, field = field is not None, book.without_lost_hazards(field or field_of(room))
    can_leave = escape and bool(field.exits or apart)
    fight = Fight(field, {}, book, spar=spar, stealth=stealth, escape=can_leave)
    seed = randomness.fight_seed()
    bout = Bout(store.next_number(), room.id, seed, digest_of(book), fight)
    bout = structs.replace(bout, apart=apart, own_map=own_map).with_attached(*attached)
    for new in entrants:
        if not new.mind and (character := find_character(new.body)):
            character.player_state.active_at = clock.now()
    bout = admitted(change, bout, entrants)
    if note:
        rounds.add_note(change, bout, note)
    for opening in steps().openings:
        bout = opening(change, bout)
    bout = round_deadlines.timed(bout)
    change.put_bout(bout)
    change.then(partial(rounds.arm, bout))
    change.then(partial(rounds.think_ahead, bout))
    change.then(partial(_welcome, bout.id, entrants))
    change.commit()
    signals.send(signals.fight_started, bout=bout)
    return bout


def join(
    bout: Bout | None, entrants: Sequence[Entrant], change: Change | None = None, note: str = ""
) -> Bout:
    """They fight from the next resolution (E3). `bout` must be as the store holds it now."""
    if bout is None:
        raise Refused("There is no fight to join.")
    change = change or Change()
    joined = admitted(change, bout, entrants)
    change.then(partial(_welcome, bout.id, entrants))
    rounds.alter(change, bout, joined, note)
    return store.bouts.get(bout.id, joined)
