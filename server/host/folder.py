"""The data folder: the only place that a game writes to."""

import fcntl
import os
import secrets
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path
from typing import Self

import psutil

from server.host.errors import HostError

CODE_DIR = Path(__file__).resolve().parents[2]
ORPHAN_PATIENCE = 20
# Whoever can open the link between Portal and Server can run code as the game, because it carries
# pickles. So it is a Unix socket in a private folder, where Evennia would use a TCP port.
LINK_SOCKET = "run/link.sock"  # From the data folder, where both run: its path must be short.


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.database = path / "game.sqlite3"
        self.secret_key = path / "secret.key"
        self.admin = path / "admin.txt"
        # Keeps a forgotten DATABASE_URL or a lost database from quietly beginning a new game.
        self.founded = path / "founded"
        self.settings = path / "settings.toml"
        self.code = path / "game"  # The operator's own Python package.
        self.logs = path / "logs"
        self.backups = path / "backups"
        self.run = path / "run"  # Holds what means nothing once the game has stopped.

    @classmethod
    def at(cls, path: Path | None = None) -> Self:
        if path is None:
            shared = Path(os.environ.get("XDG_DATA_HOME") or "~/.local/share")
            in_checkout = (CODE_DIR / "scripts" / "run").exists()
            default = CODE_DIR / "data" if in_checkout else shared / "wulin"
            path = Path(os.environ.get("WULIN_DATA") or default)
        return cls(path.expanduser().resolve())

    def pid_file(self, role: str) -> Path:
        return self.path / f"{role}.pid"

    def holds_game(self) -> bool:
        return self.secret_key.exists()

    def has_sqlite_game(self) -> bool:
        """Merely connecting leaves a file, of one page and no tables."""
        parts = self.path.glob(f"{self.database.name}*")
        return any(part.stat().st_size > 65536 for part in parts)

    def require_game(self) -> None:
        with self._writing():
            if not self.holds_game():
                raise HostError(f"There is no game in {self.path}. Name its folder with --data.")

    @contextmanager
    def claimed(self) -> Iterator[int]:
        """Make the folder if need be, and keep other servers out while the block runs.

        Yields the lock's descriptor, which a child process inherits to keep the claim alive.
        """
        with self._writing():
            self.path.mkdir(0o700, parents=True, exist_ok=True)
            ours = self.holds_game() or not any(self.path.iterdir())
            if ours and self.path.stat().st_uid == os.getuid():
                self.path.chmod(stat.S_IMODE(self.path.stat().st_mode) & 0o700)
            self.run.mkdir(0o700, exist_ok=True)
            self.run.chmod(0o700)
            lock = os.open(self.run / "lock", os.O_RDWR | os.O_CREAT, 0o600)
        try:
            self._wait_for(lock)
            yield lock
        finally:
            os.close(lock)

    def furnish(self) -> None:
        """Add whichever of a new game's files are missing."""
        with self._writing():
            self.logs.mkdir(0o700, parents=True, exist_ok=True)
            if not self.secret_key.exists():
                write_private(self.secret_key, secrets.token_urlsafe(48) + "\n")
            if not self.settings.exists():
                write_private(self.settings, (files("server.conf") / "settings.toml").read_text())

    def _wait_for(self, lock: int) -> None:
        # The children of a supervisor that was killed take a moment to save and leave.
        deadline = time.monotonic() + ORPHAN_PATIENCE
        while True:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                break
            except BlockingIOError:
                holder = int(os.pread(lock, 20, 0) or 0)
                if (holder and psutil.pid_exists(holder)) or time.monotonic() > deadline:
                    raise HostError(
                        f"A server is already running on {self.path} (process {holder}). "
                        "Stop it, or choose another folder with --data."
                    ) from None
                time.sleep(0.1)
        with self._writing():
            os.pwrite(lock, f"{os.getpid():<20}".encode(), 0)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            cause = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
            raise HostError(
                f"Cannot write to the data folder {self.path}: {cause}. Choose another with --data."
            ) from None


def write_private(path: Path, text: str) -> None:
    """Write a file that its owner alone can read, wholly or not at all."""
    draft = path.with_name(path.name + ".part")
    draft.touch(0o600)
    with draft.open("w", encoding="utf-8") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
