"""Settings for protocols, accounts and input. The limits are explained in docs/limits.md."""

BASE_ACCOUNT_TYPECLASS = "typeclasses.accounts.Account"
BASE_CHANNEL_TYPECLASS = "evennia.comms.comms.DefaultChannel"
CONNECTION_SCREEN_MODULE = "server.conf.connection_screens"

TELNET_PROTOCOL_CLASS = SSL_PROTOCOL_CLASS = "server.wire.telnet.TelnetProtocol"
WEBSOCKET_PROTOCOL_CLASS = "server.wire.websocket.WebSocketProtocol"
PORTAL_SESSION_HANDLER_CLASS = "server.wire.portal.Sessions"
SERVER_SESSION_CLASS = "server.wire.session.Session"
INPUT_FUNC_MODULES = ["server.wire.inputs"]
# Modules that use server.wire.messages.handles.
MESSAGE_MODULES = ["server.wire.core"]
DELAY_CMD_LOGINSTART = 0  # The first screen suits every client, so it need not wait to hear which.
MSSP: dict[str, str] = {}  # More for MUD listings, such as CONTACT and WEBSITE.

MAX_CHAR_LIMIT = 2000
MAX_MESSAGE_BYTES = 16_384
MAX_COMMAND_RATE = 100
MAX_CONNECTIONS = 2000
MAX_CONNECTIONS_PER_ADDRESS = 250

# Many friends may share one address, and all of them may come back at once.
CREATION_THROTTLE_LIMIT = 30
LOGIN_THROTTLE_LIMIT = 50
