"""`wulin serve`: keeps Evennia's two processes running.

The Portal holds the players' connections and the Server holds the game, so a Server that dies
is replaced while everyone stays connected.
"""

import os
import select
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from multiprocessing import Pipe

from server.host import settings_file
from server.host.errors import HostError
from server.host.folder import DataFolder
from server.host.network import Network
from server.host.supervisor_pipe import RELOAD_STATUS, Notice

STOP_PATIENCE = 15
LONGEST_PAUSE = 10


class Child:
    def __init__(self, role: str, folder: DataFolder, network: Network, lock: int) -> None:
        self.role = role
        self.ready = False
        self.failure = ""
        self.log = folder.logs / f"{role}.log"
        self._pid_file = folder.pid_file(role)
        self.lifeline, theirs = Pipe()
        with theirs, self.log.open("ab") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-m", "server.child", role, str(theirs.fileno())],
                env=os.environ | network.environment() | {"WULIN_DATA": str(folder.path)},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                pass_fds=(theirs.fileno(), lock),
            )
        with suppress(OSError):  # A full disk must not keep the game down.
            self._pid_file.write_text(f"{self.process.pid}\n")

    def fileno(self) -> int:
        return self.lifeline.fileno()

    def go_on(self) -> None:
        with suppress(OSError):
            self.lifeline.send(True)

    def stop(self) -> int:
        """End the process, if it has not ended, and give its exit status."""
        self.lifeline.close()
        if not self.ready:
            self.process.terminate()
        try:
            self.process.wait(STOP_PATIENCE)
        except subprocess.TimeoutExpired:
            self.process.kill()
        self._pid_file.unlink(missing_ok=True)
        return self.process.wait()


class Supervisor:
    def __init__(self, folder: DataFolder, network: Network) -> None:
        self.folder = folder
        self.network = network
        self.children: dict[str, Child] = {}
        self.has_been_ready = False
        self.failures = 0

    def run(self) -> None:
        os.umask(0o077)
        # Signals only wake the loop, so that none can land between a fork and its bookkeeping.
        self.signalled, alarm = socket.socketpair()
        alarm.setblocking(False)
        signal.set_wakeup_fd(alarm.fileno())
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # nohup
                signal.signal(number, lambda *_: None)
        with alarm, self.folder.claimed() as self.lock:
            self.chosen = settings_file.read(self.folder.settings)
            self.network.require_free(tls=bool(self.chosen.get("TLS_CERTIFICATE")))
            self.folder.furnish()
            self.began, name = time.monotonic(), self.chosen.get("SERVERNAME", "Wulin")
            say(f"Starting {name}. Its data, settings and logs are in {self.folder.path}")
            try:
                self._watch()
            finally:
                self._stop_all()
            say("Stopped.")

    def _watch(self) -> None:
        while True:
            for role in ("server", "portal"):
                if role not in self.children:
                    self.children[role] = Child(role, self.folder, self.network, self.lock)
            sources: list[socket.socket | Child] = [self.signalled, *self.children.values()]
            source = select.select(sources, [], [])[0][0]
            if not isinstance(source, Child):
                return
            try:
                kind, text = source.lifeline.recv()
            except (EOFError, OSError):  # The process has gone.
                if not self._replace(source):
                    return
            else:
                self._hear(source, kind, text)

    def _hear(self, child: Child, kind: Notice, text: str) -> None:
        match kind:
            case Notice.PROGRESS:
                say(text)
            case Notice.FAILED:
                child.failure = text
            case Notice.PREPARED if not self.children["portal"].ready:
                self.children["portal"].go_on()
            case Notice.READY:
                child.ready = True
                if all(each.ready for each in self.children.values()):
                    self._announce()

    def _announce(self) -> None:
        network = self.network
        places = [f"telnet {network.name} {network.port}"]
        if self.chosen.get("TLS_CERTIFICATE"):
            places.append(f"with TLS on port {network.tls}")
        places.append(f"or open {self.chosen.get('PUBLIC_URL') or network.url}")
        say(f"Ready in {time.monotonic() - self.began:.1f} s: {', '.join(places)}")
        if not self.has_been_ready:
            reach = "Only this machine can connect. " if network.is_local else ""
            say(f"{reach}Ctrl-C stops the game.")
        self.has_been_ready = True
        self.failures = 0

    def _replace(self, child: Child) -> bool:
        """Deal with a process that has ended. False if the game is to stop."""
        was_ready, child.ready = child.ready, True  # It is leaving by itself: let it finish.
        status = self.children.pop(child.role).stop()
        name = child.role.capitalize()
        self.began = time.monotonic()
        if status == 0:
            say("The game was shut down from within.")
            return False
        if was_ready:
            how = f"signal {-status}" if status < 0 else f"status {status}"
            crash = f"The {name} died ({how}). Starting it again."
            say(f"Reloading the {name}." if status == RELOAD_STATUS else crash)
        else:
            problem = child.failure or f"The {name} could not start. See {child.log}"
            if not self.has_been_ready:
                raise HostError(problem)
            # Players may be waiting on the Portal, and the cause may pass or be mended.
            self.failures += 1
            say(problem)
        if child.role == "portal":
            self._stop_all()  # Every session went with it, so the Server starts afresh too.
        pause = min(self.failures**2 / 4, LONGEST_PAUSE)
        return not select.select([self.signalled], [], [], pause)[0]

    def _stop_all(self) -> None:
        for role in ("server", "portal"):
            if child := self.children.pop(role, None):
                child.stop()


def say(line: str) -> None:
    with suppress(OSError):  # A closed terminal or pipe is no reason to drop the players.
        print(line, flush=True)
