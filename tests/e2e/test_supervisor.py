"""Crashes, reloads and stops, on a server with the limits that it ships with."""

import re
import signal

import psutil
import pytest

from tests.e2e.harness import SETTINGS, YARD_ONLY, fetch, is_gone, refusal, wait_until
from tools.bench.client import SCREEN_READER

pytestmark = [pytest.mark.storage, pytest.mark.slow]


@pytest.fixture(scope="module")
def server(module_game):
    game = module_game(start=False)
    game.configure({"PASSWORD_HASHERS": SETTINGS["PASSWORD_HASHERS"]} | YARD_ONLY)
    return game.start()


@pytest.fixture
def game(server):
    if server.process.poll() is not None:
        server.start()
    yield server
    server.end_test()


def children(game):
    return [psutil.Process(game.pid(role)) for role in ("server", "portal")]


def health(game):
    return fetch(game.network.web, "/health").status


def test_ten_friends_at_one_address_all_get_in(game):
    friends = [game.player() for _ in range(10)]
    friends[0].send("say all here")
    assert friends[0].name in friends[-1].expect("all here")


def test_players_stay_connected_and_lose_no_input_when_the_server_dies(game):
    ash, bo = game.player(), game.player()
    with game.server_down():
        ash.ask("say typed in the gap", "The game is restarting")
        late = game.client()
    assert "signal 9" in game.wait_for("The Server died")
    game.wait_for("Ready")
    assert ash.name in bo.expect("typed in the gap")
    late.create("Latecomer", ash.password)
    assert health(game) == 200


def test_reload_keeps_players_too(game):
    admin, ash = game.admin(), game.player()
    before = game.pid()
    admin.send("reload")
    game.wait_for("Reloading")
    game.wait_for("Ready")
    assert game.pid() != before
    ash.ask("say still here", "You say.*still here")


def test_a_question_and_a_prompt_outlast_a_crash(game):
    ash, bo, comer = game.player(), game.player(), game.client(mtts=SCREEN_READER)
    ash.ask("prompt %coin gold>", "Your prompt is")
    ash.send(f"password\r\n{ash.password}\r\nsay my secret")
    ash.expect_prompt("Repeat")
    comer.send(bo.name)
    comer.expect_prompt("Password")
    game.kill()
    comer.expect_prompt("Password")
    comer.ask(bo.password, "You become")
    ash.expect("must ask again")
    ash.expect_prompt("Old password")
    ash.ask("say my secret", "incorrect")
    ash.ask("", "Cancelled")
    ash.expect_prompt("^0 gold> $")
    assert "secret" not in ash.transcript + bo.sync()
    for client in (ash, comer):
        assert re.findall(rb"\xff([\xfb\xfc])\x01", client.telnet.raw) == [b"\xfb", b"\xfc"]


def test_a_start_brings_back_whoever_is_inside_another_or_nowhere(game):
    admin, ash, bo = game.admin(), game.player(), game.player()
    for name, place in ((ash.name, "self"), ("Trainer", "self"), (bo.name, "None")):
        admin.send(f"py evennia.search_object('{name}')[0].location = {place}")
    admin.sync()
    game.reload()
    here = ash.ask("look", "^Here:").splitlines()[-1]
    assert "Trainer" in here
    assert bo.name in here


def test_a_refused_write_neither_ends_nor_cuts_short_the_maintenance(game):
    admin, idler = game.admin(), game.player()
    for code in (
        "django.conf.settings.IDLE_TIMEOUT = 3600",
        f"evennia.search_account('{idler.name}')[0].sessions.all()[0].cmd_last = 0",
        "loop = evennia.EVENNIA_SERVER_SERVICE.maintenance_task; loop.stop(); "
        "refusing = mock.patch.object(evennia.ServerConfig, 'save', side_effect=OperationalError); "
        "refusing.start(); loop.start(60); refusing.stop(); self.msg(f'Looping: {loop.running}.')",
    ):
        imports = "import django; from unittest import mock; from django.db import OperationalError"
        admin.send(f"py {imports}; {code}")
    admin.expect("^Looping: True")
    assert "idle for too long" in idler.expect_close()
    wait_until(lambda: "The database refused" in game.logs())


def test_a_portal_that_dies_is_replaced(game):
    ash = game.player()
    game.kill("portal")
    ash.expect_close()
    game.login(ash.name).ask("say back again", "You say.*back again")


@pytest.mark.postgres
def test_the_game_outlives_its_connection_to_postgres(game):
    import psycopg

    ash = game.player()
    with psycopg.connect(game.env["DATABASE_URL"]) as session:
        session.execute(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
            " WHERE datname = current_database() AND pid <> pg_backend_pid()"
            " AND pid NOT IN (SELECT pid FROM pg_locks WHERE locktype = 'advisory')"
        )
    wait_until(lambda: health(game) == 200)
    game.new_tracebacks()
    game.login(ash.name)


@pytest.mark.postgres
def test_two_servers_cannot_share_a_database(game, own_game):
    second = own_game(start=False)
    second.env = game.env
    assert "already running" in refusal(second.wulin("serve", f"--port={second.port}"))


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL], ids=["ctrl-c", "killed"])
def test_no_process_outlives_wulin_serve(game, how):
    ash, processes = game.player(), children(game)
    if how == signal.SIGINT:  # A terminal sends it to all three.
        for process in processes:
            process.send_signal(how)
    assert game.stop(how) == (0 if how == signal.SIGINT else -how)
    assert "shutting down" in ash.expect_close()
    wait_until(lambda: all(map(is_gone, processes)))


def test_shutdown_in_the_game_stops_everything(game):
    processes = children(game)
    game.admin().send("shutdown")
    assert game.process.wait(30) == 0
    assert not any(process.is_running() for process in processes)
    assert not list(game.folder.path.glob("*.pid"))


def test_ready_is_not_said_when_a_start_hook_fails(server):
    server.stop()
    server.configure({"START_HOOKS": ["os.listdir", "json.loads"]})
    result = server.wulin("serve", f"--port={server.port}")
    assert "json.loads failed" in refusal(result)
    assert "Ready" not in result.stdout
    assert server.new_tracebacks()
