"""Players' own short words for commands."""

import re

from combat.live.errors import Refused
from combat.orders.names import quoted, unquoted
from combat.words import first_and_rest
from commands.bases import Talk
from typeclasses import nicks

MOST_NICKS = 50
_WITH_A_SIGN = re.compile(r"([^\s=]*)\s*=(.*)", re.DOTALL)


class CmdNick(Talk):
    """Make a short word stand for the start of a command, or for several commands.

    alias                      List yours.
    alias k attack             Now k bandit means: attack bandit
    alias arm get $*;wield $*  What follows the word goes where $* is.
    alias k                    Show it.
    unalias k                  Forget it.

    An equals sign may follow the word. One alias cannot use another.
    """

    key = "alias"
    aliases = ["nick", "nicks", "unalias"]
    help_category = "Settings"

    def holds_prose(self, caller: object, line: str) -> bool:
        return not line.lower().startswith("unalias")

    def run(self, text: str) -> None:
        mine, signed = nicks.of(self.caller), _WITH_A_SIGN.fullmatch(text)
        word, meaning = signed.groups() if signed else first_and_rest(text)
        word, meaning = word.lower(), meaning.strip()
        if self.cmdname == "unalias":
            self._forget(unquoted(text).lower(), mine)
        elif not text:
            lines = [f"{word} means: {meaning}" for word, meaning in sorted(mine.items())]
            self.msg("\n".join(lines) or "You have no aliases. See: help alias")
        elif meaning:
            self._define(word, meaning if signed else _with_one_place(meaning), mine)
        elif signed:
            self._forget(word, mine)
        elif word in mine:
            self.msg(f"{word} means: {mine[word]}")
        else:
            raise Refused(f"You have no alias {quoted(word)}. To make one: alias WORD COMMAND")

    def _forget(self, word: str, mine: dict[str, str]) -> None:
        if word not in map(str.lower, mine):
            lack = f"You have no alias {quoted(word)}." if word else "Type: unalias WORD."
            raise Refused(f"{lack} 'alias' lists yours.")
        nicks.remove(self.caller, word)
        self.msg(f"{word} is no longer an alias.")

    def _define(self, word: str, meaning: str, mine: dict[str, str]) -> None:
        if not word:
            raise Refused("Type: alias WORD COMMAND")
        if word in ("alias", "nick", "unalias", "!", "!!") or ";" in word:
            raise Refused(f"{quoted(word)} cannot be an alias. Choose another word.")
        if len(word) > nicks.LONGEST:
            raise Refused(f"An alias has at most {nicks.LONGEST} characters.")
        if word not in mine and len(mine) >= MOST_NICKS:
            raise Refused(f"You have {MOST_NICKS} aliases, which is the limit.")
        nicks.put(self.caller, word, meaning)
        self.msg(f"{word} now means: {meaning}")


def _with_one_place(meaning: str) -> str:
    """Circle writes $1 for the first word that follows."""
    if re.search(r"\$[2-9]\b", meaning):
        raise Refused("An alias has one place for what follows it: $*")
    return re.sub(r"\$1\b", "$*", meaning)
