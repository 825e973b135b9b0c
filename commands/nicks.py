"""Players' own short words for commands."""

from combat.live.errors import Refused
from commands.bases import Talk
from typeclasses import nicks

MOST_NICKS = 50


class CmdNick(Talk):
    """Make a short word stand for the start of a command.

    nick                        List yours.
    nick k = cb action attack   Now k bandit means: cb action attack bandit
    nick k =                    Forget it.
    """

    key = "nick"
    aliases = ["nicks", "alias"]
    help_category = "Settings"

    def run(self, text: str) -> None:
        mine = nicks.of(self.caller)
        word, sign, meaning = map(str.strip, text.partition("="))
        word = word.lower()
        if not text:
            lines = [f"{word} means: {meaning}" for word, meaning in sorted(mine.items())]
            self.msg("\n".join(lines) or "You have no nicks. See: help nick")
        elif not sign or len(word.split()) != 1 or word == self.key:
            raise Refused("Type: nick WORD = COMMAND")
        elif not meaning:
            nicks.remove(self.caller, word)
            self.msg(f"{word} is no longer a nick.")
        elif len(word) > nicks.LONGEST:
            raise Refused(f"A nick has at most {nicks.LONGEST} characters.")
        elif word not in mine and len(mine) >= MOST_NICKS:
            raise Refused(f"You have {MOST_NICKS} nicks, which is the limit.")
        else:
            nicks.put(self.caller, word, meaning)
            self.msg(f"{word} now means: {meaning}")
