"""Clients that do what the usual test client does not."""

import json
import socket
import struct

from tests.e2e.harness import Player
from tools.bench.client import subnegotiation


class Negotiator(Player):
    """Takes up further telnet options, and keeps what the server says under them."""

    def __init__(self, game, *options, terminals=(), **facts):
        super().__init__(game.port, **facts)
        self.telnet._wanted = set(options)
        if terminals:
            self.telnet._names = list(terminals)
        game.clients.append(self)

    def subnegotiate(self, option, body):
        self.negotiate()
        self.socket.sendall(subnegotiation(option, body))

    def bytes_of(self, line):
        """What the server sends in answer to a line."""
        self.sync()
        start = len(self.telnet.raw)
        self.send(line)
        self.sync()
        return bytes(self.telnet.raw[start:])


def said(client, line):
    """The answer to a line, as text."""
    client.sync()
    client.send(line)
    return client.sync()


class Browser:
    """The least of a websocket client."""

    def __init__(self, game, origin=None, key=""):
        self.socket = socket.create_connection(("127.0.0.1", game.network.websocket), 30)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.stream = self.socket.makefile("rb")
        game.clients.append(self)
        lines = [
            f"GET /?{key} HTTP/1.1",
            f"Host: localhost:{game.network.websocket}",
            "Upgrade: websocket",
            "Connection: Upgrade",
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
            "Sec-WebSocket-Version: 13",
            *([f"Origin: {origin}"] if origin else []),
        ]
        self.socket.sendall("\r\n".join([*lines, "", ""]).encode())
        self.status = int(self.stream.readline().split()[1])
        while self.stream.readline().strip():
            pass

    def close(self):
        self.stream.close()
        self.socket.close()

    def send_header(self, size):
        if size < 126:
            length = bytes([0x80 | size])
        else:
            length = (
                struct.pack("!BH", 0xFE, size) if size < 65536 else struct.pack("!BQ", 255, size)
            )
        self.socket.sendall(b"\x81" + length + bytes(4))

    def send_bytes(self, data):
        self.send_header(len(data))
        self.socket.sendall(data)

    def send(self, name, data, **fields):
        self.send_bytes(json.dumps([name, [data], fields]).encode())

    def receive(self):
        """The next frame as (name, data), ("ping", data) or ("close", code)."""
        kind, size = self.stream.read(2)
        if size >= 126:
            size = int.from_bytes(self.stream.read(2 if size == 126 else 8))
        body = self.stream.read(size)
        if kind & 15 == 8:
            return "close", int.from_bytes(body[:2])
        if kind & 15 == 9:
            return "ping", body
        name, (data,), self.fields = json.loads(body)
        return name, data

    def expect(self, wanted, containing=""):
        while True:
            name, data = self.receive()
            if name == wanted and containing in str(data):
                return data
            assert name != "close", f"Closed while waiting for {wanted} {containing}"
