"""The machine's own Chromium, driven by Playwright."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from server.host.errors import HostError

if TYPE_CHECKING:
    from playwright.sync_api import Browser

# The window's own parts are web pages too, and cost as much to load as the page under test.
_WINDOW = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,SpareRendererForSitePerProcess"
# Our list takes the place of Playwright's, which keeps the browser from calling out.
_ONLINE = "NetworkTimeServiceQuerying,PreconnectToSearch,OptimizationHints,MediaRouter,AimEnabled"
_FLAGS = [f"--disable-features={_WINDOW},{_ONLINE},HttpsUpgrades,PaintHolding"]


class NoBrowser(HostError):
    pass


@contextmanager
def chromium() -> Iterator["Browser"]:
    path = shutil.which("chromium")
    if path is None:
        raise NoBrowser("This needs Chromium on PATH: sudo apt-get install chromium")
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        raise NoBrowser("This needs Playwright: pip install playwright") from None
    with (
        sync_playwright() as driver,
        driver.chromium.launch(executable_path=path, args=_FLAGS) as browser,
    ):
        yield browser
