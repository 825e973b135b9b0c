from typing import Any, Self

from django.conf import settings
from django.db import Error, transaction
from evennia import AttributeProperty, DefaultAccount, create_account
from evennia.server.signals import SIGNAL_ACCOUNT_POST_CREATE

from combat.live.errors import NotStored
from typeclasses import nicks
from world.protocols import Character


class Account(DefaultAccount):
    """A player, who has one character of the same name."""

    choices = AttributeProperty(dict, autocreate=False)  # See server.protocols.choices.
    sign_outs = AttributeProperty(0, autocreate=False)  # How often all its browsers were.

    @property
    def stamp(self) -> str:
        """A sign-in ends when this changes, as it does with the password, however that is set."""
        return f"{self.get_session_auth_hash()} {self.sign_outs}"

    @classmethod
    def enrol(cls, name: str, hashed_password: str) -> Self:
        """Evennia's `create` would hash on the reactor, and store the player's address."""
        with transaction.atomic():
            account: Self = create_account(name, None, None)
            account.password = hashed_password
            account.save(update_fields=["password"])
        SIGNAL_ACCOUNT_POST_CREATE.send(sender=account, ip="")
        return account

    @property
    def character(self) -> Character:
        """Made when it is first asked for, and nowhere until they enter the world."""
        character: Character = self.attributes.get("_last_puppet") or self._new_character()
        return character

    def _new_character(self) -> Any:
        rank = [settings.PERMISSION_ACCOUNT_DEFAULT]
        try:
            with transaction.atomic():
                made, errors = self.create_character(location=None, nohome=True, permissions=rank)
                if errors:
                    raise NotStored  # Evennia has logged why.
        except (Error, NotStored):
            self.attributes.reset_cache()  # It would still hold what was rolled back.
            raise
        return made

    def at_post_create_character(self, character: Any, **kwargs: Any) -> None:
        """Evennia lets the object that has the account's number delete the character."""
        super().at_post_create_character(character, **kwargs)
        character.locks.add(character.get_default_lockstring(account=self))

    def at_pre_login(self, **kwargs: Any) -> None:
        super().at_pre_login(**kwargs)
        if self.attributes.has("nicks"):  # Where data of format 1 has them.
            for word, meaning in self.db.nicks.items():
                nicks.put(self.character, word[: nicks.LONGEST], meaning)
            del self.db.nicks
