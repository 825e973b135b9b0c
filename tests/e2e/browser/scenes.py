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


_BLOTS = """async (scrubbing) => {
    const found = new Set();
    // Firefox's getBoundingClientRect adds room for the widest join that a stroke could have.
    const boxOf = (node) => {
        const {x, y, width, height} = node.getBBox();
        const corners = [[x, y], [x + width, y], [x + width, y + height], [x, y + height]];
        return new DOMQuad(...corners.map(
            (corner) => new DOMPoint(...corner).matrixTransform(node.getScreenCTM()))).getBounds();
    };
    const boxes = (selector) => [...document.querySelectorAll(selector)]
        .filter((node) => node.checkVisibility({visibilityProperty: true}))
        .map((node) => [node, boxOf(node)]);
    // A line's box is taller than its letters.
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.25 * a.height;
    const look = () => {
        const words = boxes("#map text");
        const fighters = boxes("#map .token :is(.head, .trousers, use.robe), #map .plate .hp");
        for (const [node, box] of words) {
            const size = parseFloat(getComputedStyle(node).fontSize) * node.getScreenCTM().a;
            if (size < 11.95) found.add(`${node.textContent} is ${size.toFixed(1)} px`);
            if (!node.closest(".labels")) continue;
            for (const [other, its] of [...words, ...fighters]) {
                const name = other.closest("[data-name]")?.dataset.name ?? other.textContent;
                const together = node.closest(".labels > g > g").contains(other);
                if (!together && meet(box, its)) found.add(`${node.textContent} covers ${name}`);
            }
        }
    };
    const scrubber = document.querySelector("#scrubber");
    for (let tick = 0; scrubbing && tick <= scrubber.max; tick += 2) {
        scrubber.value = tick;
        scrubber.dispatchEvent(new Event("input"));
        await null;
        look();
    }
    look();
    return [...found];
}"""


def blots(tab, *, all_through_the_round=False):
    """Text on the map that is under 12 px, or covers a fighter or other text."""
    return tab.page.evaluate(_BLOTS, all_through_the_round)
