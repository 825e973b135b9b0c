"""The base of the commands that show the game through the caller's own view."""

from combat.live.readers import reader_for
from combat.live.windows import fitted
from combat.views.reader import Reader
from commands.simple import SimpleCommand


class GameCommand(SimpleCommand):
    locks = "cmd:all()"

    def reply(self, text: str) -> None:
        (self.session or self.caller).msg(text)

    def recite(self, text: str) -> None:
        """A reply of running text, in which each line is an item of a list."""
        self.reply(fitted(text, self.session, hanging=True))

    def reader(self, who: str | None = None) -> Reader:
        return reader_for(self.caller, self.session, who)
