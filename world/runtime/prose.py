"""A builder's text, as a player is told it."""

import msgspec

from combat.live.telling.wrapping import fitted
from combat.views.messages.character import Stretch
from world.protocols import Character
from world.zonefile.markup import Run, runs

# Middle tones, which can be read on black and on white.
_CODES = {
    "red": "|500",
    "gold": "|220",
    "green": "|020",
    "blue": "|024",
    "purple": "|404",
    "grey": "|=m",
}


def prose(text: str) -> str:
    """Text of any number of lines, which stays text but for its zone's markup.

    This is the last step before it is sent: `plain` or a second `prose` would spoil its codes.
    """
    return "".join(map(_painted, runs(text)))


def _painted(run: Run) -> str:
    # Bold comes second, which is how the webclient knows it from a colour's bright shade.
    codes = _CODES.get(run.colour, "") + "|h" * run.strong
    return f"{codes}{run.text}|n" if codes else run.text


def styled(text: str) -> list[Stretch]:
    """For a client that draws it. Empty if it has no markup."""
    stretches = [msgspec.convert(run._asdict(), Stretch) for run in runs(text)]
    return stretches if any(each.colour or each.strong for each in stretches) else []


def narrate(hearer: Character, text: str) -> None:
    for session in hearer.sessions.all():
        hearer.msg(fitted(prose(text), session), session=session)
