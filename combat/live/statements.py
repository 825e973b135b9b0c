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
def _where_key(model: Any, names: tuple[str, ...]) -> str:
    """An UPDATE of those fields, or with none a DELETE."""
    quote, meta = _connection(model).ops.quote_name, model._meta
    changes = ", ".join(f"{quote(meta.get_field(name).column)} = %s" for name in names)
    table = quote(meta.db_table)
    head = f"UPDATE {table} SET {changes}" if names else f"DELETE FROM {table}"
    return f"{head} WHERE {quote(meta.pk.column)} = %s"


def update(model: Any, key: object, **values: object) -> None:
    with _connection(model).cursor() as cursor:
        cursor.execute(_where_key(model, tuple(values)), [*values.values(), key])


def delete(model: Any, key: object) -> None:
    """Of a row that no other refers to."""
    with _connection(model).cursor() as cursor:
        cursor.execute(_where_key(model, ()), [key])


def keys(model: Any) -> list[Any]:
    """Of all its rows, in order."""
    quote, meta = _connection(model).ops.quote_name, model._meta
    with _connection(model).cursor() as cursor:
        cursor.execute(f"SELECT {quote(meta.pk.column)} FROM {quote(meta.db_table)} ORDER BY 1")
        return [key for (key,) in cursor.fetchall()]
