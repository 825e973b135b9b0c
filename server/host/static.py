"""Static files, served from where they are installed: no copy to collect, or to go stale."""

from pathlib import Path
from typing import Any

from django.contrib.staticfiles import finders
from django.core.exceptions import SuspiciousFileOperation
from twisted.web import pages, resource, static


class StaticFiles(resource.Resource):
    isLeaf = True

    def render_GET(self, request: Any) -> Any:
        try:
            found = finders.find(b"/".join(request.postpath).decode())
        except (SuspiciousFileOperation, ValueError):
            found = None
        if not found or not Path(found).is_file():
            return pages.notFound().render(request)
        # Browsers ask again each time, so a page never runs last release's scripts.
        request.setHeader(b"Cache-Control", b"no-cache")
        return static.File(found, defaultType="application/octet-stream").render(request)
