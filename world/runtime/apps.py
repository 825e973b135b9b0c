from django.apps import AppConfig


class RuntimeConfig(AppConfig):
    name = "world.runtime"
    label = "running"  # Its tables and migrations are stored under this name.
