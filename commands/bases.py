"""What our commands are built on."""

from combat.live.commands.base import BaseCommand
from combat.words import plain
from world.protocols import Character, Room, room_of


class CharacterCommand(BaseCommand):
    caller: Character
    help_category = "World"

    @property
    def here(self) -> Room:
        return room_of(self.caller)


class FightingCommand(CharacterCommand):
    help_category = "Fighting"


class Talk(BaseCommand):
    help_category = "Talking"

    def parse(self) -> None:
        self.args: str = plain(self.args)  # A Developer's line comes as it was typed.
