"""The encodings that a telnet client may use, and text in one that lacks some of its letters."""

import codecs
import encodings
import pkgutil
import unicodedata
from contextlib import suppress
from encodings.aliases import aliases
from functools import lru_cache

from anyascii import anyascii

# What CHARSET offers, the best first. A client may also name any other.
OFFERED = (
    *("UTF-8", "GB18030", "GBK", "BIG5", "EUC-KR", "EUC-JP", "SHIFT_JIS"),
    *("ISO-8859-1", "ISO-8859-2", "ISO-8859-15", "WINDOWS-1250", "WINDOWS-1251", "WINDOWS-1252"),
    *("KOI8-R", "CP437", "US-ASCII"),
)
# Python would remember every name that it is asked for in vain, so it is asked only for these.
_KNOWN = {*aliases, *(module.name for module in pkgutil.iter_modules(encodings.__path__))}
_PLAINER_NAMES = {"iso8859-1": "latin-1", "charmap": "latin-1", "utf-8-sig": "utf-8"}
_UNDECODED = "\udcff"
_SAMPLE = "Az09\r\n"


class Unusable(ValueError):
    """Says why, as the end of a sentence that begins with the name."""


def named(name: str) -> str:
    """The encoding's usual name."""
    key = encodings.normalize_encoding(name.lower())
    try:
        if not _KNOWN & {key, key.replace(".", "_")}:
            raise LookupError
        encoding = codecs.lookup(key).name
    except LookupError:
        raise Unusable("is no encoding that the game knows") from None
    encoding = _PLAINER_NAMES.get(encoding, encoding)
    try:
        carries = _SAMPLE.encode(encoding, "replace") == _SAMPLE.encode()
    except (LookupError, UnicodeError):
        raise Unusable("is not an encoding of text") from None
    if not carries:
        raise Unusable("cannot go over telnet, which needs letters and line ends as in ASCII")
    return encoding


def first_usable(request: bytes) -> tuple[bytes, str] | None:
    """From a client's CHARSET REQUEST, a name as it wrote it, and the encoding."""
    if request.startswith(b"[TTABLE]"):
        request = request[len(b"[TTABLE]") + 1 :]  # With its version.
    for name in request[1:1000].split(request[:1] or b";"):
        with suppress(Unusable):
            return name, named(name.decode("ascii", "replace"))
    return None


def spelt(text: str, encoding: str) -> str:
    """With the nearest letters that the encoding has in place of those that it lacks."""
    if _has(text, encoding):
        return text
    return "".join(_stand_in(char, encoding) for char in text)


def _has(text: str, encoding: str) -> bool:
    try:
        text.encode(encoding)
    except UnicodeEncodeError:
        return False
    return True


@lru_cache(4096)
def _stand_in(char: str, encoding: str) -> str:
    if _has(char, encoding):
        return char
    letters = "".join(
        each for each in anyascii(char) if each.isprintable() and _has(each, encoding)
    )
    is_unseen = unicodedata.category(char) in ("Mn", "Me", "Cf")
    return letters or ("" if is_unseen else "?")


def decoded(line: bytes, encoding: str) -> str:
    """Bytes that are not of the encoding become lone surrogates, which may yet be erased."""
    try:
        return line.decode(encoding, "mark")
    except RuntimeError:  # From iso2022_jp_2, at some escape sequences.
        return _UNDECODED


def is_sound(text: str) -> bool:
    return _has(text, "utf-8")


def _mark(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return _UNDECODED, error.start + 1


codecs.register_error("mark", _mark)
