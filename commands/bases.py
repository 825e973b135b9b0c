"""What our commands are built on."""

from combat.live.commands.base import BaseCommand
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
