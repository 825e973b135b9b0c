"""What we override of Evennia beyond its hooks. When one fails, read Evennia's new code, see that
the patch or override is still right, and only then put its new digest here.
"""

import inspect
from hashlib import sha256
from importlib import import_module
from pkgutil import resolve_name, walk_packages

import pytest

import server
import tests.ingame  # noqa: F401

STOOD_ON = {
    "commands.cmdhandler:_msg_err": "f2c3fbd6596d",
    "commands.cmdhandler:cmdhandler": "002c4c4bee88",
    "commands.cmdhandler:generate_cmdset_providers": "cf3b0776df37",
    "commands.cmdhandler:get_and_merge_cmdsets": "674098a19c42",
    "locks.lockhandler:LockHandler.check": "e194d2eded1b",
    "server.amp_client:AMPServerClientProtocol.data_to_portal": "a8fee73243ed",
    "server.amp_client:AMPServerClientProtocol.send_MsgServer2Portal": "4501bcf6f0d8",
    "server.portal.amp_server:AMPServerProtocol.data_to_server": "d37e9cd11e17",
    "server.inputfuncs:text": "aee1631ccb14",
    "server.service:EvenniaServerService.shutdown": "dbc21a3cb860",
    "server.portal.amp:AMPMultiConnectionProtocol.dataReceived": "c1805ef654a9",
    "server.serversession:ServerSession.at_disconnect": "5751ec769c27",
    "server.sessionhandler:ServerSessionHandler.portal_connect": "7178859cda6b",
    "server.portal.portalsessionhandler:PortalSessionHandler.connect": "0b6872493882",
    "server.portal.portalsessionhandler:PortalSessionHandler.sync": "843d3fd2ed70",
    "server.portal.portalsessionhandler:PortalSessionHandler.disconnect": "2f181f697b33",
    "server.amp_client:AMPClientFactory.buildProtocol": "15639c3a199e",
    "server.amp_client:AMPClientFactory.clientConnectionFailed": "2799e0804f90",
    "server.amp_client:AMPClientFactory.clientConnectionLost": "9a9a822f4956",
    "server.portal.amp_server:AMPServerProtocol.start_server": "cf3d385e44d4",
    "server.portal.service:EvenniaPortalService.register_amp": "32732380cab1",
    "server.portal.service:EvenniaPortalService.register_ssl": "933004324196",
    "server.portal.service:EvenniaPortalService.shutdown": "2cf92ab2e5f5",
    "server.portal.webclient:WebSocketClient.at_login": "4754c2f6e94b",
    "server.portal.webclient:WebSocketClient.disconnect": "24e8497824ef",
    "server.portal.webclient:WebSocketClient.onClose": "eb8870a86b9c",
    "server.portal.webclient:WebSocketClient.onConnect": "b4e05c9bea6a",
    "server.portal.webclient:WebSocketClient.onMessage": "dae241cd24a7",
    "server.portal.webclient:WebSocketClient.onOpen": "78e6031c2a89",
    "server.portal.webclient:WebSocketClient.send_prompt": "6e96c1135b0b",
    "server.portal.webclient:WebSocketClient.send_text": "610ac7c1fcea",
    "server.serversession:ServerSession.__str__": "06a916c9c3ce",
    "server.serversession:ServerSession.update_flags": "63d8b623076d",
    "server.service:EvenniaServerService.process_idle_timeouts": "bce089743159",
    "server.service:EvenniaServerService.register_amp": "8ce91d30386e",
    "server.session:Session.disconnect": "e13ae08da1ad",
}


@pytest.mark.parametrize(("name", "digest"), STOOD_ON.items())
def test_evennia_has_not_changed_under_a_patch(name, digest):
    source = inspect.getsource(resolve_name(f"evennia.{name}"))
    assert sha256(source.encode()).hexdigest()[:12] == digest


def replaced():
    """Evennia's methods that a class of the server's overrides and never calls."""
    for found in walk_packages(server.__path__, "server."):
        if not found.name.startswith(("server.host.", "server.protocols.")):
            continue
        for ours in vars(import_module(found.name)).values():
            if not (inspect.isclass(ours) and ours.__module__ == found.name):
                continue
            for name, method in vars(ours).items():
                bases = (base for base in ours.__mro__[1:] if name in vars(base))
                theirs = next((b for b in bases if b.__module__.startswith("evennia.")), None)
                is_method = theirs and inspect.isfunction(method)
                if is_method and f"super().{name}" not in inspect.getsource(method):
                    yield f"{theirs.__module__.removeprefix('evennia.')}:{theirs.__name__}.{name}"


def test_every_method_that_we_replace_is_watched():
    found = set(replaced())
    assert "server.portal.portalsessionhandler:PortalSessionHandler.connect" in found
    assert found <= STOOD_ON.keys()
