"""Running text, broken between words for terminals that would break it anywhere."""

from combat.live.protocols import Session, is_page
from combat.views.markup import refitted


def _width(session: Session | None) -> int | None:
    """None unless it is a terminal that is looked at, and has told its width."""
    if session is None:
        return None
    flags = session.protocol_flags
    told = flags.get("ANNOUNCED", {}) | flags.get("CHOSEN", {})
    if "WIDTH" not in told or flags["SCREENREADER"] or is_page(session):
        return None
    return int(told["WIDTH"])


def fitted(text: str, *sessions: Session | None, hanging: bool = False) -> str:
    """`text` for the narrowest of the sessions. Not for a refusal, a cue or a player's words."""
    widths = [width for width in map(_width, sessions) if width]
    if not widths or len(widths) < len(sessions):
        return text
    return refitted(text, min(widths) - 1, hanging=hanging)
