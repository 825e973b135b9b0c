"""The steps of docs/hosting.md, taken from the page itself and tried over loopback."""

import socket
import subprocess
import sys
from http.client import HTTPSConnection
from pathlib import Path

import pytest

from server.conf import site
from tests.e2e.harness import PASSWORD, fetch, refusal
from tests.e2e.proxy import certify, documented, https_port, make_public, nginx_before
from tools.bench.client import Client

pytestmark = pytest.mark.deployment


@pytest.fixture(scope="module")
def public(module_game):
    return make_public(module_game(start=False)).start()


@pytest.fixture
def nginx(public, tmp_path):
    with nginx_before(public, tmp_path):
        yield


def test_telnet_over_tls_takes_up_a_renewed_certificate(public):
    with Client(public.network.tls, tls=public.trust) as ash:
        ash.create("Secret", PASSWORD)
        public.trust = certify(public)
        with Client(public.network.tls, tls=public.trust) as bo:
            bo.expect("create")
        ash.ask("say still here", "You say.*still here")


@pytest.mark.parametrize(
    ("setting", "cause"), [("TLS_CERTIFICATE", "must be a certificate"), ("TLS_KEY", "Set both")]
)
def test_a_wrong_or_missing_certificate_is_explained(own_game, setting, cause):
    game = own_game(start=False, **{setting: "settings.toml"})
    assert cause in refusal(game.wulin("serve", f"--port={game.port}"))


def test_the_site_is_served_through_the_proxy(public, nginx):
    browser = HTTPSConnection("localhost", https_port(public), context=public.trust, timeout=30)
    browser.request("GET", "/webclient/")
    response = browser.getresponse()
    assert response.status == 200
    assert f"wss://localhost:{https_port(public)}/ws" in response.read().decode()
    assert "max-age" in response.getheader("Strict-Transport-Security")
    browser.request("GET", "/health")
    assert browser.getresponse().read() == b"ok\n"
    browser.close()


def test_the_websocket_is_served_through_the_proxy(public, nginx):
    host = f"localhost:{https_port(public)}"
    plain = socket.create_connection(("127.0.0.1", https_port(public)), 30)
    with public.trust.wrap_socket(plain, server_hostname="localhost") as browser:
        browser.sendall(
            f"GET /ws?&1&test HTTP/1.1\r\nHost: {host}\r\nOrigin: https://{host}\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: MDEyMzQ1Njc4OWFiY2RlZg==\r\n\r\n".encode()
        )
        heard = b""
        while b"create" not in heard:
            heard += (more := browser.recv(4096))
            assert more, heard
    assert heard.startswith(b"HTTP/1.1 101")


def test_only_the_proxy_is_believed_about_tls(public):
    web = public.network.web
    assert fetch(web, "/", X_Forwarded_Proto="https").status == 200
    stranger = fetch(web, "/", source="127.0.0.2", X_Forwarded_Proto="https")
    assert stranger.getheader("Location") == f"https://localhost:{https_port(public)}/"


def test_djangos_deployment_check_passes(public):
    result = public.wulin("manage", "check", "--deploy")
    assert "identified no issues" in result.stdout, result.stderr
    assert not any(check.startswith("security.") for check in site.SILENCED_SYSTEM_CHECKS)
    assert "already running" in refusal(public.wulin("manage", "changepassword", "admin"))


def test_systemd_accepts_the_unit(tmp_path):
    unit = tmp_path / "wulin.service"
    unit.write_text(documented("ini").replace("/opt/wulin/bin", str(Path(sys.executable).parent)))
    result = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert "wulin.service" not in result.stderr
