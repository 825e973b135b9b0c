"""Stands between the page and the game's websocket, to note what the game sends."""

import itertools
import json
import socket
import socketserver
import threading
from contextlib import suppress

TEXT_FRAME = 0x81
MASKED = 0x80
PING = b'["Core.Ping",[null],{}]'


class Wire(socketserver.ThreadingTCPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.url = f"ws://127.0.0.1:{self.server_address[1]}/"
        self.game_port = None
        self.to_page, self.to_game = [], []  # Each frame as (name, body, fields).
        self.sockets = []
        self.is_cut = False
        self.sending = threading.Lock()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def bodies(self, name):
        return [body for each, body, _ in self.to_page if each == name]

    def ping(self):
        """The game answers it after all that the page has sent so far."""
        with self.sending:
            self.sockets[-1].sendall(bytes([TEXT_FRAME, MASKED | len(PING), 0, 0, 0, 0]) + PING)

    def cut(self):
        """Until `is_cut` is set to False."""
        self.is_cut = True
        while self.sockets:
            with suppress(OSError):
                self.sockets.pop().shutdown(socket.SHUT_RDWR)

    def close(self):
        self.shutdown()
        self.cut()
        self.server_close()


class _Relay(socketserver.BaseRequestHandler):
    def handle(self):
        wire, page = self.server, self.request
        if wire.is_cut:
            return
        with socket.create_connection(("127.0.0.1", wire.game_port)) as game:
            wire.sockets += [page, game]
            upward = threading.Thread(target=self._pass, args=[page, game, wire.to_game])
            upward.start()
            self._pass(game, page, wire.to_page)
            upward.join()

    def _pass(self, source, sink, noted):
        with suppress(OSError), source.makefile("rb") as stream:
            for raw, text in _frames(stream):
                with self.server.sending:
                    if text:
                        name, (body,), fields = json.loads(text)
                        noted.append((name, body, fields))
                    sink.sendall(raw)
        with suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)


def _frames(stream):
    """The handshake, and then each frame: its bytes, and its text if it has any."""
    while line := stream.readline():
        yield line, b""
        if not line.strip():
            break
    while len(head := stream.read(2)) == 2:
        longer = stream.read({126: 2, 127: 8}.get(head[1] & ~MASKED, 0))
        size = int.from_bytes(longer) if longer else head[1] & ~MASKED
        mask = stream.read(4 if head[1] & MASKED else 0)
        if len(body := stream.read(size)) < size:
            return
        text = bytes(a ^ b for a, b in zip(body, itertools.cycle(mask or b"\0")))
        yield head + longer + mask + body, text if head[0] == TEXT_FRAME else b""
