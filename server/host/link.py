"""The link between Portal and Server.

Whoever can open it can run code as the game, because it carries pickles. So it is a Unix socket
in a folder that only the game's user can enter, where Evennia would use a TCP port.
"""

from typing import Any

from twisted.protocols import amp

# Relative to the data folder, where both processes run: a socket's path must be short.
SOCKET = "run/link.sock"


class WholeStream:
    """Evennia hangs up on any read that does not look like the start of a message, taking it for
    a stray browser. A busy link splits its messages anywhere, and no browser can reach this one.
    """

    def dataReceived(self: Any, data: bytes) -> None:
        amp.AMP.dataReceived(self, data)
