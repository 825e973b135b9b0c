"""A tab in Firefox, where Playwright's own taps and media settings silently do nothing."""

import json

from playwright.sync_api import Locator

from tests.e2e.browser.tabs import Tab

# Firefox's own window runs these, each as a function of a tab's browsing context.
_CONTEXT = """ChromeUtils.importESModule("chrome://remote/content/shared/NavigableManager.sys.mjs")
    .NavigableManager.getBrowsingContextById"""
_FOCUS = "(context) => context.embedderElement.focus()"
# The switches of the developer tools. A tab that goes to another site gets a new context, and that
# one must be given them again.
_OVERRIDE = """(context, settings) => {
    if (!window.overrides) {
        window.overrides = {};
        Services.obs.addObserver((fresh) => {
            if (!fresh.parent) Object.assign(fresh, overrides[fresh.browserId]);
        }, "browsing-context-attached");
    }
    overrides[context.browserId] = {...overrides[context.browserId], ...settings};
    Object.assign(context, settings);
}"""
# Firefox 153 crashes when axe-core reads these. Without them it reads the attributes.
_HIDE_REFLECTIONS = """for (const name of Object.getOwnPropertyNames(Element.prototype)) {
    if (/^aria.*Elements$/.test(name)) delete Element.prototype[name];
}"""
_MEDIA = {
    "color_scheme": ("prefersColorSchemeOverride", "prefers-color-scheme"),
    "reduced_motion": ("prefersReducedMotionOverride", "prefers-reduced-motion"),
}
_await_tappable = Locator.tap


def tap(locator, *, position=None, **options):
    _await_tappable(locator, position=position, **options)
    box = locator.bounding_box()
    spot = position or {"x": box["width"] / 2, "y": box["height"] / 2}
    locator.page.touchscreen.tap(box["x"] + spot["x"], box["y"] + spot["y"])


class FirefoxTab(Tab):
    _in_front = None

    def __init__(self, context, url, touch, options, relay):
        super().__init__(context, url, touch)
        self._relay, self._id = relay, relay.newest_tab
        FirefoxTab._in_front = self
        self.page.add_init_script(_HIDE_REFLECTIONS)
        self.page.emulate_media = self._emulate_media
        self.page.touchscreen.tap = lambda x, y: self.swipe([(x, y)])
        self._emulate_media(**{name: options[name] for name in _MEDIA if name in options})
        if touch:
            self._in_window(_OVERRIDE, {"touchEventsOverride": "enabled"})
            self._await_media("pointer: coarse")

    def __call__(self, selector):
        """Chromium lets every tab have the focus at once. Here it is the one that is looked at."""
        if FirefoxTab._in_front is not self:
            FirefoxTab._in_front = self
            self.page.bring_to_front()
        return super().__call__(selector)

    def _in_window(self, function, argument=None):
        tree = self._relay.ask("browsingContext.getTree", {"moz:scope": "chrome", "maxDepth": 0})
        call = {
            "expression": f"({function})({_CONTEXT}({self._id!r}), {json.dumps(argument)})",
            "target": {"context": tree["contexts"][0]["context"]},
            "awaitPromise": False,
        }
        result = self._relay.ask("script.evaluate", call)
        assert result["type"] == "success", result

    def _await_media(self, query):
        self.until(lambda: self.page.evaluate(f"matchMedia('({query})').matches"))

    def _emulate_media(self, **features):
        for name, value in features.items():
            switch, feature = _MEDIA[name]
            self._in_window(_OVERRIDE, {switch: value})
            self._await_media(f"{feature}: {value}")

    def leave_the_toolbar(self):
        if not self.page.evaluate("document.hasFocus()"):
            self._in_window(_FOCUS)
            self.until(lambda: self.page.evaluate("document.hasFocus()"))

    def swipe(self, *fingers):
        def finger(number, points):
            first, *rest = ({"type": "pointerMove", "x": x, "y": y} for x, y in points)
            down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
            return {
                "type": "pointer",
                "id": f"finger {number}",
                "parameters": {"pointerType": "touch"},
                "actions": [first, down, *rest, up],
            }

        actions = [finger(number, points) for number, points in enumerate(fingers)]
        self._relay.ask("input.performActions", {"context": self._id, "actions": actions})
