"""What `wulin serve` sets up, and what it refuses."""

import os
import socket
import subprocess
import sys

import psutil
import pytest

from tests.e2e.harness import fetch, refusal
from tools.bench.instance import WULIN, free_port


def serve(data, *options):
    command = [*WULIN, "serve", f"--data={data}", f"--port={free_port()}", *options]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


def test_the_first_start_says_where_things_are_and_keeps_them_private(game):
    said = "\n".join(game.output)
    name, password = game.admin_login()
    assert str(game.folder.admin) in said
    assert f"telnet localhost {game.port}, or open http://localhost:{game.port + 1}/" in said
    assert password not in said + game.logs()
    game.login(name, password).ask("py 6 * 7", "^42$")
    folder = game.folder
    for path in (folder.path, folder.database, folder.secret_key, folder.admin, folder.logs):
        assert path.stat().st_mode & 0o077 == 0, path


def test_it_listens_on_loopback_alone_and_has_no_control_port(game):
    sockets = [
        each.laddr
        for role in ("server", "portal")
        for each in psutil.Process(game.pid(role)).net_connections()
        if each.status == psutil.CONN_LISTEN
    ]
    assert sorted(sockets) == [("127.0.0.1", game.port + n) for n in (0, 1, 2, 5)]


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can become another user")
def test_another_user_cannot_open_the_link_to_the_portal(game):
    knock = (
        "import os, socket; os.setuid(65534); socket.socket(socket.AF_UNIX).connect('link.sock')"
    )
    assert (game.folder.run / "link.sock").is_socket()
    result = subprocess.run([sys.executable, "-c", knock], cwd=game.folder.run, capture_output=True)
    assert b"PermissionError" in result.stderr


def test_the_site_answers_only_to_its_own_names(game):
    web = game.network.web
    assert fetch(web, "/health").text == "ok\n"
    assert fetch(web, "/").status == 200
    assert fetch(web, "/", Host="elsewhere.example").status == 400


def test_static_files_are_served_and_nothing_beside_them(game):
    web = game.network.web
    assert fetch(web, "/static/css/base.css").getheader("Content-Type") == "text/css"
    for path in ("css/", "../urls.py", "..%2furls.py", "%00", "%ff", "x" * 300):
        assert fetch(web, f"/static/{path}").status == 404, path
    assert fetch(web, f"/static/{game.folder.secret_key}").status == 404


def test_a_huge_request_is_refused_before_it_is_read(game):
    assert fetch(game.network.web, "/", method="POST", Content_Length="2000000").status == 413


def test_a_second_server_on_the_folder_is_refused(game):
    assert "already running" in refusal(serve(game.folder.path))
    assert fetch(game.network.web, "/health").status == 200


@pytest.mark.parametrize("offset", [0, 1, 2, 5])
def test_a_port_in_use_is_named(tmp_path, offset):
    port = free_port()
    with socket.create_server(("127.0.0.1", port + offset)):
        line = refusal(serve(tmp_path, f"--port={port}"))
    assert f"Port {port + offset} is already in use" in line


@pytest.mark.parametrize("place", ["file", "file/below"])
def test_a_folder_that_cannot_be_written_is_named(tmp_path, place):
    (tmp_path / "file").touch()
    assert f"Cannot write to the data folder {tmp_path / place}" in refusal(serve(tmp_path / place))


def test_a_mistyped_setting_stops_the_start(tmp_path):
    (tmp_path / "settings.toml").write_text('SERVERNAM = "Wulin"\n')
    assert "Did you mean SERVERNAME?" in refusal(serve(tmp_path))
    assert not list(tmp_path.glob("*.pid"))


def test_the_command_line_loads_django_only_when_it_must():
    command = [sys.executable, "-X", "importtime", *WULIN[1:], "--help"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "serve" in result.stdout
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"django", "evennia", "twisted"}


@pytest.mark.slow
def test_a_first_start_that_was_cut_short_among_the_migrations_goes_on(own_game):
    game = own_game(start=False)
    game.folder.furnish()
    env = game.env | {"WULIN_DATA": str(game.folder.path)}
    migrate = ["migrate", "auth", "--skip-checks", "--settings=server.conf.settings"]
    subprocess.run([sys.executable, "-m", "django", *migrate], env=env, check=True)
    game.start().player().ask("look", "Exits")
    assert not game.folder.backups.exists()
