"""The database's tables."""

from typing import Any

from django.apps import apps
from django.core.management import call_command
from django.core.management.color import no_style
from django.core.management.sql import emit_post_migrate_signal
from django.db.migrations.executor import MigrationExecutor


def describe(connection: Any) -> str:
    name = connection.settings_dict["NAME"]
    return str(name) if connection.vendor == "sqlite" else f"{name} on {connection.display_name}"


def is_blank(connection: Any) -> bool:
    return not MigrationExecutor(connection).recorder.applied_migrations()


def pending(connection: Any) -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def create(connection: Any) -> None:
    """Make Django's and Evennia's tables as their migrations would leave them.

    Replaying those hundred steps on an empty database takes many times as long. The game's own
    migrations are run in the usual way.
    """
    executor = MigrationExecutor(connection)
    loader = executor.loader
    borrowed = {
        app.label for app in apps.get_app_configs() if app.name.startswith(("django.", "evennia."))
    }
    leaves = [leaf for leaf in loader.graph.leaf_nodes() if leaf[0] in borrowed]
    state = loader.project_state(leaves)
    executor.recorder.ensure_schema()
    with connection.schema_editor() as editor:
        for model in state.apps.get_models():
            if model._meta.can_migrate(connection):
                editor.create_model(model)
        for migration, _ in executor.migration_plan(leaves):
            executor.recorder.record_applied(migration.app_label, migration.name)
            for app, name in migration.replaces:
                executor.recorder.record_applied(app, name)
    if pending(connection):
        migrate(connection)
    else:
        emit_post_migrate_signal(0, False, connection.alias)


def migrate(connection: Any) -> None:
    call_command("migrate", database=connection.alias, interactive=False, verbosity=0)


def reset_sequences(connection: Any) -> None:
    """Make each table's next id follow its highest."""
    models = apps.get_models(include_auto_created=True)
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
