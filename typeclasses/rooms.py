from evennia import DefaultRoom


class Room(DefaultRoom):
    """A place."""
