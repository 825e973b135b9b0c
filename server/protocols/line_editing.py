"""From the keys that a telnet client sends to the lines that were meant."""

import re
import unicodedata
from collections.abc import Iterator

ERASE, KILL = b"\x08", b"\x15"  # What telnet's EC and EL stand for.
_ERASE_CHARACTER = {"\x08", "\x7f"}
_ERASE_WORD = {"\x17", "\x1b\x08", "\x1b\x7f"}
_ERASE_LINE = {"\x15", "\x03"}
_KEY = re.compile(
    r"""
      \x1b (?=\[[\d;]*m)                    # A colour is no key: it stays, as harmless text.
    | \x1b\[\[[A-E] | \x1b\[\d+\$           # Function keys of Linux's console and of rxvt.
    | \x1b\[ [0-?]* [ -/]* [@-~]?           # Arrows and most other keys, and a terminal's reports.
    | \x1bO \d* [@-~]                       # Arrows and the keypad in application mode.
    | \x1b[\]P_^] [^\x07\x1b]* (?:\x07|\x1b\\)
    | \x1b [(-+] [0-~] | \x1b [ -\x7f\x08]  # A change of character set, and Alt with a key.
    | .
    """,
    re.VERBOSE | re.DOTALL,
)
_ENDS = re.compile(rb"([\r\n])")
_JOINER = "\u200d"


class Lines:
    """A line ends at once at CR or LF. The other of the two, if it comes next, is no new line."""

    def __init__(self, most_bytes: int) -> None:
        self._most_bytes = most_bytes
        self._line = self._partner = b""
        self._overlong = False

    def discard(self) -> None:
        self._line = b""

    def feed(self, data: bytes) -> Iterator[bytes | None]:
        """Each whole line, and None as soon as one has grown too long. That one is left out."""
        for piece in filter(None, _ENDS.split(data.replace(b"\0", b""))):
            partner, self._partner = self._partner, b""
            if piece == partner:
                continue
            if piece in (b"\r", b"\n"):
                line, overlong = self._line, self._overlong
                self._line, self._overlong = b"", False
                self._partner = b"\n" if piece == b"\r" else b"\r"
                if not overlong:
                    yield line
            elif not self._overlong:
                self._line += piece
                if len(self._line) > self._most_bytes:
                    self._line, self._overlong = b"", True
                    yield None


def edited(keys: str) -> str:
    """What is left when the erasing keys have done their work. Other special keys do nothing."""
    if keys.isprintable():
        return keys
    line: list[str] = []
    for key in _KEY.findall(keys):
        if key in _ERASE_CHARACTER:
            _erase_character(line)
        elif key in _ERASE_WORD:
            for spaces in (True, False):
                while line and line[-1].isspace() == spaces:
                    line.pop()
        elif key in _ERASE_LINE:
            line.clear()
        elif is_typable(key):
            line.append(key)
    return "".join(line)


def is_typable(text: str) -> bool:
    """Whether it would come through the editing as it is."""
    return all(char == "\t" or unicodedata.category(char) != "Cc" for char in text)


def _erase_character(line: list[str]) -> None:
    """All that a screen shows as one: a letter with its accents, or emoji that are joined."""
    while line:
        char = line.pop()
        is_skin_tone = "\U0001f3fb" <= char <= "\U0001f3ff"
        is_part = unicodedata.category(char) in ("Mn", "Me") or is_skin_tone or char == _JOINER
        if not is_part and line[-1:] != [_JOINER]:
            return
