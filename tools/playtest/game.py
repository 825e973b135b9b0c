"""The real Server, with a script's players at the far end of its link to the Portal."""

import random
import time
from collections import defaultdict
from collections.abc import Callable
from importlib import import_module
from typing import Any

import evennia
from django.conf import settings
from evennia.server.session import Session
from twisted.logger import LogLevel, formatEvent
from twisted.logger import globalLogBeginner as log_beginner

from combat.live import store
from combat.live.bout import Bout
from combat.live.errors import Refused
from server import patches
from server.accounts import names
from server.host.supervisor_pipe import Notice
from server.protocols.client_flags import WIDEST, settle
from server.protocols.input_queue import Turns
from server.protocols.rendering import for_terminal
from tools.playtest import d20, outright
from tools.playtest.answers import Answer, Stopped
from tools.playtest.passing_time import Time, noon
from tools.playtest.script import Script, Step
from typeclasses import presence
from typeclasses.accounts import Account
from world.play.player_memory import state_of
from world.runtime.zone_objects import room_for

STEP_SECONDS = 1
MOST_ROUNDS = 300
_STAFF_RANK = "Admin"  # A Developer's lines can be Python, and a script is only text.


def import_the_rest() -> None:
    """Once for all the forks."""
    hooks = [*settings.START_HOOKS, *settings.SESSIONS_BACK_HOOKS, *settings.STOP_HOOKS]
    cmdsets = [settings.CMDSET_CHARACTER, settings.CMDSET_UNLOGGEDIN]
    for module in [*settings.MESSAGE_MODULES, *(p.rpartition(".")[0] for p in hooks + cmdsets)]:
        import_module(module)


class _AtOnce(Turns):
    """A turn is otherwise given by how much of the processor the last ones took."""

    def add(self, session: object, run: Callable[[], object], *_: object, **__: object) -> bool:
        run()
        return True


