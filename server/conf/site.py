"""Settings for the site and the webclient."""

from server.host.folder import CODE_DIR

ROOT_URLCONF = "server.accounts.urls"
LOGIN_URL = LOGOUT_URL = "/webclient/"
STATICFILES_DIRS = [str(CODE_DIR / "web" / "static")]
# Ours alone: Evennia's own client and its scripts are not served.
STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]

MIDDLEWARE = [
    "django.middleware.common.CommonMiddleware",
    "web.site.content_security",
    "server.accounts.browsers.sign_ins",
    "django.middleware.csrf.CsrfViewMiddleware",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [str(CODE_DIR / "web" / "templates")],
        "OPTIONS": {"context_processors": ["web.site.context"]},
    }
]
# Evennia installs Django's admin, whose pages we do not serve, and so need not provide for.
SILENCED_SYSTEM_CHECKS = [
    f"admin.{check}" for check in ("E402", "E404", "E408", "E409", "E410", "W411")
]
