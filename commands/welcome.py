"""The first screen."""

from django.conf import settings
from evennia.utils import utils


def connection_screen() -> str:
    """As in Evennia: what the module's function of this name gives, or any of its strings."""
    module = settings.CONNECTION_SCREEN_MODULE
    if write := utils.callables_from_module(module).get("connection_screen"):
        return str(write())
    return str(utils.random_string_from_module(module))
