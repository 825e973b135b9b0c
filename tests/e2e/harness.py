"""A real game for end-to-end tests."""

import itertools
import string
import subprocess
import time
from contextlib import closing
from http.client import HTTPConnection

import psutil

from tests.databases import lay_tables
from tools.bench.instance import WULIN, Instance

PASSWORD = "crane-over-water"
SETTINGS = {
    "PASSWORD_HASHERS": ["django.contrib.auth.hashers.MD5PasswordHasher"],
    "CREATION_THROTTLE_LIMIT": 100_000,
    "COMBAT_SEED": "wulin",
}
# Letters only and all of one length, so that no name is a prefix of another.
NAMES = ("Zu" + "".join(end) for end in itertools.product(string.ascii_lowercase, repeat=3))


class Game(Instance):
    def __init__(self, *args, **kwargs):
        super().__init__(*args, **kwargs)
        self.clients = []
        self._tracebacks_seen = 0

    def start(self, *options):
        if self.command is WULIN and not self.env["DATABASE_URL"] and not self.folder.holds_game():
            lay_tables(self.folder)
        return super().start(*options)

    def client(self, **options):
        """A connection that has not logged in. It is closed when the test ends."""
        self.clients.append(super().client(**options))
        return self.clients[-1]

    def player(self, name=None, **options):
        """A new player, in the game."""
        client = self.client(**options)
        client.create(name or next(NAMES), PASSWORD)
        return client

    def login(self, name, password=PASSWORD, **options):
        client = self.client(**options)
        client.connect(name, password)
        return client

    def admin(self, **options):
        return self.login(*self.admin_login(), **options)

    def wulin(self, *arguments):
        """Run another subcommand on this game's data folder."""
        command = [*self.command, *map(str, arguments), f"--data={self.folder.path}"]
        return subprocess.run(command, env=self.env, capture_output=True, text=True, timeout=120)

    def new_tracebacks(self):
        """Those logged since the last call. A test that expects one calls this to claim it."""
        found = self.logs().split("Traceback (most recent call last)")[1:]
        new, self._tracebacks_seen = found[self._tracebacks_seen :], len(found)
        return [text[:4000] for text in new]

    def end_test(self):
        while self.clients:
            self.clients.pop().close()
        tracebacks = self.new_tracebacks()
        assert not tracebacks, "The log holds a traceback:\n" + "\n".join(tracebacks)


def fetch(port, path, *, method="GET", source="127.0.0.1", body=None, **headers):
    """One request over loopback, with no redirect followed. Gives the response, with `.text`."""
    with closing(HTTPConnection("127.0.0.1", port, 30, (source, 0))) as connection:
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request(method, path, body, named)
        response = connection.getresponse()
        response.text = response.read().decode(errors="replace")
        return response


def refusal(result):
    """The one line with which a command failed."""
    assert result.returncode == 1, result.stdout + result.stderr
    (line,) = result.stderr.splitlines()
    return line


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "The condition never came true."
        time.sleep(0.05)


def is_gone(process):
    """In a container there may be nobody to collect an orphan that has ended."""
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
