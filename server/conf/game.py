"""Settings for the game itself."""

from server.conf.stock import stock

SERVERNAME = "Wulin"
GAME_SLOGAN = "Martial arts on a hex map"

INSTALLED_APPS = [*stock.INSTALLED_APPS, "world.running"]

# Dotted paths of functions, called in order. `Ready` waits for the first two lists, and a hook
# that raises keeps the Server from starting.
# At every start, before any player's session is back.
START_HOOKS: list[str] = ["world.running.loading.start"]
SESSIONS_BACK_HOOKS: list[str] = []  # Then, once players who stayed connected can be told things.
STOP_HOOKS: list[str] = []  # Before a reload or a shutdown, but not a crash.

BASE_OBJECT_TYPECLASS = "typeclasses.objects.Object"
BASE_CHARACTER_TYPECLASS = "typeclasses.characters.Character"
BASE_NPC_TYPECLASS = "typeclasses.characters.Character"
BASE_ROOM_TYPECLASS = "typeclasses.rooms.Room"
BASE_EXIT_TYPECLASS = "typeclasses.exits.Exit"
BASE_SCRIPT_TYPECLASS = "evennia.scripts.scripts.DefaultScript"

CMDSET_CHARACTER = "commands.cmdsets.CharacterCmdSet"
CMDSET_ACCOUNT = "commands.cmdsets.AccountCmdSet"
CMDSET_UNLOGGEDIN = "commands.cmdsets.UnloggedCmdSet"
CMDSET_SESSION = "commands.cmdsets.SessionCmdSet"
