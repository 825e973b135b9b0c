"""Choosing a prompt."""

from combat.live import store
from combat.live.errors import Refused
from combat.live.protocols import is_page
from combat.live.telling import prompts
from combat.orders.names import unquoted
from combat.words import first_and_rest
from commands.bases import CharacterCommand

_DEFAULT = ("default", "reset", "all")


class CmdPrompt(CharacterCommand):
    """See or change the line that waits for your next command in a MUD client.

    prompt              See it.
    prompt off          Have none, until: prompt on
    prompt TEXT         Set it, as in: prompt %hp/%maxhp HP, %coin gold>
    prompt fight TEXT   Set another for fights.
    prompt default      Go back to the usual ones.

    In the text, %health is your HP, or your touches in a spar. There are also %hp, %maxhp, %qi,
    %coin, %xp, %style, %room and %exits, and in a fight %round and %timer. %% is a percent sign.
    Diku's %h, %H, %m, %g, %x, %r and %e work too.

    With a screen reader there is none until you turn it on or set it. Then it is said only when
    it has changed.
    """

    key = "prompt"
    help_category = "Settings"
    takes_rest_of_line = True

    def run(self, text: str) -> None:
        first, rest = first_and_rest(text)
        if text.lower() in ("on", "off", "none"):
            self.keep(prompt_on=text.lower() == "on")
        elif text.lower() in _DEFAULT:
            self.keep(prompt="", fight_prompt="", prompt_on=None)
        elif first.lower() == "fight":
            self.set_for_fights(rest)
        elif text:
            self.keep(prompt=_template(text), prompt_on=True)
        self.msg(self.describe() + ("" if text else "\nTo change it, see: help prompt"))

    def set_for_fights(self, text: str) -> None:
        if text.lower() in ("on", "off", "none"):
            raise Refused("'prompt on' and 'prompt off' hold in fights and out of them alike.")
        if text.lower() in _DEFAULT:
            self.keep(fight_prompt="")
        elif text:
            self.keep(fight_prompt=_template(text), prompt_on=True)

    def keep(self, **choices: object) -> None:
        store.update(self.caller.id, **choices)

    def describe(self) -> str:
        sheet = store.sheet_of(self.caller.id)
        if not prompts.is_on(sheet, self.session):
            return "Your prompt is off. 'prompt on' turns it on."
        usual, in_fight = (prompts.template_of(sheet, fighting=each) for each in (False, True))
        if self.by_ear and not (sheet.prompt or sheet.fight_prompt):
            lines = ["Your prompt is on. It is said when it changes."]
        else:
            lines = [f"Your prompt is: {usual}"]
            lines += [f"In a fight it is: {in_fight}"] if in_fight != usual else []
        if is_page(self.session):
            lines.append("Only a MUD client shows it.")
        return "\n".join(lines)


def _template(text: str) -> str:
    """Other games need quotes round a prompt, to keep its last space."""
    template = unquoted(text).strip()
    prompts.check(template)
    return template
