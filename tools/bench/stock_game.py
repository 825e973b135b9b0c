"""One process of a game made from Evennia's own template, run in that game's folder.

    python -P stock_game.py found NAME... | portal | server

It imports nothing of ours, since the template has a package called `server` too.
"""

import os
import signal
import sys
import threading
from pathlib import Path


def found(password: str, per_room: int, names: list[str]) -> None:
    import django
    from django.conf import settings

    django.setup()
    from django.core.management import call_command
    from django.db import transaction

    call_command("migrate", verbosity=0)
    import evennia

    evennia._init()
    from evennia.server import initial_setup

    with transaction.atomic():
        evennia.AccountDB.objects.create_superuser("admin", "", os.urandom(12).hex())
        initial_setup.create_objects()
        evennia.ServerConfig.objects.conf("last_initial_setup_step", "done")
        for number, name in enumerate(names):
            if number % per_room == 0:
                room = evennia.create_object(settings.BASE_ROOM_TYPECLASS, key="Court")
            character, _ = evennia.create_account(name, "", password).create_character(key=name)
            character.db.prelogout_location, character.location = room, None


def serve(role: str) -> None:
    """As Evennia's launcher would, but for ending as soon as our standard input does."""

    def end_with_parent() -> None:
        sys.stdin.read()
        os.kill(os.getpid(), signal.SIGKILL)

    threading.Thread(target=end_with_parent, daemon=True).start()
    import evennia
    from twisted.scripts import twistd

    script = {"portal": "server/portal/portal.py", "server": "server/server.py"}[role]
    path = Path(evennia.__file__).parent / script
    sys.argv = ["twistd", "--nodaemon", f"--python={path}", "--pidfile=", f"--logfile={role}.log"]
    twistd.run()


if __name__ == "__main__":
    sys.path.insert(0, str(Path.cwd()))
    os.environ["DJANGO_SETTINGS_MODULE"] = "server.conf.settings"
    if sys.argv[1] == "found":
        found(sys.argv[2], int(sys.argv[3]), sys.argv[4:])
    else:
        serve(sys.argv[1])
