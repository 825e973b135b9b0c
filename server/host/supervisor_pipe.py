"""The pipe between the supervisor and each of its two children.

A child reports on it. When it closes, because the supervisor says so or has died, the child saves
and leaves.
"""

from contextlib import suppress
from enum import StrEnum
from multiprocessing.connection import Connection

RELOAD_STATUS = 75


class Notice(StrEnum):
    PROGRESS = "progress"
    PREPARED = "prepared"  # The database can be used. The Portal waits for this.
    READY = "ready"
    FAILED = "failed"


class Lifeline:
    def __init__(self, descriptor: int) -> None:
        self._pipe: Connection = Connection(descriptor)

    def report(self, kind: Notice, text: str = "") -> None:
        with suppress(OSError):  # Nobody is listening, and we are about to stop for that reason.
            self._pipe.send((kind, " ".join(text.split())))

    def progress(self, text: str) -> None:
        self.report(Notice.PROGRESS, text)

    def wait(self) -> bool:
        """Block until the supervisor says to go on (True) or lets go (False)."""
        try:
            return bool(self._pipe.recv())
        except (EOFError, OSError):
            return False
