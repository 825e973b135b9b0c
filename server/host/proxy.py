"""Requests on the web port, which the Portal passes on to the Server."""

from http import HTTPStatus
from typing import Any

import evennia
from django.conf import settings
from twisted.web import server

LARGEST_BODY = 1_000_000


class ProxiedRequest(server.Request):
    received = 0

    def gotLength(self, length: int | None) -> None:
        super().gotLength(0)  # Keep the body in memory.
        if (length or 0) > LARGEST_BODY:
            self._too_large()

    def handleContentChunk(self, data: bytes) -> None:
        self.received += len(data)
        if self.received > LARGEST_BODY:
            self._too_large()
        else:
            super().handleContentChunk(data)

    def _too_large(self) -> None:
        if not self.transport.disconnecting:
            self.transport.write(b"HTTP/1.1 413 Content Too Large\r\nContent-Length: 0\r\n\r\n")
            self.transport.loseConnection()

    def process(self) -> None:
        if self.transport.disconnecting:
            return
        link = evennia.EVENNIA_PORTAL_SERVICE.amp_protocol
        if not (link and link.factory.server_connection):
            self.setHeader(b"Retry-After", b"5")
            self.write(plain(self, HTTPStatus.SERVICE_UNAVAILABLE, "The game is starting."))
            self.finish()
            return
        # The Server believes these headers, so only a trusted proxy may have written them.
        sender = self.getClientAddress().host
        if sender in settings.UPSTREAM_IPS:
            sender = (self.getHeader("x-forwarded-for") or sender).split(",")[-1].strip()
        else:
            self.requestHeaders.removeHeader("x-forwarded-proto")
        self.requestHeaders.setRawHeaders("x-forwarded-for", [sender])
        super().process()

    def finish(self) -> None:
        # Twisted's proxy passes the answer on even when the browser has gone, and that raises.
        if not self._disconnected:
            super().finish()


def plain(request: Any, status: HTTPStatus, line: str) -> bytes:
    request.setResponseCode(status)
    request.setHeader(b"Content-Type", b"text/plain; charset=utf-8")
    request.setHeader(b"Cache-Control", b"no-store")
    return f"{line}\n".encode()
