"""The statements that are run most. Django would take longer to compose one than to run it."""

from functools import cache
from typing import Any

from django.db import connections, models, router


def _connection(model: type[models.Model]) -> Any:
    return connections[router.db_for_write(model)]


@cache
def _left_to_default(model: Any, names: tuple[str, ...]) -> list[Any]:
    fields = model._meta.concrete_fields
    return [
        each for each in fields if each.has_default() and not {each.name, each.attname} & {*names}
    ]


@cache
def _insert(model: Any, names: tuple[str, ...]) -> str:
    quote, key = _connection(model).ops.quote_name, model._meta.pk
    columns = [quote(model._meta.get_field(name).column) for name in names]
    every = [*columns, *(quote(each.column) for each in _left_to_default(model, names))]
    sql = (
        f"INSERT INTO {quote(model._meta.db_table)} ({', '.join(every)}) "
        f"VALUES ({', '.join(['%s'] * len(every))})"
    )
    if key.name not in names:
        return sql
    changes = ", ".join(
        f"{each} = EXCLUDED.{each}" for each in columns if each != quote(key.column)
    )
    return f"{sql} ON CONFLICT ({quote(key.column)}) DO UPDATE SET {changes}"


def put(model: Any, values: dict[str, object]) -> None:
    """Adds a row, or writes these fields over the one with their key. No value is converted."""
    names = tuple(values)
    defaults = [each.get_default() for each in _left_to_default(model, names)]
    with _connection(model).cursor() as cursor:
        cursor.execute(_insert(model, names), [*values.values(), *defaults])


@cache
def _table_and_key(model: Any) -> tuple[str, str]:
    quote = _connection(model).ops.quote_name
    return quote(model._meta.db_table), quote(model._meta.pk.column)


@cache
def _update(model: Any, names: tuple[str, ...]) -> str:
    quote, (table, key) = _connection(model).ops.quote_name, _table_and_key(model)
    changes = ", ".join(f"{quote(model._meta.get_field(name).column)} = %s" for name in names)
    return f"UPDATE {table} SET {changes} WHERE {key} = %s"


def update(model: Any, key: object, **values: object) -> None:
    with _connection(model).cursor() as cursor:
        cursor.execute(_update(model, tuple(values)), [*values.values(), key])


def delete(model: Any, key: object) -> None:
    """Of a row that no other refers to."""
    table, column = _table_and_key(model)
    with _connection(model).cursor() as cursor:
        cursor.execute(f"DELETE FROM {table} WHERE {column} = %s", [key])


def keys(model: Any) -> list[Any]:
    """Of all its rows, in order."""
    table, column = _table_and_key(model)
    with _connection(model).cursor() as cursor:
        cursor.execute(f"SELECT {column} FROM {table} ORDER BY {column}")
        return [key for (key,) in cursor.fetchall()]
