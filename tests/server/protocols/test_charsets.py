import random
from contextlib import suppress
from encodings.aliases import aliases

import pytest

from server.protocols import charsets
from server.protocols.line_editing import edited


def usable():
    found = set()
    for name in aliases:
        with suppress(charsets.Unusable):
            found.add(charsets.named(name))
    return sorted(found)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("UTF8", "utf-8"),
        ("utf-8-sig", "utf-8"),
        ("ISO 8859-1", "latin-1"),
        ("Windows-1251", "cp1251"),
        ("KOI8-U", "koi8-u"),
        ("ANSI_X3.4-1968", "ascii"),
        ("ISO-2022-JP", "iso2022_jp"),
    ],
)
def test_an_encoding_is_known_by_any_of_its_names(typed, name):
    assert charsets.named(typed) == name


@pytest.mark.parametrize(
    ("names", "why"),
    [
        ("klingon aliases ../os \0 ü", "no encoding that the game knows"),
        ("base64 rot13 zlib hex idna undefined", "not an encoding of text"),
        ("utf-16 utf-32-le cp037 punycode unicode_escape", "cannot go over telnet"),
    ],
)
def test_the_others_are_refused_with_the_reason(names, why):
    for name in names.split():
        with pytest.raises(charsets.Unusable, match=why):
            charsets.named(name)


def test_all_that_is_offered_can_be_used():
    assert {charsets.named(name) for name in charsets.OFFERED} <= set(usable())


def test_what_an_encoding_lacks_is_spelt_out():
    text = "Zhūwān’s café — 李 e\u0301 \U000f0000"
    assert charsets.spelt(text, "ascii") == "Zhuwan's cafe - Li e ?"
    assert charsets.spelt(text, "latin-1") == "Zhuwan's café - Li e ?"


def test_every_encoding_takes_any_text_and_any_bytes_and_erases_whole_characters():
    dice, encodings = random.Random(3), usable()
    pieces = [
        b"\x1b",
        b"\x1b$B",
        b"\x1b.J",
        b"\x1bN",
        b"~{",
        b"+",
        *(bytes([n]) for n in range(256)),
    ]
    assert len(encodings) > 70
    for encoding in encodings:
        text = charsets.spelt("100% ％ ~\\ é ж 李 あ 한 ─ 😀", encoding)
        assert text.encode(encoding).startswith(b"100")
        keys = "say " + "".join(f"{char}\b" for char in text) + "ok"
        assert edited(charsets.decoded(keys.encode(encoding), encoding)) == "say ok", encoding
        for _ in range(50):
            noise = b"".join(dice.choices(pieces, [20] * 6 + [1] * 256, k=12))
            assert isinstance(charsets.decoded(noise, encoding), str)
