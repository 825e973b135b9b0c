import re

import pytest

from combat.views.markup import COLOURS, columns
from tests.combat.views.story.rounds import DETAILS, recast, sample, told

CUBE = (0, 95, 135, 175, 215, 255)


def luminance(markup):
    """Of an xterm colour, as WCAG has it. Evennia's greys run from b, which is xterm's first."""
    if grey := re.search(r"=([b-y])", markup):
        parts = [8 + 10 * (ord(grey[1]) - ord("b"))] * 3
    else:
        parts = [CUBE[int(digit)] for digit in re.search(r"[0-5]{3}", markup)[0]]
    linear = [((part / 255 + 0.055) / 1.055) ** 2.4 for part in parts]
    return sum(each * share for each, share in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))


@pytest.mark.parametrize("role", [role for role, markup in COLOURS.items() if markup != "|h"])
def test_every_colour_can_be_read_on_black_and_on_white(role):
    tone = luminance(COLOURS[role]) + 0.05
    assert tone / 0.05 >= 4 and 1.05 / tone >= 3


@pytest.mark.parametrize("width", [40, 80])
def test_the_numbers_of_a_round_fit_the_window_and_lose_nothing(width):
    for n, whole in enumerate(sample()[::3]):
        whole = recast(whole, name="Old Man of the West Gate")
        fitted, unbroken = (
            re.findall(r"(?m)^  .*", told(whole, "id1", width=each, detail=DETAILS[n % 3]))
            for each in (width, 999)
        )
        assert all(columns(line) < width for line in fitted), fitted
        assert " ".join(fitted).split() == " ".join(unbroken).split()
