from combat.rules.legality import OrderError


class Refused(OrderError):
    """A command that cannot be carried out. Its message is one line, for the player."""


class NotStored(Refused):
    def __init__(self) -> None:
        super().__init__("The game could not save that, so nothing changed. Try again shortly.")
