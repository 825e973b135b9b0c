"""The link between Portal and Server.

Whoever can open it can run code as the game, because it carries pickles. So it is a Unix socket
in a folder that only the game's user can enter, where Evennia would use a TCP port.
"""

# Relative to the data folder, where both processes run: a socket's path must be short.
SOCKET = "run/link.sock"
