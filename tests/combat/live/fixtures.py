"""A game inside the test process, with a clock to move and dice to load. Import `dojo`, `site`."""

from itertools import repeat

import pytest
from evennia.commands.cmdhandler import _CMDSET_MERGE_CACHE, cmdhandler
from evennia.utils.ansi import strip_ansi
from twisted.internet.task import Clock

from combat.live import clock, lifecycle, store
from combat.live.martial import pure_work, thinking
from combat.live.telling import audience
from combat.orders.parser import parse_all
from combat.rules.dice import Dice
from tests.world.runtime.fixtures import site
from world import wiring
from world.company import roll
from world.play import challenges, spoils
from world.play.newcomers import equip

__all__ = ["dojo", "site"]

TOWN = """
rooms:
  field:
    name: Field
    rule: open
    exits: {north: {to: hall, back: south}, east: {to: ring, back: west}}
    spawns: [{who: thug, returns_after: 100}, monk, coach]
  hall: {name: Hall, rule: safe, spawns: [thug], mark: pool}
  ring: {name: Ring, rule: consent, spawns: [thug]}
npcs:
  thug: {name: Thug, coin: 4}
  monk: {name: Monk, roleplay: yes, style: Mountain}
  coach: {name: Coach, trainer: yes}
encounters:
  pair: {foes: [{who: thug, count: 2}], escape: no}
"""


class Session:
    """Stands for a connection, and keeps what it is sent."""

    def __init__(self, puppet):
        self.puppet, self.heard = puppet, []
        self.protocol_flags = {"SCREENWIDTH": {0: 400}}
        self.cmd_last_visible = clock.now()
        self.connected = True

    def msg(self, text=None, **_):
        if text:
            self.heard.append(strip_ansi(str(text[0] if isinstance(text, tuple) else text)))

    data_out = msg

    def all(self):
        return [self] * self.connected

    def count(self):
        return int(self.connected)


class Dojo:
    """Every die shows `face` and every chance draws `luck`. NPCs do as `npc_orders` says."""

    def __init__(self, site):
        self.site, self.clock = site, clock.source
        self.face, self.luck, self.npc_orders = 5, 0.99, "action wait"
        self.players = []

    def player(self, name, room="town.field", builder=False, **sheet):
        made = self.site.player(name, room, builder)
        del made.msg
        made.link = made.__dict__["sessions"] = Session(made)
        equip(made.id)
        store.update(made.id, **({"style": "", "styles": ()} | sheet))
        if "items" in sheet:
            store.update(made.id, kit={})
        self.players.append(made)
        roll.forget()
        return made

    def ask(self, player, *lines):
        """What the last line brings. Everybody's earlier text is forgotten first."""
        for line in lines:
            for each in self.players:
                each.link.heard.clear()
            player.link.cmd_last_visible = clock.now()
            cmdhandler(player, line, callertype="object")
        return self.heard(player)

    def heard(self, player):
        return "\n".join(player.link.heard)

    def wait(self, seconds):
        self.clock.pump([1] * int(seconds) + [seconds % 1])

    def skip(self, seconds):
        """A long while, in one jump."""
        self.clock.advance(seconds)

    def walk(self, player, *ways):
        """What the last step brings, with all that follows from arriving."""
        for way in ways:
            self.ask(player, way)
            self.skip(0)
        return self.heard(player)

    def bout(self, player):
        return store.bout_of(player.id)

    def fighter(self, player):
        bout = self.bout(player)
        return bout.fight.fighters[bout.who_is(player.id)]

    def party(self, host, *guests):
        for guest in guests:
            self.ask(host, f"party invite {guest.key}")
            assert "You join the party" in self.ask(guest, "party accept")

    def drop(self, player):
        """Their link goes, and they leave the room as they do in the running game."""
        player.link.connected = False
        player.at_post_unpuppet(session=player.link)
        roll.forget()

    def log_in(self, player):
        """What they are told as they come back."""
        player.link.heard.clear()
        player.location = player.location or player.db.prelogout_location
        player.link.connected, player.link.cmd_last_visible = True, clock.now()
        player.at_post_puppet()
        roll.forget()
        self.skip(0)
        return self.heard(player)

    def win(self, *party):
        """They attack until the fight is over. Gives what the first of them was told."""
        told = []
        while party[0].in_fight:
            for member in party:
                self.ask(member, "done")
                self.skip(0)
                told.append(self.heard(party[0]))
        return "\n".join(told)

    def restart(self, down=0):
        """As after a crash: all that was in memory is gone."""
        for key in list(clock._calls):
            clock.cancel(key)
        thinking._thoughts.clear()
        self.clock.advance(down)
        for each in self.players:
            each.link.cmd_last_visible = clock.now()
        lifecycle.start()
        lifecycle.resume()
        wiring.resume()


@pytest.fixture
def dojo(site, monkeypatch):
    ticking = Clock()
    ticking.advance(1_000_000)
    monkeypatch.setattr(clock, "source", ticking)
    for module, names in (
        (clock, ["_calls"]),
        (challenges, ["_open", "_in_vain"]),
        (spoils, ["_waited"]),
        (audience, ["_chosen"]),
        (thinking, ["_thoughts"]),
    ):
        for name in names:
            monkeypatch.setattr(module, name, {})
    # Rolled-back ids are used again, so a cached exit command would lead to the last test's room.
    _CMDSET_MERGE_CACHE.clear()
    lifecycle.start()
    site.load(town=TOWN)
    made = Dojo(site)

    class Loaded(Dice):
        def faces(self, who, purpose):
            return repeat(made.face)

        def luck(self, who, purpose):
            return made.luck

    def fail(*_):
        raise  # noqa: PLE0704 (called while the game handles an exception)

    monkeypatch.setattr("combat.martial.Dice", Loaded)
    monkeypatch.setattr(
        pure_work, "decide", lambda fight, who, *_: parse_all(fight, who, [made.npc_orders])
    )
    monkeypatch.setattr("evennia.utils.logger.log_trace", fail)
    monkeypatch.setattr(
        "evennia.SESSION_HANDLER.get_sessions",
        lambda *_, **__: [s for p in made.players for s in p.link.all()],
    )
    made.restart()
    return made