class Game:
    def __init__(self, script: Script, stopped: Stopped | None) -> None:
        self._script, self._stopped = script, stopped
        self._time = Time(stopped.time if stopped else noon())
        self._server, self._sessions = evennia.EVENNIA_SERVER_SERVICE, evennia.SESSION_HANDLER
        self._server.amp_protocol = self._server.lifeline = self
        self._sessions.turns = _AtOnce(None)
        self._heard: dict[str, list[str]] = defaultdict(list)
        self._errors: list[str] = []
        log_beginner.beginLoggingTo([self._logged], discardBuffer=True, redirectStandardIO=False)
        random.seed(settings.COMBAT_SEED)  # For the operator's hooks.

    # What the Server says to the Portal, to the supervisor and to its log

    def send_MsgServer2Portal(self, session: Any, **outputs: Any) -> None:
        args, options = outputs.get("text", ((), {}))
        if args and args[0]:
            flags = session.protocol_flags | {"NOCOLOR": True}
            text = for_terminal(str(args[0]), flags, options.get("options"))
            self._heard[self._script.players[session.sessid - 1]].append(text.rstrip("\n"))

    def send_AdminServer2Portal(self, session: Any, **_: Any) -> None:
        pass

    def report(self, kind: Notice, text: str = "") -> None:
        if kind is Notice.FAILED:
            raise Refused(text.partition(". See ")[0])

    def progress(self, text: str) -> None:
        pass

    def alive(self) -> None:
        pass

    def allow(self, seconds: float) -> None:
        pass

    def _logged(self, event: dict[str, Any]) -> None:
        if event["log_level"] >= LogLevel.warn:
            failure = event.get("log_failure")
            self._errors.append(failure.getTraceback() if failure else formatEvent(event))

    # Steps

    def do(self, step: Step) -> Answer:
        answer = Answer()
        try:
            self._act(step, answer)
            if not answer.stopped:
                self._wait(step.seconds if step.act == "wait" else STEP_SECONDS)
        except Refused as refusal:
            answer.trouble = str(refusal)
            answer.is_scripts_fault = step.act == "begin"
        if self._errors and not answer.trouble:
            answer.trouble = "\n".join(["the game logged an error:", *self._errors])
        answer.heard = {player: "\n".join(texts) for player, texts in self._heard.items()}
        self._heard.clear()
        return answer

    def _act(self, step: Step, answer: Answer) -> None:
        match step.act:
            case "begin":
                self._begin()
            case "type":
                self._type(step.player, step.text)
            case "type as staff":
                ranks = self._session(step.player).account.permissions
                ranks.add(_STAFF_RANK)
                self._type(step.player, step.text)
                ranks.remove(_STAFF_RANK)
            case "fight":
                self._fight(self._seat(step.player)[0])
            case "win":
                outright.win(*self._seat(step.player))
            case "lose":
                outright.lose(*self._seat(step.player))
            case "flee":
                outright.flee(*self._seat(step.player))
            case "log out":
                self._sessions.portal_disconnect(self._session(step.player))
            case "log in":
                self._log_in(step.player)
            case "restart":
                patches.save_for_stop(self._server, "reload")
                answer.stopped = Stopped(time.time(), self._sessions.get_all_sync_data())

    def _begin(self) -> None:
        self._server.run_init_hooks("reload" if self._stopped else "shutdown")
        self._sessions.portal_sessions_sync(self._stopped.sessions if self._stopped else {})
        if self._stopped:
            return
        for player in self._script.players:
            try:
                names.check_new(player)
            except Refused as refusal:
                raise Refused(f'no player can be called "{player}". {refusal}') from None
            Account.enrol(player, "!")
            character = self._log_in(player)
            if self._script.start not in ("", character.location.zone_key):
                self._heard.pop(player, None)
                character.move_to(room_for(self._script.start), move_type="teleport")

    def _number(self, player: str) -> int:
        return self._script.players.index(player) + 1

    def _session(self, player: str) -> Any:
        if (session := self._sessions.get(self._number(player))) is None:
            raise Refused(f'{player} is logged out; "* log in {player}" brings them back')
        return session

    def _log_in(self, player: str) -> Any:
        if self._number(player) in self._sessions:
            raise Refused(f"{player} is logged in already")
        link = Session()
        link.init_session("telnet", "127.0.0.1", None)
        link.sessid = self._number(player)
        by_ear = player in self._script.by_ear
        link.protocol_flags["ANNOUNCED"] = {"SCREENREADER": by_ear, "WIDTH": WIDEST}
        settle(link.protocol_flags)
        self._sessions.portal_connect(link.get_sync_data())
        self._heard.pop(player, None)  # the first screen
        account = names.account_named(player)
        assert account is not None
        presence.enter_world(account.character)
        self._sessions.login(self._session(player), account)
        state_of(account.character).logged_in_at = 0  # Or no ambush would come for a while.
        return account.character

    def _type(self, player: str, line: str) -> None:
        self._session(player).data_in(text=([line], {}))

    def _wait(self, seconds: float) -> None:
        self._time.pass_by(seconds, self._stay_attentive)

    def _stay_attentive(self) -> None:
        for session in self._sessions.values():
            session.cmd_last = session.cmd_last_visible = time.time()

    def _seat(self, player: str) -> tuple[Bout, str]:
        character = self._session(player).puppet.id
        if (bout := store.bout_of(character)) is None:
            raise Refused(f"{player} is in no fight")
        return bout, bout.who_is(character) or ""

    def _fight(self, first: Bout) -> None:
        play = {"martial": self._take_advice, "d20": self._leave_it_to_minds}
        play[first.fight.ruleset](first)

    def _leave_it_to_minds(self, first: Bout) -> None:
        while (bout := store.bouts.get(first.id)) and bout.fight.round <= MOST_ROUNDS:
            has_moved = d20.play_on(bout)
            self._wait(0 if has_moved else STEP_SECONDS)
        if bout:
            raise Refused(f"the fight is not over after {MOST_ROUNDS} rounds")

    def _take_advice(self, first: Bout) -> None:
        for _ in range(MOST_ROUNDS):
            for session in list(self._sessions.values()):
                bout = store.bouts.get(first.id)
                who = bout and bout.who_is(session.puppet.id)
                if bout and who and bout.fight.fighters[who].is_fighting:
                    session.data_in(text=(["combat take, done"], {}))
            if (bout := store.bouts.get(first.id)) is None:
                return
            # Those who are away, or the NPCs alone, move a round on only by its timer.
            self._wait(STEP_SECONDS if bout.fight.round > first.fight.round else 30)
            first = bout
        raise Refused(f"the fight is not over after {MOST_ROUNDS} rounds")
