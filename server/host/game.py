"""The Server, which holds the game, as a child of our supervisor."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import evennia
from django.conf import settings
from django.db import connection
from django.db.models import Value
from django.db.models.functions import Replace
from django.utils.module_loading import import_string
from evennia.server import amp_client, signals
from evennia.server.portal import amp
from evennia.server.service import EvenniaServerService
from evennia.utils import logger
from twisted.application import internet
from twisted.internet import reactor
from twisted.internet.defer import Deferred

from combat.live.errors import contained
from server import patches
from server.host.folder import LINK_SOCKET
from server.host.health import Health
from server.host.link import PlainMessages
from server.host.static import StaticFiles
from server.host.supervisor_pipe import RELOAD_STATUS, Lifeline, Notice, Word


class GameService(EvenniaServerService):
    lifeline: Lifeline
    exit_status = 1
    started = False
    leaving = False

    def register_amp(self) -> None:
        self.amp_service = internet.UNIXClient(LINK_SOCKET, GameLinkFactory(self))
        self.amp_service.setServiceParent(self)
        signals.SIGNAL_ACCOUNT_POST_LOGIN.connect(_share_with_portal)
        signals.SIGNAL_OBJECT_POST_PUPPET.connect(_share_with_portal)
        signals.SIGNAL_OBJECT_POST_UNPUPPET.connect(_share_with_portal)
        internet.TimerService(1, _replace_lost_connection).setServiceParent(self)

    def register_webserver(self) -> None:
        super().register_webserver()
        self.web_root.putChild(b"static", StaticFiles())
        self.web_root.putChild(b"health", Health())

    def server_maintenance(self) -> None:
        """Evennia's begins with a write, and would skip the rest if that were refused."""
        with contained():
            super().server_maintenance()
            return
        self.process_idle_timeouts()

    def process_idle_timeouts(self) -> None:
        if settings.IDLE_TIMEOUT <= 0:
            return
        for session in list(evennia.SESSION_HANDLER.values()):
            with contained():
                account = session.account
                is_exempt = account and account.access(account, "noidletimeout", default=False)
                if time.time() - session.cmd_last > settings.IDLE_TIMEOUT and not is_exempt:
                    evennia.SESSION_HANDLER.disconnect(session, "You were idle for too long.")

    def run_init_hooks(self, mode: str) -> None:
        patches.guard_command_handler()
        patches.hasten_locks()
        with self._or_give_up("Starting"):
            _forget_connections()
            super().run_init_hooks(mode)

    def update_defaults(self) -> None:
        """Evennia's overlooks whoever has more than one command set."""
        objects, accounts = evennia.ObjectDB.objects, evennia.AccountDB.objects
        last = evennia.ServerConfig.objects.conf
        for name, rows in (("CMDSET_CHARACTER", objects), ("CMDSET_ACCOUNT", accounts)):
            old, new = f"{last(name)},", f"{getattr(settings, name)},"
            renamed = Replace("db_cmdset_storage", Value(old), Value(new))
            rows.filter(db_cmdset_storage__startswith=old).update(db_cmdset_storage=renamed)
        super().update_defaults()

    def at_server_start(self) -> None:
        """An operator's AT_SERVER_STARTSTOP_MODULE finds the world loaded."""
        self._run_hooks(settings.START_HOOKS)
        if not self.leaving:
            super().at_server_start()

    def at_post_portal_sync(self, mode: str) -> None:
        super().at_post_portal_sync(mode)
        self._run_hooks(settings.SESSIONS_BACK_HOOKS)
        if not self.leaving:
            self.started = True
            self.lifeline.allow(settings.HANG_SECONDS)
            self.lifeline.report(Notice.READY)

    def hear(self, word: Word) -> None:
        """One that is leaving no longer answers, so that a stop which never ends is a hang too."""
        if word == Word.PING and not self.leaving:
            self.lifeline.alive()

    def _run_hooks(self, paths: list[str]) -> None:
        for path in paths:
            if not self.leaving:
                with self._or_give_up(path):
                    import_string(path)()

    @contextmanager
    def _or_give_up(self, step: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            logger.log_trace()
            problem = f"{step} failed: {error}. See {settings.SERVER_LOG_FILE}"
            self.lifeline.report(Notice.FAILED, problem)
            self.leave(for_good=False)

    def leave(self, *, for_good: bool) -> None:
        if self.started:
            self.shutdown("shutdown" if for_good else "reload")
        elif not self.leaving:
            self.leaving = True
            reactor.stop()

    def shutdown(self, mode: str = "reload", **_: bool) -> None:
        if self.leaving:
            return
        self.leaving = True
        self.exit_status = 0 if mode == "shutdown" else RELOAD_STATUS
        self.lifeline.report(Notice.STOPPING if mode == "shutdown" else Notice.ALIVE)
        saved = patches.save_for_stop(self, mode)
        saved.addErrback(lambda failure: logger.log_err(failure.getTraceback()))
        saved.addCallback(lambda _: evennia.SESSION_HANDLER.commits.finish())
        saved.addCallback(lambda _: reactor.callLater(0.05, reactor.stop))

    def at_server_stop(self) -> None:
        for path in settings.STOP_HOOKS:
            with contained():
                import_string(path)()
        super().at_server_stop()


def _forget_connections() -> None:
    """A crash leaves them stored, and a new Portal gives their numbers to other people.

    Those that are still there come back with the Portal's sessions.
    """
    evennia.ObjectDB.objects.filter(db_sessid__gt="").update(db_sessid=None, db_account=None)
    evennia.AccountDB.objects.get_connected_accounts().update(db_is_connected=False)


def _share_with_portal(signal: Any, session: Any, **_: Any) -> None:
    """Evennia tells the Portal whom a session plays only before a reload; a crash gives no time."""
    if session and evennia.EVENNIA_SERVER_SERVICE.amp_protocol:
        state = {
            "puid": None if signal is signals.SIGNAL_OBJECT_POST_UNPUPPET else session.puid,
            "uname": session.uname,
            "cmdset_storage_string": session.cmdset_storage_string,
        }
        evennia.SESSION_HANDLER.session_portal_partial_sync({session.sessid: state})


@contained()
def _replace_lost_connection() -> None:
    """Django does this between web requests; the game's own thread has none."""
    if connection.errors_occurred:
        connection.close_if_unusable_or_obsolete()


class GameLink(PlainMessages, patches.WholeStream, amp_client.AMPServerClientProtocol):
    def take_message(self, packed: bytes) -> None:
        sessid, inputs = self.data_in(packed)
        sessions = evennia.SERVER_SESSION_HANDLER
        sessions.data_in(sessions.get(sessid), **inputs)

    def send_MsgServer2Portal(self, session: Any, **kwargs: Any) -> None:
        """With no Deferred, which costs more than the message, and which nobody waits for."""
        output, packed = evennia.SESSION_HANDLER.held_output, amp.dumps((session.sessid, kwargs))
        if output.must_wait(session.sessid):
            output.hold(session.sessid, partial(self._send_message, packed))
        else:
            self._send_message(packed)

    def _send_message(self, packed: bytes) -> None:
        if not self.write_if_it_fits(packed):
            sent = self.callRemote(amp.MsgServer2Portal, packed_data=packed)
            sent.addErrback(self.errback, amp.MsgServer2Portal.key)

    def data_to_portal(self, command: Any, sessid: int, **kwargs: Any) -> Any:
        output = evennia.SESSION_HANDLER.held_output
        if not sessid and len(synced := kwargs.get("sessiondata", ())) == 1:
            (sessid,) = synced  # Or each login would make all the others wait for the disk.
        if not output.must_wait(sessid):
            return super().data_to_portal(command, sessid, **kwargs)
        packed = amp.dumps((sessid, kwargs))  # Now, since a session's flags may change meanwhile.
        sent: Deferred[Any] = Deferred()
        sent.addCallback(lambda _: self.callRemote(command, packed_data=packed))
        output.hold(sessid, partial(sent.callback, None))
        return sent.addErrback(self.errback, command.key)

    def send_AdminServer2Portal(self, session: Any, operation: str = "", **kwargs: Any) -> Any:
        if operation == amp.SSYNC:
            kwargs["clean"] = False  # Or the Portal trips over anyone who has just connected.
        return super().send_AdminServer2Portal(session, operation, **kwargs)


class GameLinkFactory(amp_client.AMPClientFactory):
    def buildProtocol(self, addr: Any) -> GameLink:
        link = self.server.amp_protocol = GameLink()
        link.factory = self
        return link

    def clientConnectionFailed(self, connector: Any, reason: Any) -> None:
        reactor.callLater(0.05, connector.connect)  # The Portal is still starting.

    def clientConnectionLost(self, connector: Any, reason: Any) -> None:
        """The Portal has gone, and the supervisor will replace us both."""
