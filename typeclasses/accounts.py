from evennia import DefaultAccount


class Account(DefaultAccount):
    """A player."""
