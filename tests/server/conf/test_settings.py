import pytest
from django.db import connection
from evennia import ObjectDB, create_object


@pytest.mark.parametrize("name", ["first", "second"])
def test_each_test_starts_from_a_newly_founded_game(db, name):
    assert [thing.key for thing in ObjectDB.objects.order_by("id")] == ["admin", "Limbo"]
    limbo = ObjectDB.objects.get(id=2)
    assert limbo.db.visitor is None
    limbo.db.visitor = create_object(key=name, location=limbo)


def test_sqlite_syncs_every_commit(db):
    cursor = connection.cursor()
    assert cursor.execute("PRAGMA journal_mode").fetchone() == ("wal",)
    assert cursor.execute("PRAGMA synchronous").fetchone() == (2,)
    assert connection.transaction_mode == "IMMEDIATE"
