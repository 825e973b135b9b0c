"""What a session's client can take.

The Portal learns what the client announces, and the Server what the player chooses. Each writes
only its own part of `protocol_flags` and sends it to the other, so neither can undo the other.
"""

from typing import Any

NARROWEST, WIDEST = 20, 500
QUESTION = "QUESTION"  # The flag that is set while the next line is a secret: see `questions`.

# For a client that announces nothing.
ASSUMED = {
    "SCREENREADER": False,
    "BRAILLE": False,
    "ENCODING": "utf-8",
    "COLOURS": 16,
    "WIDTH": 80,
    "OOB": False,
    "MXP": False,
    "IDENTIFIED": False,  # It has said all that it will of itself, a screen reader included.
}


def settle(flags: dict[str, Any]) -> None:
    """Work out the flags that Evennia and the views read."""
    flags.update(ASSUMED | flags.get("ANNOUNCED", {}) | flags.get("CHOSEN", {}))
    colours = 0 if flags["SCREENREADER"] else flags["COLOURS"]
    flags.update(
        {
            "NOCOLOR": colours == 0,
            "ANSI": colours >= 16,
            "XTERM256": colours >= 256,
            "UTF-8": flags["ENCODING"] == "utf-8",
            "SCREENWIDTH": {0: flags["WIDTH"]},
        }
    )
