"""An operator's own Python, which test_evennia.py puts in a data folder as game/own.py."""

from pathlib import Path

from evennia import CmdSet, Command, EvMenu
from evennia.contrib.rpg import rpsystem
from evennia.utils.evmenu import get_input

from commands import cmdsets
from typeclasses import characters, objects, rooms
from world import runtime


class CmdRing(Command):
    key = "ring"

    def func(self):
        self.msg(f"{self.obj.key} rings.")


class RingCmdSet(CmdSet):
    key = "ring"

    def at_cmdset_creation(self):
        self.add(CmdRing)


class CmdBrew(Command):
    key = "brew"

    def func(self):
        leaf = yield "Which leaf?"
        yield 0.01
        self.msg(f"The {leaf} is ready.")


class CmdRiddle(Command):
    key = "riddle"

    def func(self):
        get_input(self.caller, "What has no hands?", lambda me, _, word: me.msg(f"Not {word}."))


class CmdTeahouse(Command):
    key = "teahouse"

    def func(self):
        nodes = {
            "start": lambda caller: ("Sit where?", [{"desc": "By the window", "goto": "seated"}]),
            "seated": lambda caller: ("You sit by the window.", None),
        }
        EvMenu(self.caller, nodes, cmd_on_exit=None)


class CmdSecret(Command):
    key = "secret"
    locks = "cmd:is_called(admin)"

    def func(self):
        self.msg("The lock let you by.")


class CharacterCmdSet(cmdsets.CharacterCmdSet):
    def at_cmdset_creation(self):
        super().at_cmdset_creation()
        self.add([CmdBrew, CmdRiddle, CmdTeahouse, CmdSecret])


class Disciple(characters.Character):
    def at_msg_receive(self, text=None, **kwargs):
        self.ndb.received = f"{self.ndb.received} {text}"
        return super().at_msg_receive(text=text, **kwargs)


class RpFirst(rpsystem.ContribRPCharacter, Disciple):
    pass


class RpLast(Disciple, rpsystem.ContribRPCharacter):
    pass


class Hall(rooms.Room, rpsystem.ContribRPRoom):
    pass


class Prop(rpsystem.ContribRPObject, objects.Object):
    pass


def is_called(accessing, accessed, name, **_):
    return accessing.key == name


def tea_order(session, leaf):
    session.msg(f"One {leaf}, coming.")


def connection_screen():
    return "|rThe <b>Jade</b> Gate|n\nType create NAME PASSWORD or connect NAME PASSWORD."


def at_server_start():
    Path("started").write_text(f"{len(runtime.current().rooms)} rooms")
