"""Settings for protocols, accounts and input."""

BASE_ACCOUNT_TYPECLASS = "typeclasses.accounts.Account"
BASE_CHANNEL_TYPECLASS = "evennia.comms.comms.DefaultChannel"
CONNECTION_SCREEN_MODULE = "server.conf.connection_screens"

TELNET_OOB_ENABLED = True
INPUT_FUNC_MODULES = ["evennia.server.inputfuncs"]

# Many friends may share one address, and all of them may come back at once.
CREATION_THROTTLE_LIMIT = 30
LOGIN_THROTTLE_LIMIT = 50
MAX_CONNECTION_RATE = 1000
