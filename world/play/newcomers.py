"""What a new character starts with."""

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from combat.live import store
from combat.rulebook.loading import references
from combat.words import slug
from combat.yaml.faults import unknown
from world import runtime


def _things() -> dict[str, str]:
    """From each word that may stand for a weapon or an item to its name."""
    world = runtime.current()
    goods = {slug(name): name for name in world.items}
    return goods | references({**world.book.weapons, **world.book.items})


def _faults() -> list[str]:
    styles, things, faults = references(runtime.rulebook().styles), _things(), []
    if settings.STARTING_STYLE and slug(settings.STARTING_STYLE) not in styles:
        faults.append(f"STARTING_STYLE: {unknown('style', settings.STARTING_STYLE, styles)}")
    for word, count in settings.STARTING_ITEMS.items():
        if slug(word) not in things:
            faults.append(f"STARTING_ITEMS: {unknown('item', word, things)}")
        elif type(count) is not int or count < 1:
            faults.append(f'STARTING_ITEMS: "{word}" needs a whole number from 1 up')
    if type(settings.STARTING_COIN) is not int or settings.STARTING_COIN < 0:
        faults.append("STARTING_COIN must be a whole number from 0 up")
    names = settings.CURRENCY
    if len(names) not in (2, 3) or not all(isinstance(n, str) and n.strip() for n in names):
        faults.append('CURRENCY must name one and several, as in ["tael", "taels"]')
    return faults


def check_settings() -> None:
    if faults := _faults():
        raise ImproperlyConfigured("; ".join(faults).rstrip("?"))


def equip(character: int) -> None:
    """Does nothing for one who has a style already. What a reload has taken away is left out."""
    if store.sheet_of(character).style:
        return
    styles, things = runtime.rulebook().styles, _things()
    style = references(styles).get(slug(settings.STARTING_STYLE)) or min(styles, default="")
    items = {
        things[slug(word)]: count
        for word, count in settings.STARTING_ITEMS.items()
        if slug(word) in things
    }
    coin = settings.STARTING_COIN
    store.update(character, style=style, styles=(style,), items=items, kit=items, coin=coin)
