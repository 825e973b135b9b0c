"""Which data this release can open."""

from typing import Any

from evennia.server.models import ServerConfig

from server.database import schema
from server.host.errors import HostError

# Raise this whenever a release stores something that the one before would misread, in a way that
# no Django migration marks: a new shape of fight or character, for instance.
DATA_FORMAT = 2
KEY = "data_format"


def stored_format(connection: Any) -> int:
    rows = ServerConfig.objects.using(connection.alias).filter(db_key=KEY)
    found = rows.values_list("db_value", flat=True).first()
    return int(found or DATA_FORMAT)


def stamp() -> None:
    ServerConfig.objects.conf(KEY, DATA_FORMAT)


def require_not_newer(connection: Any, what: object) -> None:
    if unknown := schema.unknown(connection):
        sign = f"it has had the migration {'.'.join(unknown[0])}"
    elif (found := stored_format(connection)) > DATA_FORMAT:
        sign = f"its data format is {found}, and this release reads up to {DATA_FORMAT}"
    else:
        return
    raise HostError(f"{what} is from a newer release of Wulin: {sign}. Upgrade Wulin to open it.")


def is_older(connection: Any) -> bool:
    return schema.pending(connection) or stored_format(connection) < DATA_FORMAT
