"""What a new character starts with."""

from django.conf import settings

from combat.live import store
from combat.live.store.rulebooks import rulebook
from combat.rulebook import references
from combat.words import slug


def equip(character: int) -> None:
    """Does nothing for one who has a style already."""
    if store.sheet_of(character).style:
        return
    book = rulebook()
    usual = references(book.styles).get(slug(settings.STARTING_STYLE))
    style = usual or min(book.styles, default="")
    things = references({**book.weapons, **book.items})
    items = {
        things[slug(word)]: count
        for word, count in settings.STARTING_ITEMS.items()
        if slug(word) in things
    }
    coin = settings.STARTING_COIN
    store.update(character, style=style, styles=(style,), items=items, kit=items, coin=coin)
