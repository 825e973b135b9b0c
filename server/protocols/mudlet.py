"""Offering our package to Mudlet, which installs whatever Client.GUI names without asking."""

from hashlib import sha256
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders

from combat.live.telling import messages
from combat.views.messages.connection import Package
from server.host.network import Network
from server.protocols.player_session import PlayerSession

# Mudlet names the package after the file, so the address can have no query.
FILE = "clients/wulin.xml"


def package() -> Package:
    """The version follows the file that the site serves, be it an operator's own."""
    site = settings.PUBLIC_URL.strip() or Network.from_environment().url
    version = sha256(Path(finders.find(FILE)).read_bytes()).hexdigest()[:12]
    return Package(version, f"{site.rstrip('/')}{settings.STATIC_URL}{FILE}")


def choice(session: PlayerSession) -> bool | None:
    """What the player has said with the `mudlet` command, if anything."""
    chosen: bool | None = session.protocol_flags.get("CHOSEN", {}).get("MUDLET")
    return chosen


def is_mudlet(session: PlayerSession) -> bool:
    flags = session.protocol_flags
    return bool(flags.get("OOB")) and flags.get("CLIENT", "").startswith("mudlet")


def _is_due(session: PlayerSession) -> bool:
    """Only after login is a stored `screenreader on` known, and MTTS may be later still."""
    if not (session.puppet and is_mudlet(session)):
        return False
    if (chosen := choice(session)) is not None:
        return chosen
    flags = session.protocol_flags
    listens = flags["SCREENREADER"] or flags.get("ANNOUNCED", {}).get("SCREENREADER")
    return bool(flags.get("IDENTIFIED")) and not listens


def offer(session: PlayerSession) -> None:
    """Mudlet does not list Client.GUI among what it supports."""
    offered = package()
    session.update_flags(OFFERED=offered.version)
    messages.send_unasked(session, Package.gmcp, offered)


def offer_if_due(session: PlayerSession, **_: Any) -> None:
    """Each version once on a connection: it must not come straight back when it is removed."""
    if _is_due(session) and session.protocol_flags.get("OFFERED") != package().version:
        offer(session)


messages.wants_changed.connect(offer_if_due)
