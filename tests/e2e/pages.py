"""The steps on a page of the manual, for the tests that follow them."""

import re

from server.host.folder import CODE_DIR


def blocks(page):
    """Each fenced block's language and lines."""
    text = (CODE_DIR / "docs" / page).read_text("utf-8")
    found = re.findall(r"^```(\w+)\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
    return [(kind, block.splitlines()) for kind, block in found]


def apply_diff(folder, lines):
    """Changes the file that the first line names, at the first place that fits."""
    file = folder / lines[0].removeprefix("--- ")
    old, new = (
        "".join(f"{line[1:]}\n" for line in lines[1:] if line[:1] != left_out) for left_out in "+-"
    )
    assert old in file.read_text(), old
    file.write_text(file.read_text().replace(old, new, 1))
