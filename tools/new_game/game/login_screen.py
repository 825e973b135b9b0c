"""What a player sees before logging in. Some will hear it, so leave out pictures."""

from django.conf import settings

TELNET_ONLY = True  # Or the webclient shows this over its form.

CONNECTION_SCREEN = f"""\
You have come to {settings.SERVERNAME}.
If you use a screen reader, type: screenreader on
New here? Type: create NAME
Been before? Type your name, or: connect NAME PASSWORD"""
