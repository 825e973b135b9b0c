"""The Portal, which holds the players' connections, as a child of our supervisor."""

from pathlib import Path
from typing import Any

import evennia
from evennia.server.portal import amp_server
from evennia.server.portal.service import EvenniaPortalService
from twisted.application import internet
from twisted.internet import reactor

from server.host.lifeline import RELOAD_STATUS, Lifeline, Report
from server.host.link import SOCKET, WholeStream

FAREWELL = "The game is shutting down."


class PortalService(EvenniaPortalService):
    lifeline: Lifeline
    exit_status = 0
    leaving = False

    def register_amp(self) -> None:
        Path(SOCKET).unlink(missing_ok=True)
        factory = amp_server.AMPServerFactory(self)
        internet.UNIXServer(SOCKET, factory, mode=0o600).setServiceParent(self)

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
    def start_server(self, server_twistd_cmd: Any) -> None:
        """The supervisor starts every Server."""
