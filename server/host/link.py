"""Players' input and output, on the link between the Portal and the Server.

Evennia compresses each message as hard as zlib can, and has it acknowledged. On a Unix socket
neither gains anything, and together they cost more than most commands do.
"""

from typing import Any

from evennia.server.portal.amp import MsgPortal2Server, MsgServer2Portal
from evennia.utils import logger
from twisted.internet.defer import succeed
from twisted.protocols.amp import MAX_VALUE_LENGTH

_KEY = b"m"
_BOX_START, _BOX_END = len(_KEY).to_bytes(2) + _KEY, b"\0\0"


class PlainMessages:
    """One that fits goes as an AMP box of one value, in order with all the others."""

    transport: Any

    def take_message(self, packed: bytes) -> None:
        raise NotImplementedError

    def write_if_it_fits(self, packed: bytes) -> bool:
        if fits := bool(self.transport) and len(packed) <= MAX_VALUE_LENGTH:
            self.transport.write(b"".join((_BOX_START, len(packed).to_bytes(2), packed, _BOX_END)))
        return fits

    def callRemote(self, command: Any, **kwargs: Any) -> Any:
        is_message = command is MsgServer2Portal or command is MsgPortal2Server
        if is_message and self.write_if_it_fits(kwargs["packed_data"]):
            return succeed({})
        return super().callRemote(command, **kwargs)  # type: ignore[misc]

    def ampBoxReceived(self, box: dict[bytes, bytes]) -> None:
        if _KEY not in box:
            super().ampBoxReceived(box)  # type: ignore[misc]
            return
        try:
            self.take_message(box[_KEY])
        except Exception:  # Or Twisted would drop the link.
            logger.log_trace()
