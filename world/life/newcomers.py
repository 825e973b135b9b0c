"""What a new character starts with."""

from django.conf import settings

from combat.live import store
from combat.live.editions import rulebook


def equip(character: int) -> None:
    """Does nothing for one who has a style already."""
    if store.sheet_of(character).style:
        return
    book = rulebook()
    style = (
        settings.STARTING_STYLE
        if settings.STARTING_STYLE in book.styles
        else min(book.styles, default="")
    )
    things = book.weapons.keys() | book.items.keys()
    items = {name: count for name, count in settings.STARTING_ITEMS.items() if name in things}
    coin = settings.STARTING_COIN
    store.update(character, style=style, styles=(style,), items=items, kit=items, coin=coin)
