"""The passwords that were given on a connection, to be known if they are typed again.

Many games ask twice, so people and their clients send one again. Only hashes are kept, in memory.
"""

import re

from combat.live.protocols import Session
from combat.words import plain

_GAP = re.compile(r"[\s;]")


def first_word(line: str) -> str:
    """All of a line that an answer may repeat."""
    return _GAP.split(plain(line).lstrip(";"))[0]


def remember(session: Session, password: str) -> None:
    known = session.ndb.passwords or {}
    session.ndb.passwords = known | {hash(plain(password)): hash(first_word(password))}


def is_one(session: Session, line: str) -> bool:
    return hash(plain(line)) in (session.ndb.passwords or {})


def begins_one(session: Session | None, word: str) -> bool:
    return bool(session and hash(word) in (session.ndb.passwords or {}).values())
