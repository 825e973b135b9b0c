"""Playwright drives a stock Firefox over WebDriver BiDi, here by way of a relay."""

import re
import shutil
from contextlib import contextmanager
from unittest.mock import patch

from playwright.sync_api import Locator, sync_playwright

from tests.e2e.browser.firefox.preferences import FIREFOX_PREFERENCES
from tests.e2e.browser.firefox.relay import Relay
from tests.e2e.browser.firefox.tabs import tap
from tests.e2e.harness import wait_until

# With no display it would find no mouse. 6 is a fine pointer that can hover.
_A_MOUSE = {"ui.primaryPointerCapabilities": 6, "ui.allPointerCapabilities": 6}
# Playwright connects to whatever address the program prints.
_PROGRAM = """#!/bin/sh
echo "WebDriver BiDi listening on {relay}"
exec firefox-esr --remote-allow-system-access "$@" >"$0.log" 2>&1
"""


@contextmanager
def firefox(folder):
    """Gives the browser, and the relay that its tabs need."""
    assert shutil.which("firefox-esr"), "This needs Firefox: sudo apt-get install firefox-esr"
    program, log = folder / "firefox", folder / "firefox.log"
    log.touch()

    def announced():
        return re.search(r"listening on (ws:\S+)\n", log.read_text())

    def address():
        wait_until(announced, seconds=120)
        return f"{announced()[1]}/session"

    relay = Relay(address)
    with (
        relay.listening() as relayed,
        sync_playwright() as driver,
        patch.object(Locator, "tap", tap),
    ):
        program.write_text(_PROGRAM.format(relay=relayed))
        program.chmod(0o700)
        with driver.firefox.launch(
            channel="moz-firefox",
            executable_path=program,
            firefox_user_prefs=FIREFOX_PREFERENCES | _A_MOUSE,
        ) as browser:
            yield browser, relay
