from functools import cached_property
from typing import Any, Self

from django.conf import settings
from django.db import transaction
from evennia import AttributeProperty, DefaultAccount, create_object
from evennia.objects.models import ObjectDB
from evennia.server.signals import SIGNAL_ACCOUNT_POST_CREATE

from server.wire import choices


class Account(DefaultAccount):
    """A player, who has one character of the same name."""

    choices = AttributeProperty(dict, autocreate=False)  # See server.wire.choices.
    password_changed = AttributeProperty(0.0, autocreate=False)

    @classmethod
    def enrol(cls, name: str, hashed_password: str) -> Self:
        with transaction.atomic():
            account = cls(username=name, db_key=name, password=hashed_password)
            account.save()
            account.db.FIRST_LOGIN = True
            account.create_character()
        SIGNAL_ACCOUNT_POST_CREATE.send(sender=account, ip="")
        return account

    def create_character(self, nohome: bool = False, **_: Any) -> tuple[Any, list[str]]:
        """Evennia's would take the accents off the name, and store the player's address."""
        character = create_object(
            settings.BASE_CHARACTER_TYPECLASS,
            key=self.username,
            location=ObjectDB.objects.get_id(settings.START_LOCATION),
            nohome=nohome,
            permissions=[settings.PERMISSION_ACCOUNT_DEFAULT],
            locks=f"edit:pid({self.id}) or perm(Admin)",
        )
        self.at_post_create_character(character)
        return character, []

    def at_post_login(self, session: Any = None, **_: Any) -> None:
        choices.recall(session)
        self.puppet_object(session, self.db._last_puppet or self.create_character()[0])

    @cached_property
    def shorthand(self) -> dict[str, str]:
        """The player's nicks. Every line is looked up here, so they are kept at hand."""
        return dict(self.attributes.get("nicks", {}))

    def set_nicks(self, nicks: dict[str, str]) -> None:
        self.db.nicks = self.shorthand = nicks

    def expand_nick(self, line: str) -> str:
        word, space, rest = line.partition(" ")
        return self.shorthand.get(word.lower(), word) + space + rest
