import pytest

from server.protocols.line_editing import Lines, edited


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        ("sat\by", "say"),
        ("sat\x7fy", "say"),
        ("\b\bs\b\blook", "look"),
        ("quit\x15look", "look"),
        ("quit\x03look", "look"),
        ("say one two  \x17three", "say one three"),
        ("say one\x1b\x7ftwo", "say two"),
        ("\x17\x17look", "look"),
        ("\x1b[Alo\x1bOBo\x1b[1;5Ck\x1b[3~\x1b[[A\x1b[2$\x1bOP", "look"),
        ("look\x1b[A\b", "loo"),
        ("\x1b[200~look\x1b[201~", "look"),
        ("lo\x1b]11;rgb:0/0/0\x07ok\x1b", "look"),
        ("lo\x1b\x1b[Aok\x1bb\x1b[", "look"),
        ("l\x01o\x04o\x9bk\tme", "look\tme"),
        ("李慕白\b", "李慕"),
        ("cafe\u0301\b", "caf"),
        ("a👩🏽\u200d🚀\b", "a"),
        ("\x1b[31mred", "[31mred"),
        ("[A] ~ ^H", "[A] ~ ^H"),
    ],
)
def test_keys_do_what_they_do_in_a_terminal(keys, line):
    assert edited(keys) == line


@pytest.mark.parametrize("end", [b"\r\n", b"\r\0", b"\r", b"\n", b"\n\r"])
def test_a_line_ends_once_and_at_once_wherever_the_packets_are_cut(end):
    stream = end.join([b"one", b"", b"two", b""])
    for cut in range(len(stream) + 1):
        lines = Lines(100)
        assert [*lines.feed(stream[:cut]), *lines.feed(stream[cut:])] == [b"one", b"", b"two"]
    assert list(Lines(100).feed(b"one" + end[:1])) == [b"one"]


def test_a_line_that_is_too_long_is_told_once_and_left_out_whole():
    lines = Lines(4)
    assert list(lines.feed(b"12345")) == [None]
    assert list(lines.feed(b"678901\r\nok\r\n")) == [b"ok"]
