"""Settings for the site and the webclient."""

from server.host.folder import CODE_DIR

ROOT_URLCONF = "web.urls"
STATICFILES_DIRS = [str(CODE_DIR / "web" / "static")]
