"""How the settings are put together. Each layer overrides those before it."""

from pathlib import Path
from typing import Any

from django.conf import global_settings

from server.conf import accounts_and_input, game, hosting, public_url, site
from server.conf.evennia_defaults import stock
from server.host import settings_file


def merged(operators_file: Path | None) -> dict[str, Any]:
    defaults = _names(stock, hosting, game, accounts_and_input, site)
    known = _names(global_settings) | defaults
    chosen = settings_file.checked(operators_file, known) if operators_file else {}
    settings = defaults | chosen
    return settings | public_url.implied(settings) | chosen


def _names(*layers: object) -> dict[str, Any]:
    return {
        name: value for layer in layers for name, value in vars(layer).items() if name.isupper()
    }
