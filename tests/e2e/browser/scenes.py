"""Looking through a round's playback."""

_SCRUB = """async ([selector, text]) => {
    const scrubber = document.querySelector("#scrubber");
    for (let tick = 0; tick < scrubber.max; tick++) {
        scrubber.value = tick;
        scrubber.dispatchEvent(new Event("input"));
        await null;
        const found = [...document.querySelectorAll(selector)];
        if (found.some((node) => node.textContent.includes(text))) return tick;
    }
    return null;
}"""


def first_seen(tab, selector, text=""):
    """Scrubs to the first moment of the round that has such an element. None if it has none."""
    return tab.page.evaluate(_SCRUB, [selector, text])


def scrub_to(tab, selector, text=""):
    tick = first_seen(tab, selector, text)
    assert tick is not None, f"No moment of the round has {selector} {text}"
    return tick
