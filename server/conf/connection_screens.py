"""What a player sees before logging in. It has no art, because some will hear it."""

from django.conf import settings

TELNET_ONLY = True  # The webclient's form says the same.


def connection_screen() -> str:
    return f"""\
Welcome to {settings.SERVERNAME}, where martial artists fight on a hex map.
If you use a screen reader, type: |hscreenreader on|n
New here? Type: |hcreate NAME|n
Been before? Type your name, or: |hconnect NAME|n"""
