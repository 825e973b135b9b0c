"""Debian's browsers, each in a window, with a new profile and no way to call out."""

import json

from tests.e2e.browser.firefox.preferences import FIREFOX_PREFERENCES

CHROMIUM_FLAGS = (
    "--force-renderer-accessibility",
    "--no-sandbox",  # CI runs as root.
    "--no-first-run",
    "--no-default-browser-check",
    "--start-maximized",
    "--disable-gpu",
    "--disable-dev-shm-usage",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-domain-reliability",
    "--disable-breakpad",
    "--disable-sync",
    "--disable-extensions",
    "--no-pings",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--password-store=basic",
    "--test-type",  # Or a bar warns of these flags.
)
CHROMIUM_PREFERENCES = {
    "credentials_enable_service": False,
    "profile": {"password_manager_leak_detection": False},
    "autofill": {"profile_enabled": False},
    "safebrowsing": {"enabled": False},
    "net": {"network_prediction_options": 2},
}


def chromium(desktop, url):
    desktop.write("chromium/Default/Preferences", json.dumps(CHROMIUM_PREFERENCES))
    profile = f"--user-data-dir={desktop.home}/chromium"
    desktop.start("chromium", *CHROMIUM_FLAGS, profile, url, ACCESSIBILITY_ENABLED="1")


def firefox(desktop, url):
    lines = [f'user_pref("{key}", {json.dumps(to)});' for key, to in FIREFOX_PREFERENCES.items()]
    profile = desktop.write("firefox/user.js", "\n".join(lines)).parent
    env = {"GNOME_ACCESSIBILITY": "1", "MOZ_CRASHREPORTER_DISABLE": "1"}
    desktop.start("firefox-esr", "--no-remote", "--profile", profile, url, **env)
