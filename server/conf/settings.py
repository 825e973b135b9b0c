"""The settings that Django loads. Each layer overrides those before it."""

from typing import Any

from django.conf import global_settings

from server.conf import connections, game, hosting, site
from server.conf.stock import stock
from server.host import operator
from server.host.folder import DataFolder


def _merged() -> dict[str, Any]:
    defaults = _names(stock, hosting, game, connections, site)
    chosen = operator.checked(DataFolder.at().settings, _names(global_settings) | defaults)
    return defaults | chosen


def _names(*layers: object) -> dict[str, Any]:
    return {
        name: value for layer in layers for name, value in vars(layer).items() if name.isupper()
    }


globals().update(_merged())
