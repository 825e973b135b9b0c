"""A real `wulin serve` on free loopback ports, for tests and benchmarks."""

import atexit
import json
import os
import queue
import random
import signal
import socket
import subprocess
import sys
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Self

from server.host.errors import HostError
from server.host.folder import DataFolder
from server.host.network import Network
from tools.bench.client import Client

WULIN = (sys.executable, "-m", "tools.cli")
PATIENCE = 120


def free_port() -> int:
    """The first of ten, below the range that the kernel hands to outgoing connections.

    They stay ours until this process ends, also while no game listens on them.
    """
    while True:
        network = Network(port=random.SystemRandom().randrange(10_000, 32_000, 10))
        marker = socket.socket()
        try:
            marker.bind(("127.0.0.1", network.port + 8))
            network.require_free(tls=True)
        except (HostError, OSError):
            marker.close()
            continue
        atexit.register(marker.close)
        return network.port


class Instance:
    def __init__(
        self,
        data: Path,
        settings: Mapping[str, Any] | None = None,
        env: Mapping[str, str] | None = None,
        command: Sequence[str] = WULIN,
    ) -> None:
        self.folder = DataFolder.at(data)
        self.network = Network(port=free_port())
        self.port = self.network.port
        self.url = self.network.url
        self.command = command
        # The caller's own DATABASE_URL may name a real game.
        self.env = os.environ | {"DATABASE_URL": ""} | dict(env or {})
        self.output: list[str] = []  # Every line that `wulin serve` has printed.
        self.process: subprocess.Popen[str] | None = None
        if settings:
            self.configure(settings)

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.stop()

    def configure(self, settings: Mapping[str, Any]) -> None:
        self.folder.path.mkdir(parents=True, exist_ok=True)
        lines = [f"{name} = {toml(value)}\n" for name, value in settings.items()]
        self.folder.settings.write_text("".join(lines))

    def start(self, *options: str) -> Self:
        self.process = subprocess.Popen(
            [*self.command, "serve", f"--data={self.folder.path}", f"--port={self.port}", *options],
            env=self.env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self._lines: queue.Queue[str | None] = queue.Queue()
        self._reader = threading.Thread(target=self._read, args=[self.process], daemon=True)
        self._reader.start()
        try:
            self.wait_for("Ready")
        except BaseException:
            self.stop()
            raise
        return self

    def _read(self, process: subprocess.Popen[str]) -> None:
        assert process.stdout
        with process.stdout:
            for line in process.stdout:
                self.output.append(line.rstrip())
                self._lines.put(line)
        self._lines.put(None)

    def wait_for(self, start: str) -> str:
        """Wait for the next line of output that starts so. Every restart ends in `Ready`."""
        try:
            while line := self._lines.get(timeout=PATIENCE):
                if line.startswith(start):
                    return line
        except queue.Empty:
            pass
        said = "\n".join(self.output)
        raise RuntimeError(f"wulin serve never said {start!r}:\n{said}\n{self.logs()[-6000:]}")

    def stop(self, how: int = signal.SIGTERM) -> int | None:
        if not self.process:
            return None
        self.process.send_signal(how)
        status = self.process.wait(PATIENCE)
        self._reader.join()
        return status

    def restart(self) -> None:
        self.stop()
        self.start()

    def pid(self, role: str = "server") -> int:
        return int(self.folder.pid_file(role).read_text())

    def kill(self, role: str = "server", how: int = signal.SIGKILL) -> None:
        """Crash the Server or the Portal, and wait until the game is back."""
        os.kill(self.pid(role), how)
        self.wait_for("Ready")

    def reload(self) -> None:
        self.kill(how=signal.SIGTERM)

    def client(self, **options: Any) -> Client:
        return Client(self.port, **options)

    def admin_login(self) -> tuple[str, str]:
        _, name, _, password = self.folder.admin.read_text().split()
        return name, password

    def logs(self) -> str:
        paths = sorted(self.folder.logs.glob("*.log*"))
        return "".join(path.read_text(errors="replace") for path in paths)


def toml(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(k)} = {toml(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(toml, value)) + "]"
    return json.dumps(value, ensure_ascii=False)
