"""The operator's own settings: settings.toml in the data folder."""

import tomllib
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from server.host.errors import HostError

KINDS: dict[type, str] = {
    bool: "true or false",
    int: "a number",
    float: "a number",
    str: "text in quotes",
    list: "a list in square brackets",
    tuple: "a list in square brackets",
    dict: "a table",
}
# Settings that `wulin serve` must know of before it reads any.
ELSEWHERE = {
    "DATABASE_URL": "in the environment",
    "DATABASES": "with DATABASE_URL",
} | dict.fromkeys(
    ("TELNET_PORTS", "TELNET_INTERFACES", "WEBSERVER_PORTS", "WEBSOCKET_CLIENT_PORT"),
    "with --port and --host",
)


def read(path: Path) -> dict[str, Any]:
    try:
        found = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except FileNotFoundError:
        return {}
    except (OSError, ValueError) as error:
        raise HostError(f"Cannot read {path}: {error}.") from None
    return {name.upper(): value for name, value in found.items()}


def checked(path: Path, defaults: Mapping[str, Any]) -> dict[str, Any]:
    """The file's settings, each of which must have a default, and be of the same kind."""
    chosen = read(path)
    own = chosen.pop("OWN", {})  # For the operator's own code, and for contribs.
    if not isinstance(own, dict):
        raise HostError(f"{path}: own must be a table, begun with the line [own].")
    own = {name.upper(): value for name, value in own.items()}
    if known := sorted(own.keys() & (defaults.keys() | ELSEWHERE.keys())):
        raise HostError(f"{path}: {known[0]} is one of the game's settings. Put it above [own].")
    for name, value in chosen.items():
        if name in ELSEWHERE:
            raise HostError(f"{path}: {name} is set {ELSEWHERE[name]}, not here.")
        if name not in defaults:
            near = get_close_matches(name, defaults, 1)
            hint = f"Did you mean {near[0]}?" if near else "One of your own goes under [own]."
            raise HostError(f"{path}: there is no setting called {name}. {hint}")
        kind = KINDS.get(type(defaults[name]))
        if name == "AT_SERVER_STARTSTOP_MODULE" and isinstance(value, str):
            continue  # Evennia takes one, or a list.
        if kind and kind != KINDS.get(type(value)):
            raise HostError(f"{path}: {name} must be {kind}.")
    return chosen | own
