from collections.abc import Callable
from typing import NamedTuple

from combat.live import audience
from combat.live.bout import Bout
from combat.live.errors import Refused
from combat.views.reader import Look
from commands.base import GameCommand


class Subcommand(NamedTuple):
    usage: str
    about: str
    run: Callable[[GameCommand, str], None]

    @property
    def line(self) -> str:
        return f"combat {self.usage}: {self.about.rstrip('.')}."


def followed(command: GameCommand) -> Bout:
    """The caller's fight, or the one that they watch."""
    if bout := audience.followed(command.caller):
        return bout
    raise Refused("You are not in a fight. 'spar NAME' or 'attack NAME' starts one.")


def look_at(command: GameCommand, bout: Bout) -> Look:
    return audience.look(bout, command.reader(bout.who_is(command.caller.id)), command.caller)
