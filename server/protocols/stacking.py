"""One typed line as several commands: `n;s`, `3n2e`, an alias for some, and `!` for them again.

Each is cut from the line only when its turn comes, since what it means depends on where the one
before left the player. An alias is spelt out once, so none can lead to another.
"""

import re
import time
from typing import Any

from django.conf import settings
from evennia.commands import cmdhandler
from evennia.server import inputfuncs

from combat.live.commands.base import NO_WAY, REFUSED, UNKNOWN
from combat.live.errors import Refused
from combat.orders.names import splits
from combat.words import plain
from commands import speedwalk
from commands.go import exits_called
from commands.unknown import is_secret
from server.protocols.command_parser import NO_MATCH, parse
from server.protocols.input_queue import is_developer, most_waiting
from server.protocols.player_session import PlayerSession
from world.play.availability import refuse_if
from world.play.player_memory import state_of
from world.play.rate_limit import Allowance

MOST_COMMANDS = 50
_AGAIN = ("!", "!!")
_WITH_PASSWORDS = ("connect", "password", "userpassword")
_SEMICOLON = re.compile(r"(?<=.);")  # At the very start it is a pose.
_NOT_RUN = "The rest of the line was not run."


def run_line(session: PlayerSession, typed: str) -> None:
    if not session.puppet or not typed.strip():
        _run_as_typed(session, typed)
    elif is_secret(session, typed):
        session.ndb.last_line = None
        _run_as_typed(session, typed)
    elif typed.strip() not in _AGAIN:
        Stack(session, typed).go_on()
    elif last := session.ndb.last_line:
        Stack(session, last).go_on()
    else:
        session.msg("There is no command to repeat.")


def _clean(session: PlayerSession, typed: str) -> str:
    """The line is made plain here, so that no command can forget to."""
    line = plain(typed)
    return typed.strip() if line != typed and is_developer(session) else line  # Python has bars.


def _run_as_typed(session: PlayerSession, typed: str) -> None:
    line = _clean(session, typed)
    if line != settings.IDLE_COMMAND:
        session.cmd_last_visible = time.time()  # Evennia notes it only after the command.
    run = session.sessionhandler.get_inputfuncs().get("text", inputfuncs.text)
    run(session, line, typed=typed)


def _run_spelt_out(session: PlayerSession, line: str) -> None:
    """Evennia's own way in would look for an alias again."""
    session.cmd_last_visible = time.time()
    cmdhandler.cmdhandler(
        session, _clean(session, line), callertype="session", session=session, typed=line
    )
    session.update_session_counters()


def _cut(text: str) -> tuple[str, str]:
    """The first command, and the rest with its semicolon."""
    first = next((first for first, _ in splits(text, _SEMICOLON)), text)
    return first, text[len(first) :]


def _command_for(session: PlayerSession, line: str) -> tuple[Any, str]:
    """The command that would take the line, and the line as it would get it."""
    _, providers, _, caller, _ = cmdhandler.generate_cmdset_providers(session, session=session)
    merged: list[Any] = []
    cmdhandler.get_and_merge_cmdsets(caller, providers, "session", line).addCallback(merged.append)
    if not (merged and merged[0] and line):
        return None, line
    for name, text, command, *_ in parse(line, merged[0], caller, session):
        return command, name + text
    return merged[0].get(NO_MATCH), line


def _is_a_question(command: Any) -> bool:
    """A menu or a question that is not ours, whose answer may be anything."""
    return command is None or (command.key == NO_MATCH and not hasattr(command, "spelt_out"))


