"""The first screen."""

from django.conf import settings
from evennia.utils import ansi, utils

HOW_TO_ENTER = "Type your name, or if you are new: create NAME"


def connection_screen() -> str:
    """As in Evennia: what the module's function of this name gives, or any of its strings."""
    module = settings.CONNECTION_SCREEN_MODULE
    if write := utils.callables_from_module(module).get("connection_screen"):
        return str(write())
    if not utils.string_from_module(module):
        raise ValueError("it holds no screen: a text, or a function connection_screen")
    return str(utils.random_string_from_module(module))


def screen_for_page() -> str:
    """As bare text, to stand over the webclient's form, unless the module sets TELNET_ONLY."""
    if utils.variable_from_module(settings.CONNECTION_SCREEN_MODULE, "TELNET_ONLY", default=False):
        return ""
    return str(ansi.strip_ansi(connection_screen())).strip("\n")
