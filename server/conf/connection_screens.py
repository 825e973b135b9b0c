"""What a player sees before logging in."""

CONNECTION_SCREEN = """\
Welcome to Wulin.
New here? Type: |wcreate NAME PASSWORD|n
Been before? Type: |wconnect NAME PASSWORD|n"""
