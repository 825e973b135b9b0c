from evennia import DefaultCharacter


class Character(DefaultCharacter):
    """Someone in the world."""
