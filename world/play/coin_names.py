"""What coin is called, which is the setting CURRENCY."""

from django.conf import settings

from combat.words import counted, fold, plain


def money(coin: int) -> str:
    one, several, *_ = map(plain, settings.CURRENCY)
    return counted(coin, one, several)


def brief_money(coin: int) -> str:
    """For a button."""
    return f"{coin} {plain(settings.CURRENCY[2])}" if settings.CURRENCY[2:] else money(coin)


def money_words() -> list[str]:
    """All that a player may type for it, the likeliest first."""
    one, several, *brief = map(fold, settings.CURRENCY)
    return [several.split()[-1], "coin", "coins", one.split()[-1], several, one, *brief]
