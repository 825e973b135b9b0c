"""Leaving by an exit."""

from combat.orders.names import matches, pick, whole_matches
from combat.respelling import readings
from combat.words import fold
from commands.bases import CharacterCommand
from world.protocols import Exit


def exits_called(text: str, ways: list[Exit]) -> list[Exit]:
    """The exits whose whole name this is. An alias never takes the place of a name."""
    for each in readings(text):
        keys = whole_matches(each, (way.key for way in ways))
        named = [way for way in ways if way.key in keys]
        if found := named or [way for way in ways if whole_matches(each, way.aliases.all())]:
            return found
    return []


class CmdGo(CharacterCommand):
    """Leave by an exit. Its name alone does the same.

    go EXIT
    """

    key = "go"

    def run(self, text: str) -> None:
        caller, room = self.caller, self.here
        seen = {way.key: way for way in room.exits_seen_by(caller)}
        there = [way for way in room.exits if way.is_there_for(caller)]
        if not exits_called(text, there) and fold(text).startswith("to "):
            text = text[3:].strip()
            if not matches(text, seen):
                self.run_instead(f"where {text}")
                return
        way = next(iter(exits_called(text, there)), None) or pick(text, seen, "way out")
        if way.access(caller, "traverse"):
            way.at_traverse(caller, way.destination)
        else:
            way.at_failed_traverse(caller)
