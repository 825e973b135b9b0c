from typeclasses.characters import Character


class Hero(Character):
    """A player's character. Evennia wants each typeclass to have a name of its own."""
