"""Telnet over TLS, with the operator's certificate."""

from pathlib import Path
from typing import Any

from OpenSSL import SSL
from twisted.internet.interfaces import IOpenSSLServerConnectionCreator
from zope.interface import classImplements

from server.host.errors import HostError


class Certificate:
    """Read again whenever its file changes, so that a renewal drops no player."""

    def __init__(self, chain: Path, key: Path) -> None:
        self.chain, self.key = chain, key
        self.version = (0, 0)
        self._refresh()

    def serverConnectionForTLS(self, protocol: Any) -> Any:
        try:
            self._refresh()
        except HostError as error:  # Perhaps half renewed: the one that we have still serves.
            print(error)
        return SSL.Connection(self.context, None)

    def _refresh(self) -> None:
        try:
            version = (self.chain.stat().st_mtime_ns, self.key.stat().st_mtime_ns)
            if version == self.version:
                return
            context = SSL.Context(SSL.TLS_SERVER_METHOD)
            context.set_min_proto_version(SSL.TLS1_2_VERSION)
            context.use_certificate_chain_file(str(self.chain))
            context.use_privatekey_file(str(self.key))
            context.check_privatekey()
        except OSError as error:
            raise HostError(f"Cannot read {error.filename} for TLS: {error.strerror}.") from None
        except SSL.Error as error:
            raise HostError(
                f"{self.chain} and {self.key} must be a certificate and its key, as PEM files "
                f"that the game can read: {error.args[0][0][-1]}."
            ) from None
        self.context, self.version = context, version


classImplements(Certificate, IOpenSSLServerConnectionCreator)
