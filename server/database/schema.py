"""The database's tables, and which release they belong to."""

from collections.abc import Iterable
from typing import Any

from django.apps import apps
from django.core.management import call_command
from django.core.management.color import no_style
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder

type Migration = tuple[str, str]


def describe(connection: Any) -> str:
    name = connection.settings_dict["NAME"]
    return str(name) if connection.vendor == "sqlite" else f"{name} on {connection.display_name}"


def applied(connection: Any) -> list[Migration]:
    return list(MigrationRecorder(connection).applied_migrations())


def holds_game(connection: Any) -> bool:
    """A first start that was cut short leaves tables, but nobody's account."""
    accounts = apps.get_model("accounts", "AccountDB")
    has_table = accounts._meta.db_table in connection.introspection.table_names()
    return has_table and bool(accounts.objects.using(connection.alias).exists())


def pending(connection: Any) -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def unknown(connection: Any) -> list[Migration]:
    """The migrations that the database has had, and this release has never heard of."""
    on_disk = MigrationExecutor(connection).loader.disk_migrations
    known = {*on_disk, *(old for migration in on_disk.values() for old in migration.replaces)}
    return sorted(set(applied(connection)) - known)


def models(connection: Any, migrations: Iterable[Migration]) -> list[Any]:
    """A model for each table that those migrations leave, joining tables included."""
    loader = MigrationExecutor(connection).loader
    state = loader.project_state([key for key in migrations if key in loader.graph.nodes])
    found = state.apps.get_models(include_auto_created=True)
    return [model for model in found if model._meta.can_migrate(connection)]


def migrate(connection: Any) -> None:
    call_command("migrate", database=connection.alias, interactive=False, verbosity=0)


def reset_sequences(connection: Any) -> None:
    """Make each table's next id follow its highest."""
    tables = apps.get_models(include_auto_created=True)
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), tables):
            cursor.execute(statement)
