"""Our stand-in for Mudlet, with the package that the site serves, on a real connection."""

import json
from pathlib import Path
from xml.etree import ElementTree

from lupa.lua51 import LuaRuntime

from tests.e2e.harness import NAMES, PASSWORD, fetch
from tools.bench.client import GMCP, subnegotiation

HELLO = {"client": "Mudlet", "version": "4.18.5"}
SUPPORTS = ["Char 1", "Char.Skills 1", "Char.Items 1", "Room 1", "IRE.Rift 1", "Client.Media 1"]


def introduce(client):
    """As Mudlet does on agreeing to GMCP."""
    client.expect("connect NAME")
    client.send_gmcp("Core.Hello", HELLO)
    client.send_gmcp("Core.Supports.Set", SUPPORTS)


def enter(client, name=None):
    """A new player, unless they are named."""
    client.name = name or next(NAMES)
    client.ask(f"{'connect' if name else 'create'} {client.name} {PASSWORD}", "You become")
    client.sync()


class Mudlet:
    def __init__(self, game, **screen):
        self.game, self.client, self.runtime = game, None, LuaRuntime()
        for name in ("mudlet.lua", "mudlet_mapper.lua"):
            self.runtime.execute(Path(__file__).with_name(name).read_text())
        self.lua = lua = self.runtime.globals()
        lua.yajl = self.runtime.table(to_string=lambda table: json.dumps(dict(table)))
        for key, value in screen.items():
            lua.screen[key] = value
        package = fetch(game.network.web, "/static/clients/wulin.xml").text
        self.script = ElementTree.fromstring(package).findtext(".//script")

    def install(self):
        self.lua.scripts["Wulin"] = True
        self.save()
        self.happens("sysInstall", "wulin")
        return self

    def save(self):
        self.runtime.execute(self.script)
        self.settle()

    def uninstall(self, name="wulin"):
        self.lua.raiseEvent("sysUninstall", name)
        self.lua.scripts["Wulin"] = None
        self.settle()

    def connect(self, name=None, **options):
        self.client, self._heard = self.game.client(width=self.lua.screen.wrap, **options), 0
        self.lua.raiseEvent("sysConnectionEvent")
        introduce(self.client)
        self.lua.connected = True
        self.lua.raiseEvent("sysProtocolEnabled", "GMCP")
        self._send()
        enter(self.client, name)
        self.settle()
        return self

    def disconnect(self):
        self.client.close()
        self.client, self.lua.connected = None, False
        self.happens("sysDisconnectionEvent")

    def happens(self, *event):
        self.lua.raiseEvent(*event)
        return self.settle()

    def resize(self, width, height):
        self.lua.screen.width, self.lua.screen.height = width, height
        self.happens("sysWindowResizeEvent", width, height)

    def type(self, line):
        self.lua.send(line, True)
        return self.settle()

    def link(self, hint):
        return next(each for each in self.console.links.values() if hint in each.hints[1])

    def click(self, hint, choice=1):
        self.lua.now += 1
        self.link(hint)[choice]()
        return self.settle()

    def receive(self, name, data):
        """JSON's null is an opaque value in Mudlet, and so counts as true."""
        self.lua.receive(name, self.runtime.table_from(_opaque(data or {}), recursive=True))

    def settle(self):
        """Until neither side has more to say. Gives the game's text."""
        text = ""
        while True:
            self.lua.runTimers()
            if self.client is None:
                return text
            self._send()
            text += (news := self.client.sync())
            for line in news.splitlines():
                self.lua.readLine(line)
            messages = self.client.telnet.messages
            for name, data in messages[self._heard :]:
                self.receive(name, data)
            self._heard = len(messages)
            if not (len(self.lua.seen.sent) or list(self.lua.timers)):
                return text

    def _send(self):
        sent, self.lua.seen.sent = self.lua.seen.sent, self.runtime.table()
        for each in sent.values():
            if each.message:
                self.client.socket.sendall(subnegotiation(GMCP, each.message.encode()))
            else:
                self.client.send(each.line)

    @property
    def console(self):
        return self.lua.seen.widgets["wulin.map"]

    @property
    def panel(self):
        """Its text, or None while it is folded away."""
        return self.console.text if self.console.isShown(self.console) else None

    @property
    def window(self):
        return self.lua.screen.right, self.lua.screen.wrap

    def gauge(self, name):
        return self.lua.seen.widgets[f"wulin.{name}"].text


def _opaque(data):
    if isinstance(data, dict):
        return {key: _opaque(value) for key, value in data.items()}
    if isinstance(data, list):
        return [_opaque(each) for each in data]
    return object() if data is None else data
