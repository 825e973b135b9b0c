"""The socket between the supervisor and each of its two children.

A child reports on it, a line at a time. When it closes, because the supervisor says so or has
died, the child saves and leaves.
"""

import socket
from enum import StrEnum

RELOAD_STATUS = 75


class Report(StrEnum):
    PROGRESS = "progress"
    PREPARED = "prepared"  # The database can be used. The Portal waits for this.
    READY = "ready"
    FAILED = "failed"


class Lifeline:
    def __init__(self, descriptor: int) -> None:
        self.socket = socket.socket(fileno=descriptor)

    def report(self, kind: Report, text: str = "") -> None:
        try:
            self.socket.sendall(f"{kind} {' '.join(text.split())}\n".encode())
        except BrokenPipeError:
            return  # Nobody is listening, and we are about to stop for that reason.

    def progress(self, text: str) -> None:
        self.report(Report.PROGRESS, text)

    def wait(self) -> bool:
        """Block until the supervisor says to go on (True) or lets go (False)."""
        try:
            return bool(self.socket.recv(1))
        except ConnectionResetError:
            return False
