"""What the words after `combat` have in common."""

from collections.abc import Callable
from typing import NamedTuple

from combat.live.bout import Bout
from combat.live.commands.base import BaseCommand
from combat.live.errors import NotInFight
from combat.live.protocols import Character
from combat.live.telling import audience
from combat.views.markup import voiced
from combat.views.reader import Look


class FightCommand(BaseCommand):
    caller: Character
    help_category = "Fighting"

    def refuse(self, reason: str) -> None:
        """It may name hexes, which a synthesiser would mangle."""
        self.msg(voiced(self.reader(), reason))


class Subcommand(NamedTuple):
    usage: str
    about: str
    run: Callable[[FightCommand, str], None]

    @property
    def line(self) -> str:
        return f"combat {self.usage}: {self.about.rstrip('.')}."


def followed(command: FightCommand) -> Bout:
    """The caller's fight, or the one that they watch."""
    if bout := audience.followed(command.caller):
        return bout
    raise NotInFight


def look_at(command: FightCommand, bout: Bout) -> Look:
    return audience.look(bout, command.reader(bout.who_is(command.caller.id)), command.caller)
