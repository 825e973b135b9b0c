"""The answer to a line that is no command, or more than one."""

from collections.abc import Iterable, Sequence
from typing import Any

from evennia.commands.cmdhandler import CMD_MULTIMATCH, CMD_NOMATCH

from combat.board.exits import SPELT_OUT
from combat.live.commands.base import NO_WAY, UNKNOWN, BaseCommand
from combat.orders.names import quoted
from combat.orders.typos import meant_by
from combat.words import first_and_rest, fold, listed, plain
from commands import known_passwords
from commands.first_screen import HOW_TO_ENTER
from commands.other_games import FOR_FIGHTS, HINTS, NO_SUCH_ORDER
from commands.shorthand import Vocabulary
from world.play.customs import customs_here

_WAYS = SPELT_OUT | {"in": "in", "out": "out"}
_MOST_NAMED = 6


def _no_way(caller: Any, way: str) -> str:
    exits = [plain(each.key) for each in caller.location.exits_seen_by(caller)]
    if not exits:
        return f"You cannot go {way}."
    return f"You cannot go {way}. From here, go {listed(exits, 'or')}."


def _advice(command: BaseCommand, word: str, orders: Iterable[str]) -> str:
    known = Vocabulary(command.caller, command.cmdset, orders)
    is_placed = getattr(command.caller, "location", None)
    if is_placed and (own := customs_here(command.caller).hint(command.caller, word)):
        return own
    if hint := HINTS.get(word.lstrip("@+")):
        return NO_SUCH_ORDER if hint == FOR_FIGHTS and known.is_fighting else hint
    begun = known.begun_by(word)
    if len(begun) == 1 and begun != [word] and begun[0] in known.in_full:
        return f"If you mean {begun[0]}, type it in full."
    if 1 < len(begun) <= _MOST_NAMED:
        return f"It could be {listed(begun, 'or')}."
    allowed = (each for each in command.cmdset if each.auto_help and "perm(" in each.locks)
    staffs = [each.key.lstrip("@") for each in allowed if each.access(command.caller, "cmd")]
    near = meant_by(word, [*sorted(known.ours), *staffs, *known.meanings])
    if near and near != word:
        return f"Did you mean {near}?"
    return "Type help, or combat help." if known.is_fighting else "Type help for the commands."


def unknown(command: BaseCommand, hint: str = "", orders: Iterable[str] = ()) -> None:
    """What may be a password is not repeated: only a first word ever is, and only in the game.

    `orders` are the words of the caller's fight.
    """
    word, rest = first_and_rest(command.args or command.raw_string)
    room = getattr(command.caller, "location", None)
    if room and (answer := customs_here(command.caller).answers.get(fold(word))):
        command.msg(answer())
        return
    command.came_to(UNKNOWN)
    if room and word.lower() in _WAYS and not (rest or hint):
        command.came_to(NO_WAY)
        command.msg(_no_way(command.caller, _WAYS[word.lower()]))
    elif not (command.account or room):
        command.msg(f"That command is not available. {HOW_TO_ENTER}")
    else:
        word = known_passwords.first_word(word)
        is_secret = known_passwords.begins_one(command.session, word)
        it = "That command" if is_secret else f"Command {quoted(word)}"
        command.msg(f"{it} is not available. {hint or _advice(command, fold(word), orders)}")


class CmdUnknown(BaseCommand):
    key = CMD_NOMATCH
    auto_help = False

    def run(self, text: str) -> None:
        unknown(self)


class CmdAmbiguous(BaseCommand):
    key = CMD_MULTIMATCH
    auto_help = False
    matches: Sequence[Any] = ()  # Evennia gives them, unless somebody has typed this key itself.

    def run(self, text: str) -> None:
        if not self.matches:
            unknown(self)
            return
        ways = [
            f"{plain(name)}-{number} for {plain((command.obj or self.caller).key)}"
            for number, (name, _, command, *_) in enumerate(self.matches, 1)
        ]
        self.came_to(UNKNOWN)
        self.msg(f"That could mean more than one thing. Type {listed(ways, 'or')}.")
