"""The game's description for MUD listings, in the Mud Server Status Protocol."""

from typing import Any

import evennia
from django.conf import settings

VARIABLE, VALUE = "\x01", "\x02"


def table(sessions: Any) -> bytes:
    facts = {
        "NAME": settings.SERVERNAME,
        "PLAYERS": len({session.uid for session in sessions.values() if session.logged_in}),
        "UPTIME": int(sessions.uptime),
        "HOSTNAME": settings.SERVER_HOSTNAME,
        "PORT": settings.TELNET_PORTS[0],
        "CODEBASE": f"Evennia {evennia.__version__.split()[0]}",
        "FAMILY": "Custom",
        "LANGUAGE": "English",
        "GENRE": "Fantasy",
        "SUBGENRE": "Wuxia",
        "GAMEPLAY": "Player versus Player",
        "GAMESYSTEM": "Custom",
        "CHARSET": "UTF-8",
        **dict.fromkeys(("ANSI", "XTERM 256 COLORS", "UTF-8", "GMCP", "MCCP", "MXP"), 1),
        **dict.fromkeys(("PAY TO PLAY", "PAY FOR PERKS"), 0),
        **settings.MSSP,
    }
    return "".join(f"{VARIABLE}{name}{VALUE}{value}" for name, value in facts.items()).encode()
