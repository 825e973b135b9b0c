"""Settings that follow from the operator's PUBLIC_URL and TLS_CERTIFICATE."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlsplit

from server.host.errors import HostError
from server.host.network import LOOPBACK, bracketed

GUARDS = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]


def implied(settings: Mapping[str, Any]) -> dict[str, Any]:
    if settings["TLS_KEY"] and not settings["TLS_CERTIFICATE"]:
        raise HostError("TLS_KEY is set, but not TLS_CERTIFICATE. Set both, or neither.")
    found = {
        "SSL_ENABLED": bool(settings["TLS_CERTIFICATE"]),
        "MIDDLEWARE": list(dict.fromkeys([*GUARDS, *settings["MIDDLEWARE"]])),
    }
    if not settings["PUBLIC_URL"]:
        return found
    try:
        url = urlsplit(settings["PUBLIC_URL"].strip())
    except ValueError:
        url = urlsplit("")
    if url.scheme not in ("http", "https") or not url.hostname or url.path.strip("/"):
        raise HostError('PUBLIC_URL must look like "https://mud.example.org", with no path.')
    found |= {
        "SERVER_HOSTNAME": url.hostname,
        "ALLOWED_HOSTS": [*settings["ALLOWED_HOSTS"], bracketed(url.hostname)],
        "CSRF_TRUSTED_ORIGINS": [f"{url.scheme}://{url.netloc.lower()}"],
    }
    if url.scheme == "https":
        found |= {
            # A proxy on this machine ends TLS, and nobody may go round it.
            "WEBSERVER_INTERFACES": [LOOPBACK],
            "WEBSOCKET_CLIENT_INTERFACE": LOOPBACK,
            "WEBSOCKET_CLIENT_URL": f"wss://{url.netloc}/ws",
            "SECURE_PROXY_SSL_HEADER": ("HTTP_X_FORWARDED_PROTO", "https"),
            "SECURE_SSL_REDIRECT": True,
            "SECURE_SSL_HOST": url.netloc,
            "SECURE_HSTS_SECONDS": 30 * 24 * 3600,
            "SECURE_HSTS_INCLUDE_SUBDOMAINS": True,
            "SECURE_HSTS_PRELOAD": True,
            "SESSION_COOKIE_SECURE": True,
            "CSRF_COOKIE_SECURE": True,
        }
    return found
