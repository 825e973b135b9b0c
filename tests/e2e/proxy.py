"""A game behind nginx, set up as docs/hosting.md says, with the steps taken from the page."""

import re
import shutil
import ssl
import subprocess
import tomllib
from contextlib import contextmanager

from server.host.folder import CODE_DIR
from tests.e2e.harness import SETTINGS, wait_until


def documented(language):
    page = (CODE_DIR / "docs" / "hosting.md").read_text()
    (block,) = re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)
    return block


def certify(game):
    """Give the game a new certificate, and give a client that trusts only that one."""
    folder = game.folder.path / "tls"
    folder.mkdir(exist_ok=True)
    command = (
        "openssl req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=localhost"
        " -addext subjectAltName=DNS:localhost -keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
    return ssl.create_default_context(cafile=folder / "fullchain.pem")


def https_port(game):
    return game.port + 9


def make_public(game):
    """For a game that has not started."""
    url = f"https://localhost:{https_port(game)}"
    game.configure(SETTINGS | tomllib.loads(documented("toml")) | {"PUBLIC_URL": url})
    game.url, game.trust = f"{url}/", certify(game)
    return game


@contextmanager
def nginx_before(game, folder):
    config = documented("nginx")
    for written, here in {
        "listen 443": f"listen 127.0.0.1:{https_port(game)}",
        "/var/lib/wulin": str(game.folder.path),
        ":4001": f":{game.network.web}",
        ":4002": f":{game.network.websocket}",
    }.items():
        config = config.replace(written, here)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder / kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {}"
        f"http {{ access_log off; {scratch} {config} }}"
    )
    program = shutil.which("nginx") or "/usr/sbin/nginx"
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            wait_until((folder / "nginx.pid").exists)
            yield
        finally:
            process.terminate()
