from collections.abc import Sequence
from typing import Any, Self, cast

from django.conf import settings
from django.db import Error, transaction
from evennia import AttributeProperty, ChannelDB, DefaultAccount, create_account
from evennia.server.signals import SIGNAL_ACCOUNT_POST_CREATE

from combat.live.errors import NotStored
from typeclasses import nicks
from typeclasses.channels import speaker_among
from world import parts
from world.company import channels
from world.protocols import Character


class Account(DefaultAccount):
    """A player, who has one character of the same name."""

    choices = AttributeProperty(dict, autocreate=False)  # See server.protocols.chosen_options.
    sign_outs = AttributeProperty(0, autocreate=False)  # How often all its browsers were.
    _character: Any = None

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
        # The Attribute is slow to read, and each who hears a channel asks.
        if not (self._character and self._character.db_account_id == self.id):
            self._character = self.attributes.get("_last_puppet") or self._new_character()
        return cast(Character, self._character)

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
        if not self.db.settled_in:
            self._settle_in()
        channels.join_defaults(self)

    def _settle_in(self) -> None:
        """Once. Format 1 kept nicks in an Attribute, and `chat off` as a tag."""
        for word, meaning in self.attributes.get("nicks", {}).items():
            nicks.put(self.character, word[: nicks.LONGEST], meaning)
        for channel in filter(channels.is_public, ChannelDB.objects.all()):
            (channel.disconnect if self.tags.has("chat off") else channel.connect)(self)
        self.db.settled_in = True
        self.attributes.remove("nicks")
        self.tags.remove("chat off")

    def at_pre_channel_msg(
        self, message: str, channel: Any, senders: Sequence[Any] = (), **kwargs: Any
    ) -> str:
        if kwargs.get("no_prefix") or kwargs.get("emit"):
            return str(super().at_pre_channel_msg(message, channel, senders, **kwargs))
        return channels.line_on(channel, message, senders)

    def channel_msg(
        self, message: str, channel: Any, senders: Sequence[Any] = (), **kwargs: Any
    ) -> None:
        if not (parts.is_on("channels") and channel.access(self, "listen")):
            return  # They may have joined with a rank that they have since lost.
        if speaker := speaker_among(senders):
            channels.deliver(self.character, speaker, channel, message)
        else:
            super().channel_msg(message, channel, senders, **kwargs)
