from functools import cached_property
from typing import Any, Self

from django.conf import settings
from django.db import Error, transaction
from evennia import AttributeProperty, DefaultAccount, create_object
from evennia.server.signals import SIGNAL_ACCOUNT_POST_CREATE

from server.protocols import choices
from server.protocols.dispatch import SharedSets


class Account(DefaultAccount):
    """A player, who has one character of the same name."""

    choices = AttributeProperty(dict, autocreate=False)  # See server.protocols.choices.
    sign_outs = AttributeProperty(0, autocreate=False)  # How often all its browsers were.

    @property
    def stamp(self) -> str:
        """A sign-in ends when this changes, as it does with the password, however that is set."""
        return f"{self.get_session_auth_hash()} {self.sign_outs}"

    @cached_property
    def cmdset(self) -> SharedSets:
        return SharedSets(self)

    def save(self, *args: Any, **kwargs: Any) -> None:
        if kwargs.get("update_fields") != ["db_is_connected"]:  # See typeclasses.presence.
            super().save(*args, **kwargs)

    @classmethod
    def enrol(cls, name: str, hashed_password: str) -> Self:
        """Their character is made when it is first asked for."""
        account = cls(username=name, db_key=name, password=hashed_password)
        with transaction.atomic():
            account.save()
        SIGNAL_ACCOUNT_POST_CREATE.send(sender=account, ip="")
        return account

    def at_account_creation(self) -> None:
        """Evennia's stores two empty Attributes, which it also makes when it needs them."""

    @property
    def character(self) -> Any:
        return self.db._last_puppet or self.create_character()[0]

    def create_character(self, nohome: bool = False, **_: Any) -> tuple[Any, list[str]]:
        """Evennia's would take the accents off the name, and store the player's address."""
        mine = f"pid({self.id}) or perm(Admin)"
        try:
            with transaction.atomic():
                character = create_object(
                    settings.BASE_CHARACTER_TYPECLASS,
                    key=self.username,
                    nohome=True,
                    permissions=[settings.PERMISSION_ACCOUNT_DEFAULT],
                    locks=f"edit:{mine};delete:{mine};puppet:pid({self.id}) or pperm(Developer)",
                )
                self.db._playable_characters = [character]
                self.db._last_puppet = character
        except Error:
            self.attributes.reset_cache()  # It would still hold what was rolled back.
            raise
        return character, []

    def at_post_login(self, session: Any = None, **_: Any) -> None:
        choices.recall(session)
        self.puppet_object(session, self.character)

    @cached_property
    def shorthand(self) -> dict[str, str]:
        """The player's nicks. Every line is looked up here, so they are kept at hand."""
        return dict(self.attributes.get("nicks", {}))

    def set_nicks(self, nicks: dict[str, str]) -> None:
        self.db.nicks = self.shorthand = nicks

    def expand_nick(self, line: str) -> str:
        word, space, rest = line.partition(" ")
        return self.shorthand.get(word.lower(), word) + space + rest
