"""Asking for the Mudlet package, and refusing it."""

from combat.live.commands.base import BaseCommand
from combat.orders.names import pick
from server.protocols import chosen_options, mudlet

WORDS = {"on": True, "off": False, "auto": None, "install": True}
STATES = {
    True: "Mudlet is sent the package when you log in.",
    False: "Mudlet is not sent the package. If you have it, remove wulin in its package manager.",
    None: "Mudlet is sent the package when you log in, unless you use a screen reader.",
}


class CmdMudlet(BaseCommand):
    """Get or refuse the package for Mudlet: a battle panel, hot keys and the mapper.

    mudlet
    mudlet on     Install it now, and keep it up to date.
    mudlet off    Do not send it again, so that it stays removed.
    mudlet auto   Send it unless you use a screen reader.

    The keys are F2 status, F3 enemies, F4 threats, F5 map, F6 last round, F7 take the recommended
    orders, F8 done and F9 menu. With a screen reader you get those and the mapper, and no panel.

    Your choice is remembered.
    """

    key = "mudlet"
    help_category = "Settings"

    def run(self, text: str) -> None:
        session = self.session
        if text:
            chosen = pick(text, WORDS, "setting", hidden=["install"])
            chosen_options.choose(session, "MUDLET", chosen)
        lines = [STATES[mudlet.choice(session)]]
        if not mudlet.is_mudlet(session):
            url = mudlet.package().url
            lines.append(f"This client is not Mudlet, or has GMCP off. The package is at {url}")
        elif not text:
            lines.append("'mudlet on' installs it now, and 'mudlet off' refuses it.")
        elif mudlet.choice(session):
            mudlet.offer(session)
            lines.append(
                "It is on its way, unless you have it already. "
                "Mudlet's preferences must allow the server to install script packages."
            )
        else:
            mudlet.offer_if_due(session)
        self.recite("\n".join(lines))
