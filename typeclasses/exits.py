from evennia import DefaultExit


class Exit(DefaultExit):
    """A way from one room to another."""
