from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import OperationalError
from evennia.utils import logger

from combat.rules.legality import OrderError


class Refused(OrderError):
    """A command that cannot be carried out. Its message is one line, for the player."""


class TooNew(Refused):
    def __init__(self, what: str, found: int, known: int) -> None:
        super().__init__(
            f"{what} was stored by a newer release of Wulin, in format {found}; "
            f"this release reads up to {known}."
        )


class NotInFight(Refused):
    def __init__(self) -> None:
        super().__init__(f"You are not in a fight. {getattr(settings, 'COMBAT_HINT', '')}".strip())


class NotStored(Refused):
    def __init__(self) -> None:
        super().__init__("The game could not save that, so nothing changed. Try again shortly.")


def excuse(error: Exception) -> str:
    """Logs the error that is being handled, and gives the line for the player."""
    if isinstance(error, OperationalError):
        logger.log_err(f"The database refused: {error}")
        return "The game could not save that. Try again shortly."
    logger.log_trace()
    return "That went wrong on our side. It has been logged."


@contextmanager
def contained() -> Iterator[None]:
    """For one piece of work among many: if it fails that is logged, and the rest goes on."""
    try:
        yield
    except NotStored:
        pass  # The store has logged it.
    except Exception as error:
        excuse(error)
