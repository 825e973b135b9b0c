"""Where a game listens."""

import errno
import os
import socket
from ipaddress import ip_address
from typing import Self

import psutil

from server.host.errors import HostError

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 4000


class Network:
    def __init__(self, host: str = LOOPBACK, port: int = DEFAULT_PORT) -> None:
        self.host, self.port = host, port
        self.web = port + 1
        self.websocket = port + 2
        self.tls = port + 3
        self.ssh = port + 4
        self.django = port + 5  # The Server's own, on loopback: the Portal passes requests to it.
        self.is_local = ip_address(host).is_loopback

    @classmethod
    def at(cls, host: str, port: int) -> Self:
        try:
            found = socket.getaddrinfo(host.strip("[] "), port, type=socket.SOCK_STREAM)
        except (OSError, UnicodeError):
            raise HostError(f"--host {host} is not an address or a known name.") from None
        ipv4_first = min(found, key=lambda entry: entry[0])
        return cls(str(ipv4_first[4][0]), port)

    @classmethod
    def from_environment(cls) -> Self:
        env = os.environ
        return cls(env.get("WULIN_HOST", LOOPBACK), int(env.get("WULIN_PORT", DEFAULT_PORT)))

    def environment(self) -> dict[str, str]:
        return {"WULIN_HOST": self.host, "WULIN_PORT": str(self.port)}

    @property
    def name(self) -> str:
        """What a player would type to get here."""
        if ip_address(self.host).is_unspecified:
            return socket.gethostname()
        return "localhost" if self.host == LOOPBACK else self.host

    @property
    def url(self) -> str:
        return f"http://{bracketed(self.name)}:{self.web}/"

    def web_names(self) -> list[str]:
        """Every name by which a browser may rightly ask for this machine."""
        names = ["localhost", LOOPBACK, "::1", self.host]
        if not self.is_local:
            names += [socket.gethostname(), f"{socket.gethostname()}.local"]
            names += [
                entry.address.partition("%")[0]
                for entries in psutil.net_if_addrs().values()
                for entry in entries
                if entry.family in (socket.AF_INET, socket.AF_INET6)
            ]
        return [bracketed(name) for name in dict.fromkeys(names)]

    def require_free(self, *, tls: bool) -> None:
        ports = [self.port, self.web, self.websocket, *([self.tls] if tls else [])]
        for host, port in [*((self.host, port) for port in ports), (LOOPBACK, self.django)]:
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            try:
                socket.create_server((host, port), family=family).close()
            except OSError as error:
                if error.errno == errno.EADDRINUSE:
                    raise HostError(
                        f"Port {port} is already in use. Choose other ports with --port."
                    ) from None
                cause = os.strerror(error.errno or 0)
                raise HostError(f"Cannot listen on {host} port {port}: {cause}.") from None


def bracketed(name: str) -> str:
    return f"[{name}]" if ":" in name else name
