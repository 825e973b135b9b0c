"""The Portal, which holds the players' connections, as a child of our supervisor."""

from pathlib import Path
from typing import Any

import evennia
from django.conf import settings
from django.utils.module_loading import import_string
from evennia.server.portal import amp, amp_server, telnet
from evennia.server.portal.service import EvenniaPortalService
from twisted.application import internet
from twisted.internet import defer, reactor
from twisted.web import http

from server.host.lifeline import RELOAD_STATUS, Lifeline, Report
from server.host.link import SOCKET, WholeStream
from server.host.proxy import ProxiedRequest
from server.host.tls import Certificate

BACKLOG = 1024  # After a restart, everyone comes back at once.
MOST_HELD = 20
FAREWELL = "The game is shutting down."
HOLDING = "The game is restarting. What you typed will be carried out when it is back."
DROPPING = "The game is still restarting, and that was not kept. Type it again when it is back."


class PortalService(EvenniaPortalService):
    lifeline: Lifeline
    exit_status = 0
    leaving = False

    def register_amp(self) -> None:
        Path(SOCKET).unlink(missing_ok=True)
        factory = amp_server.AMPServerFactory(self)
        factory.held = {}
        internet.UNIXServer(SOCKET, factory, mode=0o600).setServiceParent(self)

    def register_ssl(self) -> None:
        folder = settings.DATA_DIR
        key = settings.TLS_KEY or settings.TLS_CERTIFICATE
        certificate = Certificate(folder / settings.TLS_CERTIFICATE, folder / key)
        factory = telnet.TelnetServerFactory()
        factory.noisy = False
        factory.protocol = import_string(settings.TELNET_PROTOCOL_CLASS)
        factory.sessionhandler = evennia.PORTAL_SESSION_HANDLER
        for interface in self.check_lockdown(settings.SSL_INTERFACES):
            for port in settings.SSL_PORTS:
                listener = internet.SSLServer(port, factory, certificate, interface=interface)
                listener.setServiceParent(self)

    def addService(self, service: Any) -> None:
        if isinstance(service, internet.TCPServer | internet.SSLServer):
            service.kwargs["backlog"] = BACKLOG
            if isinstance(site := service.args[1], http.HTTPFactory):
                site.requestFactory = ProxiedRequest
                site.protocol = http.HTTPChannel  # Evennia's believes a client's own headers.
                site.timeOut = 120
        super().addService(service)

    def startService(self) -> None:
        super().startService()
        self.lifeline.report(Report.READY)

    def leave(self, *, for_good: bool) -> None:
        if not self.leaving:
            self.exit_status = 0 if for_good else RELOAD_STATUS
        self.shutdown()

    def shutdown(self, **_: bool) -> None:
        if self.leaving:
            return
        self.leaving = True
        evennia.PORTAL_SESSION_HANDLER.server_disconnect_all(FAREWELL)
        reactor.callLater(0.05, reactor.stop)  # Time for the farewell to go out.


class PortalLink(WholeStream, amp_server.AMPServerProtocol):
    """Keeps what players do while there is no Server, which Evennia would drop unannounced."""

    def start_server(self, server_twistd_cmd: Any) -> None:
        """The supervisor starts every Server."""

    def data_to_server(self, command: Any, sessid: int, **kwargs: Any) -> Any:
        if self.factory.server_connection:
            return super().data_to_server(command, sessid, **kwargs)
        session = evennia.PORTAL_SESSION_HANDLER.get(sessid)
        if session is None:
            self.factory.held.pop(sessid, None)
        elif command is amp.MsgPortal2Server or kwargs["operation"] in (amp.PCONN, amp.PCONNSYNC):
            self._hold(session, command, kwargs)
        return defer.succeed(None)

    def _hold(self, session: Any, command: Any, message: dict[str, Any]) -> None:
        if not self.factory.held:
            self.wait_for_server_connect(self._release)
        held = self.factory.held.setdefault(session.sessid, [])
        alike = sum(("text" in earlier) == ("text" in message) for _, earlier in held)
        if alike < MOST_HELD:
            held.append((command, message))
        if "text" in message and alike in (0, MOST_HELD):
            notice = DROPPING if alike else HOLDING
            evennia.PORTAL_SESSION_HANDLER.data_out(session, text=[[notice], {}])

    def _release(self) -> None:
        held, self.factory.held = self.factory.held, {}
        for sessid, messages in held.items():
            for command, message in messages:
                self.data_to_server(command, sessid, **message)
