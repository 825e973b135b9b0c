"""What we override of Evennia beyond its hooks. When one fails, read Evennia's new code, see that
the patch or override is still right, and only then put its new digest here.
"""

import inspect
from hashlib import sha256
from pkgutil import resolve_name

import pytest

import tests.ingame  # noqa: F401

STOOD_ON = {
    "commands.cmdhandler:_msg_err": "f2c3fbd6596d",
    "commands.cmdhandler:cmdhandler": "002c4c4bee88",
    "server.service:EvenniaServerService.shutdown": "dbc21a3cb860",
    "server.portal.amp:AMPMultiConnectionProtocol.dataReceived": "c1805ef654a9",
    "server.serversession:ServerSession.at_disconnect": "5751ec769c27",
    "server.sessionhandler:ServerSessionHandler.portal_connect": "7178859cda6b",
    "server.portal.portalsessionhandler:PortalSessionHandler.connect": "0b6872493882",
    "server.portal.portalsessionhandler:PortalSessionHandler.sync": "843d3fd2ed70",
    "server.portal.portalsessionhandler:PortalSessionHandler.disconnect": "2f181f697b33",
}


@pytest.mark.parametrize(("name", "digest"), STOOD_ON.items())
def test_evennia_has_not_changed_under_a_patch(name, digest):
    source = inspect.getsource(resolve_name(f"evennia.{name}"))
    assert sha256(source.encode()).hexdigest()[:12] == digest
