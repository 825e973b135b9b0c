"""A cursor that walks the map hex by hex, and can be made the reader's move."""

from combat.board.grid import Hex, hex_at, hex_name
from combat.orders.compass import ray
from combat.orders.finding import find_place, read_direction
from combat.orders.names import MalformedOrder
from combat.views.markup import told
from combat.views.places import effect, hex_words
from combat.views.reader import Look
from combat.words import capital, fold

USAGE = "cursor [DIRECTION [COUNT], HEX, NAME, me or move]"
ABOUT = "walk the map hex by hex; 'cursor move' makes its hex your move"


def _start(look: Look) -> Hex:
    field = look.fight.field
    for at in (look.cursor, look.origin):
        if at is not None and field.has(at):
            return at
    return hex_at(field.columns // 2, field.rows // 2)


def walk(look: Look, args: str) -> tuple[Hex, str, str]:
    """The cursor's new hex, what to tell the reader, and for `move` the order to give instead."""
    fight, at, edge = look.fight, _start(look), ""
    if fold(args) in ("move", "go"):
        if look.origin is None:
            raise MalformedOrder("You are not fighting, so you have no move to give.")
        return at, "", f"move {hex_name(at)}"
    if heading := read_direction(args):
        way, count = heading
        line = [at, *ray(fight.field, at, way)][: count + 1]
        at, edge = line[-1], "Edge of the map. " if len(line) <= count else ""
    elif args.strip():
        at = find_place(fight, look.me, args)
    text, kind = edge + hex_words(look, at), fight.field.kind(at)
    if kind in fight.book.hazards:
        text += f" {capital(effect(fight, kind))}."
    return at, told(look.reader, [text]), ""
