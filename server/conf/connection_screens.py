"""What a player sees before logging in. It has no art, because some will hear it."""

CONNECTION_SCREEN = """\
Welcome to Wulin, where martial artists fight on a hex map.
If you use a screen reader, type: |hscreenreader on|n
New here? Type: |hcreate NAME PASSWORD|n
Been before? Type: |hconnect NAME PASSWORD|n"""
