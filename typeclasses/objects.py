"""Things that builders make with Evennia's own commands."""

from typing import Any

from evennia import DefaultObject

from combat.words import plain
from world.runtime.prose import prose


class PlainText:
    """A name and a description are a builder's text, and stay text."""

    key: str
    db: Any

    def get_display_name(self, looker: Any = None, **kwargs: Any) -> str:
        return plain(self.key)

    def get_display_desc(self, looker: Any, **kwargs: Any) -> str:
        return prose(self.description())

    def description(self) -> str:
        """With any marks of its zone's markup."""
        return str(self.db.desc or self.usual_description())

    def usual_description(self) -> str:
        return "You see nothing special."


class Object(PlainText, DefaultObject):
    pass
