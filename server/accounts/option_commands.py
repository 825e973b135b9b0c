"""How the game's text reaches a player: by eye or by ear, and through what client."""

from typing import NamedTuple

from combat.live.commands.base import BaseCommand
from combat.live.errors import Refused
from combat.orders.names import pick, quoted
from server.protocols import charsets, chosen_options
from server.protocols.client_flags import NARROWEST, WIDEST


class ClientOption(NamedTuple):
    title: str
    flag: str
    values: dict[str, object]  # By the word for each; the first word for a value is shown.
    hint: str


SCREEN_READER = ClientOption(
    "Screen reader mode",
    "SCREENREADER",
    {"on": True, "off": False, "true": True, "false": False},
    "on, off",
)
BRAILLE = ClientOption("Braille spelling", "BRAILLE", SCREEN_READER.values, "on, off")
COLOUR = ClientOption(
    "Colour", "COLOURS", {"none": 0, "16": 16, "256": 256, "off": 0, "on": 16}, "none, 16, 256"
)
WIDTH = ClientOption(
    "Width",
    "WIDTH",
    {str(width): width for width in range(NARROWEST, WIDEST + 1)},
    f"a number from {NARROWEST} to {WIDEST}",
)
ENCODING = ClientOption("Encoding", "ENCODING", {}, "a name such as utf-8, latin-1 or gbk,")
OPTIONS = {
    "screenreader": SCREEN_READER,
    "braille": BRAILLE,
    "colour": COLOUR,
    "width": WIDTH,
    "encoding": ENCODING,
}
OTHER_NAMES = {"color": COLOUR, "screenwidth": WIDTH}


def _meaning(option: ClientOption, word: str) -> object:
    choices = f"{option.title} can be {option.hint} or auto."
    if word != "auto" and option is ENCODING:
        try:
            return charsets.named(word)
        except charsets.Unusable as why:
            raise Refused(f"{quoted(word)} {why}. {choices}") from None
    if word != "auto" and word not in option.values:
        raise Refused(choices)
    return option.values.get(word)


class CmdOption(BaseCommand):
    """See or change how text is sent to you.

    option
    option screenreader on, off or auto
    option braille on or off
    option colour none, 16, 256 or auto
    option width NUMBER or auto
    option encoding NAME or auto   Such as utf-8, ascii, latin-1, cp437, koi8-r, gbk or big5.

    With auto the game goes by what your client says of itself. Your choices are remembered.
    """

    key = "option"
    arg_regex = r"[\s/]|$"
    help_category = "Settings"

    def run(self, text: str) -> None:
        if words := text.removeprefix("/save").replace("=", " ").split(maxsplit=1):
            option = pick(words[0], OPTIONS | OTHER_NAMES, "option", hidden=OTHER_NAMES)
            self.change(option, "".join(words[1:]))
        else:
            lines = [self.describe(option) for option in OPTIONS.values()]
            self.msg("\n".join([*lines, "To change one, see: help option"]))

    def change(self, option: ClientOption, word: str) -> None:
        if word := word.strip().lower():
            chosen_options.choose(self.session, option.flag, _meaning(option, word))
        hint = "" if word else f" It can be {option.hint} or auto."
        self.msg(self.describe(option) + hint)

    def describe(self, option: ClientOption) -> str:
        value = self.session.protocol_flags[option.flag]
        word = next((word for word, meaning in option.values.items() if meaning == value), value)
        return f"{option.title} is {word}."


class CmdScreenReader(CmdOption):
    """Have everything put in words, with no maps, tables or colour.

    screenreader on
    screenreader off
    screenreader auto   Go by what your client says of itself.

    Your choice is remembered. With a braille display, see also: help braille
    """

    key = "screenreader"

    def run(self, text: str) -> None:
        self.change(SCREEN_READER, text.lstrip("= "))


class CmdBraille(CmdOption):
    """In screen reader mode, keep the true spelling of every word.

    braille on    For a braille display, or a synthesiser with a dictionary of your own.
    braille off   Respell hexes, names and the word for inner energy, so that they are said well.

    You can type either spelling at any time. Your choice is remembered.
    """

    key = "braille"

    def run(self, text: str) -> None:
        self.change(BRAILLE, text.lstrip("= "))
