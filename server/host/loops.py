"""Periodic work. Twisted ends a loop for good at its first error."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import OperationalError
from evennia.utils import logger


@contextmanager
def carrying_on() -> Iterator[None]:
    """Logs an error, and lets what follows go on. It can also decorate a function."""
    try:
        yield
    except OperationalError as error:
        logger.log_err(f"The database refused: {error}")
    except Exception:
        logger.log_trace()
