"""What a client says of itself over GMCP: the package Core, and the size of its panel."""

from typing import Annotated, Any

from msgspec import Meta

from combat.live.errors import Refused
from combat.live.telling import feed, messages
from combat.live.telling.messages import EVERYTHING, handles
from combat.views.messages.connection import PanelSize
from server.protocols import mudlet
from server.protocols.player_session import PlayerSession

MOST_PACKAGES = 200
Packages = list[Annotated[str, Meta(max_length=100)]]


@handles("Core.Hello", before_login=True)
def hello(session: PlayerSession, given: Any) -> None:
    """Clients differ over the case of its keys, and what it lacks is no fault."""
    facts = {key.lower(): v for key, v in given.items()} if isinstance(given, dict) else {}
    session.update_flags(CLIENT=str(facts.get("client", ""))[:40].lower())
    mudlet.offer_if_due(session)


@handles(PanelSize.gmcp, PanelSize, before_login=True, replaceable=True)
def size_panel(session: PlayerSession, size: PanelSize) -> None:
    panel = (size.columns, size.rows) if size.columns else None
    session.update_flags(PANEL=panel, FIGHT_WIDTH=size.beside)
    feed.feed(session)


@handles("Core.Ping", before_login=True)
def ping(session: PlayerSession, _: Any) -> None:
    messages.send(session, "Core.Ping")


@handles("Core.Supports.Set", Packages, before_login=True)
def set_supports(session: PlayerSession, packages: list[str]) -> None:
    _support(session, dict.fromkeys(_names(packages), True))


@handles("Core.Supports.Add", Packages, before_login=True)
def add_supports(session: PlayerSession, packages: list[str]) -> None:
    named = session.protocol_flags.get("SUPPORTS", {})
    _support(session, named | dict.fromkeys(_names(packages), True))


@handles("Core.Supports.Remove", Packages, before_login=True)
def remove_supports(session: PlayerSession, packages: list[str]) -> None:
    named = session.protocol_flags.get("SUPPORTS", EVERYTHING)
    _support(session, named | dict.fromkeys(_names(packages), False))


def _names(packages: list[str]) -> list[str]:
    """Each package is written as its name, a space and a version."""
    return [words[0] for package in packages if (words := package.lower().split())]


def _support(session: PlayerSession, supports: dict[str, bool]) -> None:
    if len(supports) > MOST_PACKAGES:
        raise Refused(f"Name at most {MOST_PACKAGES} packages.")
    if supports != session.protocol_flags.get("SUPPORTS"):
        session.update_flags(SUPPORTS=supports)
        messages.start_afresh(session)
