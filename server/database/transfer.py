"""Copying a whole database, whatever its models, between SQLite and PostgreSQL."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import batched
from pathlib import Path
from typing import Any

from django.db import DataError, connections, models, transaction
from django.db.migrations.recorder import MigrationRecorder

from server.database import schema
from server.host import database_settings
from server.host.errors import HostError


@contextmanager
def sqlite_file(path: Path) -> Iterator[Any]:
    """A Django connection to a database other than the game's own."""
    alias = str(path)
    filled = connections.configure_settings({"default": database_settings.sqlite(path)})
    connections.settings[alias] = filled["default"]
    try:
        with closing(connections[alias]) as connection:
            yield connection
    finally:
        del connections[alias], connections.settings[alias]


def snapshot(source: Any, path: Path) -> None:
    """Write the database as it is at one moment to a new SQLite file, while play goes on."""
    if source.vendor == "sqlite":
        source.ensure_connection()
        with closing(sqlite3.connect(path)) as target:
            source.connection.backup(target)
        return
    with sqlite_file(path) as file, transaction.atomic(source.alias):
        source.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        copy(source, file)


def copy(source: Any, target: Any) -> int:
    """Replace the target's game with the source's, wholly or not at all. Gives the row count.

    The tables are those of the source's own migrations, so an older game is copied as it is.
    """
    migrations = schema.applied(source)
    tables = schema.models(source, migrations)
    recorder = MigrationRecorder(target)
    recorder.ensure_schema()
    with target.schema_editor() as editor:
        if replaced := schema.applied(target):
            for model in schema.models(target, replaced):
                if not model._meta.auto_created:
                    editor.delete_model(model)
            recorder.flush()
        for model in tables:
            if not model._meta.auto_created:
                editor.create_model(model)
        for app, name in migrations:
            recorder.record_applied(app, name)
        rows = sum(_copy_rows(model, source, target) for model in tables)
        for model in tables:
            _copy_counter(model, source, target)
    return rows


def _copy_rows(model: Any, source: Any, target: Any) -> int:
    fields = model._meta.local_concrete_fields
    quote = target.ops.quote_name
    insert = (
        f"INSERT INTO {quote(model._meta.db_table)} ({', '.join(quote(f.column) for f in fields)}) "
        f"VALUES ({', '.join(['%s'] * len(fields))})"
    )
    # Text is taken as stored: Evennia keeps pickles in it, which need not be opened to be copied.
    is_text = [field.get_internal_type() == "TextField" for field in fields]
    columns = [
        models.ExpressionWrapper(models.F(field.attname), models.TextField())
        if text
        else field.attname
        for field, text in zip(fields, is_text, strict=True)
    ]

    def stored(field: Any, text: bool, value: Any) -> Any:
        as_is = text or (value is None and field.null)
        return value if as_is else field.get_db_prep_value(value, target)

    rows = model._base_manager.using(source.alias).order_by("pk").values_list(*columns)
    count = 0
    for batch in batched(rows.iterator(), 1000):
        try:
            with target.cursor() as cursor:
                cursor.executemany(insert, [[*map(stored, fields, is_text, row)] for row in batch])
        except DataError as error:
            raise HostError(
                f"{target.display_name} refuses a row of {model._meta.db_table}: "
                f"{str(error).splitlines()[0]}. Nothing was changed."
            ) from None
        count += len(batch)
    return count


def _copy_counter(model: Any, source: Any, target: Any) -> None:
    """No id may be given out twice: a lock can name an object that has since been deleted."""
    if not model._meta.auto_field:
        return
    table, column = model._meta.db_table, model._meta.auto_field.column
    sequence = "pg_get_serial_sequence(quote_ident(%s), %s)"
    with source.cursor() as cursor:
        if source.vendor == "sqlite":
            cursor.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [table])
        else:
            cursor.execute(f"SELECT pg_sequence_last_value({sequence})", [table, column])
        (last,) = cursor.fetchone()
    if not last:
        return
    with target.cursor() as cursor:
        if target.vendor == "sqlite":
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last])
        else:
            cursor.execute(f"SELECT setval({sequence}, %s)", [table, column, last])
