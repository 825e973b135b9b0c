"""The menu's footwork and forms, each with its hexes, for a client that keeps them at hand."""

from msgspec import Struct

from combat.board.grid import distance
from combat.orders import form_words
from combat.orders.menu_entries import Entry
from combat.orders.menu_pages import short_page
from combat.rules.foe_steps import NEAR, open_steps
from combat.rules.footwork import step_to
from combat.rules.forms import hexes_of
from combat.rules.orders import FOOTWORK, Orders
from combat.rules.state import Fight
from combat.rules.targets import faced
from combat.views.messages.base import HexName, hex_names


class Shortcut(Struct, frozen=True):
    """An entry of the menu. `hexes` is where the step leads, or where the form is aimed.

    A form's `caption` says in a few words whom it catches.
    """

    label: str
    order: str
    note: str
    why_not: str
    chosen: bool
    hexes: list[HexName]
    caption: str = ""


def _shortcut(entry: Entry, hexes: list[str], caption: str = "") -> Shortcut:
    return Shortcut(
        entry.label, entry.order, entry.note, entry.why_not, entry.chosen, hexes, caption
    )


def footwork_of(fight: Fight, who: str, orders: Orders) -> list[Shortcut]:
    """None with nobody to face."""
    me = fight.fighters[who]
    foe = faced(fight, me, orders, set(fight.fighters))
    if foe is None:
        return []
    entries = {each.order: each for each in short_page(fight, who, orders, "move").entries}
    shortcuts = []
    for step in FOOTWORK:
        to = step_to(me.at, foe.at, step)
        hexes = hex_names(filter(fight.field.has, [to]))
        shortcuts.append(_shortcut(entries[f"move {step}"], hexes))
    return shortcuts


def foe_footwork_of(fight: Fight, who: str, orders: Orders) -> list[str]:
    """The empty hexes to which a near enemy, whom they face, could step."""
    me = fight.fighters[who]
    foe = faced(fight, me, orders, set(fight.fighters))
    if foe is None or distance(me.at, foe.at) > NEAR:
        return []
    return hex_names(to for to in open_steps(fight, foe, me).values() if to != me.at)


def forms_of(fight: Fight, who: str, orders: Orders) -> list[Shortcut]:
    """None with nobody to face."""
    me = fight.fighters[who]
    foe = faced(fight, me, orders, set(fight.fighters))
    if foe is None:
        return []
    entries = short_page(fight, who, orders, "action").entries
    shortcuts = []
    for form, entry in zip(fight.forms(me), entries, strict=True):
        hexes = hex_names(filter(fight.field.has_footing, sorted(hexes_of(form, me.at, foe.at))))
        shortcuts.append(_shortcut(entry, hexes, form_words.caption(form)))
    return shortcuts
