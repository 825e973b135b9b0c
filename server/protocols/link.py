"""Play, on its way between Portal and Server."""

import zlib
from typing import Any

from evennia.server.portal import amp
from twisted.protocols.amp import COMMAND, MAX_VALUE_LENGTH, AmpBox


def post(link: Any, command: Any, session_id: int, data: dict[str, Any]) -> None:
    """Evennia's message, but not squeezed and with no answer asked for, which both cost more than
    most commands do.
    """
    packed = amp.dumps((session_id, data))
    if len(packed) > MAX_VALUE_LENGTH // 2:
        link.callRemote(command, packed_data=packed).addErrback(link.errback, command.key)
    elif link.transport:
        wrapper = zlib.compressobj(level=0, wbits=9, memLevel=1)
        wrapped = wrapper.compress(packed) + wrapper.flush()
        link.sendBox(AmpBox({COMMAND: command.commandName, b"packed_data": wrapped}))