class Stack:
    def __init__(self, session: PlayerSession, line: str) -> None:
        self._session, self._line = session, line
        self._player: Any = session.puppet
        self._typed = line.lstrip()  # what is yet to be run
        self._spelt = ""  # and before that, what is left of an alias or a walk
        self._count = 0
        self._has_stepped = False
        self._may_repeat = True

    def go_on(self) -> None:
        """Runs one command, and leaves the rest to wait for another turn."""
        session, player = self._session, self._player
        try:
            refuse_if(self._why_stop())
            line, is_as_typed = self._next()
        except Refused as refusal:
            self._stop(str(refusal))
            return
        state = state_of(player)
        moves, player.ndb.outcome = state.moves, None
        session.ndb.commands_found = found = list[Any]()
        try:
            (_run_as_typed if is_as_typed else _run_spelt_out)(session, line)
        finally:
            session.ndb.commands_found = None
        self._count += 1
        if found or self._spelt or self._typed:  # Or else it only kept the connection alive.
            self._after(found, has_moved=state.moves != moves)

    def _next_turn(self) -> None:
        self._session.sessionhandler.prompter.after_answer(self._session)
        self.go_on()

    def _after(self, found: list[Any], *, has_moved: bool) -> None:
        session, outcome = self._session, self._player.ndb.outcome
        is_step = any(
            getattr(each, "is_exit", False) or (each and each.key == "go") for each in found
        )
        if outcome == UNKNOWN or any(_is_a_question(c) or c.key in _WITH_PASSWORDS for c in found):
            self._may_repeat = False
        self._has_stepped = has_moved
        self._spelt = self._spelt.lstrip("; ")
        if not (self._spelt or self._typed.strip("; ")):
            session.ndb.last_line = self._line if self._may_repeat else None
            if has_moved:  # Whoever waits in the room has their chance before the next line.
                session.sessionhandler.turns.go_on(session, None)
        # What follows a fault in a fight would end the round with other orders than were meant.
        elif (
            outcome in (UNKNOWN, NO_WAY)
            or (outcome == REFUSED and self._player.in_fight)
            or (is_step and not has_moved)
        ):
            self._stop(_NOT_RUN)
        else:
            session.sessionhandler.turns.go_on(session, self._next_turn)

    def _stop(self, reason: str) -> None:
        self._session.ndb.last_line = None  # What was not run may hold a password.
        self._session.msg(reason)

    def _why_stop(self) -> str:
        session, now = self._session, time.monotonic()
        pace = session.ndb.pace = session.ndb.pace or Allowance(
            settings.MAX_COMMAND_RATE, most_waiting()
        )
        if self._count and pace.wait(now):
            return (
                f"Too fast: the limit is {settings.MAX_COMMAND_RATE} commands a second. {_NOT_RUN}"
            )
        if not pace.wait(now):
            pace.spend(1, now)
        if self._count >= MOST_COMMANDS:
            return f"A line holds {MOST_COMMANDS} commands at most. The rest were not run."
        if (self._has_stepped and self._player.in_fight) or session.puppet is not self._player:
            return _NOT_RUN
        return ""

    def _next(self) -> tuple[str, bool]:
        """The next command, and whether that is still as it was typed, with any alias in it."""
        session, typed, is_alias = self._session, "", False
        if not self._spelt:
            typed, self._typed = _cut(self._typed.lstrip("; ") if self._count else self._typed)
            line = _clean(session, typed)
            meant = self._player.nicks.nickreplace(line, categories=("inputline",))
            is_alias = meant != line
            if len(meant) > 2 * settings.MAX_CHAR_LIMIT:
                raise Refused("That alias makes too long a line.")
            self._spelt = meant if is_alias else typed
        first, more = _cut(self._spelt)
        self._spelt = more
        if not (more or self._typed or speedwalk.is_walk(first)):
            return (typed, True) if typed else (first, False)
        command, text = _command_for(session, _clean(session, first))
        if self._is_walk(command, first):
            step, left = speedwalk.first_step(first, self._is_exit)
            self._spelt = left + more
            return step, False
        whole = text + more + self._typed
        stacks = getattr(command, "stacks", None)
        if getattr(command, "is_exit", False) or (stacks and stacks(self._player, whole)):
            return (typed, True) if typed and not more else (first, False)
        line, self._spelt, self._typed = first + more + self._typed, "", ""
        return line, bool(typed) and not is_alias

    def _is_walk(self, command: Any, line: str) -> bool:
        is_free = not _is_a_question(command) and command.key == NO_MATCH
        return is_free and not self._player.in_fight and speedwalk.is_walk(line)

    def _is_exit(self, name: str) -> bool:
        room = self._player.location
        return bool(room and exits_called(name, room.exits_seen_by(self._player)))
