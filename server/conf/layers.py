"""How the settings are put together. Each layer overrides those before it."""

from pathlib import Path
from typing import Any

from django.conf import global_settings

from server.conf import connections, game, hosting, public, site
from server.conf.stock import stock
from server.host import operator


def merged(operators_file: Path | None) -> dict[str, Any]:
    defaults = _names(stock, hosting, game, connections, site)
    known = _names(global_settings) | defaults
    chosen = operator.checked(operators_file, known) if operators_file else {}
    settings = defaults | chosen
    return settings | public.implied(settings) | chosen


def _names(*layers: object) -> dict[str, Any]:
    return {
        name: value for layer in layers for name, value in vars(layer).items() if name.isupper()
    }
