"""The base of the commands that are not about fighting."""

from evennia import Command

from combat.rules.legality import OrderError
from server.wire.messages import RefusedError


class SimpleCommand(Command):
    """Subclasses write `run`, and raise to refuse."""

    arg_regex: str | None = r"\s|$"
    typed = ""  # The whole line before it was made plain. Only a password needs it.

    def run(self, text: str) -> None:
        raise NotImplementedError

    def func(self) -> None:
        try:
            self.run(self.args.strip())
        except (RefusedError, OrderError) as refusal:
            self.msg(str(refusal))

    @property
    def by_ear(self) -> bool:
        return bool(self.session and self.session.protocol_flags.get("SCREENREADER"))
