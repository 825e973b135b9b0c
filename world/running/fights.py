"""All that the world asks of the fights that are going on in it."""

from typing import Any


def is_busy(made: Any) -> bool:
    """Whether an object is in a fight, or for a room whether anything in it is."""
    return any(getattr(each, "in_fight", False) for each in (made, *made.contents))


def carries(character: Any, item: str) -> int:
    sheet = getattr(character, "sheet", None)
    return int(sheet.items.get(item, 0)) if sheet else 0
