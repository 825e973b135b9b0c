"""The health URL."""

from http import HTTPStatus
from typing import Any

import evennia
from django.db import Error
from twisted.web import resource

from combat.live import store
from server.host.proxy import plain


class Health(resource.Resource):
    """Answered through the Portal by the thread that runs the game, so it proves both alive."""

    isLeaf = True

    def render_GET(self, request: Any) -> bytes:
        if not evennia.EVENNIA_SERVER_SERVICE.started:
            return plain(request, HTTPStatus.SERVICE_UNAVAILABLE, "The game is starting.")
        try:
            evennia.ServerConfig.objects.exists()
        except Error:
            return plain(request, HTTPStatus.SERVICE_UNAVAILABLE, "The database does not answer.")
        if store.is_refusing():
            return plain(request, HTTPStatus.SERVICE_UNAVAILABLE, "The database refuses writes.")
        return plain(request, HTTPStatus.OK, "ok")
