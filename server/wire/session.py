"""A connection, as the Server sees it."""

from typing import Any

from django.dispatch import Signal
from evennia.server.serversession import ServerSession

from server.wire.flags import settle
from server.wire.messages import wants_changed

# Sent with `session=` when its screen reader, width, colours or encoding change.
options_changed = Signal()

_SHOWN = ("SCREENREADER", "WIDTH", "COLOURS", "ENCODING")


class Session(ServerSession):
    # Evennia takes two sessions from one address for the same session.
    __eq__ = object.__eq__
    __ne__ = object.__ne__
    __hash__ = object.__hash__

    def __str__(self) -> str:
        """Without the address, which Evennia would show wherever a session is printed."""
        return f"session {self.sessid}"

    def get_display_name(self, *args: Any, **kwargs: Any) -> str:
        return str(super().get_display_name(*args, **kwargs) if self.account else self)

    def load_sync_data(self, sessdata: dict[str, Any]) -> None:
        before = dict(getattr(self, "protocol_flags", {}))
        super().load_sync_data(sessdata)
        if before:
            self._settle(before)

    def update_flags(self, **flags: Any) -> None:
        """Change flags here and in the Portal, which keeps them through a reload or a crash."""
        before = dict(self.protocol_flags)
        self.protocol_flags.update(flags)
        self.sessionhandler.session_portal_partial_sync({self.sessid: {"protocol_flags": flags}})
        self._settle(before)

    def _settle(self, before: dict[str, Any]) -> None:
        flags = self.protocol_flags
        settle(flags)
        if flags["OOB"] != before.get("OOB"):
            wants_changed.send(type(self), session=self)
        if any(flags[name] != before.get(name) for name in _SHOWN):
            options_changed.send(type(self), session=self)
