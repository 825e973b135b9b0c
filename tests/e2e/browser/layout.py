"""Sizes and overlaps, as the browser has laid a page out."""

from pathlib import Path

UPRIGHT, SIDEWAYS = (390, 844), (844, 390)
SIZES = [UPRIGHT, SIDEWAYS, (360, 640), (667, 375), (768, 1024), (1024, 768), (1280, 720)]

_FAULTS = Path(__file__).with_suffix(".js").read_text().rstrip().removesuffix(";")
# What watches a size acts in the frame after it changes.
_SETTLED = """async () => {
    await document.fonts.ready;
    for (let n = 0; n < 2; n++) await new Promise(requestAnimationFrame);
}"""


def resize(tab, size):
    tab.page.set_viewport_size({"width": size[0], "height": size[1]})
    tab.page.evaluate(_SETTLED)


def faults(tab, *needed, root="body"):
    """In words: text under 12 px or cut short, and controls off the side or over one another.

    All that is shown of the selectors `needed` must be wholly in view, with no scrolling. While a
    dialog or a popover is open, only that is judged. Text in an SVG is not.
    """
    tab.page.evaluate(_SETTLED)
    return tab.page.evaluate(_FAULTS, [root, needed])


def faults_at(tab, sizes, *needed):
    """The faults at each size that has any. The window is then put back."""
    was, found = tab.page.viewport_size, {}
    for size in sizes:
        resize(tab, size)
        found[size] = faults(tab, *needed)
    resize(tab, (was["width"], was["height"]))
    return {size: each for size, each in found.items() if each}
