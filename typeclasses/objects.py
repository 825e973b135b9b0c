from evennia import DefaultObject


class Object(DefaultObject):
    """A thing in the world."""
