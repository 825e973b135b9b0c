import pytest
from django.conf import settings
from django.db import connection
from evennia import ObjectDB, create_object

from server.conf import merging
from server.host import database_settings
from server.host.errors import HostError
from tests.databases import POSTGRES


@pytest.fixture
def merged(tmp_path):
    def merge(text):
        (tmp_path / "settings.toml").write_bytes(text.encode())
        return merging.merged(tmp_path / "settings.toml")

    return merge


@pytest.mark.storage
@pytest.mark.parametrize("name", ["first", "second"])
def test_a_test_leaves_nothing_for_the_next(db, name):
    limbo = ObjectDB.objects.get(id=2)
    assert limbo.db.visitor is None
    assert not {"first", "second"} & {thing.key for thing in limbo.contents}
    limbo.db.visitor = create_object(key=name, location=limbo)


@pytest.mark.skipif(bool(POSTGRES), reason="about SQLite")
def test_sqlite_syncs_every_commit(db):
    cursor = connection.cursor()
    assert cursor.execute("PRAGMA journal_mode").fetchone() == ("wal",)
    assert cursor.execute("PRAGMA synchronous").fetchone() == (2,)
    assert connection.transaction_mode == "IMMEDIATE"


def test_players_see_no_tracebacks_and_the_key_is_the_games_own():
    assert not settings.IN_GAME_ERRORS
    assert not settings.DEBUG
    assert (settings.DATA_DIR / "secret.key").read_text().strip() == settings.SECRET_KEY


def test_a_file_saved_by_notepad_is_read(merged):
    assert merged('\ufeffservername = "武林"\r\n')["SERVERNAME"] == "武林"


def test_the_operator_has_the_last_word(merged):
    found = merged('PUBLIC_URL = "https://mud.example.org/"\nSECURE_HSTS_SECONDS = 60')
    assert found["SECURE_HSTS_SECONDS"] == 60
    assert found["WEBSOCKET_CLIENT_URL"] == "wss://mud.example.org/ws"
    assert "mud.example.org" in found["ALLOWED_HOSTS"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\nSERVERNAME = Wulin", "line 2"),
        ('DEBUG = "false"', "DEBUG must be true or false"),
        ('ALLOWED_HOSTS = "a.example"', "must be a list"),
        ('PUBLIC_URL = "mud.example.org"', "must look like"),
        ('PUBLIC_URL = "https://example.org/mud"', "no path"),
        ('PUBLIC_URL = "https://[example.org"', "must look like"),
        ("TELNET_PORTS = [23]", "--port"),
        ('DATABASE_URL = "postgresql:///wulin"', "environment"),
    ],
)
def test_a_wrong_setting_is_explained(merged, text, cause):
    with pytest.raises(HostError, match=cause):
        merged(text)


@pytest.mark.parametrize("url", ["mysql://u:hunter2@h/db", "hunter2", "postgres://u:hunter2@h"])
def test_a_wrong_database_url_is_refused_without_showing_its_password(url):
    with pytest.raises(HostError, match="must look like") as error:
        database_settings.postgres(url)
    assert "hunter2" not in str(error.value)


def test_options_in_the_database_url_join_ours():
    found = database_settings.postgres("postgresql://u@h/db?options=-c%20search_path%3Dgame")
    assert found["OPTIONS"]["options"] == "-c lock_timeout=2s -c search_path=game"
